//! Values that can only be null where they are read, and those that cannot be.

use std::ops::Deref;

use java::{Member, Method};
use syntax::bsh::{ExprId, ExprKind, Literal, Node, Script, StmtKind};

use super::bindings::Bindings;
use super::classes::Classes;
use super::conversion::Fit;
use super::guards::{is_dereferenced, is_null_test_of, outermost_wrapping};
use super::names::{Meaning, Names};
use super::resolution::{Doubt, Problem, Resolution};
use super::sealed::Taken;
use super::ty::Ty;
use super::typing::{State, Typing};
use super::variables::{Read, Write, Written};

/// A variable that is read more often is not followed, as each read would go through all the others.
const MAX_READS: usize = 256;

/// A typed script, as both the last step of typing and the finished model see it.
#[derive(Clone, Copy)]
pub(super) struct Typed<'a, 's> {
    pub classes: Classes<'s>,
    pub bindings: &'a Bindings,
    pub names: &'a Names<'s>,
    pub types: &'a [Ty],
    pub resolutions: &'a [Option<Resolution<'s>>],
    pub taken: &'a Taken,
}

/// The methods that may get an argument, their receiver, and its position.
type Argument<'a, 's> = (&'a [Member<'s, Method>], Option<&'a Ty>, usize);

impl Deref for Typed<'_, '_> {
    type Target = Bindings;

    fn deref(&self) -> &Bindings {
        self.bindings
    }
}

impl<'a, 's> Typed<'a, 's> {
    /// The type of a receiver, unless it names a class.
    pub fn object(&self, receiver: Option<ExprId>) -> Option<&'a Ty> {
        let is_a_class = |it: &ExprId| {
            matches!(self.names.meanings[it.index()], Meaning::Class(_) | Meaning::ScriptedClass)
        };
        receiver.filter(|it| !is_a_class(it)).map(|it| &self.types[it.index()])
    }

    pub fn is_only_null(&self, script: &Script, id: ExprId) -> bool {
        match script[script.without_parentheses(id)].kind {
            ExprKind::Assign { op: None, value, .. } => self.is_null(script, value),
            ExprKind::Name(_) => self.holds_only_null(script, script.without_parentheses(id)),
            _ => self.is_null(script, id),
        }
    }

    fn holds_only_null(&self, script: &Script, name: ExprId) -> bool {
        let Some(read) = self.variables.read_by(name).filter(|read| read.is_assigned) else { return false };
        let variable = self.variables.get(read.variable);
        // A write further down a loop has not run the first time round.
        let comes_after = |write: &Write| {
            let place = self.places.get(name);
            write.at > script[name].span.start
                && write.place.function == place.function
                && place.has_run_by(write.span)
        };
        let stores_null = |&index: &usize| match variable.writes[index].value {
            _ if comes_after(&variable.writes[index]) => true,
            Written::Value(value) => self.is_null(script, value),
            Written::Default => variable
                .declaration_at(index)
                .and_then(|it| it.type_ref(script))
                .is_some_and(|ty| ty.primitive.is_none() || ty.dims > 0),
            _ => false,
        };
        read.reaching.iter().all(stores_null) && self.is_unguarded(script, name)
    }

    /// An earlier look at a variable may be what keeps the code at a later one from running.
    pub fn is_unguarded(&self, script: &Script, name: ExprId) -> bool {
        let Some(read) = self.variables.read_by(name) else { return false };
        let variable = self.variables.get(read.variable);
        let is_no_guard = |other: ExprId| {
            other >= name
                || is_only_passed_on(script, other) && self.places.get(name).has_run_by(script[other].span)
        };
        !self.has_unseen_writes(read)
            && self.fellow_reads(script, read).is_some_and(|reads| {
                reads
                    .iter()
                    .all(|&other| is_no_guard(other) && self.places.get(other).function == variable.function)
            })
    }

    fn is_null(&self, script: &Script, mut id: ExprId) -> bool {
        while let ExprKind::Paren(inner) | ExprKind::Cast { operand: inner, .. } = script[id].kind {
            id = inner;
        }
        script[id].kind == ExprKind::Literal(Literal::Null) || self.taken.finds_nothing(id)
    }

    pub fn is_rejected_if_null(&self, script: &Script, id: ExprId) -> bool {
        self.passed_to(script, id)
            .is_some_and(|(methods, receiver, index)| self.classes.reject_null(methods, receiver, index))
    }

    /// Which overload gets a null depends on the order in which the JVM lists them.
    pub fn may_be_rejected_if_null(&self, script: &Script, id: ExprId) -> bool {
        self.passed_to(script, id).is_some_and(|(methods, receiver, index)| {
            methods.chunks(1).any(|one| self.classes.reject_null(one, receiver, index))
        })
    }

    fn passed_to(&self, script: &Script, id: ExprId) -> Option<Argument<'a, 's>> {
        let id = outermost_wrapping(script, id);
        let Node::Expr(call) = script.parent(id)? else { return None };
        let (receiver, args) = operands(script, call)?;
        let index = args.iter().position(|&arg| arg == id)?;
        Some((self.resolutions[call.index()].as_ref()?.methods(), self.object(receiver), index))
    }

    pub fn fails_elsewhere_if_null(&self, script: &Script, name: ExprId) -> bool {
        let name = script.without_parentheses(name);
        let Some(read) = self.variables.read_by(name).filter(|read| !self.has_unseen_writes(read)) else {
            return false;
        };
        let Some(reads) = self.fellow_reads(script, read) else { return false };
        let is_tested = self.may_be_tested(script, read);
        reads.iter().any(|&other| {
            self.variables.read_by(other).is_some_and(|it| it.reaching == read.reaching)
                && self.places.get(other).function == self.places.get(name).function
                && self.places.get(other).has_run_by(script[name].span)
                && (other < name || !is_tested)
                && (is_dereferenced(script, other) || self.is_rejected_if_null(script, other))
        })
    }
}

