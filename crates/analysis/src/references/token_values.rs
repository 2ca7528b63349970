//! The values of all the targets' tokens, which the way out keeps from being shown.

use deployment::Snapshot;
use deployment::ssb::substitute;
use rustc_hash::FxHashSet;
use syntax::text::words;

/// A shorter word is common to values and names by chance.
const MIN_WORD_BYTES: usize = 4;

#[derive(Default)]
pub(crate) struct TokenValues {
    whole: FxHashSet<String>,
    words: FxHashSet<String>,
}

impl TokenValues {
    pub fn of(snapshot: &Snapshot) -> Self {
        let mut all = Self::default();
        let targets = || snapshot.projects().iter().flat_map(|project| project.targets());
        for target in targets() {
            for token in target.tokens() {
                let value = substitute(token, Some(target)).mapped.text;
                if value.len() >= MIN_WORD_BYTES && value != token && value.parse::<bool>().is_err() {
                    all.words
                        .extend(words(&value).filter(|it| it.len() >= MIN_WORD_BYTES).map(str::to_owned));
                    all.whole.insert(value);
                }
            }
        }
        // A target's name is that of its files, and messages say which target a finding is for.
        for target in targets() {
            all.whole.remove(target.name());
        }
        all
    }

    /// Whether a name is a value, or has one as a part. The parts of a qualified name do not count: to hide
    /// the `sailpoint` of a package would tell what some token's value is.
    pub fn is_in(&self, name: &str) -> bool {
        self.whole.contains(name) || !name.contains('.') && words(name).any(|word| self.whole.contains(word))
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(word)
    }
}
