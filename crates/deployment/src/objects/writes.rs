//! What the scripts of the project and the export write. A file is read for this on first use, and again only
//! once it has changed.

use files::parallel;
use syntax::xml;

use super::Objects;
use super::contents::FileObjects;
use super::index::ObjectIndex;
use crate::artifact::Writes;
use crate::facts::traits_of;

impl<'s> Objects<'s> {
    /// Whatever the target. Bulk data is not read.
    pub fn writes(self) -> [&'s Writes; 2] {
        [self.projects.index(), self.export.configuration()].map(ObjectIndex::writes)
    }
}

impl ObjectIndex {
    fn writes(&self) -> &Writes {
        self.writes.get_or_init(|| {
            let mut all = Writes::default();
            let by_file =
                parallel::map_in_runs(&self.files, |file| file.writes.get_or_init(|| file.read_writes()));
            by_file.into_iter().for_each(|writes| all.add_all(writes));
            all
        })
    }
}

impl FileObjects {
    fn read_writes(&self) -> Box<Writes> {
        let mut writes = Box::<Writes>::default();
        for definition in self.definitions.iter().filter(|it| !traits_of(&it.class).large) {
            let text = definition.text().unwrap_or_default();
            if let Some(Ok(tree)) = text.contains("<Source").then(|| xml::parse(&text)) {
                writes.add_object(tree.root());
            }
        }
        writes
    }
}
