//! Finds the words that announce a secret, and hands each to the reader of its surroundings.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use rustc_hash::FxHashSet;

use super::code::Variables;
use super::names::{Naming, naming};
use super::values::{is_plain, looks_made_up};
use crate::Span;

/// How far a statement, a tag or a line is followed from a name. This keeps the scan linear.
const REACH: usize = 1024;
const MAX_NAME_BYTES: usize = 120;

/// Parts of the names that [`naming`] knows, and of the calls that take a secret without saying so.
const NAME_PARTS: &str = "pass Pass PASS pwd Pwd PWD pw ecret ECRET oken OKEN cred Cred CRED auth Auth AUTH \
                          Key KEY _key -key .key ikey tkey skey ekey crypt( Connection( ogin( bind( Pw _PW";
/// Each is read by [`Scanner::shape`].
const SHAPE_MARKS: [&str; 13] = [
    "Bearer ",
    "Basic ",
    ":ACP:",
    "%%=",
    " -u ",
    " --user ",
    "IDENTIFIED BY ",
    "identified by ",
    ".toCharArray(",
    "glpat-",
    "ghp_",
    "xoxb-",
    "AKIA",
];

static MARKS: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let patterns = SHAPE_MARKS.into_iter().chain(NAME_PARTS.split(' '));
    AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(patterns).expect("the marks are few")
});

pub(super) struct Scanner<'t> {
    pub(super) text: &'t str,
    pub(super) found: Vec<Range<usize>>,
    /// Variables whose value is used as a secret, each with the place of that use.
    pub(super) carriers: Vec<(&'t str, usize)>,
    /// Variables that hold a secret's name.
    pub(super) key_names: FxHashSet<&'t str>,
    pub(super) variables: Option<Variables<'t>>,
}

impl<'t> Scanner<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self {
            text,
            found: Vec::new(),
            carriers: Vec::new(),
            key_names: FxHashSet::default(),
            variables: None,
        }
    }

    pub(super) fn run(mut self) -> impl Iterator<Item = Span> {
        let mut read_to = 0;
        for mark in MARKS.find_iter(self.text) {
            if self.found.last().is_some_and(|hidden| hidden.contains(&mark.start()) && hidden.len() > REACH)
            {
                continue;
            }
            if let Some(shape) = SHAPE_MARKS.get(mark.pattern().as_usize()) {
                self.shape(shape, mark.range());
            } else if mark.start() >= read_to {
                let name = self.name_around(mark.start());
                read_to = name.end;
                self.name(name);
            }
        }
        self.follow_key_names();
        self.follow_carriers();
        self.logins();
        self.keys();
        self.found.into_iter().map(|range| Span::new(range.start, range.end))
    }

    fn name(&mut self, mut name: Range<usize>) {
        let written = &self.text[name.clone()];
        if self.after(name.end).starts_with('(') {
            if self.taker(written, name.end + 1) {
                return;
            }
            name.end = name.start + written.find(".equals").unwrap_or(written.len());
        }
        let Some(naming) = naming(&self.text[name.clone()]) else { return };
        if !self.in_markup(name.clone(), naming) {
            self.in_code(name.clone(), naming);
            self.in_settings(name, naming);
        }
    }

    fn name_around(&self, at: usize) -> Range<usize> {
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.-%".contains(byte);
        let (before, after) = self.text.as_bytes().split_at(at);
        let length = |bytes: &mut dyn Iterator<Item = &u8>| {
            bytes.take(MAX_NAME_BYTES).take_while(|byte| is_part(byte)).count()
        };
        at - length(&mut before.iter().rev())..at + length(&mut after.iter())
    }

    /// Hides a value that goes with a name, unless it is no secret.
    pub(super) fn hide(&mut self, mut value: Range<usize>, naming: Naming) {
        let text = &self.text[value.clone()];
        let secret = ["string:", "Bearer ", "Basic "].iter().find_map(|it| text.strip_prefix(it));
        let secret = secret.unwrap_or(text);
        value.start = value.end - secret.len();
        if !is_plain(secret) && (naming == Naming::Holds || looks_made_up(secret)) {
            self.found.push(value);
        }
    }

    pub(super) fn after(&self, at: usize) -> &'t str {
        &self.text[at..self.text.floor_char_boundary(at + REACH)]
    }

    pub(super) fn before(&self, at: usize) -> &'t str {
        &self.text[self.text.ceil_char_boundary(at.saturating_sub(REACH))..at]
    }

    pub(super) fn line_after(&self, at: usize) -> &'t str {
        let after = self.after(at);
        &after[..memchr::memchr2(b'\n', b'\r', after.as_bytes()).unwrap_or(after.len())]
    }

    pub(super) fn line_before(&self, at: usize) -> &'t str {
        let before = self.before(at);
        &before[memchr::memrchr2(b'\n', b'\r', before.as_bytes()).map_or(0, |end| end + 1)..]
    }

    /// The first place from `at` on that does not hold such a character.
    pub(super) fn skip(&self, at: usize, is_skipped: impl Fn(char) -> bool) -> usize {
        let after = self.after(at);
        at + after.len() - after.trim_start_matches(is_skipped).len()
    }

    pub(super) fn skip_blanks(&self, at: usize) -> usize {
        self.skip(at, |c| c == ' ' || c == '\t')
    }
}

pub(super) fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The word that `text` ends with.
pub(super) fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_word).len()..]
}
