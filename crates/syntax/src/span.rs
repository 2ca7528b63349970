//! Byte ranges in a text.

use std::ops::Range;

/// A half-open range of UTF-8 bytes. Inputs are capped far below 4 GiB, so offsets fit 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn empty_at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The smallest span that holds both.
    pub fn cover(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub fn contains(self, inner: Self) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self::new(range.start, range.end)
    }
}

/// Stretches of a text, sorted and disjoint.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpanSet(Vec<Span>);

impl SpanSet {
    pub fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let joins = next.start <= kept.end;
            if joins {
                *kept = kept.cover(*next);
            }
            joins
        });
        Self(spans)
    }

    pub fn iter(&self) -> impl Iterator<Item = Span> {
        self.0.iter().copied()
    }

    /// The stretches that overlap `span`, or lie around it when it is empty.
    pub fn at(&self, span: Span) -> &[Span] {
        let rest = &self.0[self.0.partition_point(|stretch| stretch.end <= span.start)..];
        &rest[..rest.partition_point(|stretch| stretch.start < span.end)]
    }

    /// An empty `span` counts at either edge of a stretch too.
    pub fn overlaps(&self, span: Span) -> bool {
        let first = self.0.partition_point(|stretch| stretch.end < span.start);
        self.0[first..].iter().take(2).any(|stretch| stretch.overlaps(span) || stretch.contains(span))
    }
}
