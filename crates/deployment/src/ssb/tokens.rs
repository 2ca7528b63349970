//! Replaces tokens as the SSB's Ant script does: as plain text, with no XML escaping.

use std::fmt;

use memchr::memmem;
use syntax::Span;
use syntax::source_map::{Builder, Mapped};

use super::pattern::matches_sequence;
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
}

/// Applies the tokens of `target`. With none, it only finds the tokens.
pub fn substitute(text: &str, target: Option<&Target>) -> Substituted {
    let mut builder = Builder::starting_at(0);
    let mut tokens = Vec::new();
    let mut written = 0;
    for span in token_spans(text, target) {
        let (before, name) = (&text[builder.position()..span.start as usize], &text[span.range()]);
        builder.copy(before);
        let value = target.and_then(|target| expand(name, target, &mut { MAX_INNER_TOKENS }));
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
        });
    }
    builder.copy(&text[builder.position()..]);
    Substituted { mapped: builder.finish(), tokens }
}

/// Whether `text` holds a `%%TOKEN%%`.
pub fn has_token(text: &str) -> bool {
    marked_tokens(text).next().is_some()
}

/// Whether some values for the tokens in `template` would make it `text`.
pub(crate) fn could_become(template: &str, text: &str) -> bool {
    let mut pattern = Vec::new();
    let mut position = 0;
    for span in marked_tokens(template) {
        pattern.extend(template[position..span.start as usize].bytes().map(Some).chain([None]));
        position = span.end as usize;
    }
    pattern.extend(template[position..].bytes().map(Some));
    matches_sequence(&pattern, text.as_bytes(), Option::is_none, |&wanted, &byte| wanted == Some(byte))
}

fn expand(token: &str, target: &Target, budget: &mut usize) -> Option<String> {
    let value = target.values.get(token)?;
    let mut expanded = String::new();
    let mut position = 0;
    for span in marked_tokens(value) {
        *budget = budget.checked_sub(1)?;
        expanded += &value[position..span.start as usize];
        expanded += &expand(&value[span.range()], target, budget)?;
        position = span.end as usize;
    }
    Some(expanded + &value[position..])
}

/// The marks are a convention: Ant replaces every key of the file, whatever its shape.
fn token_spans(text: &str, target: Option<&Target>) -> Vec<Span> {
    let mut spans: Vec<_> = marked_tokens(text).collect();
    for key in target.iter().flat_map(|target| &target.unmarked_keys) {
        spans.extend(memmem::find_iter(text.as_bytes(), key).map(|at| Span::new(at, at + key.len())));
    }
    spans.sort_by_key(|span| span.start);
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
    let rest = name.trim_start_matches(|c| is_word(c) || matches!(c, '.' | '-')).strip_prefix(MARK)?;
    Some(text.len() - rest.len())
}

impl fmt::Debug for Substituted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Substituted").field("tokens", &self.tokens).finish_non_exhaustive()
    }
}