impl Bindings {
    /// Whether the variable is anywhere tested for null or for its class.
    fn may_be_tested(&self, script: &Script, read: &Read) -> bool {
        let is_tested = |&it: &ExprId| is_null_test_of(script, outermost_wrapping(script, it));
        self.fellow_reads(script, read).is_none_or(|reads| reads.iter().any(is_tested))
    }

    /// The same, or whether the condition of a loop that has the name in its body looks at the variable.
    pub(super) fn may_be_looped_on(&self, script: &Script, name: ExprId, read: &Read) -> bool {
        let mut conditions = script.ancestors(name).filter_map(|node| match node {
            Node::Stmt(id) => match script[id].kind {
                StmtKind::While { condition, .. } => Some(script[condition].span),
                StmtKind::For { condition, .. } => condition.map(|it| script[it].span),
                _ => None,
            },
            Node::Expr(_) => None,
        });
        let reads = self.fellow_reads(script, read).unwrap_or_default();
        self.may_be_tested(script, read)
            || conditions.any(|condition| {
                !condition.contains(script[name].span)
                    && reads.iter().any(|&it| condition.contains(script[it].span))
            })
    }

    fn fellow_reads(&self, script: &Script, read: &Read) -> Option<&[ExprId]> {
        Some(self.variables.readers_of(script, read.variable)).filter(|reads| reads.len() <= MAX_READS)
    }
}

impl<'s> Typing<'_, 's> {
    /// Looks again at the calls that hang on whether an argument is null.
    pub(super) fn settle_nulls(&mut self) {
        for id in self.script.expr_ids() {
            match &self.state.resolutions[id.index()] {
                Some(Resolution::Missed(miss)) if miss.doubt == Some(Doubt::NullArgument) => {
                    self.rule_out_null(id)
                }
                Some(Resolution::Methods(_)) => self.dispatch_on_null(id),
                _ => {}
            }
        }
    }

    fn rule_out_null(&mut self, call: ExprId) {
        let Some((receiver, args)) = operands(self.script, call) else { return };
        for (index, &arg) in args.iter().enumerate() {
            let typed = self.typed();
            let is_rejected = || {
                let Some(Resolution::Missed(miss)) = &typed.resolutions[call.index()] else { return false };
                let Problem::NoOverload(overloads) = &miss.problem else { return false };
                let (if_null, _) = self.classes.choose(overloads, &self.types_of(args));
                if_null.iter().all(|it| {
                    it.params
                        .get(index)
                        .is_some_and(|it| self.classes.fit(self.type_of(arg), &it.ty) == Fit::OnlyIfNull)
                }) && self.classes.reject_null(&if_null, typed.object(receiver), index)
            };
            if typed.fails_elsewhere_if_null(self.script, arg) || is_rejected() {
                let ty = &mut self.state.types[arg.index()];
                ty.nullable &= ty.is_nothing();
            }
        }
        self.resolve_for_good(call);
    }

    /// BeanShell ignores the declared type of a null, and calls the most specific method that takes one.
    fn dispatch_on_null(&mut self, call: ExprId) {
        let Some((_, &[arg])) = operands(self.script, call) else { return };
        if !self.typed().is_only_null(self.script, arg) {
            return;
        }
        let declared = std::mem::replace(&mut self.state.types[arg.index()], Ty::null());
        let resolution = self.resolve(call);
        self.state.types[arg.index()] = declared;
        if let Some((Resolution::Methods(mut methods), _)) = resolution {
            let takes_anything = |it: &Member<'_, Method>| matches!(&it.params[..], [only] if only.ty.erasure() == java::Type::object());
            if methods.iter().any(|it| !takes_anything(it) && !it.varargs) {
                methods.retain(|it| !takes_anything(it));
            }
            self.state.resolutions[call.index()] = Some(Resolution::Methods(methods));
        }
    }

    fn typed(&self) -> Typed<'_, 's> {
        let State { types, resolutions, taken, .. } = &self.state;
        Typed { classes: self.classes, bindings: self.bindings, names: self.names, types, resolutions, taken }
    }
}

/// The receiver and the arguments of a call or a `new`.
fn operands(script: &Script, id: ExprId) -> Option<(Option<ExprId>, &[ExprId])> {
    match &script[id].kind {
        ExprKind::Call { receiver, args, .. } => Some((*receiver, args)),
        ExprKind::New { args, .. } => Some((None, args)),
        _ => None,
    }
}

/// Whether a value only goes into a setter or a constructor.
fn is_only_passed_on(script: &Script, id: ExprId) -> bool {
    let Some(Node::Expr(parent)) = script.parent(id) else { return false };
    match &script[parent].kind {
        ExprKind::New { .. } => true,
        ExprKind::Call { receiver: Some(receiver), name, .. } => {
            *receiver != id
                && ["set", "add", "put", "append"].iter().any(|verb| name.text.starts_with(verb))
                && matches!(script.parent(parent), Some(Node::Stmt(stmt)) if matches!(script[stmt].kind, StmtKind::Expr(_)))
        }
        _ => false,
    }
}
