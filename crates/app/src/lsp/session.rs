//! The open documents and their projects.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use deployment::Document;
use gen_lsp_types::{MessageType, TextDocumentItem, WorkspaceFoldersChangeEvent};
use url::Url;

use super::client::Client;
use super::document::Open;
use super::project::{News, Project, home_of};
use crate::settings::Flags;

pub(super) struct Session<'f> {
    pub client: Client,
    flags: &'f Flags,
    pub folders: Vec<PathBuf>,
    pub documents: BTreeMap<Url, Open>,
    pub projects: HashMap<PathBuf, Project>,
}

impl<'f> Session<'f> {
    pub fn new(client: Client, flags: &'f Flags, folders: Vec<Url>) -> Self {
        let folders = folders.iter().filter_map(path_of).collect();
        Self { client, flags, folders, documents: BTreeMap::new(), projects: HashMap::new() }
    }

    pub fn open(&mut self, TextDocumentItem { uri, version, text, .. }: TextDocumentItem) {
        let path = path_of(&uri).unwrap_or_default();
        let Some(document) = Document::unsaved(&path, &text) else { return };
        let home = home_of(&path, &self.folders);
        let analyzer = self.project(&home).planner.analyzer_of(&path);
        self.documents.insert(uri, Open::new(document, text, version, home, analyzer));
    }

    pub fn close(&mut self, uri: &Url) -> Option<Open> {
        let open = self.documents.remove(uri)?;
        self.projects.get_mut(&open.home)?.planner.set_buffer(&open.document.path, None);
        Some(open)
    }

    pub fn change_folders(
        &mut self,
        WorkspaceFoldersChangeEvent { added, removed }: WorkspaceFoldersChangeEvent,
    ) {
        self.folders.retain(|folder| !removed.iter().any(|it| path_of(&it.uri).as_ref() == Some(folder)));
        self.folders.extend(added.iter().filter_map(|it| path_of(&it.uri)));
    }

    pub fn project(&mut self, home: &Path) -> &mut Project {
        if !self.projects.contains_key(home) {
            self.refresh_project(home);
        }
        self.projects.entry(home.to_owned()).or_insert_with(|| Project::new(home))
    }

    /// Catches up with the disk, the settings and the other documents. True when some findings may have changed.
    pub fn follow(&mut self) -> bool {
        for open in self.documents.values_mut() {
            let home = home_of(&open.document.path, &self.folders);
            open.is_shared &= home == std::mem::replace(&mut open.home, home.clone());
        }
        let mut homes: Vec<_> = self.documents.values().map(|open| open.home.clone()).collect();
        homes.sort();
        homes.dedup();
        self.projects.retain(|home, _| homes.contains(home) || self.folders.contains(home));
        homes.iter().for_each(|home| self.refresh_project(home));
        // Every text is shared before any analyzer is asked for, since each may read the others.
        for open in self.documents.values_mut().filter(|open| !open.is_shared) {
            let Some(project) = self.projects.get_mut(&open.home) else { continue };
            project.planner.set_buffer(&open.document.path, Some(&open.document.text));
            open.is_shared = true;
        }
        for open in self.documents.values_mut() {
            let Some(project) = self.projects.get_mut(&open.home) else { continue };
            let analyzer = project.planner.analyzer_of(&open.document.path);
            open.is_due |= !Arc::ptr_eq(&analyzer, &open.analyzer);
            open.analyzer = analyzer;
        }
        self.documents.values().any(|open| open.is_due)
    }

    fn refresh_project(&mut self, home: &Path) {
        let project = self.projects.entry(home.to_owned()).or_insert_with(|| Project::new(home));
        loop {
            let news = project.refresh(self.flags, home).unwrap_or_else(|error| {
                self.client.tell_once(MessageType::Error, format!("{error:#}"));
                News::None
            });
            if news == News::None {
                return;
            }
            for open in self.documents.values_mut().filter(|open| open.home == home) {
                open.is_due = true;
                open.is_shared &= news != News::Settings;
            }
        }
    }
}

fn path_of(uri: &Url) -> Option<PathBuf> {
    let path = (uri.scheme() == "file").then(|| uri.to_file_path().ok())??;
    Some(files::as_on_disk(&files::absolute(&path)))
}
