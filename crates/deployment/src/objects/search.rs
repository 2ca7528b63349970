//! Finds the files of one layer that may name something, by their text alone.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use files::{Memo, Phrase, parallel};
use smol_str::SmolStr;

use super::Layer;
use super::contents::FileObjects;
use super::index::ObjectIndex;
use super::text::FileText;
use crate::definition::Definition;
use crate::facts::traits_of;

/// So many searches cost about as much as parsing every file, and unlike that their cost has no end.
const MAX_SEARCHES: usize = 1024;

#[derive(Default)]
pub(super) struct Search {
    /// The indexes of the files that hold code or configuration.
    files: OnceLock<Vec<u32>>,
    found: Memo<SmolStr, Option<Arc<[u32]>>>,
    searches: AtomicUsize,
}

impl ObjectIndex {
    /// The indexes of the files whose text may hold these characters. None when it is time to read them all.
    pub(super) fn files_holding(&self, text: &str) -> Option<Arc<[u32]>> {
        let search = &self.search;
        let files = search.files.get_or_init(|| {
            let has_text = parallel::map_in_runs(&self.files, |file| file.text().is_some());
            (0..).zip(has_text).filter_map(|(index, has_text)| has_text.then_some(index)).collect()
        });
        search.found.get_or(text.into(), || {
            let phrase = Phrase::new(text);
            let may_hold =
                |&index: &u32| self.files[index as usize].text().is_some_and(|it| it.may_hold(&phrase));
            let is_worthwhile = search.searches.fetch_add(1, Ordering::Relaxed) < MAX_SEARCHES;
            is_worthwhile.then(|| files.iter().copied().filter(may_hold).collect())
        })
    }
}

impl FileObjects {
    /// None for a file of mere data.
    fn text(&self) -> Option<&FileText> {
        let read = || self.definitions.iter().find(|it| may_call(it)).map(|it| FileText::of(&it.source));
        self.text.get_or_init(read).as_ref()
    }
}

/// An export has roles by the ten thousand, so only the project's are read.
pub(super) fn may_call(definition: &Definition) -> bool {
    let traits = traits_of(&definition.class);
    let is_exported_in_bulk = traits.large && definition.layer == Layer::Export;
    !(traits.bulk || traits.run_time || is_exported_in_bulk)
}
