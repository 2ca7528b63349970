//! The few lines shown around a match.

use std::ops::Range;

const CONTEXT_LINES: usize = 2;

/// Longer lines are cut, as minified files would otherwise fill the answer.
pub(crate) const MAX_LINE_BYTES: usize = 240;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Snippet {
    pub text: String,
    pub lines_before: usize,
    pub is_cut: bool,
}

impl Snippet {
    /// `line` is the matching line within `text`, and `column` the match's offset within that line.
    pub(super) fn new(text: &str, line: Range<usize>, column: usize) -> Self {
        let before: Vec<&str> = text[..line.start].lines().rev().take(CONTEXT_LINES).collect();
        let mut snippet = Self { text: String::new(), lines_before: before.len(), is_cut: false };
        for context in before.into_iter().rev() {
            snippet.push(context, 0);
        }
        snippet.push(&text[line.clone()], column);
        for context in text[line.end..].lines().skip(1).take(CONTEXT_LINES) {
            snippet.push(context, 0);
        }
        snippet.text.pop();
        snippet
    }

    fn push(&mut self, line: &str, focus: usize) {
        let start = focus.saturating_sub(MAX_LINE_BYTES / 3).min(line.len().saturating_sub(MAX_LINE_BYTES));
        let (start, end) = (line.ceil_char_boundary(start), line.floor_char_boundary(start + MAX_LINE_BYTES));
        let mark = |is_cut| if is_cut { "…" } else { "" };
        self.text.extend([mark(start > 0), &line[start..end], mark(end < line.len()), "\n"]);
        self.is_cut |= line.len() > MAX_LINE_BYTES;
    }
}
