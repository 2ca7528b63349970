//! Lambdas and method references: reported with a rewrite that suits their use, and left out of the tree.

use super::{Mark, Parsed, Parser};
use crate::Span;
use crate::bsh::error::{insert, replace};
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, ExprId, ExprKind, SyntaxError};

/// A lambda of one untyped parameter, which may turn out to be the argument of `forEach`.
pub(super) struct Lambda {
    error: usize,
    span: Span,
    parameter: Span,
    arrow: Span,
    has_block: bool,
}

impl Parser<'_> {
    pub(super) fn is_at_lambda(&self) -> bool {
        self.scan_lambda_parameters().is_some_and(|end| self.kind_at(end) == Kind::Arrow)
    }

    fn scan_lambda_parameters(&self) -> Option<usize> {
        match self.kind() {
            Kind::OpenParen => self.scan_parameters(self.at).map(|parameters| parameters.end),
            _ => Some(self.at + 1),
        }
    }

    pub(super) fn lambda(&mut self) -> Parsed<ExprId> {
        let (first, start, mark) = (self.at, self.span().start, self.mark());
        self.at = self.scan_lambda_parameters().unwrap_or(first);
        let parameter = match self.at - first {
            1 => Some(self.token(first).span),
            3 => Some(self.token(first + 1).span),
            _ => None,
        };
        let arrow = self.bump();
        let error = self.script.errors.len();
        let message = format!("BeanShell has no lambdas. {}", self.rewrite_for_function());
        self.report(SyntaxError::new(ErrorKind::Lambda, self.span_from(start), message));

        let has_block = self.kind() == Kind::OpenBrace;
        if has_block {
            self.nested(Self::block)?;
        } else {
            self.expression()?;
        }
        self.discard_nodes(mark);
        let span = self.span_from(start);
        self.note_skipped(span);
        self.last_lambda = parameter.map(|parameter| Lambda { error, span, parameter, arrow, has_block });
        Ok(self.push_expr(start, ExprKind::Unknown))
    }

    /// Continues after the `a.b` of `a.b::c`, and drops the nodes made for it.
    pub(super) fn method_reference(&mut self, start: u32, mark: Mark) -> Parsed<ExprKind> {
        self.dims();
        self.expect(Kind::DoubleColon, "an index")?;
        if !self.eat(Kind::New) {
            self.ident()?;
        }
        let message = format!("BeanShell has no method references. {}", self.rewrite_for_function());
        self.report(SyntaxError::new(ErrorKind::MethodReference, self.span_from(start), message));
        self.discard_nodes(mark);
        self.note_skipped(self.span_from(start));
        Ok(ExprKind::Unknown)
    }

    fn rewrite_for_function(&self) -> &'static str {
        match self.enclosing_call().as_deref() {
            Some("forEach") => "Use a loop: `for (item : items) { ... }`, over `entrySet()` for a map.",
            Some(
                "map" | "flatMap" | "filter" | "anyMatch" | "allMatch" | "noneMatch" | "reduce" | "toMap"
                | "groupingBy" | "mapToInt" | "removeIf",
            ) => "Replace the call with a loop: `for (item : items) { if (...) result.add(...); }`.",
            Some("sort" | "sorted" | "comparing" | "thenComparing" | "min" | "max") => {
                "Sort with `new Comparator() { public int compare(Object a, Object b) { ... } }`."
            }
            Some("computeIfAbsent" | "ifPresent" | "orElseGet" | "orElseThrow") => {
                "Replace the call with an `if`."
            }
            _ => "Use a loop or an anonymous class: `new Runnable() { public void run() { ... } }`.",
        }
    }

    /// The name before the nearest open parenthesis, if that is close by.
    fn enclosing_call(&self) -> Option<String> {
        const SEARCHED_TOKENS: usize = 40;
        let mut depth = 0;
        let opener = (self.at.saturating_sub(SEARCHED_TOKENS).max(1)..self.at).rfind(|&index| {
            let kind = self.kind_at(index);
            depth += i32::from(kind == Kind::CloseParen) - i32::from(kind == Kind::OpenParen);
            depth < 0
        })?;
        Some(self.spelling(self.token(opener - 1).span).into_owned())
    }

    /// Gives `items.forEach(item -> ...);` the fix that makes it a loop. The semicolon is taken.
    pub(super) fn offer_loop(&mut self, statement: ExprId) {
        let Some(lambda) = self.last_lambda.take() else { return };
        let call = &self.script[statement];
        let ExprKind::Call { receiver: Some(receiver), name, args } = &call.kind else { return };
        let items = &self.script[*receiver];
        // A stream is not iterable, and any call but a getter or a view may return one.
        let may_be_stream = matches!(&items.kind, ExprKind::Call { name, .. }
            if !name.text.starts_with("get") && !matches!(name.text.as_str(), "keySet" | "entrySet" | "values"));
        if name.text != "forEach"
            || may_be_stream
            || !matches!(args[..], [only] if self.script[only].span == lambda.span)
        {
            return;
        }
        let edits = vec![
            insert(call.span.start, format!("for ({} : ", &self.text[lambda.parameter.range()])),
            replace(Span { start: items.span.end, end: lambda.arrow.end }, ")"),
            replace(self.span_from(lambda.span.end), if lambda.has_block { "" } else { ";" }),
        ];
        let error = &mut self.script.errors[lambda.error];
        *error = error.clone().with_fix("Rewrite as a `for` loop", edits);
    }
}
