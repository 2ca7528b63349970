//! The names that someone most likely meant.

mod lexicon;

use std::cell::Cell;

pub use lexicon::Lexicon;

/// Words so common in member names that sharing them is no sign of kinship.
const FILLER_WORDS: [&str; 10] = ["get", "set", "is", "has", "add", "to", "by", "of", "for", "from"];
/// Words that a name can gain or lose and still mean the same thing.
const PADDING_WORDS: [&str; 8] = ["get", "is", "has", "all", "the", "list", "value", "address"];
/// The shortest stretches of text in which two and three slips still leave the same word.
const LETTERS_FOR_TYPOS: [usize; 2] = [9, 16];
/// Comparing two names takes the product of their lengths.
const MAX_NAME_BYTES: usize = 256;
/// About a second of work.
const MAX_COMPARISONS: usize = 1_000_000;
const MIN_WORD: usize = 3;

/// How a candidate resembles the name, from best to worst. Within a kind, a smaller number is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    CaseOnly,
    Typos(usize),
    /// The same words but for order, plurals and padding.
    Reworded,
    Abbreviation,
    /// The percentage of letters that lie outside the shared words.
    SharedWords(usize),
}

/// Up to `limit` candidates that are `name` misspelt, reworded or written out, best first. One that merely
/// shares a word with it names another thing, and is left out, as is `name` itself.
pub fn nearest<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>, limit: usize) -> Vec<&'c str> {
    let wanted = Wanted::new(name);
    ranked(name, candidates, limit, |candidate| wanted.likeness(candidate))
}

/// As [`nearest`], and then those that share words with `name`: for someone who is browsing.
pub fn related<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>, limit: usize) -> Vec<&'c str> {
    let wanted = Wanted::new(name);
    ranked(name, candidates, limit, |it| wanted.likeness(it).or_else(|| wanted.shared_words(it)))
}

fn ranked<'c>(
    name: &str,
    candidates: impl IntoIterator<Item = &'c str>,
    limit: usize,
    likeness: impl Fn(&str) -> Option<Likeness>,
) -> Vec<&'c str> {
    let mut found: Vec<_> = candidates
        .into_iter()
        .filter(|&candidate| candidate != name && candidate.len().max(name.len()) <= MAX_NAME_BYTES)
        .filter_map(|candidate| Some((likeness(candidate)?, candidate)))
        .map(|(likeness, candidate)| (likeness, strsim::osa_distance(name, candidate), candidate))
        .collect();
    found.sort_unstable();
    found.dedup();
    found.into_iter().take(limit).map(|(.., candidate)| candidate).collect()
}

/// Whether `name` differs from `candidate` only by case or by a few typos.
pub fn is_misspelling(name: &str, candidate: &str) -> bool {
    name != candidate && Wanted::new(name).spelling(candidate).is_some()
}

/// The same where names come in numbered series, so that one with other digits is another name.
pub fn is_misspelling_in_series(name: &str, candidate: &str) -> bool {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    is_misspelling(name, candidate) && digits(name) == digits(candidate)
}

/// The name without its last word, of which it may be an embellishment: `file` for `fileName`. A number is no word.
pub fn stem(name: &str) -> Option<&str> {
    let last = words(name).last().filter(|word| word.chars().all(char::is_alphabetic))?;
    let stem = name.strip_suffix(last)?.trim_end_matches(|c: char| !c.is_alphanumeric());
    (!stem.is_empty()).then_some(stem)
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
    counts: LetterCounts,
    words: Vec<&'n str>,
    /// The words without the padding.
    gist: Vec<&'n str>,
    gist_letters: u32,
}

impl<'n> Wanted<'n> {
    fn new(name: &'n str) -> Self {
        let gist: Vec<_> = gist(name).collect();
        let gist_letters = gist.iter().fold(0, |seen, word| seen | letters(singular(word)));
        let (lowercase, words) = (name.to_lowercase(), words(name).collect());
        Self { name, lowercase, counts: letter_counts(name), words, gist, gist_letters }
    }

    fn likeness(&self, candidate: &str) -> Option<Likeness> {
        self.spelling(candidate).or_else(|| self.wording(candidate))
    }

