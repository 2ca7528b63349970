//! Control flow: loops, `finally` blocks, conditions, and how a body can end.

use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Literal, Node, StmtId, StmtKind};

use super::{Call, Code};

/// Deeper than any nesting; only chains of `+` or `else if` go further, and would make questions quadratic.
const MAX_ANCESTORS: usize = 4 * syntax::bsh::MAX_NESTING;

impl<'a> Code<'a> {
    /// The statements around a node, innermost first, as far as its method.
    pub fn enclosing(&self, node: impl Into<Node>) -> impl Iterator<Item = StmtId> {
        let statements = self.script.ancestors(node).take(MAX_ANCESTORS).filter_map(|node| match node {
            Node::Stmt(id) => Some(id),
            Node::Expr(_) => None,
        });
        statements.take_while(|&id| !matches!(self.script[id].kind, StmtKind::Method(_) | StmtKind::Class(_)))
    }

    /// The loops that repeat a node, innermost first.
    pub fn loops_around(&self, node: impl Into<Node>) -> impl Iterator<Item = StmtId> {
        let node = node.into();
        let (span, is_in_loop) = (self.script.span(node), self.bindings.places.get(node).is_in_loop());
        self.enclosing(node).take_while(move |_| is_in_loop).filter(move |&id| match &self.script[id].kind {
            StmtKind::While { .. } | StmtKind::Do { .. } => true,
            StmtKind::For { init, .. } => !init.iter().any(|&stmt| self.script[stmt].span.contains(span)),
            StmtKind::ForEach { body, .. } => self.script[*body].span.contains(span),
            _ => false,
        })
    }

    /// The innermost loop that may run a call again: not one that the call's own block goes on to leave.
    pub fn loop_repeating(&self, call: &Call<'_>) -> Option<StmtId> {
        let repeating = self.loops_around(call.id).next()?;
        let leaves = |id: StmtId| match &self.script[id].kind {
            StmtKind::Block(body) => body.last().is_some_and(|&last| leaves_loop(&self.script[last].kind)),
            kind => leaves_loop(kind),
        };
        (!self.enclosing(call.id).take_while(|&id| id != repeating).any(leaves)).then_some(repeating)
    }

    pub fn is_within(&self, call: &Call<'_>, stmt: StmtId) -> bool {
        self.script[stmt].span.contains(call.name.span)
    }

    pub fn has_call_within(&self, stmt: StmtId, names: &[&str]) -> bool {
        self.calls(names).any(|call| self.is_within(&call, stmt))
    }

    /// The statements that lie within a span.
    pub fn statements_in(&self, span: Span) -> impl Iterator<Item = StmtId> {
        // A statement follows its children in the arena, so the ends are in order.
        let first = self.script.stmts.partition_point(|stmt| stmt.span.end <= span.start);
        let ids =
            self.script.stmt_ids_from(first).take_while(move |&id| self.script[id].span.end <= span.end);
        ids.filter(move |&id| span.contains(self.script[id].span))
    }

    pub fn is_in_finally(&self, call: &Call<'_>) -> bool {
        self.enclosing(call.id).any(|id| {
            matches!(self.script[id].kind, StmtKind::Try { finally: Some(block), .. } if self.is_within(call, block))
        })
    }

    /// The conditions of the `if` statements around a node.
    pub fn conditions_around(&self, node: impl Into<Node>) -> impl Iterator<Item = ExprId> {
        self.enclosing(node).filter_map(|id| match self.script[id].kind {
            StmtKind::If { condition, .. } => Some(condition),
            _ => None,
        })
    }

    /// An expression and all those inside it.
    pub fn expressions_in(&self, node: impl Into<Node>) -> impl Iterator<Item = ExprId> {
        self.script.descendants(node).filter_map(|node| match node {
            Node::Expr(id) => Some(id),
            Node::Stmt(_) => None,
        })
    }

    /// Whether a `catch` in the same method may hide an exception that a node throws.
    pub fn is_caught(&self, node: impl Into<Node>) -> bool {
        let node = node.into();
        self.enclosing(node).any(|id| {
            matches!(&self.script[id].kind, StmtKind::Try { body, catches, .. }
                if !catches.is_empty() && self.script[*body].span.contains(self.script.span(node)))
        })
    }

    /// Whether the statement after this one can be reached.
    pub fn can_complete(&self, id: StmtId) -> bool {
        self.completes(id, true)
    }

    /// The same, without passing through a `catch`.
    pub fn can_complete_unthrown(&self, id: StmtId) -> bool {
        self.completes(id, false)
    }

    fn completes(&self, mut id: StmtId, may_throw: bool) -> bool {
        let completes = |id| self.completes(id, may_throw);
        while let StmtKind::If { then, otherwise, .. } = self.script[id].kind {
            match otherwise {
                Some(otherwise) if !completes(then) => id = otherwise,
                _ => return true,
            }
        }
        let is_true =
            |condition| self.script[self.unwrapped(condition)].kind == ExprKind::Literal(Literal::Bool(true));
        let breaks =
            || self.statements_in(self.script[id].span).any(|inner| self.broken_by(inner) == Some(id));
        match &self.script[id].kind {
            StmtKind::Return(_) | StmtKind::Throw(_) | StmtKind::Break(_) | StmtKind::Continue(_) => false,
            StmtKind::Block(body) => body.iter().all(|&inner| completes(inner)),
            StmtKind::Synchronized { body, .. } | StmtKind::Labelled { body, .. } => completes(*body),
            StmtKind::While { condition, .. } | StmtKind::Do { condition, .. } => {
                !is_true(*condition) || breaks()
            }
            StmtKind::For { condition, .. } => !condition.is_none_or(is_true) || breaks(),
            StmtKind::Try { body, catches, finally } => {
                finally.is_none_or(completes)
                    && (completes(*body) || may_throw && catches.iter().any(|catch| completes(catch.body)))
            }
            StmtKind::Switch { cases, .. } => {
                cases.iter().all(|case| case.label.is_some())
                    || cases.last().is_none_or(|case| case.body.iter().all(|&inner| completes(inner)))
                    || breaks()
            }
            _ => true,
        }
    }

    /// The loop or switch that a `break` leaves. BeanShell ignores its label.
    pub fn broken_by(&self, id: StmtId) -> Option<StmtId> {
        use StmtKind::{Break, Do, For, ForEach, Switch, While};
        let Break(_) = self.script[id].kind else { return None };
        self.enclosing(id).find(|&outer| {
            matches!(
                self.script[outer].kind,
                While { .. } | Do { .. } | For { .. } | ForEach { .. } | Switch { .. }
            )
        })
    }

    /// The first word of a statement.
    pub fn keyword(&self, id: StmtId) -> Span {
        self.first_word(self.script[id].span)
    }

    pub fn first_word(&self, span: Span) -> Span {
        let text = &self.source[span.range()];
        let length = text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
        Span { end: span.start + length as u32, ..span }
    }
}

fn leaves_loop(kind: &StmtKind) -> bool {
    matches!(kind, StmtKind::Return(_) | StmtKind::Throw(_) | StmtKind::Break(_))
}
