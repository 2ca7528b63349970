//! What a secret looks like, and the one masker.
//!
//! The text may be of any format, and need not parse. So the masker looks for a secret's name or shape, and
//! reads just enough around it to find the value.

mod code;
mod markup;
mod names;
mod quotes;
mod scanner;
mod settings;
mod shapes;
mod values;

use std::borrow::Cow;

pub use names::{is_secret_name, mentions_secret};
pub use values::{could_be_secret, is_secret_value};

use crate::span::{Span, SpanSet};
use scanner::Scanner;

/// Stands for a secret of any length. Ordinary text does not hold it, so it also shows that text was masked.
pub const MASK: &str = "‹***›";

/// `text` with [`MASK`] for each of its secrets.
pub fn mask(text: &str) -> Cow<'_, str> {
    Secrets::find(text).masked(text)
}

/// Where a text holds secrets.
#[derive(Clone, Debug, Default)]
pub struct Secrets(SpanSet);

impl Secrets {
    pub fn find(text: &str) -> Self {
        Self::default().with(Scanner::new(text).run())
    }

    /// For a few lines out of a file. A value whose name may lie outside them counts as a secret.
    pub fn in_fragment(text: &str) -> Self {
        let mut scanner = Scanner::new(text);
        scanner.unnamed_values();
        Self::default().with(scanner.run())
    }

    /// Adds secrets that were found in some other way.
    pub fn with(self, spans: impl IntoIterator<Item = Span>) -> Self {
        Self(SpanSet::new(self.iter().chain(spans).collect()))
    }

    pub fn iter(&self) -> impl Iterator<Item = Span> {
        self.0.iter()
    }

    /// Those that overlap `span`, or lie around it when it is empty.
    pub fn at(&self, span: Span) -> &[Span] {
        self.0.at(span)
    }

    /// A part of `text`, with a `*` for each character of a secret, so that columns stay as they are.
    pub fn masked_line(&self, text: &str, line: Span) -> String {
        let (mut shown, mut at) = (String::new(), line.start as usize);
        for secret in self.at(line) {
            let hidden = at.max(secret.start as usize)..secret.end.min(line.end) as usize;
            shown += &text[at..hidden.start];
            at = hidden.end;
            shown.extend(text[hidden].chars().map(|_| '*'));
        }
        shown + &text[at..line.end as usize]
    }

    /// `text` with [`MASK`] for each secret, or each line of one, so that line numbers stay as they are.
    pub fn masked<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.iter().next().is_none() {
            return text.into();
        }
        let (mut shown, mut at) = (String::with_capacity(text.len()), 0);
        for secret in self.iter() {
            shown += &text[at..secret.start as usize];
            for line in text[secret.range()].split_inclusive('\n') {
                shown.extend([MASK, &line[line.trim_end_matches(['\r', '\n']).len()..]]);
            }
            at = secret.end as usize;
        }
        (shown + &text[at..]).into()
    }
}
