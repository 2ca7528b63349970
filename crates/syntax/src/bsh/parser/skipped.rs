//! Keeps account of the text that the tree leaves out or only guesses at.

use super::{Parsed, Parser};
use crate::Span;
use crate::bsh::SyntaxError;
use crate::bsh::token::{self, Kind};
use crate::span::SpanSet;

#[derive(Default)]
pub(super) struct Gaps {
    /// What no node stands for.
    skipped: Vec<Span>,
    /// Simple statements and headers whose nodes may not be what the author meant.
    guessed: Vec<Span>,
    /// Whether the innermost of those under way holds a guess.
    has_guess: bool,
}

impl Parser<'_> {
    pub(super) fn note_skipped(&mut self, span: Span) {
        if !self.probing {
            self.gaps.skipped.push(span);
        }
    }

    pub(super) fn note_guess(&mut self) {
        self.gaps.has_guess |= !self.probing;
    }

    pub(super) fn has_guess(&self) -> bool {
        self.gaps.has_guess
    }

    /// Reads a statement or a header. A guess within it puts all of it in doubt, but nothing around it.
    pub(super) fn stretch<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let (start, outer) = (self.span().start, std::mem::take(&mut self.gaps.has_guess));
        let parsed = parse(self);
        if std::mem::replace(&mut self.gaps.has_guess, outer) {
            self.gaps.guessed.push(self.span_from(start));
        }
        parsed
    }

    /// Whether a guess ends just before the next token.
    pub(super) fn follows_guess(&self) -> bool {
        self.gaps.guessed.last().is_some_and(|span| span.end == self.previous_end())
    }

    pub(super) fn guessed(&self) -> SpanSet {
        let prose = self.lexed.prose_from.map(|start| Span::new(start as usize, self.text.len()));
        SpanSet::new(self.gaps.guessed.iter().copied().chain(prose).collect())
    }

    pub(super) fn describe_gaps(&mut self, errors: &[SyntaxError]) {
        let (skipped, guessed) = (SpanSet::new(self.gaps.skipped.clone()), self.guessed());
        for index in 0..self.lexed.tokens.len() {
            let token = self.token(index);
            if matches!(token.kind, Kind::Ident | Kind::Import)
                && (skipped.overlaps(token.span)
                    || (guessed.overlaps(token.span) && !self.is_only_used(index)))
            {
                self.note_word(&self.spelling(token.span));
            }
        }
        for span in self.lexed.swallowed.clone() {
            let text = &self.text[span.range()];
            self.script.complete &= !text.contains([';', '{', '}']);
            let words = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '$'));
            words.for_each(|word| self.note_word(word));
        }
        self.script.complete &= self.lexed.prose_from.is_none();
        self.script.skipped_names.sort_unstable();
        self.script.skipped_names.dedup();

        let faults = errors.iter().map(|error| error.span);
        self.script.recovered = SpanSet::new(faults.chain(skipped.iter()).chain(guessed.iter()).collect());
    }

    /// A receiver, a member or the type of a variable is not declared there, however the rest is read.
    fn is_only_used(&self, index: usize) -> bool {
        let is_member = index > 0 && self.kind_at(index - 1) == Kind::Dot;
        self.kind_at(index) == Kind::Ident
            && match self.kind_at(index + 1) {
                Kind::Dot => !matches!(self.kind_at(index + 2), Kind::Assign(_)),
                Kind::Assign(_) => false,
                Kind::Ident => matches!(self.kind_at(index + 2), Kind::Assign(None) | Kind::Colon),
                _ => is_member,
            }
    }

    fn note_word(&mut self, word: &str) {
        match token::word(word.as_bytes()) {
            Kind::Import => self.script.skipped_an_import = true,
            Kind::Ident if word.starts_with(|first: char| !first.is_ascii_digit()) => {
                self.script.skipped_names.push(word.into());
            }
            _ => {}
        }
    }
}
