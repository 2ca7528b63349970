//! A folder on disk as a project. It is read afresh for each call, so edits show at once.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use ignore::{DirEntry, WalkBuilder};
use url::Url;

use crate::answer::{Findings, Version, some_names, url_path};
use crate::excerpt::File;
use crate::failure::Failure;
use crate::query::Plan;
use crate::scan::Matches;
use crate::text::{self, NotText};
use crate::{FileRequest, Limit, Refusal, SettingsError, secrets};

const WORKING_TREE: &str = "working-tree";

pub(crate) struct Folder {
    pub name: String,
    root: PathBuf,
    url: String,
    /// The exports below the root, which hold people's data.
    exports: Vec<PathBuf>,
}

impl Folder {
    /// Each folder is named after its last component, with a number when that name is taken.
    pub(crate) fn open_all(
        paths: &[PathBuf],
        exports: &[PathBuf],
        shows_paths: bool,
    ) -> Result<Vec<Self>, SettingsError> {
        let mut folders: Vec<Self> = Vec::new();
        for path in paths {
            let invalid = |reason: &str| SettingsError(format!("cannot search {}: {reason}", path.display()));
            let root = path.canonicalize().map_err(|error| invalid(&error.to_string()))?;
            let url = Url::from_file_path(&root).ok().filter(|_| root.is_dir());
            let url = url.ok_or_else(|| invalid("it is not a folder"))?.into();
            let base = root.file_name().map_or("root".into(), |name| name.to_string_lossy().into_owned());
            if secrets::is_secret_path(&format!("{base}/")) {
                return Err(invalid("it is a folder of secrets"));
            }
            if folders.iter().any(|folder| folder.root == root) {
                continue;
            }
            let (mut name, mut number) = (base.clone(), 1);
            while folders.iter().any(|folder| folder.name.eq_ignore_ascii_case(&name)) {
                number += 1;
                name = format!("{base}-{number}");
            }
            let url = if shows_paths { url } else { url_path(&name).to_string() };
            let exports = exports.iter().filter_map(|export| export.canonicalize().ok());
            let exports = exports.filter(|export| export.starts_with(&root) && *export != root).collect();
            folders.push(Self { name, root, url, exports });
        }
        Ok(folders)
    }

    pub(crate) fn search(&self, plan: &Plan) -> Result<Findings, Failure> {
        self.root.read_dir().map_err(|error| Failure::Unreadable(error.to_string()))?;
        let mut caveats = Vec::new();
        let (mut files, mut unlisted) = (Vec::new(), 0);
        for entry in self.walk(|_| true) {
            if plan.is_overdue() {
                return Err(Failure::Timeout);
            }
            match entry {
                Ok(entry) if is_file(&entry) => files.push(entry.into_path()),
                Err(error) if error.is_io() => unlisted += 1,
                _ => {}
            }
        }
        if unlisted > 0 {
            caveats.push(Limit::new("not_searched", format!("{unlisted} folders could not be listed")));
        }

        let skipped = Mutex::new(Vec::new());
        let matches = Matches::of_files(plan, &files, |matches, file| {
            let path = relative(&self.root, file);
            if !plan.wants_path(&path) {
                return;
            }
            match read(file, &mut Vec::new()) {
                Ok(text) => matches.scan(plan, &path, &text),
                Err(NotText::TooLarge | NotText::Unreadable(_)) => crate::lock(&skipped).push(path),
                Err(NotText::Binary | NotText::Lfs | NotText::Secret) => {}
            }
        })?;
        let mut skipped = crate::lock(&skipped);
        if !skipped.is_empty() {
            skipped.sort();
            caveats.push(Limit::new(
                "not_searched",
                format!("too large or unreadable, and not searched: {}", some_names(&skipped)),
            ));
        }
        Ok(Findings { version: self.version(), source: "local", matches, caveats })
    }

    /// The file is found by walking towards it, never by opening the caller's path. So links, ignored
    /// files and Windows aliases (`IIQ~1.PRO`, `name::$DATA`) are out of reach, exactly as in a search.
    pub(crate) fn fetch(&self, request: &FileRequest) -> Result<File, Refusal> {
        let wanted = format!("{}/", request.path);
        let entry = self
            .walk(move |path| wanted.strip_prefix(path).is_some_and(|rest| rest.starts_with('/')))
            .flatten()
            .find(|entry| is_file(entry) && relative(&self.root, entry.path()) == request.path)
            .ok_or_else(|| {
                request.refusal(
                    "there is no such file; links, the export and files that Git ignores do not count",
                )
            })?;
        let text = read(entry.path(), &mut Vec::new())
            .map(String::from)
            .map_err(|reason| request.refusal(reason))?;
        let other_ref = request.git_ref.iter().filter(|name| *name != WORKING_TREE);
        let caveats = other_ref
            .map(|name| {
                Limit::new("working_tree", format!("this is the file as it is on disk, not at {name}"))
            })
            .collect();
        Ok(File { version: self.version(), text, caveats })
    }

    fn walk(&self, enters: impl Fn(&str) -> bool + Send + Sync + 'static) -> ignore::Walk {
        let (root, exports) = (self.root.clone(), self.exports.clone());
        let filter = move |entry: &DirEntry| {
            let path = relative(&root, entry.path());
            // The final slash keeps rules for file names away from folders, such as a package `x.key`.
            enters(&path)
                && !exports.iter().any(|export| export == entry.path())
                && !secrets::is_secret_path(&if is_file(entry) { path } else { path + "/" })
        };
        WalkBuilder::new(&self.root).hidden(false).follow_links(false).filter_entry(filter).build()
    }

    fn version(&self) -> Version {
        Version {
            project: self.name.clone(),
            git_ref: WORKING_TREE.into(),
            commit: None,
            files_url: self.url.clone(),
        }
    }
}

fn is_file(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_file())
}

fn relative(root: &Path, path: &Path) -> String {
    path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn read<'b>(path: &Path, buffer: &'b mut Vec<u8>) -> Result<Cow<'b, str>, NotText> {
    let file = std::fs::File::open(path)?;
    text::read(&file, file.metadata()?.len(), buffer)
}
