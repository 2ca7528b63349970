//! A parsed script: its arenas, and the ways to move through them.

use std::ops::Index;
use std::sync::OnceLock;

use smol_str::SmolStr;

use super::{Expr, ExprId, ExprKind, Stmt, StmtId, StmtKind, SyntaxError};
use crate::Span;
use crate::span::SpanSet;

/// In each arena a node comes after its children, so one pass in order works bottom-up.
///
/// [`MAX_NESTING`](super::MAX_NESTING) bounds the depth along every edge but two, which a
/// recursive consumer must follow in a loop: [`ExprKind::chained`] and the `else` of an `else if`.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub exprs: Vec<Expr>,
    pub stmts: Vec<Stmt>,
    /// The top-level statements.
    pub body: Vec<StmtId>,
    pub comments: Vec<Span>,
    pub includes: Vec<Include>,
    /// Those on the first line that is not blank, where IdentityIQ does not look.
    pub ignored_includes: Vec<Include>,
    /// In source order. Empty exactly when BeanShell accepts the script.
    pub errors: Vec<SyntaxError>,
    /// The first fault in the text that [`Options::stop_at_return`](super::Options) left out.
    pub unread_fault: Option<SyntaxError>,
    /// Whether the block structure can be trusted, so that the tree is fit to analyse for names and
    /// types. It cannot past a limit, with braces astray, or where an open quote or comment took code.
    pub complete: bool,
    /// The names that skipped or guessed text may declare, assign or import. Sorted, each once.
    pub skipped_names: Vec<SmolStr>,
    /// Whether such text holds an `import`.
    pub skipped_an_import: bool,
    /// Each bare `%%TOKEN%%`, whether or not it stands where an operand may.
    pub holes: Vec<Span>,
    pub(super) recovered: SpanSet,
    parents: OnceLock<Parents>,
}

/// One name on a `//#include` line, by which IdentityIQ loads a rule library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Include {
    pub name: SmolStr,
    /// Of the name.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Expr(ExprId),
    Stmt(StmtId),
}

#[derive(Clone, Debug)]
struct Parents {
    of_exprs: Vec<Option<Node>>,
    of_stmts: Vec<Option<Node>>,
}

impl Script {
    pub fn expr_ids(&self) -> impl DoubleEndedIterator<Item = ExprId> + use<> {
        self.expr_ids_from(0)
    }

    pub fn expr_ids_from(&self, index: usize) -> impl DoubleEndedIterator<Item = ExprId> + use<> {
        (index as u32..self.exprs.len() as u32).map(ExprId)
    }

    pub fn stmt_ids(&self) -> impl DoubleEndedIterator<Item = StmtId> + use<> {
        self.stmt_ids_from(0)
    }

    /// Unlike `skip`, this does not count its way there.
    pub fn stmt_ids_from(&self, first: usize) -> impl DoubleEndedIterator<Item = StmtId> + use<> {
        (first as u32..self.stmts.len() as u32).map(StmtId)
    }

    /// Whether a bare `%%TOKEN%%` stands for some of the code.
    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    /// Whether `span` overlaps an error, or a stretch that was skipped or whose tree is a guess.
    pub fn is_recovered(&self, span: Span) -> bool {
        self.recovered.overlaps(span)
    }

    pub fn span(&self, node: impl Into<Node>) -> Span {
        match node.into() {
            Node::Expr(id) => self[id].span,
            Node::Stmt(id) => self[id].span,
        }
    }

    /// The expression inside any parentheses.
    pub fn without_parentheses(&self, mut id: ExprId) -> ExprId {
        while let ExprKind::Paren(inner) = self[id].kind {
            id = inner;
        }
        id
    }

    /// Visits the direct children of a node in source order.
    pub fn for_each_child(&self, node: impl Into<Node>, mut visit: impl FnMut(Node)) {
        match node.into() {
            Node::Expr(id) => expr_children(&self[id].kind, &mut visit),
            Node::Stmt(id) => stmt_children(&self[id].kind, &mut visit),
        }
    }

    /// A node and everything under it, parents first and in source order, without recursion.
    pub fn descendants(&self, node: impl Into<Node>) -> impl Iterator<Item = Node> {
        let mut pending = vec![node.into()];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            let first_child = pending.len();
            self.for_each_child(next, |child| pending.push(child));
            pending[first_child..].reverse();
            Some(next)
        })
    }

    pub fn parent(&self, node: impl Into<Node>) -> Option<Node> {
        let parents = self.parents.get_or_init(|| self.find_parents());
        match node.into() {
            Node::Expr(id) => parents.of_exprs[id.index()],
            Node::Stmt(id) => parents.of_stmts[id.index()],
        }
    }

    /// The nodes that enclose this one, nearest first.
    pub fn ancestors(&self, node: impl Into<Node>) -> impl Iterator<Item = Node> {
        std::iter::successors(self.parent(node), |&node| self.parent(node))
    }

    fn find_parents(&self) -> Parents {
        let mut parents =
            Parents { of_exprs: vec![None; self.exprs.len()], of_stmts: vec![None; self.stmts.len()] };
        for parent in self.expr_ids().map(Node::Expr).chain(self.stmt_ids().map(Node::Stmt)) {
            self.for_each_child(parent, |child| match child {
                Node::Expr(id) => parents.of_exprs[id.index()] = Some(parent),
                Node::Stmt(id) => parents.of_stmts[id.index()] = Some(parent),
            });
        }
        parents
    }
}

