//! What a team writes for itself: notes and patterns, as Markdown files. They are read for each call, so
//! that a running server sees edits.

mod notes;

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;

use views::Workspace;
use views::reference::View;
use views::reference::markdown::{code, text};
use views::reference::patterns::{self, Pattern};

pub(crate) use notes::{annotate, notes_on, stray_notes};

/// The folder that is used when the settings name none. It is beside the settings file, else in the working folder.
pub(crate) const DEFAULT_FOLDER: &str = "iiq-notes";
const PATTERNS_FOLDER: &str = "patterns";

pub(crate) struct Page {
    /// The name of its file, without `.md`.
    pub(crate) name: String,
    entry: DirEntry,
}

impl Page {
    /// The Markdown files directly in a folder, by name. Links are not followed.
    pub(crate) fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let mut pages = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            if entry.file_type()?.is_file()
                && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("md"))
            {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                pages.push(Self { name, entry });
            }
        }
        pages.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(pages)
    }

    /// Its Markdown, or a sentence that says why there is none.
    pub(crate) fn text(&self) -> String {
        let read = || {
            let (file, size) = (File::open(self.entry.path())?, self.entry.metadata()?.len());
            search::read_text(file, size, &mut Vec::new()).map(String::from)
        };
        read().unwrap_or_else(|reason| format!("{} is left out: {reason}.", text(&self.name)))
    }

    pub(crate) fn into_pattern(self) -> Pattern {
        Pattern { text: self.text(), name: self.name }
    }
}

/// The pages in one subfolder of the team's folder. The error is a sentence of Markdown.
fn pages(workspace: &Workspace, subfolder: &str) -> Result<Vec<Page>, String> {
    let Some(root) = &workspace.sources().notes else { return Ok(Vec::new()) };
    let folder = root.join(subfolder);
    if root.is_symlink() || folder.is_symlink() {
        return Err(format!("{} is not read, because it is reached through a link.", code(subfolder)));
    }
    match Page::all_in(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        pages => {
            pages.map_err(|error| format!("The team's folder {} cannot be read: {error}.", code(subfolder)))
        }
    }
}

/// The team's patterns and the bundled ones on a topic, each with its verdict.
pub(crate) fn patterns(workspace: &Workspace, topic: &str) -> View {
    let (own, problem) = match pages(workspace, PATTERNS_FOLDER) {
        Ok(pages) => (pages.into_iter().map(Page::into_pattern).collect(), String::new()),
        Err(problem) => (Vec::new(), format!("{problem}\n\n")),
    };
    patterns::view(workspace, &patterns::with_bundled(own), topic).after(&problem)
}
