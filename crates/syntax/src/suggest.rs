//! The names that someone most likely meant.

use std::cell::Cell;

/// Words so common in member names that sharing them is no sign of kinship.
const FILLER_WORDS: [&str; 10] = ["get", "set", "is", "has", "add", "to", "by", "of", "for", "from"];
const MAX_TYPOS: usize = 3;
/// Comparing two names takes the product of their lengths.
const MAX_NAME_BYTES: usize = 256;
/// About a second of work.
const MAX_COMPARISONS: usize = 1_000_000;
const MIN_ABBREVIATION: usize = 4;

/// How a candidate resembles the name, from best to worst. Within a kind, a smaller number is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    CaseOnly,
    Typos(usize),
    /// The percentage of letters that lie outside the shared words.
    SharedWords(usize),
    Abbreviation(usize),
}

/// Up to `limit` candidates that resemble `name`, best first. `name` itself is never among them.
pub fn nearest<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>, limit: usize) -> Vec<&'c str> {
    let wanted =
        Wanted { name, lowercase: name.to_lowercase(), letters: letters(name), words: words(name).collect() };
    let mut found: Vec<_> = candidates
        .into_iter()
        .filter(|&candidate| candidate != name && candidate.len().max(name.len()) <= MAX_NAME_BYTES)
        .filter_map(|candidate| Some((wanted.likeness(candidate)?, candidate)))
        .map(|(likeness, candidate)| (likeness, strsim::osa_distance(name, candidate), candidate))
        .collect();
    found.sort_unstable();
    found.dedup();
    found.into_iter().take(limit).map(|(.., candidate)| candidate).collect()
}

/// Whether `name` differs from `candidate` only by case or by a few typos.
pub fn is_misspelling(name: &str, candidate: &str) -> bool {
    let wanted = Wanted { name, lowercase: name.to_lowercase(), letters: letters(name), words: Vec::new() };
    name != candidate && wanted.spelling(candidate).is_some()
}

/// Shared by the findings of one file, where both the mistakes and the candidates may be very many.
#[derive(Debug, Default)]
pub struct Budget {
    spent: Cell<usize>,
}

impl Budget {
    /// As [`nearest`], until the budget is spent. From then on it finds nothing and lists no candidates.
    pub fn nearest<'c, I: IntoIterator<Item = &'c str>>(
        &self,
        name: &str,
        candidates: impl FnOnce() -> I,
        limit: usize,
    ) -> Vec<&'c str> {
        if self.spent.get() >= MAX_COMPARISONS {
            return Vec::new();
        }
        nearest(name, candidates().into_iter().inspect(|_| self.spent.update(|spent| spent + 1)), limit)
    }
}

struct Wanted<'n> {
    name: &'n str,
    lowercase: String,
    letters: u32,
    words: Vec<&'n str>,
}

impl Wanted<'_> {
    fn likeness(&self, candidate: &str) -> Option<Likeness> {
        self.spelling(candidate)
            .or_else(|| self.shared_words(candidate))
            .or_else(|| self.abbreviation(candidate))
    }

    fn spelling(&self, candidate: &str) -> Option<Likeness> {
        let allowed = ((self.name.len() + 1) / 4).min(MAX_TYPOS);
        if self.name.len().abs_diff(candidate.len()) > allowed {
            return None;
        }
        // One typo can remove one letter and bring in one other.
        if (self.letters ^ letters(candidate)).count_ones() as usize > 2 * allowed {
            return None;
        }
        match strsim::osa_distance(&self.lowercase, &candidate.to_lowercase()) {
            0 => Some(Likeness::CaseOnly),
            typos => (typos <= allowed).then_some(Likeness::Typos(typos)),
        }
    }

    fn shared_words(&self, candidate: &str) -> Option<Likeness> {
        let (mut shared, mut letters, mut telling) = (0, 0, false);
        for word in words(candidate) {
            letters += word.len();
            if self.words.iter().any(|wanted| singular(wanted).eq_ignore_ascii_case(singular(word))) {
                shared += word.len();
                telling |= !FILLER_WORDS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
            }
        }
        let wanted_letters: usize = self.words.iter().map(|word| word.len()).sum();
        let total = letters + wanted_letters;
        let unshared = total.saturating_sub(2 * shared.min(wanted_letters));
        (telling && unshared * 2 <= total).then(|| Likeness::SharedWords(unshared * 100 / total))
    }

    fn abbreviation(&self, candidate: &str) -> Option<Likeness> {
        let starts_alike = candidate.get(..self.name.len())?.eq_ignore_ascii_case(self.name);
        let missing = candidate.len() - self.name.len();
        (starts_alike && self.name.len() >= MIN_ABBREVIATION && missing <= 2 * self.name.len())
            .then_some(Likeness::Abbreviation(missing))
    }
}

/// Which of the 26 ASCII letters occur, in either case.
fn letters(name: &str) -> u32 {
    name.bytes()
        .filter(u8::is_ascii_alphabetic)
        .fold(0, |seen, letter| seen | 1 << (letter.to_ascii_lowercase() - b'a'))
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word)
}

/// Splits at punctuation and at camel-case humps: `parseXMLFile_v2` gives `parse`, `XML`, `File`, `v2`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric()).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let bytes = rest.as_bytes();
            let starts_word = |&at: &usize| {
                bytes[at].is_ascii_uppercase()
                    && (!bytes[at - 1].is_ascii_uppercase()
                        || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase))
            };
            let word;
            (word, rest) = rest.split_at((1..bytes.len()).find(starts_word).unwrap_or(bytes.len()));
            (!word.is_empty()).then_some(word)
        })
    })
}
