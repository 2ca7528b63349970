//! The small languages that Java reads out of strings. A flaw is certain only if every release from 8 to 25
//! rejects it. A part on which they differ, or that is not judged, ends the reading with an uncertain one.
//! No reader recurses.

mod dates;
mod format;
mod message;
mod numbers;
mod properties;
mod regex;

use std::ops::Range;

pub use dates::{DateDialect, date_flaw};
pub use format::{Placeholder, Takes, format_placeholders};
pub use message::message_placeholders;
pub use numbers::number_flaw;
pub use regex::{regex_flaw, regex_metacharacter};

/// The first thing in a pattern that Java rejects, or may. Neither text quotes more than one of its characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// In bytes.
    pub at: Range<usize>,
    pub problem: String,
    pub advice: &'static str,
    /// What to write in place of `at`.
    pub repair: Option<String>,
    pub is_certain: bool,
}

impl Flaw {
    fn new(at: Range<usize>, problem: impl Into<String>, advice: &'static str) -> Self {
        Self { at, problem: problem.into(), advice, repair: None, is_certain: true }
    }

    pub fn unjudged(at: Range<usize>, problem: impl Into<String>) -> Self {
        Self::new(at, problem, "try the pattern on the server's release of Java").uncertain()
    }

    pub fn uncertain(self) -> Self {
        Self { is_certain: false, repair: None, ..self }
    }

    /// For a pattern that starts `offset` bytes into another.
    fn moved(self, offset: usize) -> Self {
        Self { at: self.at.start + offset..self.at.end + offset, ..self }
    }

    fn repaired(self, text: impl Into<String>) -> Self {
        Self { repair: Some(text.into()), ..self }
    }
}

/// A place in a pattern.
struct Cursor<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Cursor<'t> {
    fn new(text: &'t str) -> Self {
        Self { text, at: 0 }
    }

    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn next(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|it| self.at += it.len_utf8())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let is_there = self.rest().starts_with(prefix);
        self.at += if is_there { prefix.len() } else { 0 };
        is_there
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'t str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|it| !test(it)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn digits(&mut self) -> &'t str {
        self.take_while(|it| it.is_ascii_digit())
    }

    /// Moves past the next `end`, or says that there is none and moves to the end of the text.
    fn skip_past(&mut self, end: &str) -> bool {
        let found = self.rest().find(end);
        self.at = found.map_or(self.text.len(), |offset| self.at + offset + end.len());
        found.is_some()
    }
}
