//! The text that BeanShell never reads. It parses and runs one top-level statement at a time, and stops
//! at a `return`.

use super::Parser;
use crate::bsh::{ErrorKind, ExprId, ExprKind, Literal, Node, Script, StmtId, StmtKind, SyntaxError};

impl Parser<'_> {
    pub(super) fn flag_after_return(&self, errors: &mut [SyntaxError]) {
        if errors.is_empty() {
            return;
        }
        let Some(last) = self.last_to_run() else { return };
        let (end, tokens) = (self.script[last].span.end, &self.lexed.tokens);
        let next_token = self.token(tokens.partition_point(|token| token.span.end <= end)).span;
        let looks_ahead = may_go_on(&self.script, last);
        for error in errors {
            let is_next = next_token.is_empty() || error.span.start < next_token.end;
            let is_read = looks_ahead && is_next && is_no_token(error.kind);
            error.after_return = error.span.start >= end && error.span.end > end && !is_read;
        }
    }

    pub(super) fn end_of_return(&self) -> Option<u32> {
        self.last_to_run().map(|last| self.script[last].span.end)
    }

    fn last_to_run(&self) -> Option<StmtId> {
        self.script.body.iter().copied().find(|&id| always_leaves(&self.script, id))
    }
}

/// Whether the parser reads one more token, to see if an `else`, `catch` or `finally` follows.
fn may_go_on(script: &Script, mut id: StmtId) -> bool {
    loop {
        id = match script[id].kind {
            StmtKind::If { otherwise: None, .. } | StmtKind::Try { finally: None, .. } => return true,
            StmtKind::If { otherwise: Some(body), .. }
            | StmtKind::While { body, .. }
            | StmtKind::For { body, .. }
            | StmtKind::Labelled { body, .. } => body,
            _ => return false,
        }
    }
}

/// Whether BeanShell's lexer fails on such a fault, before its parser sees it.
fn is_no_token(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(
        kind,
        Annotation
            | BadEscape
            | MultilineString
            | UnclosedString
            | CharLiteral
            | SmartQuote
            | InvisibleCharacter
            | IllegalCharacter
    )
}

/// Whether the statement can end only by `return` or `throw`.
fn always_leaves(script: &Script, mut id: StmtId) -> bool {
    let leaves = |id| always_leaves(script, id);
    let is_true = |test: ExprId| {
        script[script.without_parentheses(test)].kind == ExprKind::Literal(Literal::Bool(true))
    };
    let has_a_jump = |id: StmtId| {
        script.descendants(id).any(|node| {
            matches!(node, Node::Stmt(id) if matches!(script[id].kind, StmtKind::Break(_) | StmtKind::Continue(_)))
        })
    };
    while let StmtKind::If { condition, then, otherwise } = script[id].kind {
        match otherwise {
            _ if !leaves(then) => return false,
            Some(otherwise) if !is_true(condition) => id = otherwise,
            _ => return is_true(condition),
        }
    }
    match &script[id].kind {
        StmtKind::Return(_) | StmtKind::Throw(_) => true,
        StmtKind::Block(body) => body.iter().copied().any(leaves),
        StmtKind::Synchronized { body, .. } | StmtKind::Labelled { body, .. } => leaves(*body),
        StmtKind::Try { body, catches, finally } => {
            finally.is_some_and(leaves) || leaves(*body) && catches.iter().all(|catch| leaves(catch.body))
        }
        StmtKind::While { condition, body } => is_true(*condition) && !has_a_jump(*body),
        StmtKind::For { condition, body, .. } => condition.is_none_or(is_true) && !has_a_jump(*body),
        StmtKind::Do { condition, body } => (is_true(*condition) || leaves(*body)) && !has_a_jump(*body),
        StmtKind::Switch { cases, .. } => {
            cases.iter().any(|case| case.label.is_none())
                && cases.last().is_some_and(|case| case.body.iter().copied().any(leaves))
                && !has_a_jump(id)
        }
        _ => false,
    }
}
