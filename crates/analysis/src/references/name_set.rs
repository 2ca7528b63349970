//! Names that an object defines, some of which may hold a token that has no value.

use deployment::ssb::{Sieve, could_become, has_token};
use smol_str::SmolStr;
use syntax::suggest::Lexicon;

#[derive(Default)]
pub(super) struct NameSet {
    pub all: Lexicon,
    templates: Vec<SmolStr>,
    sieve: Sieve,
}

impl NameSet {
    /// Whether one with a token could come out as this name.
    pub fn may_have(&self, name: &str) -> bool {
        self.sieve.pass(name).any(|position| could_become(&self.templates[position], name))
    }
}

impl<S: Into<SmolStr>> FromIterator<S> for NameSet {
    fn from_iter<I: IntoIterator<Item = S>>(names: I) -> Self {
        let all = Lexicon::from_iter(names);
        let templates = || all.iter().filter(|name| has_token(name));
        Self {
            templates: templates().map(SmolStr::from).collect(),
            sieve: Sieve::of_templates(templates()),
            all,
        }
    }
}

impl PartialEq for NameSet {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all
    }
}

impl Eq for NameSet {}
