//! Where each node of a script stands: in which method, block, branch and loop.

use syntax::Span;
use syntax::bsh::{BinaryOp, ExprKind, Node, Script, StmtId, StmtKind, TypeRef};

/// Whether a declaration with this type admits any value.
pub(super) fn says_nothing(ty: &TypeRef) -> bool {
    ty.dims == 0 && matches!(&ty.name.parts[..], [only] if only.text == "Object" || only.text == "var")
}

/// The top level, a method body or a class body: each has a namespace of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(usize);

impl FunctionId {
    pub const TOP: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ScopeId(usize);

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub function: FunctionId,
    pub(super) scope: ScopeId,
    /// The innermost code that may be skipped. What precedes a node in here has run before it.
    pub(super) branch: Span,
    /// Whether only loops stand between this and the start of its function, and no other choice.
    pub(super) is_unchosen: bool,
    innermost_loop: Option<usize>,
}

impl Place {
    /// Whether this runs on every execution, once, straight from the top of the script.
    pub fn is_unconditional(self) -> bool {
        self.function == FunctionId::TOP && self.branch == EVERYWHERE
    }

    pub fn is_in_method(self) -> bool {
        self.function != FunctionId::TOP
    }

    /// Whether code here has run whenever the code at `span`, further down, runs.
    pub fn has_run_by(self, span: Span) -> bool {
        self.branch.contains(span)
    }

    /// Whether neither of two places can repeat without the other.
    pub(crate) fn repeats_with(self, other: Self) -> bool {
        (self.function, self.innermost_loop) == (other.function, other.innermost_loop)
    }

    pub fn is_in_loop(self) -> bool {
        self.innermost_loop.is_some()
    }
}

const EVERYWHERE: Span = Span { start: 0, end: u32::MAX };

struct Function {
    parent: Option<FunctionId>,
    scope: ScopeId,
    is_class: bool,
    is_wanted: bool,
}

/// How much of a script is to be understood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    /// Only what another script sees, which leaves out the bodies of methods that declare their result.
    Outline,
}

pub struct Places {
    of_exprs: Vec<Place>,
    of_stmts: Vec<Place>,
    functions: Vec<Function>,
    scope_parents: Vec<Option<ScopeId>>,
    loops: Vec<(Span, Option<usize>)>,
    extent: Extent,
}

impl Places {
    pub(super) const TOP: Place = Place {
        function: FunctionId::TOP,
        scope: ScopeId(0),
        branch: EVERYWHERE,
        is_unchosen: true,
        innermost_loop: None,
    };

    pub(super) fn of(script: &Script, extent: Extent) -> Self {
        let mut places = Self {
            of_exprs: vec![Self::TOP; script.exprs.len()],
            of_stmts: vec![Self::TOP; script.stmts.len()],
            functions: vec![Function { parent: None, scope: ScopeId(0), is_class: false, is_wanted: true }],
            scope_parents: vec![None],
            loops: Vec::new(),
            extent,
        };
        let mut pending: Vec<(Node, Place)> = script.body.iter().map(|&id| (id.into(), Self::TOP)).collect();
        while let Some((node, place)) = pending.pop() {
            match node {
                Node::Expr(id) => places.of_exprs[id.index()] = place,
                Node::Stmt(id) => places.of_stmts[id.index()] = place,
            }
            places.place_children(script, node, place, &mut pending);
        }
        places
    }

    pub fn get(&self, node: impl Into<Node>) -> Place {
        match node.into() {
            Node::Expr(id) => self.of_exprs[id.index()],
            Node::Stmt(id) => self.of_stmts[id.index()],
        }
    }

    pub(super) fn is_wanted(&self, node: impl Into<Node>) -> bool {
        self.functions[self.get(node).function.0].is_wanted
    }

    /// A function and those around it, innermost first.
    pub fn enclosing_functions(&self, function: FunctionId) -> impl Iterator<Item = FunctionId> {
        std::iter::successors(Some(function), |id| self.functions[id.0].parent)
    }

    pub fn is_class_body(&self, function: FunctionId) -> bool {
        self.functions[function.0].is_class
    }

    /// Inside a class, a bare name may be a member that it inherits.
    pub fn is_within_class(&self, function: FunctionId) -> bool {
        self.enclosing_functions(function).any(|id| self.is_class_body(id))
    }

    pub(super) fn has_classes(&self) -> bool {
        self.functions.iter().any(|function| function.is_class)
    }

    /// Whether a library is being read only for what it lends.
    pub(super) fn is_outline(&self) -> bool {
        self.extent == Extent::Outline
    }

    pub(super) fn scope_of(&self, function: FunctionId) -> ScopeId {
        self.functions[function.0].scope
    }

