//! Gathers the lexer's and the parser's findings into the finished script.

use super::Parser;
use crate::Span;
use crate::bsh::error::{insert, replace};
use crate::bsh::{ErrorKind, Script, StmtId, StmtKind, SyntaxError};

impl Parser<'_> {
    pub(super) fn finish(self, stopped: bool) -> Script {
        // Past the place where parsing stopped, even the tokens may be misread.
        let reached = if stopped { self.span().start } else { u32::MAX };
        let misplaced: Vec<_> = self.misplaced_docs(reached).collect();
        let mut script = self.script;
        let mut errors = self.lexed.errors;
        errors.retain(|error| error.span.start <= reached);
        errors.extend(misplaced);
        errors.append(&mut script.errors);
        errors.sort_by_key(|error| error.span.start);
        errors.dedup_by_key(|error| error.span.start);

        if !errors.is_empty()
            && let Some(&last) = script.body.iter().find(|&&id| always_returns(&script, id))
        {
            let end = script[last].span.end;
            for error in &mut errors {
                error.after_return = error.span.start >= end && error.span.end > end;
            }
        }
        script.errors = errors;
        script.complete &= !stopped;
        script.comments = self.lexed.comments;
        script.includes = self.lexed.includes;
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

fn always_returns(script: &Script, mut id: StmtId) -> bool {
    while let StmtKind::If { then, otherwise: Some(otherwise), .. } = script[id].kind {
        if !always_returns(script, then) {
            return false;
        }
        id = otherwise;
    }
    match &script[id].kind {
        StmtKind::Return(_) => true,
        StmtKind::Block(body) => body.iter().any(|&id| always_returns(script, id)),
        StmtKind::Try { body, catches, .. } => {
            always_returns(script, *body) && catches.iter().all(|catch| always_returns(script, catch.body))
        }
        _ => false,
    }
}
