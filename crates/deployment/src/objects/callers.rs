//! The reverse index: which objects name a rule, a form, a workflow, an email template or a Custom object.
//!
//! A file is parsed for it when its text holds a name that is asked about, and again only once it has changed. Bulk data is never read.

use files::parallel;
use syntax::xml;

use super::Objects;
use super::contents::FileObjects;
use super::index::{ObjectIndex, Position, hash, with_hash};
use super::search::may_call;
use super::text::plain_part;
use crate::artifact::{Mention, mentions_in};
use crate::definition::Definition;
use crate::definition::XmlSource;
use crate::ssb::has_token;

/// Stands for every key that holds a token, since a target may make any name of it.
const ANY_KEY: &str = "%%";

impl<'s> Objects<'s> {
    /// The objects of the project, the export's configuration and the stock config that may name this one, in
    /// that order. Those that an earlier layer replaces are left out.
    pub fn naming(self, class: &str, keys: &[&str]) -> Vec<&'s Definition> {
        let stock = self.vendor.map(|vendor| vendor.stock_as_callers());
        let layers: Vec<_> =
            [self.projects.index(), self.export.configuration()].into_iter().chain(stock).collect();
        let mut found = Vec::new();
        for (depth, index) in layers.iter().enumerate() {
            let is_replaced = |it: &Definition| {
                let namesakes = layers[..depth].iter().flat_map(|layer| {
                    layer.find(&it.class, it.name.as_deref().unwrap_or_default(), self.target)
                });
                namesakes.into_iter().any(|namesake| namesake.is_imported_by(self.target) && !namesake.merge)
            };
            found.extend(
                index.naming(class, keys).filter(|it| it.is_imported_by(self.target) && !is_replaced(it)),
            );
        }
        found
    }
}

impl ObjectIndex {
    fn naming(&self, class: &str, keys: &[&str]) -> impl Iterator<Item = &Definition> {
        let mut positions = Vec::new();
        let phrases = keys.iter().map(|&key| (key, plain_part(key))).chain([(ANY_KEY, ANY_KEY)]);
        for (key, phrase) in phrases {
            let wanted = hash(class, key);
            // So many files can hold a token that going through them for each question would not be linear.
            let Some(files) = self.mentions.get().is_none().then(|| self.files_holding(phrase)).flatten()
            else {
                positions.extend(with_hash(self.mentions.get_or_init(|| self.read_all_mentions()), wanted));
                continue;
            };
            for &file in &*files {
                positions
                    .extend(with_hash(self.files[file as usize].mentions(), wanted).map(|it| (file, it)));
            }
        }
        positions.sort_unstable();
        positions.dedup();
        positions.into_iter().map(|position| self.at(position))
    }

    pub(super) fn read_all_mentions(&self) -> Vec<(u64, Position)> {
        let by_file = parallel::map_in_runs(&self.files, |file| file.mentions());
        let positioned = (0..).zip(by_file).flat_map(|(file, mentions)| {
            mentions.iter().map(move |&(hash, definition)| (hash, (file, definition)))
        });
        let mut all: Vec<_> = positioned.collect();
        all.sort_unstable();
        all
    }
}

impl FileObjects {
    fn mentions(&self) -> &[(u64, u32)] {
        self.mentions.get_or_init(|| self.read_mentions())
    }

    /// An object that cannot be read names nothing. Checking its file is what reports that.
    fn read_mentions(&self) -> Box<[(u64, u32)]> {
        let mut callers = (0..).zip(&self.definitions).filter(|(_, it)| may_call(it)).peekable();
        let Some(Ok(source)) = callers.peek().map(|&(_, first)| XmlSource::open(&first.source)) else {
            return Box::default();
        };
        let mut found = Vec::new();
        for (index, definition) in callers {
            let Ok(text) = definition.text_in(&source) else { continue };
            let Ok(tree) = xml::parse(&text) else { continue };
            for Mention { class, key, .. } in mentions_in(tree.root()) {
                found.push((hash(class, if has_token(&key) { ANY_KEY } else { &key }), index));
            }
        }
        found.sort_unstable();
        found.dedup();
        found.into()
    }
}
