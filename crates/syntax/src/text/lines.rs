//! Lines and columns, as an editor counts them.

use std::sync::OnceLock;

use crate::Span;

/// Columns further along a line than this are counted from a table, so that one huge line stays cheap.
const STRIDE_BYTES: usize = 1024;

/// Both count from 1; the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Where the lines of a text start. LF, CRLF and a bare CR each end a line.
#[derive(Clone, Debug)]
pub struct LineIndex<'t> {
    text: &'t str,
    starts: Vec<u32>,
    /// How many characters start before each multiple of the stride.
    strides: OnceLock<Vec<usize>>,
}

impl<'t> LineIndex<'t> {
    pub fn new(text: &'t str) -> Self {
        let bytes = text.as_bytes();
        let ends = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        let starts = std::iter::once(0).chain(ends.map(|at| at as u32 + 1)).collect();
        Self { text, starts, strides: OnceLock::new() }
    }

    /// The position of a byte offset. One past the end counts as the end.
    pub fn position(&self, offset: u32) -> Position {
        let offset = self.text.floor_char_boundary(offset as usize);
        let line = self.starts.partition_point(|&start| start as usize <= offset);
        let start = self.starts[line - 1] as usize;
        let before = if offset - start <= STRIDE_BYTES {
            self.text[start..offset].chars().count()
        } else {
            self.characters_before(offset) - self.characters_before(start)
        };
        Position { line: line as u32, column: before as u32 + 1 }
    }

    fn characters_before(&self, offset: usize) -> usize {
        let count = |from: usize, to: usize| {
            self.text[self.text.ceil_char_boundary(from)..self.text.ceil_char_boundary(to)].chars().count()
        };
        let strides = self.strides.get_or_init(|| {
            let totals = (0..self.text.len()).step_by(STRIDE_BYTES).scan(0, |total, start| {
                *total += count(start, start + STRIDE_BYTES);
                Some(*total)
            });
            std::iter::once(0).chain(totals).collect()
        });
        strides[offset / STRIDE_BYTES] + count(offset - offset % STRIDE_BYTES, offset)
    }

    /// A line without its line break.
    pub fn line_span(&self, line: u32) -> Option<Span> {
        let start = *self.starts.get(line.checked_sub(1)? as usize)? as usize;
        let end = self.starts.get(line as usize).map_or(self.text.len(), |&next| next as usize);
        Some(Span::new(start, start + self.text[start..end].trim_end_matches(['\r', '\n']).len()))
    }

    /// The line break that the text uses first, for lines that a fix adds.
    pub fn line_break(&self) -> &'t str {
        match (self.line_span(1), self.starts.get(1)) {
            (Some(first), Some(&second)) => &self.text[first.end as usize..second as usize],
            _ => "\n",
        }
    }
}

/// The width of the blanks that start the line of `offset`.
pub(crate) fn indentation(text: &str, offset: usize) -> usize {
    const TAB_WIDTH: usize = 4;
    let line = text[..offset].rsplit(['\n', '\r']).next().unwrap_or_default();
    let blanks = line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t'));
    blanks.map(|blank| if blank == b'\t' { TAB_WIDTH } else { 1 }).sum()
}