    pub(super) fn enclosing_scopes(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |id| self.scope_parents[id.0])
    }

    /// The loops around a place within its function, innermost first.
    pub(super) fn enclosing_loops(&self, place: Place) -> impl Iterator<Item = Span> {
        std::iter::successors(place.innermost_loop, |&index| self.loops[index].1)
            .map(|index| self.loops[index].0)
    }

    fn place_children(&mut self, script: &Script, node: Node, place: Place, out: &mut Vec<(Node, Place)>) {
        let repeated = |child: Node, place: Place| (child, Place { branch: script.span(child), ..place });
        let skippable = |child: Node, place: Place| repeated(child, Place { is_unchosen: false, ..place });
        match node {
            Node::Expr(id) => match &script[id].kind {
                ExprKind::Binary { op: BinaryOp::And | BinaryOp::Or, left, right, .. } => {
                    out.extend([((*left).into(), place), skippable((*right).into(), place)]);
                }
                ExprKind::Conditional { condition, then, otherwise } => {
                    out.push(((*condition).into(), place));
                    out.extend([then, otherwise].map(|&arm| skippable(arm.into(), place)));
                }
                ExprKind::New { args, body: Some(body), .. } => {
                    out.extend(args.iter().map(|&arg| (arg.into(), place)));
                    self.enter_function(script, *body, place, true, out);
                }
                _ => script.for_each_child(node, |child| out.push((child, place))),
            },
            Node::Stmt(id) => match &script[id].kind {
                StmtKind::Method(method) => {
                    if let Some(body) = method.body {
                        let function = self.enter_function(script, body, place, false, out);
                        let is_opaque = self.extent == Extent::Outline
                            && method.return_type.as_ref().is_some_and(|ty| !says_nothing(ty));
                        self.functions[function.0].is_wanted &= !is_opaque;
                    }
                }
                StmtKind::Class(class) => {
                    self.enter_function(script, class.body, place, true, out);
                }
                StmtKind::Block(_) => {
                    let inner = self.enter_scope(place);
                    script.for_each_child(node, |child| out.push((child, inner)));
                }
                StmtKind::If { condition, then, otherwise } => {
                    out.push(((*condition).into(), place));
                    out.extend([then].into_iter().chain(otherwise).map(|&arm| skippable(arm.into(), place)));
                }
                StmtKind::While { condition, body } | StmtKind::Do { condition, body } => {
                    let inner = self.enter_loop(script[id].span, place);
                    out.extend([((*condition).into(), inner), repeated((*body).into(), inner)]);
                }
                StmtKind::For { init, condition, update, body } => {
                    let header = self.enter_scope(place);
                    let start = init.last().map_or(script[id].span.start, |&last| script[last].span.end);
                    let inner = self.enter_loop(Span { start, ..script[id].span }, header);
                    out.extend(init.iter().map(|&stmt| (stmt.into(), header)));
                    out.extend(condition.map(|condition| (condition.into(), inner)));
                    out.extend(update.iter().map(|&step| skippable(step.into(), inner)));
                    out.push(repeated((*body).into(), inner));
                }
                StmtKind::ForEach { iterable, body, .. } => {
                    let header = self.enter_scope(place);
                    let inner = self.enter_loop(script[*body].span, header);
                    out.extend([((*iterable).into(), place), repeated((*body).into(), inner)]);
                }
                StmtKind::Switch { value, cases } => {
                    out.push(((*value).into(), place));
                    for case in cases {
                        let end = case.body.last().map_or(case.span, |&last| script[last].span);
                        let inner = Place { branch: case.span.cover(end), is_unchosen: false, ..place };
                        out.extend(case.label.map(|label| (label.into(), inner)));
                        out.extend(case.body.iter().map(|&stmt| (stmt.into(), inner)));
                    }
                }
                StmtKind::Try { .. } => script.for_each_child(node, |block| {
                    // The extra scope holds a catch parameter.
                    out.push(skippable(block, self.enter_scope(place)));
                }),
                _ => script.for_each_child(node, |child| out.push((child, place))),
            },
        }
    }

    fn enter_scope(&mut self, place: Place) -> Place {
        self.scope_parents.push(Some(place.scope));
        Place { scope: ScopeId(self.scope_parents.len() - 1), ..place }
    }

    fn enter_loop(&mut self, span: Span, place: Place) -> Place {
        self.loops.push((span, place.innermost_loop));
        Place { innermost_loop: Some(self.loops.len() - 1), ..place }
    }

    /// A body's own statements share a scope with its parameters.
    fn enter_function(
        &mut self,
        script: &Script,
        body: StmtId,
        outer: Place,
        is_class: bool,
        out: &mut Vec<(Node, Place)>,
    ) -> FunctionId {
        let is_wanted = self.functions[outer.function.0].is_wanted;
        let scope = self.enter_scope(outer).scope;
        self.functions.push(Function { parent: Some(outer.function), scope, is_class, is_wanted });
        let function = FunctionId(self.functions.len() - 1);
        let place =
            Place { function, scope, branch: script[body].span, is_unchosen: true, innermost_loop: None };
        self.of_stmts[body.index()] = place;
        script.for_each_child(body, |child| out.push((child, place)));
        function
    }
}
