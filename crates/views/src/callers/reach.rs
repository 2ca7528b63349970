//! The documents that an edit can reach, from the reverse index.

use std::ptr;

use deployment::{Definition, Document, Layer, Snapshot};
use rustc_hash::FxHashSet;

use super::Caller;

/// Those that name one of `edited`. Their own callers are out of reach, since libraries load one level deep.
pub(super) fn callers_of(snapshot: &Snapshot, edited: &[&Definition]) -> Vec<Caller> {
    let naming = edited.iter().flat_map(|called| {
        let keys: Vec<_> = called.name.iter().chain(&called.id).map(|key| key.as_str()).collect();
        snapshot.objects().naming(&called.class, &keys)
    });
    let mut seen: FxHashSet<_> = edited.iter().map(|&it| ptr::from_ref(it)).collect();
    let mut reached: Vec<_> = naming.filter(|&it| seen.insert(ptr::from_ref(it))).collect();
    let mut files = FxHashSet::default();
    reached.retain(|it| it.layer != Layer::Project || files.insert(it.file().to_string()));
    reached.sort_by_cached_key(|it| (it.layer != Layer::Project, it.file().to_string(), it.line));
    files::parallel::map(&reached, |definition| read(definition))
}

/// A project's file is read whole, as `check` reads it. Any other may be huge, so only the object is.
fn read(definition: &Definition) -> Caller {
    let file = definition.file();
    if let Some(path) = file.disk_path().filter(|_| definition.layer == Layer::Project) {
        return Caller { document: Document::read(path.to_owned(), file), first_line: 1 };
    }
    let document = match definition.text() {
        Ok(text) => Document::new(file.to_string(), text),
        Err(error) => Document::unreadable(file.to_string(), &error.cause),
    };
    Caller { document, first_line: definition.line }
}
