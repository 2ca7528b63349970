//! The edits that mend a document, and which of them are guesses.

use super::Repaired;
use crate::source_map::Builder;
use crate::span::SpanSet;
use crate::{Edit, Span};

/// Every span is in the original. Insertions at one place keep the order in which they were made.
#[derive(Default)]
pub(super) struct Patch {
    edits: Vec<Edit>,
    doubtful: Vec<Span>,
    guesses: usize,
}

impl Patch {
    /// An edit that keeps what the author meant.
    pub fn rewrite(&mut self, span: impl Into<Span>, text: impl Into<String>) {
        self.edits.push(Edit::new(span, text));
    }

    pub fn guess(&mut self, span: impl Into<Span>, text: impl Into<String>) {
        let span = span.into();
        self.rewrite(span, text);
        self.guess_at(span);
    }

    /// Keeps text whose meaning is a guess.
    pub fn guess_at(&mut self, span: impl Into<Span>) {
        self.doubt(span);
        self.guesses += 1;
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.guess(at..at, text);
    }

    pub fn remove(&mut self, span: impl Into<Span>) {
        self.guess(span, "");
    }

    pub fn doubt(&mut self, span: impl Into<Span>) {
        self.doubtful.push(span.into());
    }

    /// How many have been made so far.
    pub fn guesses(&self) -> usize {
        self.guesses
    }

    pub fn apply(mut self, source: &str) -> Repaired {
        self.edits.sort_by_key(|edit| edit.span);
        let mut builder = Builder::starting_at(0);
        // How much the text has grown after each number of edits.
        let mut growth = vec![0_i64];
        for Edit { span, text } in &self.edits {
            builder.copy(&source[builder.position()..span.start as usize]);
            builder.replace(span.range().len(), text);
            growth.push(growth[growth.len() - 1] + text.len() as i64 - span.range().len() as i64);
        }
        builder.copy(&source[builder.position()..]);
        let moved = |offset: u32, edits: usize| (i64::from(offset) + growth[edits]) as u32;
        let recovered = self.doubtful.iter().map(|&Span { start, end }| Span {
            start: moved(start, self.edits.partition_point(|edit| edit.span.start < start)),
            end: moved(end, self.edits.partition_point(|edit| edit.span.end <= end)),
        });
        Repaired {
            mapped: builder.finish(),
            recovered: SpanSet::new(recovered.collect()),
            is_whole: self.guesses == 0,
        }
    }
}
