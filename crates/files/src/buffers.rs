//! Text that an editor holds and has not saved, laid over paths on disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::places::Buffer;
use crate::{Entry, File, Folder, absolute};

/// Cheap to clone, and a clone never changes. Only what is read through a [`crate::Watch`] sees them.
#[derive(Clone, Default)]
pub struct Buffers(Arc<BTreeMap<PathBuf, Arc<Buffer>>>);

impl Buffers {
    /// With no text, `path` is the saved file again. Links are not followed: spell it as its source is spelled.
    pub fn set(&mut self, path: &Path, text: Option<String>) {
        let by_path = Arc::make_mut(&mut self.0);
        match text {
            Some(text) => by_path.insert(absolute(path), Arc::new(Buffer::new(text))),
            None => by_path.remove(&absolute(path)),
        };
    }

    /// Whether `root`, or a file below it, reads differently through `other`.
    pub fn differ_under(&self, other: &Self, root: &Path) -> bool {
        !Arc::ptr_eq(&self.0, &other.0) && !self.under(&absolute(root)).eq(other.under(&absolute(root)))
    }

    pub(crate) fn lay_over(&self, file: File) -> File {
        let path = file.disk_path().filter(|_| !self.0.is_empty());
        match path.and_then(|path| self.0.get(&absolute(path))) {
            Some(buffer) => file.holding(buffer.clone()),
            None => file,
        }
    }

    /// The listing of `folder` as it would be if every buffer were saved.
    pub(crate) fn lay_over_listing(&self, folder: &Folder, mut listing: Vec<Entry>) -> Vec<Entry> {
        let Some(path) = folder.disk_path().filter(|_| !self.0.is_empty()) else { return listing };
        for (relative, _) in self.under(&absolute(path)) {
            let mut parts = relative.iter();
            let Some(child) = parts.next().map(|name| path.join(name)) else { continue };
            if let Err(at) = listing.binary_search_by_key(&Some(child.as_path()), Entry::disk_path) {
                let entry = match parts.next() {
                    Some(_) => Entry::Folder(Folder::on_disk(child)),
                    None => Entry::File(File::on_disk(child)),
                };
                listing.insert(at, entry);
            }
        }
        let laid_over = |entry| match entry {
            Entry::File(file) => Entry::File(self.lay_over(file)),
            folder => folder,
        };
        listing.into_iter().map(laid_over).collect()
    }

    /// Each buffer at or below `root`, by its path from there.
    fn under<'a>(&'a self, root: &'a Path) -> impl Iterator<Item = (&'a Path, &'a Arc<Buffer>)> {
        self.0.iter().filter_map(move |(path, buffer)| Some((path.strip_prefix(root).ok()?, buffer)))
    }
}
