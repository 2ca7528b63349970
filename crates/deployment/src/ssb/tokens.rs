//! Replaces tokens as the SSB's Ant script does: as plain text, with no XML escaping.

use std::cmp::Reverse;
use std::fmt;

use memchr::memmem;
use syntax::Span;
use syntax::source_map::{Builder, Mapped};

use super::pattern::matches_sequence;
use super::recipe::Replacer;
use super::target::Target;

const MARK: &str = "%%";
/// How many tokens within its value one token may lead to. Values that refer to themselves end here.
const MAX_INNER_TOKENS: usize = 32;

/// `Debug` leaves the text out, since it holds the values.
pub struct Substituted {
    /// A token without a value stays as written.
    pub mapped: Mapped,
    /// In file order.
    pub tokens: Vec<Token>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// As written, `%%` included.
    pub name: String,
    /// In the input.
    pub span: Span,
    /// In the substituted text.
    pub output: Span,
    /// False too when the value holds a token that has none.
    pub resolved: bool,
    pub flaw: Option<Flaw>,
}

/// Why a token that is written in a token file does not come out as meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    /// Ant reads its Unicode value as ISO 8859-1. If that is not certain to show, the value is taken as meant.
    Garbled { is_certain: bool },
    /// Read as ISO 8859-1, the file has no such key: a byte-order mark precedes it, or it is not ASCII.
    MisreadKey,
    /// Its value holds a token that has none.
    InnerUnset,
    /// Its value holds this key, whose turn may be over when the value goes in.
    InnerTooLate(String),
}

/// Applies the tokens of `target`. With none, it only finds the tokens.
pub fn substitute(text: &str, target: Option<&Target>) -> Substituted {
    let mut builder = Builder::starting_at(0);
    let mut tokens = Vec::new();
    let mut written = 0;
    for span in token_spans(text, target) {
        let (before, name) = (&text[builder.position()..span.start as usize], &text[span.range()]);
        builder.copy(before);
        let mut expansion = target.map(|target| Expansion { target, budget: MAX_INNER_TOKENS, flaw: None });
        let value = expansion.as_mut().and_then(|expansion| expansion.value_of(name, None));
        match &value {
            Some(value) => builder.replace(name.len(), value),
            None => builder.copy(name),
        }
        let start = written + before.len();
        written = start + value.as_deref().unwrap_or(name).len();
        tokens.push(Token {
            name: name.to_owned(),
            span,
            output: Span::new(start, written),
            resolved: value.is_some(),
            flaw: expansion.and_then(|expansion| expansion.flaw),
        });
    }
    builder.copy(&text[builder.position()..]);
    Substituted { mapped: builder.finish(), tokens }
}

/// Whether `text` holds a `%%TOKEN%%`.
pub fn has_token(text: &str) -> bool {
    marked_tokens(text).next().is_some()
}

impl Target {
    /// As [`has_token`], with this target's keys that have no `%%` around them.
    pub fn has_token_in(&self, text: &str) -> bool {
        !token_spans(text, Some(self)).is_empty()
    }
}

/// Whether some values for the tokens in `template` would make it `text`.
pub fn could_become(template: &str, text: &str) -> bool {
    let mut pattern = Vec::new();
    for part in outside_tokens(template) {
        pattern.extend(part.bytes().map(Some).chain([None]));
    }
    pattern.pop();
    matches_sequence(&pattern, text.as_bytes(), Option::is_none, |&wanted, &byte| wanted == Some(byte))
}

/// The text before, between and after the tokens.
pub(super) fn outside_tokens(template: &str) -> Vec<&str> {
    let (mut parts, mut position) = (Vec::new(), 0);
    for span in marked_tokens(template) {
        parts.push(&template[position..span.start as usize]);
        position = span.end as usize;
    }
    parts.push(&template[position..]);
    parts
}

/// Works out the value of one token.
struct Expansion<'t> {
    target: &'t Target,
    budget: usize,
    flaw: Option<Flaw>,
}

impl Expansion<'_> {
    /// `outer` is the token in whose value this one stands, with the index of its file.
    fn value_of(&mut self, token: &str, outer: Option<(usize, &str)>) -> Option<String> {
        let target = self.target;
        // Ant goes through each file's keys once, the longest first, and those of one length in no set order.
        let comes_later = |index: usize| {
            let is_later =
                |(file, outer): (usize, &str)| index > file || index == file && token.len() < outer.len();
            target.replacer == Replacer::Unknown || outer.is_none_or(is_later)
        };
        let files = || target.token_files.iter().enumerate();
        let holders = || files().filter_map(|(index, file)| Some((index, file, file.values.get(token)?)));
        let Some((index, file, value)) = holders().find(|&(index, ..)| comes_later(index)) else {
            self.flaw = match outer {
                None => files().find_map(|(_, file)| file.flaws.get(token).cloned()),
                Some(_) if holders().next().is_some() => Some(Flaw::InnerTooLate(token.to_owned())),
                Some(_) => Some(Flaw::InnerUnset),
            };
            return None;
        };
        self.flaw = self.flaw.take().or_else(|| file.flaws.get(token).cloned());
        let mut expanded = String::new();
        let mut position = 0;
        for span in marked_tokens(value) {
            let Some(budget) = self.budget.checked_sub(1) else {
                self.flaw = Some(Flaw::InnerUnset);
                return None;
            };
            self.budget = budget;
            expanded += &value[position..span.start as usize];
            expanded += &self.value_of(&value[span.range()], Some((index, token)))?;
            position = span.end as usize;
        }
        Some(expanded + &value[position..])
    }
}

/// The marks are a convention: Ant replaces every key of the file, whatever its shape.
fn token_spans(text: &str, target: Option<&Target>) -> Vec<Span> {
    let mut spans: Vec<_> = marked_tokens(text).collect();
    for key in target.iter().flat_map(|target| &target.unmarked_keys) {
        spans.extend(memmem::find_iter(text.as_bytes(), key).map(|at| Span::new(at, at + key.len())));
    }
    spans.sort_by_key(|span| (span.start, Reverse(span.end)));
    spans.dedup_by(|later, earlier| later.overlaps(*earlier));
    spans
}

pub(super) fn is_marked(key: &str) -> bool {
    marked_length(key) == Some(key.len())
}

fn marked_tokens(text: &str) -> impl Iterator<Item = Span> {
    let mut position = 0;
    std::iter::from_fn(move || {
        loop {
            let start = position + memchr::memchr(b'%', &text.as_bytes()[position..])?;
            let length = marked_length(&text[start..]);
            position = start + length.unwrap_or(1);
            if length.is_some() {
                return Some(Span::new(start, position));
            }
        }
    })
}

/// The length of the `%%NAME%%` that `text` starts with.
fn marked_length(text: &str) -> Option<usize> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let name = text.strip_prefix(MARK).filter(|name| name.starts_with(is_word))?;
    let rest =
        name.trim_start_matches(|c| is_word(c) || matches!(c, '.' | '-' | '(' | ')')).strip_prefix(MARK)?;
    Some(text.len() - rest.len())
}

impl fmt::Debug for Substituted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Substituted").field("tokens", &self.tokens).finish_non_exhaustive()
    }
}
