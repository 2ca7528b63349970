//! What the first release left out of a line before it took the line's digest.
//!
//! Baselines and CI services have stored those digests, so this must never change. It decides nothing
//! that is shown: that is `syntax::secrets`.

use std::ops::Range;

use syntax::Span;
use syntax::secrets::{is_secret_name, is_secret_value, mentions_secret};

/// How far back the statement or entry that a line belongs to is followed.
const LOOK_BACK_BYTES: usize = 400;
/// A run of letters and digits this long is a key or a hash more often than a name.
const KEY_LENGTH: usize = 24;
const QUOTES: [&str; 3] = ["\"", "'", "&quot;"];
/// Calls that take a secret without saying so.
const TAKERS: [&str; 5] = ["getConnection", "crypt(", "login(", "KeySpec(", "bind("];

/// The ranges count from the start of the line.
pub(super) fn left_out(text: &str, line: Span) -> Vec<Range<usize>> {
    let (start, source) = (line.start as usize, &text[line.range()]);
    let is_suspect = |it: &str| mentions_secret(it) || TAKERS.iter().any(|taker| it.contains(taker));
    let is_near_secret = is_suspect(source) || is_suspect(unfinished_before(text, start));

    let mut hidden = long_keys(source);
    for value in quoted(source).into_iter().chain(unquoted(source)) {
        let is_key = names_a_key(&source[..value.start], &source[value.clone()], &source[value.end..]);
        if is_near_secret && !is_key || is_secret_value(&source[value.clone()]) {
            hidden.push(value);
        }
    }
    hidden.extend(remark(source).filter(|_| is_near_secret));
    hidden
}

/// The part of the current statement or map entry that lies on earlier lines.
fn unfinished_before(text: &str, line_start: usize) -> &str {
    let before = &text[text.ceil_char_boundary(line_start.saturating_sub(LOOK_BACK_BYTES))..line_start];
    let ends = [";\n", ";\r", "{", "}", "/>", "</entry>", "<Source>"];
    &before[ends.iter().filter_map(|end| before.rfind(end)).max().unwrap_or(0)..]
}

/// What stands between quotes.
fn quoted(line: &str) -> Vec<Range<usize>> {
    let (mut values, mut at) = (Vec::new(), 0);
    while let Some(c) = line[at..].chars().next() {
        let Some(quote) = QUOTES.into_iter().find(|quote| line[at..].starts_with(quote)) else {
            at += c.len_utf8();
            continue;
        };
        let start = at + quote.len();
        let mut closings = line[start..].match_indices(quote).map(|(offset, _)| start + offset);
        // A quote that a word follows was meant as a part of the value, and lacks its escape.
        let closes = |&end: &usize| {
            line[..end].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0
                && !line[end + quote.len()..]
                    .starts_with(|c: char| c.is_alphanumeric() || "#$%@^_~".contains(c))
        };
        let end = closings.find(closes).unwrap_or(line.len());
        values.push(start..end);
        at = line.len().min(end + quote.len());
    }
    values
}

/// The text of a map's elements, and a `value` attribute that lacks its quotes.
fn unquoted(line: &str) -> impl Iterator<Item = Range<usize>> {
    let until = |start: usize, end: &str| start..line[start..].find(end).map_or(line.len(), |at| start + at);
    let texts =
        [("<String", "</"), ("<value", "<"), ("<entry", "<")].into_iter().flat_map(move |(open, close)| {
            let tags = line.match_indices(open).map(move |(at, _)| until(at, ">").end);
            tags.filter(|&end| end < line.len() && !line[..end].ends_with('/'))
                .map(move |end| until(end + 1, close))
        });
    let attributes = line.match_indices(" value=").map(|(at, name)| at + name.len());
    let bare = attributes.filter(|&start| !line[start..].trim_start().starts_with(['"', '\'']));
    texts.chain(bare.map(move |start| until(start, "/>")))
}

/// The `password` of `key="password"`, `put("password", …)` or `get("password")`, which a reader needs.
fn names_a_key(before: &str, value: &str, after: &str) -> bool {
    let Some(before) = QUOTES.iter().find_map(|quote| before.strip_suffix(quote)).map(str::trim_end) else {
        return false;
    };
    if [" key=", " name=", " type=", " class="].iter().any(|attribute| before.ends_with(attribute)) {
        return true;
    }
    let Some(callee) =
        before.strip_suffix('(').and_then(|it| it.rsplit(|c: char| !c.is_alphanumeric()).next())
    else {
        return false;
    };
    let has_more = QUOTES
        .iter()
        .find_map(|quote| after.strip_prefix(quote))
        .is_some_and(|it| it.trim_start().starts_with(','));
    let is_accessor =
        callee.starts_with("get") || has_more && (callee.starts_with("put") || callee.starts_with("set"));
    is_accessor && !is_secret_name(callee) && value.chars().all(|c| c.is_alphabetic() || "_.".contains(c))
}

/// What follows a mention of a secret in a comment.
fn remark(line: &str) -> Option<Range<usize>> {
    let opening = ["<!--", "/*", " //", ";//"].iter().filter_map(|mark| line.find(mark)).min();
    let start = if line.starts_with("//") { 0 } else { opening? };
    let mut words = line[start..].split_inclusive([' ', ':', '=']);
    let mut at = start;
    words.find(|word| {
        at += word.len();
        mentions_secret(word)
    })?;
    Some(at..line.len())
}

fn long_keys(line: &str) -> Vec<Range<usize>> {
    let mut at = 0;
    let runs =
        line.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c)).map(|piece| {
            at += piece.len();
            let start = at - piece.len();
            start..start + piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).len()
        });
    let is_key = |run: &Range<usize>| {
        let text = &line[run.clone()];
        // IdentityIQ's object ids are 32 hexadecimal digits, and findings are about them.
        let is_id = line[..run.start].ends_with("id=\"");
        text.len() >= KEY_LENGTH && text.bytes().filter(u8::is_ascii_digit).count() >= 3 && !is_id
    };
    runs.filter(is_key).collect()
}