    fn spelling(&self, candidate: &str) -> Option<Likeness> {
        let allowed = typos_within(self.name.len().max(candidate.len()));
        if self.name.len().abs_diff(candidate.len()) > allowed {
            return None;
        }
        // One typo can remove one letter and bring in one other.
        let counts = self.counts.iter().zip(letter_counts(candidate));
        if counts.map(|(ours, theirs)| usize::from(ours.abs_diff(theirs))).sum::<usize>() > 2 * allowed {
            return None;
        }
        match strsim::osa_distance(&self.lowercase, &candidate.to_lowercase()) {
            0 => Some(Likeness::CaseOnly),
            typos => (typos <= allowed && self.are_slips(typos, candidate)).then_some(Likeness::Typos(typos)),
        }
    }

    /// Judges the words that differ: `HR Feed Rule` is few edits from `AD Feed Rule`, and is no slip for it.
    fn are_slips(&self, typos: usize, candidate: &str) -> bool {
        let theirs: Vec<_> = words(candidate).collect();
        let (mut ours, mut theirs) = (&self.words[..], &theirs[..]);
        while let ([a, our_rest @ ..], [b, their_rest @ ..]) = (ours, theirs)
            && a.eq_ignore_ascii_case(b)
        {
            (ours, theirs) = (our_rest, their_rest);
        }
        while let ([our_rest @ .., a], [their_rest @ .., b]) = (ours, theirs)
            && a.eq_ignore_ascii_case(b)
        {
            (ours, theirs) = (our_rest, their_rest);
        }
        if let ([our_verb, ..], [their_verb, ..]) = (ours, theirs)
            && is_among(our_verb, &FILLER_WORDS)
            && is_among(their_verb, &FILLER_WORDS)
        {
            return false;
        }
        let (ours, theirs) = (ours.concat(), theirs.concat());
        ours.len() != theirs.len() && typos == 1
            || ours.eq_ignore_ascii_case(&theirs)
            || typos <= typos_within(ours.len().max(theirs.len()))
    }

    fn wording(&self, candidate: &str) -> Option<Likeness> {
        if self.gist.is_empty() || self.gist_letters & !letters(candidate) != 0 {
            return None;
        }
        let theirs: Vec<_> = gist(candidate).collect();
        if theirs.len() != self.gist.len() {
            return None;
        }
        let has_all = |words: &[&str], others: &[&str]| {
            others.iter().all(|other| words.iter().any(|word| is_same_word(word, other)))
        };
        if has_all(&theirs, &self.gist) && has_all(&self.gist, &theirs) {
            return Some(Likeness::Reworded);
        }
        let starts = |(short, long): (&&str, &&str)| {
            long.get(..short.len()).is_some_and(|start| start.eq_ignore_ascii_case(short))
                && (short.len() > 1 || long.len() == 1)
        };
        let is_telling = self.gist.iter().map(|word| word.len()).sum::<usize>() > MIN_WORD;
        (is_telling && self.gist.iter().zip(&theirs).all(starts)).then_some(Likeness::Abbreviation)
    }

    fn shared_words(&self, candidate: &str) -> Option<Likeness> {
        let (mut shared, mut letters, mut telling) = (0, 0, false);
        for word in words(candidate) {
            letters += word.len();
            if self.words.iter().any(|wanted| is_same_word(wanted, word)) {
                shared += word.len();
                telling |= !is_among(word, &FILLER_WORDS);
            }
        }
        let wanted_letters: usize = self.words.iter().map(|word| word.len()).sum();
        let total = letters + wanted_letters;
        let unshared = total.saturating_sub(2 * shared.min(wanted_letters));
        (telling && unshared * 2 <= total).then(|| Likeness::SharedWords(unshared * 100 / total))
    }
}

fn typos_within(length: usize) -> usize {
    usize::from(length >= MIN_WORD) + LETTERS_FOR_TYPOS.iter().filter(|&&needed| length >= needed).count()
}

fn gist(name: &str) -> impl Iterator<Item = &str> {
    words(name).filter(|word| !is_among(word, &PADDING_WORDS))
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

fn is_same_word(left: &str, right: &str) -> bool {
    singular(left).eq_ignore_ascii_case(singular(right))
}

/// Which of the 26 ASCII letters occur, in either case.
fn letters(name: &str) -> u32 {
    name.bytes()
        .filter(u8::is_ascii_alphabetic)
        .fold(0, |seen, letter| seen | 1 << (letter.to_ascii_lowercase() - b'a'))
}

type LetterCounts = [u8; 26];

fn letter_counts(name: &str) -> LetterCounts {
    let mut counts = LetterCounts::default();
    for letter in name.bytes().filter(u8::is_ascii_alphabetic) {
        let count = &mut counts[usize::from(letter.to_ascii_lowercase() - b'a')];
        *count = count.saturating_add(1);
    }
    counts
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
