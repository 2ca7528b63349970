//! What the scripts of the project and the export write. A file is parsed for this when its text holds a name
//! that is asked about, and again only once it has changed.

use files::parallel;
use syntax::xml;

use super::Objects;
use super::contents::FileObjects;
use super::index::ObjectIndex;
use super::text::plain_part;
use crate::artifact::{Store, Writes};
use crate::facts::traits_of;

impl Objects<'_> {
    /// Whether `own` scripts or those of any target write the name. One may hold the constant that another
    /// uses. Bulk data is not read.
    pub fn is_written(self, store: Store, name: &str, own: &[&Writes]) -> bool {
        let near = |word: &str| {
            let layers = [self.projects.index(), self.export.configuration()];
            own.iter()
                .copied()
                .chain(layers.into_iter().flat_map(|it| it.writes_near(word)))
                .collect::<Vec<_>>()
        };
        let is_used = |variable: &str| near(variable).iter().any(|it| it.has_variable(store, variable));
        near(name).iter().any(|it| it.has(store, name) || it.holders_of(name).any(is_used))
    }
}

impl ObjectIndex {
    /// At least those of the scripts that hold this word.
    fn writes_near(&self, word: &str) -> Vec<&Writes> {
        match self.files_holding(plain_part(word)) {
            Some(files) => files.iter().map(|&file| self.files[file as usize].writes()).collect(),
            None => vec![self.all_writes()],
        }
    }

    fn all_writes(&self) -> &Writes {
        self.writes.get_or_init(|| {
            let mut all = Writes::default();
            parallel::map_in_runs(&self.files, |file| file.writes())
                .into_iter()
                .for_each(|it| all.add_all(it));
            all
        })
    }
}

impl FileObjects {
    fn writes(&self) -> &Writes {
        self.writes.get_or_init(|| self.read_writes())
    }

    fn read_writes(&self) -> Box<Writes> {
        let mut writes = Box::<Writes>::default();
        for definition in self.definitions.iter().filter(|it| !traits_of(&it.class).large) {
            let text = definition.text().unwrap_or_default();
            let sources = text.contains("<Source").then(|| xml::leaves_named(&text, "Source"));
            for tree in sources.into_iter().flatten().filter_map(|source| xml::parse(source).ok()) {
                writes.add_source(tree.root());
            }
        }
        writes
    }
}
