//! Tells which files may hold a name, so that the others need not be parsed.

use std::borrow::Cow;
use std::sync::Arc;

use files::{Phrase, WatchedFile, parallel};
use memchr::memmem;

use crate::definition::best_reading;

pub(super) struct FileText {
    watched: Arc<WatchedFile>,
    /// Whether plain characters stand in its bytes as themselves.
    is_searchable: bool,
}

impl FileText {
    pub(super) fn of(watched: &Arc<WatchedFile>) -> Self {
        let is_searchable = watched.content().is_some_and(|content| {
            let bytes = content.bytes();
            let is_utf16 = bytes.iter().take(4).any(|&byte| byte == 0);
            !is_utf16 && !memmem::find_iter(bytes, "&#").any(|at| escapes_a_plain_character(&bytes[at + 2..]))
        });
        Self { watched: watched.clone(), is_searchable }
    }

    pub(super) fn may_hold(&self, phrase: &Phrase<'_>) -> bool {
        !self.is_searchable || self.watched.content().is_none_or(|content| content.contains(phrase))
    }

    /// Empty for a file that cannot be read.
    pub(super) fn read(&self) -> Cow<'_, str> {
        match self.watched.content() {
            Some(content) => best_reading(content.bytes()),
            None => self
                .watched
                .file
                .read()
                .map(|bytes| best_reading(&bytes).into_owned())
                .unwrap_or_default()
                .into(),
        }
    }
}

/// Whatever reads the files after this finds their text kept, so a passing fault cannot come between.
pub(super) fn are_readable(files: &[Arc<WatchedFile>]) -> bool {
    let is_readable = |it: &Arc<WatchedFile>| it.content().is_some() || it.file.read().is_ok();
    parallel::map_in_runs(files, is_readable).into_iter().all(|it| it)
}

/// The longest part of a name that XML and scripts write just as it is.
pub(super) fn plain_part(name: &str) -> &str {
    name.split(|c| !is_plain(c)).max_by_key(|part| part.len()).unwrap_or_default()
}

fn is_plain(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, ' ' | '_' | '-' | '.')
}

/// `rest` follows the `&#` of a character reference.
fn escapes_a_plain_character(rest: &[u8]) -> bool {
    let (digits, radix) = rest.strip_prefix(b"x").map_or((rest, 10), |digits| (digits, 16));
    let digits = digits.iter().map_while(|&byte| char::from(byte).to_digit(radix));
    let code = digits.fold(0_u32, |code, digit| code.saturating_mul(radix).saturating_add(digit));
    char::from_u32(code).is_some_and(is_plain)
}
