//! Byte offsets as the protocol's lines and columns, which count from 0 in the units that the client chose.

use gen_lsp_types::{Position, PositionEncodingKind, Range, TextEdit};
use syntax::text::LineIndex;
use syntax::{Edit, Span};

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    Utf16,
    Utf32,
}

pub(super) struct Lines<'t> {
    text: &'t str,
    index: LineIndex<'t>,
    encoding: Encoding,
    /// The units of a byte-order mark that the editor has before the text.
    mark: u32,
}

impl Encoding {
    pub fn first_of<'k>(mut offered: impl Iterator<Item = &'k PositionEncodingKind>) -> Self {
        let known = offered.find_map(|kind| match kind {
            PositionEncodingKind::UTF8 => Some(Self::Utf8),
            PositionEncodingKind::UTF16 => Some(Self::Utf16),
            PositionEncodingKind::UTF32 => Some(Self::Utf32),
            PositionEncodingKind::Custom(_) => None,
        });
        known.unwrap_or(Self::Utf16)
    }

    pub fn name(self) -> PositionEncodingKind {
        match self {
            Self::Utf8 => PositionEncodingKind::UTF8,
            Self::Utf16 => PositionEncodingKind::UTF16,
            Self::Utf32 => PositionEncodingKind::UTF32,
        }
    }

    fn units(self, text: &str) -> u32 {
        match self {
            Self::Utf16 if !text.is_ascii() => text.encode_utf16().count() as u32,
            Self::Utf32 => text.chars().count() as u32,
            _ => text.len() as u32,
        }
    }
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str, encoding: Encoding) -> Self {
        Self { text, index: LineIndex::new(text), encoding, mark: 0 }
    }

    /// For text that the editor holds with `mark` before it.
    pub fn after(self, mark: &str) -> Self {
        Self { mark: self.encoding.units(mark), ..self }
    }

    pub fn position(&self, offset: u32) -> Position {
        let line = self.index.position(offset).line;
        let start = self.index.line_span(line).unwrap_or_default().start as usize;
        let before = &self.text[start..self.text.floor_char_boundary(offset as usize)];
        Position {
            line: line - 1,
            character: self.encoding.units(before) + if line == 1 { self.mark } else { 0 },
        }
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, Position { line, character }: Position) -> u32 {
        let Some(span) = self.index.line_span(line.saturating_add(1)) else { return self.text.len() as u32 };
        let mut left = character.saturating_sub(if line == 0 { self.mark } else { 0 });
        for (at, c) in self.text[span.range()].char_indices() {
            match left.checked_sub(self.encoding.units(c.encode_utf8(&mut [0; 4]))) {
                Some(rest) => left = rest,
                None => return span.start + at as u32,
            }
        }
        span.end
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    pub fn span(&self, range: Range) -> Span {
        let start = self.offset(range.start);
        Span { start, end: self.offset(range.end).max(start) }
    }

    /// A range for each line of the span that is not empty.
    pub fn ranges_by_line(&self, span: Span) -> impl Iterator<Item = Range> {
        let lines = self.index.position(span.start).line..=self.index.position(span.end).line;
        let parts = lines.filter_map(|line| self.index.line_span(line));
        let parts =
            parts.map(move |line| Span { start: line.start.max(span.start), end: line.end.min(span.end) });
        parts.filter(|part| part.start < part.end).map(|part| self.range(part))
    }

    pub fn edit(&self, edit: &Edit) -> TextEdit {
        TextEdit { range: self.range(edit.span), new_text: edit.text.clone() }
    }
}
