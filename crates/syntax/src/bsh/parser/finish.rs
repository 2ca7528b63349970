//! Gathers the lexer's and the parser's findings into the finished script.

use super::Parser;
use crate::Span;
use crate::bsh::error::{insert, replace};
use crate::bsh::{ErrorKind, Script, SyntaxError};

impl Parser<'_> {
    pub(super) fn errors_up_to(&mut self, reached: u32) -> Vec<SyntaxError> {
        let mut errors = std::mem::take(&mut self.lexed.errors);
        errors.retain(|error| error.span.start <= reached);
        errors.extend(self.misplaced_docs(reached));
        errors.append(&mut self.script.errors);
        self.flag_after_return(&mut errors);
        errors
    }

    /// The faults that no earlier one can have caused, in statements that were read without a guess.
    pub(super) fn independent_errors_after(&mut self, reached: u32) -> Vec<SyntaxError> {
        let guessed = self.guessed();
        let mut errors = std::mem::take(&mut self.lexed.errors);
        errors.append(&mut self.script.errors);
        errors.retain(|error| {
            error.span.start > reached && is_self_evident(error.kind) && !guessed.overlaps(error.span)
        });
        self.flag_after_return(&mut errors);
        // With the braces astray, a later `return` may belong to a method.
        if !self.script.complete && self.end_of_return().is_some_and(|end| end > reached) {
            errors.iter_mut().for_each(|error| error.after_return = false);
        }
        errors
    }

    pub(super) fn finish(mut self, mut errors: Vec<SyntaxError>) -> Script {
        if !errors.is_empty() {
            errors.sort_by_key(|error| error.span.start);
            errors.dedup_by_key(|error| error.span.start);
            self.describe_gaps(&errors);
        }
        let mut script = self.script;
        script.errors = errors;
        script.comments = self.lexed.comments;
        script.includes = self.lexed.includes;
        script.ignored_includes = self.lexed.ignored_includes;
        script.holes = self.lexed.holes;
        script
    }

    fn misplaced_docs(&self, reached: u32) -> impl Iterator<Item = SyntaxError> {
        self.lexed.docs.iter().filter_map(move |&doc| {
            let next = self.token(self.lexed.tokens.partition_point(|token| token.span.start < doc.end));
            (next.after_doc && next.span.start <= reached)
                .then(|| misplaced_doc(&self.text[doc.range()], doc))
        })
    }
}

/// Whether the tokens of such a fault show it, whatever came before them.
fn is_self_evident(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    kind.is_ordinary_java()
        || matches!(
            kind,
            NumberFormat | BadEscape | CharLiteral | SmartQuote | InvisibleCharacter | UnresolvedToken
        )
}

fn misplaced_doc(comment: &str, span: Span) -> SyntaxError {
    let opener = |length| Span { end: span.start + length, ..span };
    if comment.starts_with("/**/") {
        let message =
            "BeanShell reads `/**/` as the start of a comment that runs to the next `*/`. Write `/* */`.";
        return SyntaxError::new(ErrorKind::EmptyComment, opener(4), message)
            .with_fix("Write `/* */`", vec![insert(span.start + 2, " ")]);
    }
    let message =
        "A `/** */` comment is allowed only where a statement may start in a block. Use `/* */` here.";
    let error = SyntaxError::new(ErrorKind::MisplacedDocComment, span, message);
    let Some(body) = comment.strip_prefix("/**").and_then(|rest| rest.strip_suffix("*/")) else {
        return error;
    };
    let text = body.trim_start_matches('*');
    let plain = if text.is_empty() { "/* " } else { "/*" };
    error.with_fix(
        "Start the comment with `/*`",
        vec![replace(opener((3 + body.len() - text.len()) as u32), plain)],
    )
}