impl ExprKind {
    /// The leftmost operand of `a + b + c` or `a.b().c[0]`. Such chains may be thousands long.
    pub fn chained(&self) -> Option<ExprId> {
        match *self {
            Self::Binary { left: first, .. }
            | Self::Field { target: first, .. }
            | Self::Index { target: first, .. }
            | Self::Property { target: first, .. } => Some(first),
            Self::Call { receiver, .. } => receiver,
            _ => None,
        }
    }
}

fn each<'a, Id: Copy + Into<Node> + 'a>(ids: impl IntoIterator<Item = &'a Id>, visit: &mut dyn FnMut(Node)) {
    ids.into_iter().for_each(|&id| visit(id.into()));
}

fn expr_children(kind: &ExprKind, visit: &mut dyn FnMut(Node)) {
    match kind {
        ExprKind::Literal(_)
        | ExprKind::Name(_)
        | ExprKind::ClassLiteral(_)
        | ExprKind::ModelPath(_)
        | ExprKind::Hole(_)
        | ExprKind::Unknown => {}
        ExprKind::Field { target: only, .. }
        | ExprKind::Cast { operand: only, .. }
        | ExprKind::InstanceOf { operand: only, .. }
        | ExprKind::Unary { operand: only, .. }
        | ExprKind::Paren(only) => each([only], visit),
        ExprKind::Index { target: first, index: second }
        | ExprKind::Property { target: first, key: second }
        | ExprKind::Binary { left: first, right: second, .. }
        | ExprKind::Assign { target: first, value: second, .. } => each([first, second], visit),
        ExprKind::Call { receiver, args, .. } => each(receiver.iter().chain(args), visit),
        ExprKind::New { args, body, .. } => {
            each(args, visit);
            each(body, visit);
        }
        ExprKind::NewArray { lengths, init, .. } => each(lengths.iter().chain(init), visit),
        ExprKind::ArrayInit(items) => each(items, visit),
        ExprKind::Conditional { condition, then, otherwise } => each([condition, then, otherwise], visit),
    }
}

fn stmt_children(kind: &StmtKind, visit: &mut dyn FnMut(Node)) {
    match kind {
        StmtKind::Import { .. }
        | StmtKind::Package(_)
        | StmtKind::Break(_)
        | StmtKind::Continue(_)
        | StmtKind::Empty
        | StmtKind::Unknown => {}
        StmtKind::Variables { declarators, .. } => {
            each(declarators.iter().flat_map(|declarator| &declarator.init), visit);
        }
        StmtKind::Method(method) => each(&method.body, visit),
        StmtKind::Class(class) => each([&class.body], visit),
        StmtKind::Block(body) => each(body, visit),
        StmtKind::If { condition, then, otherwise } => {
            each([condition], visit);
            each([then].into_iter().chain(otherwise), visit);
        }
        StmtKind::While { condition: head, body }
        | StmtKind::ForEach { iterable: head, body, .. }
        | StmtKind::Synchronized { lock: head, body } => {
            each([head], visit);
            each([body], visit);
        }
        StmtKind::Do { body, condition } => {
            each([body], visit);
            each([condition], visit);
        }
        StmtKind::For { init, condition, update, body } => {
            each(init, visit);
            each(condition.iter().chain(update), visit);
            each([body], visit);
        }
        StmtKind::Switch { value, cases } => {
            each([value], visit);
            for case in cases {
                each(&case.label, visit);
                each(&case.body, visit);
            }
        }
        StmtKind::Try { body, catches, finally } => {
            each([body].into_iter().chain(catches.iter().map(|catch| &catch.body)).chain(finally), visit);
        }
        StmtKind::Throw(value) | StmtKind::Expr(value) => each([value], visit),
        StmtKind::Return(value) => each(value, visit),
        StmtKind::Labelled { body, .. } => each([body], visit),
    }
}

impl From<ExprId> for Node {
    fn from(id: ExprId) -> Self {
        Self::Expr(id)
    }
}

impl From<StmtId> for Node {
    fn from(id: StmtId) -> Self {
        Self::Stmt(id)
    }
}

impl Index<ExprId> for Script {
    type Output = Expr;

    #[inline]
    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.index()]
    }
}

impl Index<StmtId> for Script {
    type Output = Stmt;

    #[inline]
    fn index(&self, id: StmtId) -> &Stmt {
        &self.stmts[id.index()]
    }
}
