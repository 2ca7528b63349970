//! Guesses from one line whether a match declares, uses or merely mentions something.
//! It only orders hits, so a wrong guess never hides one.

use std::ops::Range;

use memchr::memrchr2_iter;
use serde::Serialize;

/// What a matching line does, most useful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Declaration,
    Call,
    Code,
    Import,
    Comment,
}

/// How far back to look for the opening of a block comment.
const COMMENT_LOOKBACK_BYTES: usize = 4096;

const DECLARING_WORDS: &[&str] = &["class", "interface", "enum", "record", "def", "function", "func"];
const WORDS_BEFORE_CALLS: &[&str] = &[
    "new", "return", "throw", "else", "case", "assert", "await", "yield", "do", "if", "in", "not", "and",
    "or",
];

/// Elements whose `name` refers to something that is declared elsewhere.
const REFERRING_ELEMENTS: &[&str] = &["Reference", "Arg", "Return", "antcall", "param", "property"];

impl Kind {
    pub(crate) const COUNT: usize = Self::Comment as usize + 1;

    pub(super) fn of(path: &str, line: &str, found: Range<usize>) -> Self {
        let code = line.trim_ascii_start();
        if is_prose(path) || is_comment(code, &line[..found.start]) {
            return Self::Comment;
        }
        if code.starts_with("import ") || code.starts_with("package ") {
            return Self::Import;
        }
        if in_name_attribute(line, &found) {
            return Self::Declaration;
        }
        words_touching(line, found).map(|word| Self::of_word(line, word)).min().unwrap_or(Self::Code)
    }

    fn of_word(line: &str, word: Range<usize>) -> Self {
        let before = line[..word.start].trim_ascii_end();
        let after = line[word.end..].trim_ascii_start();
        let previous = &before[word_start(before, before.len())..];
        let follows_space = before.len() < word.start;
        if follows_space && DECLARING_WORDS.contains(&previous) {
            return Self::Declaration;
        }
        let follows_type = follows_space
            && match before.as_bytes() {
                [.., b'[', b']'] => true,
                [.., inner, b'>'] => is_word(*inner) || b">?]".contains(inner),
                _ => !previous.is_empty() && !WORDS_BEFORE_CALLS.contains(&previous),
            }
            && !before.contains(['"', '=']);
        match after.as_bytes().first() {
            Some(b'(') if follows_type => Self::Declaration,
            Some(b'(') => Self::Call,
            Some(b'=' | b';') if follows_type && before.contains("static ") => Self::Declaration,
            _ => Self::Code,
        }
    }
}

fn is_prose(path: &str) -> bool {
    [".md", ".txt", ".adoc", ".rst"].iter().any(|extension| path.ends_with(extension))
}

fn is_comment(code: &str, before_match: &str) -> bool {
    ["//", "/*", "*", "<!--", "# ", "-- "].iter().any(|opener| code.starts_with(opener))
        || before_match.as_bytes().windows(3).any(|three| matches!(three, [b' ' | b'\t' | b';', b'/', b'/']))
}

/// Whether the match touches the value of `name` in a tag such as `<Rule name="…">`.
fn in_name_attribute(line: &str, found: &Range<usize>) -> bool {
    const ATTRIBUTE: &str = " name=\"";
    let Some(tag) = line.trim_ascii_start().strip_prefix('<') else { return false };
    let element = &tag[..word_end(tag, 0)];
    let Some(start) = line.find(ATTRIBUTE).map(|at| at + ATTRIBUTE.len()) else { return false };
    let end = line[start..].find('"').map_or(line.len(), |length| start + length);
    found.start < end
        && found.end > start
        && !line[..start].contains('>')
        && !REFERRING_ELEMENTS.contains(&element)
}

/// Whether the match begins or ends in the middle of a name.
pub(super) fn inside_word(line: &str, found: &Range<usize>) -> bool {
    let splits = |at: usize| {
        at > 0 && line.as_bytes().get(at - 1..=at).is_some_and(|pair| pair.iter().all(|&b| is_word(b)))
    };
    splits(found.start) || splits(found.end)
}

/// Whether the text before a line leaves a `/*` or `<!--` open. Only an opener that starts its line
/// counts, because `/*` is also common in globs.
pub(super) fn in_block_comment(before: &[u8]) -> bool {
    let window = &before[before.len().saturating_sub(COMMENT_LOOKBACK_BYTES)..];
    for at in memrchr2_iter(b'*', b'-', window) {
        let (head, tail) = window.split_at(at);
        if tail.starts_with(b"*/") || tail.starts_with(b"-->") {
            return false;
        }
        let indented = head.strip_suffix(if tail[0] == b'*' { b"/".as_slice() } else { b"<!" });
        if indented.is_some_and(|text| text.iter().rfind(|b| !b" \t".contains(b)).is_none_or(|&b| b == b'\n'))
        {
            return true;
        }
    }
    false
}

/// The first few whole names that overlap the match.
fn words_touching(line: &str, found: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    const MAX_WORDS: usize = 8;
    let bytes = line.as_bytes();
    let mut at = found.start;
    std::iter::from_fn(move || {
        let inside = at + bytes.get(at..found.end)?.iter().position(|&byte| is_word(byte))?;
        at = word_end(line, inside);
        Some(word_start(line, inside)..at)
    })
    .take(MAX_WORDS)
}

fn word_start(text: &str, inside: usize) -> usize {
    text.as_bytes()[..inside].iter().rposition(|&byte| !is_word(byte)).map_or(0, |at| at + 1)
}

fn word_end(text: &str, inside: usize) -> usize {
    text.as_bytes()[inside..].iter().position(|&byte| !is_word(byte)).map_or(text.len(), |at| inside + at)
}

/// Counting every non-ASCII byte keeps the ends of a word on character boundaries.
fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$' || !byte.is_ascii()
}
