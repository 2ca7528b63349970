//! The documents that a question may reach: those open in the editor, the project's, and other objects.

use std::path::Path;

use analysis::Analyzer;
use deployment::{Definition, Document, Layer, PendingDocument};
use files::{File, absolute, parallel};
use syntax::text::Position;

/// Further into a file, an object is taken to start at the margin, as the console writes it.
const MAX_PREFIX_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy)]
pub struct Desk<'a> {
    pub analyzer: &'a Analyzer,
    /// The one that is asked about.
    pub document: &'a Document,
    /// All that are open, whose text counts in place of what is saved. Their paths are absolute.
    pub open: &'a [&'a Document],
}

/// A file, or one object of it with blanks for all that comes before, so that lines and columns hold.
pub struct Page {
    pub file: File,
    pub document: Document,
    pub layer: Layer,
}

impl Desk<'_> {
    pub(crate) fn own_page(&self) -> Page {
        Page {
            file: File::on_disk(&self.document.path),
            document: self.document.clone(),
            layer: Layer::Project,
        }
    }

    pub(crate) fn page_of(&self, definition: &Definition) -> Option<Page> {
        let (file, layer) = (definition.file().clone(), definition.layer);
        let document = match file.disk_path().and_then(|path| self.open_at(path)) {
            Some(open) => open.clone(),
            None => Document::new(file.to_string(), blanks_before(definition) + &definition.text().ok()?),
        };
        Some(Page { file, document, layer })
    }

    /// Works on the project's other files, and on the exported objects that it does not replace.
    pub(crate) fn search_others<T: Send>(
        &self,
        may_hold: impl Fn(&str) -> bool + Sync,
        work: impl Fn(Page) -> T + Sync,
    ) -> Vec<T> {
        let objects = self.analyzer.objects();
        let is_replaced = |it: &Definition| {
            !objects.definitions(Layer::Project, &it.class, it.name.as_deref().unwrap_or_default()).is_empty()
        };
        let exported: Vec<_> = objects.exported_configuration().filter(|it| !is_replaced(it)).collect();
        let of_export = parallel::map(&exported, |definition| {
            definition.text().ok().filter(|text| may_hold(text))?;
            self.page_of(definition).map(&work)
        });
        let mut found = self.search_project(&may_hold, &work);
        found.extend(of_export.into_iter().flatten());
        found
    }

    /// Leaves out the document that is asked about. One that cannot be read may hold anything.
    pub(crate) fn search_project<T: Send>(
        &self,
        may_hold: impl Fn(&str) -> bool + Sync,
        work: impl Fn(Page) -> T + Sync,
    ) -> Vec<T> {
        let mut pending = PendingDocument::all_in_project(self.analyzer);
        pending.retain(
            |it| !matches!(it, PendingDocument::File(found) if self.open_at(&found.path()).is_some()),
        );
        let is_a_neighbour =
            |it: &&&Document| it.path != self.document.path && self.analyzer.project_of(&it.path).is_some();
        pending
            .extend(self.open.iter().filter(is_a_neighbour).map(|&it| PendingDocument::Loaded(it.clone())));
        let done = parallel::map(&pending, |pending| {
            let document =
                pending.load(self.analyzer).filter(|it| it.unreadable.is_some() || may_hold(&it.text))?;
            let file = match pending {
                PendingDocument::File(found) => found.file.clone(),
                PendingDocument::Loaded(_) => File::on_disk(&document.path),
            };
            Some(work(Page { file, document, layer: Layer::Project }))
        });
        done.into_iter().flatten().collect()
    }

    fn open_at(&self, path: &Path) -> Option<&Document> {
        let path = absolute(path);
        self.open.iter().copied().find(|it| it.path == path)
    }
}

fn blanks_before(definition: &Definition) -> String {
    let start = Some(definition.range.start).filter(|&start| start <= MAX_PREFIX_BYTES);
    let before =
        start.and_then(|start| definition.file().read_prefix(start as usize).ok()).unwrap_or_default();
    let line = before.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    let column = String::from_utf8_lossy(line).trim_start_matches('\u{feff}').chars().count();
    blanks_up_to(Position { line: definition.line, column: column as u32 + 1 })
}

pub(crate) fn blanks_up_to(Position { line, column }: Position) -> String {
    "\n".repeat(line.saturating_sub(1) as usize) + &" ".repeat(column as usize - 1)
}
