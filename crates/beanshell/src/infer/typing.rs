//! The type of every expression, found by going over the script until nothing changes.

use java::{Member, MemberKind, Method, Primitive, Type};
use smallvec::SmallVec;
use syntax::bsh::{ExprId, ExprKind, Node, Script, StmtId, TypeRef};

use super::bindings::Bindings;
use super::builtins::NAMESPACE_METHODS;
use super::callables::{MAX_OVERLOADS, MAX_RETURNS, ScriptMethods};
use super::classes::Classes;
use super::contents::Contents;
use super::environment::{Environment, Traits};
use super::imports::{ClassName, Imports};
use super::members::{Outcome, Query, unchecked};
use super::names::{Meaning, Names};
use super::narrowing::Narrowings;
use super::operators;
use super::places::{Places, says_nothing};
use super::resolution::{Doubt, Resolution};
use super::sealed::Taken;
use super::subtypes::Search;
use super::ty::{Ty, Unchecked, Unknown};
use super::variables::{Variable, Variables, Write, Written};

/// A type travels one step against the source order in each pass. Real scripts settle in three or four.
const MAX_PASSES: usize = 8;

pub(super) struct Typing<'a, 's> {
    pub source: &'a str,
    pub script: &'a Script,
    pub environment: &'a Environment<'s>,
    pub bindings: &'a Bindings,
    pub classes: Classes<'s>,
    pub traits: Traits,
    pub places: &'a Places,
    pub variables: &'a Variables,
    pub imports: &'a Imports<'a, 's>,
    pub names: &'a Names<'s>,
    pub methods: &'a ScriptMethods,
    pub state: State<'a, 's>,
}

#[derive(Default)]
pub(super) struct State<'a, 's> {
    pub types: Vec<Ty>,
    pub resolutions: Vec<Option<Resolution<'s>>>,
    pub narrowings: Narrowings<'a>,
    pub contents: Contents,
    pub taken: Taken,
    /// Set for a last pass over a script that did not settle: what is known so far becomes a hint.
    pub gave_up: bool,
    lacks_a_class: bool,
}

impl<'s> Typing<'_, 's> {
    pub fn run(&mut self) {
        let count = self.script.exprs.len();
        let start = |id| if self.places.is_wanted(id) { Ty::default() } else { Ty::untyped() };
        self.state.types = self.script.expr_ids().map(start).collect();
        self.state.resolutions = vec![None; count];
        self.state.narrowings = self.find_narrowings();
        self.settle(|_| true);
        // Hints are drawn once, from settled types: fed back into each pass, they could keep it from ending.
        let mut stale = self.note_sealed();
        if self.state.resolutions.iter().flatten().any(|resolution| !resolution.is_resolved()) {
            stale.extend(self.narrow_by_use());
            stale.extend(self.note_contents());
        }
        stale.sort_unstable();
        if !stale.is_empty() {
            self.settle(|id| stale.binary_search(&id).is_ok());
        }
    }

    fn settle(&mut self, is_stale: impl Fn(ExprId) -> bool) {
        let (places, mut changed) = (self.places, vec![false; self.script.exprs.len()]);
        for pass in 0..=MAX_PASSES {
            self.state.gave_up |= pass == MAX_PASSES;
            for id in self.script.expr_ids().filter(|&id| places.is_wanted(id)) {
                let is_due = pass == 0 && is_stale(id) || self.may_have_changed(id, &changed);
                changed[id.index()] = is_due && self.update(id);
            }
            if !changed.contains(&true) {
                break;
            }
        }
    }

    /// Decides the misses that need the whole classpath. Libraries skip this: they only lend their types.
    pub fn settle_misses(&mut self) {
        self.try_each_caller();
        self.try_early_reads();
        self.state.lacks_a_class =
            self.names.class_uses.iter().any(|it| matches!(it.class, ClassName::Missing(_)));
        self.traits.reflects |=
            self.state.resolutions.iter().flatten().flat_map(Resolution::methods).any(is_factory);
        for id in self.script.expr_ids() {
            if matches!(&self.state.resolutions[id.index()], Some(Resolution::Missed(miss)) if miss.doubt == Some(Doubt::FarFetchedArgument))
            {
                self.resolve_for_good(id);
            }
        }
        self.settle_nulls();
        for id in self.script.expr_ids() {
            let Some(Resolution::Missed(miss)) = &self.state.resolutions[id.index()] else { continue };
            let Some((receiver, search)) = self.with_query(id, |receiver, query| {
                (receiver, self.search_further(miss.doubt.as_ref(), receiver, query))
            }) else {
                continue;
            };
            let is_untyped = self.type_of(receiver).unknown.is_some();
            let resolution = &mut self.state.resolutions[id.index()];
            match (search, &mut *resolution) {
                (Some(Search::All(found)), _) => *resolution = Some(found),
                (Some(Search::Doubtful(doubt)), Some(Resolution::Missed(miss))) => miss.doubt = Some(doubt),
                (Some(Search::None), Some(Resolution::Missed(miss))) => {
                    miss.doubt = None;
                    miss.owner = miss.owner.take().filter(|_| !is_untyped);
                }
                _ => {}
            }
        }
    }

    /// Whether every object that the script can meet is of a class on the classpath.
    pub fn knows_every_class(&self) -> bool {
        !self.may_meet_foreign_classes()
            && !self.places.has_classes()
            && self.environment.libraries.iter().all(|library| library.classes.is_empty())
    }

    fn may_meet_foreign_classes(&self) -> bool {
        !self.environment.classpath_is_complete
            || self.traits.reflects
            || self.environment.lacks_a_library
            || self.state.lacks_a_class
    }

    /// Looks a call up again, and settles by a search whether an argument can be of two unrelated types.
    pub fn resolve_for_good(&mut self, call: ExprId) {
        self.classes = self.classes.searching(self.knows_every_class());
        self.state.resolutions[call.index()] = self.resolve(call).map(|(resolution, _)| resolution);
        self.classes = self.classes.searching(false);
    }

    fn search_further(
        &self,
        doubt: Option<&Doubt>,
        receiver: ExprId,
        query: Query<'_>,
    ) -> Option<Search<'s>> {
        files::stop::check();
        let is_complete = self.environment.classpath_is_complete;
        match doubt? {
            // No verdict can come of the search, and it is made only to tell a slip from a subtype's method.
            Doubt::Subtypes if !is_complete && !matches!(query, Query::Call(..)) => None,
            Doubt::Subtypes if self.may_be_a_script_class_with(query.name()) => {
                Some(Search::Doubtful(Doubt::ScriptedReceiver))
            }
            Doubt::Subtypes => match self.classes.in_subtypes(self.type_of(receiver), query) {
                search if is_complete => Some(search),
                Search::None => Some(Search::Doubtful(Doubt::IncompleteClasspath)),
                _ => None,
            },
            Doubt::UntypedReceiver => {
                let name = query.name();
                let is_scripted = |name: &str| {
                    !self.methods.named(name).is_empty()
                        || self.environment.libraries.iter().any(|library| library.defines_method(name))
                };
                let lacks_method =
                    |name: &str| !is_scripted(name) && self.classes.lacks_any(MemberKind::Method, name);
                let is_lacking = || match query {
                    Query::Call(..) => lacks_method(name),
                    // A namespace has whatever variables any script gives it, so only a method's name is judged.
                    Query::Get(_) => {
                        name != "length"
                            && !self.classes.lacks_any(MemberKind::Method, name)
                            && self.variables.named(name).next().is_none()
                            && self.classes.lacks_any(MemberKind::Field, name)
                            && query.accessors().iter().all(|it| lacks_method(it))
                    }
                    Query::Set(_) => false,
                };
                (!self.may_meet_foreign_classes() && is_lacking()).then_some(Search::None)
            }
            _ => None,
        }
    }

    fn may_be_a_script_class_with(&self, member: &str) -> bool {
        let in_class = |function| self.places.is_class_body(function);
        self.methods.named(member).iter().any(|&id| in_class(self.places.get(id).function))
            || self.variables.named(member).any(|variable| in_class(variable.function))
            || self.environment.libraries.iter().any(|library| !library.classes.is_empty())
    }

    pub fn type_of(&self, id: ExprId) -> &Ty {
        &self.state.types[id.index()]
    }

    /// What a variable may hold after any of the given writes.
    pub fn held(&self, variable: &Variable, writes: impl Iterator<Item = usize>) -> Ty {
        let mut held = Ty::default();
        for index in writes {
            let write = &variable.writes[index];
            let declared = variable.declaration_at(index).and_then(|it| it.type_ref(self.script));
            let value = self.written(write);
            held.join(
                &declared.map(|ty| self.classes.narrow(&self.names.declared(ty), &value)).unwrap_or(value),
            );
        }
        held
    }

    fn may_have_changed(&self, id: ExprId, changed: &[bool]) -> bool {
        let has_changed = |id: ExprId| changed[id.index()];
        let mut any = match &self.script[id].kind {
            ExprKind::Name(_) => self.variables.read_by(id).is_some_and(|read| {
                let writes = &self.variables.get(read.variable).writes;
                self.state.gave_up
                    || read.reaching.iter().any(|&index| match writes[index].value {
                        Written::Value(source) | Written::ElementOf(source) => has_changed(source),
                        Written::Parameter { method, index: at } => {
                            self.takes_hints(&writes[index])
                                && self.methods.arguments(self.script, method, at).any(has_changed)
                        }
                        _ => false,
                    })
            }),
            ExprKind::Call { name, .. } => {
                self.methods.named(&name.text).iter().take(MAX_OVERLOADS).any(|&method| {
                    self.state.gave_up
                        || self.returned_by(method).iter().copied().take(MAX_RETURNS).any(has_changed)
                })
            }
            _ => false,
        };
        self.script
            .for_each_child(id, |child| any |= matches!(child, Node::Expr(child) if has_changed(child)));
        any
    }

    fn update(&mut self, id: ExprId) -> bool {
        files::stop::check();
        let ty = match self.resolve(id) {
            Some((resolution, ty)) => {
                self.state.resolutions[id.index()] = Some(resolution);
                ty
            }
            None => self.plain_type(id),
        };
        let ty = self.state.taken.by_call(id).cloned().unwrap_or(ty);
        let ty = self.type_behind_failed_test(id, &ty).unwrap_or(ty);
        let changed = ty != self.state.types[id.index()];
        self.state.types[id.index()] = ty;
        changed
    }

    /// Looks up a call, a constructor or a field.
    pub(super) fn resolve(&self, id: ExprId) -> Option<Outcome<'s>> {
        if !matches!(self.names.meanings[id.index()], Meaning::Value) {
            return None;
        }
        if let Some(inherited) = self.inherited_call(id) {
            return Some(inherited);
        }
        let (resolution, mut ty) = match &self.script[id].kind {
            ExprKind::Call { receiver: None, name, args } => {
                self.bare_call(name, &self.types_of(args), self.places.get(id))
            }
            ExprKind::New { ty, args, body } => self.new_object(ty, &self.types_of(args), *body),
            _ => self.with_query(id, |receiver, query| self.member(id, receiver, query))?,
        };
        if self.state.gave_up && matches!(resolution, Resolution::Scripted) {
            ty = ty.hinted();
        }
        Some((resolution, ty))
    }

    pub(super) fn with_query<T>(&self, id: ExprId, then: impl FnOnce(ExprId, Query<'_>) -> T) -> Option<T> {
        match &self.script[id].kind {
            ExprKind::Call { receiver, name, args } => {
                Some(then((*receiver)?, Query::Call(&name.text, &self.types_of(args))))
            }
            ExprKind::Field { target, name } => {
                let is_assigned = matches!(self.script.parent(id), Some(Node::Expr(parent))
                    if matches!(self.script[parent].kind, ExprKind::Assign { target, .. } if target == id));
                Some(then(*target, if is_assigned { Query::Set(&name.text) } else { Query::Get(&name.text) }))
            }
            _ => None,
        }
    }

    fn member(&self, id: ExprId, receiver: ExprId, query: Query<'_>) -> Outcome<'s> {
        let value = self.type_of(receiver);
        if query.name().is_empty() {
            return unchecked();
        }
        // After anything but a dotted name, BeanShell reads an array's `length` and ignores the parentheses.
        if matches!(query, Query::Call("length", _))
            && value.candidates.iter().any(|candidate| matches!(candidate.ty, Type::Array(_)))
            && !is_dotted_name(self.script, receiver)
        {
            return (Resolution::Builtin, Ty::primitive(Primitive::Int));
        }
        if let Some(outcome) = self.own_member(receiver, query) {
            return outcome;
        }
        let (mut resolution, ty) = match &self.names.meanings[receiver.index()] {
            Meaning::Class(class) => self.classes.on_static(class, query),
            _ => self.classes.on_value(value, self.narrowed(receiver), query),
        };
        if let Resolution::Missed(miss) = &mut resolution {
            let is_scripted = miss.doubt == Some(Doubt::ScriptedReceiver);
            match (&self.script[id].kind, query) {
                (ExprKind::Call { name, .. }, Query::Call(_, args)) if is_scripted => {
                    let is_builtin = NAMESPACE_METHODS.contains(&name.text.as_str())
                        && matches!(
                            self.names.meanings[receiver.index()],
                            Meaning::Typed(_) | Meaning::ScriptedClass
                        )
                        && !self.places.is_within_class(self.places.get(id).function);
                    let otherwise =
                        if is_builtin { (Resolution::Builtin, Ty::untyped()) } else { (resolution, ty) };
                    return self.scripted_call(name, args).unwrap_or(otherwise);
                }
                // A namespace has whatever is assigned to it.
                (_, Query::Set(_)) if is_scripted => return (Resolution::Scripted, Ty::untyped()),
                (_, Query::Get(name)) if is_scripted && self.variables.named(name).next().is_some() => {
                    return (Resolution::Scripted, Ty::untyped());
                }
                _ if self.traits.sees_private_members => miss.doubt = Some(Doubt::DefinedAtRunTime),
                _ => {}
            }
        }
        (resolution, ty)
    }

    fn new_object(&self, ty: &TypeRef, args: &[&Ty], body: Option<StmtId>) -> Outcome<'s> {
        let is_subclass = body.is_some();
        match (self.names.class_of(ty), self.names.java_type(ty)) {
            (Some(ClassName::Found(class)), Some(made)) => {
                let mut resolution = self.classes.construct(class, args, is_subclass);
                if let (Resolution::Missed(miss), true) = (&mut resolution, self.traits.sees_private_members)
                {
                    miss.doubt = Some(Doubt::DefinedAtRunTime);
                }
                let made = Ty::exact(self.classes.as_copy_of(made, args)).with_unchecked_args(Unchecked::All);
                let made = match body.map(|body| self.names.own.with_body(body)) {
                    None => made,
                    Some(Some(own)) => own.instance(),
                    Some(None) => made.hinted().joined(&Ty::unknown(Unknown::Scripted)),
                };
                (resolution, made)
            }
            (Some(ClassName::Scripted), _) => match self.names.own.written_as(ty).filter(|_| !is_subclass) {
                Some(own) => (self.construct_own(own, args), own.instance()),
                None => (Resolution::Scripted, Ty::unknown(Unknown::Scripted)),
            },
            (Some(ClassName::Likely(class)), _) => match self.classes.construct(class, args, is_subclass) {
                found if found.is_resolved() => (found, self.names.declared(ty)),
                _ => unchecked(),
            },
            _ => unchecked(),
        }
    }

    fn plain_type(&self, id: ExprId) -> Ty {
        match (&self.names.meanings[id.index()], &self.script[id].kind) {
            (Meaning::Typed(ty), _) => ty.clone(),
            (Meaning::ScriptedClass, _) => Ty::unknown(Unknown::Scripted),
            (Meaning::Class(_) | Meaning::Package, _) => Ty::untyped(),
            (_, ExprKind::Literal(literal)) => operators::of_literal(literal),
            (_, ExprKind::Name(_)) => self.with_contents(id, self.variable_type(id)),
            (_, ExprKind::NewArray { ty, .. }) => {
                self.names.java_type(ty).map_or(self.names.declared(ty), Ty::exact)
            }
            (_, ExprKind::ClassLiteral(ty)) => {
                let args =
                    self.names.java_type(ty).filter(|ty| ty.class_name().is_some()).into_iter().collect();
                Ty::exact(Type::Class { name: "java.lang.Class".into(), args })
            }
            (_, ExprKind::Cast { ty, operand }) => {
                let (declared, value) = (self.names.declared(ty), self.type_of(*operand));
                if value.is_nothing() { declared } else { self.classes.narrow(&declared, value) }
            }
            (_, ExprKind::InstanceOf { .. }) => Ty::primitive(Primitive::Boolean),
            (_, ExprKind::Index { target, .. }) => self.classes.elements(self.type_of(*target)),
            (_, ExprKind::Unary { op, operand }) => operators::of_unary(*op, self.type_of(*operand)),
            (_, ExprKind::Binary { op, left, right, .. })
            | (_, ExprKind::Assign { op: Some(op), target: left, value: right, .. }) => {
                operators::of_binary(*op, self.type_of(*left), self.type_of(*right))
            }
            (_, ExprKind::Assign { value: inner, .. } | ExprKind::Paren(inner)) => {
                self.type_of(*inner).clone()
            }
            (_, ExprKind::Conditional { then, otherwise, .. }) => {
                self.type_of(*then).clone().joined(self.type_of(*otherwise))
            }
            (_, ExprKind::Hole(_) | ExprKind::Unknown) => Ty::unknown(Unknown::Reported),
            _ => Ty::untyped(),
        }
    }

    fn variable_type(&self, id: ExprId) -> Ty {
        let Some(read) = self.variables.read_by(id) else { return Ty::untyped() };
        if let Some(passed) = self.surely_passed(id) {
            return passed;
        }
        let variable = self.variables.get(read.variable);
        let held = self.held(variable, read.reaching.iter().copied());
        let may_hold_more = self.state.gave_up || self.bindings.has_unseen_writes(read);
        let last = read.reaching.last().and_then(|&index| variable.declaration_at(index));
        let declared = last.and_then(|it| it.type_ref(self.script)).map(|ty| self.names.declared(ty));
        match declared {
            Some(declared) if may_hold_more => self.classes.narrow(&declared, &held.hinted()),
            // Only null is stored in it here. A caller or an earlier run may store the real thing.
            Some(declared) if held.is_nothing() && held.nullable => declared,
            None if self.bindings.skipped.contains(&variable.name) => Ty::unknown(Unknown::Reported),
            // Until it is assigned, the name may be an input that nothing tells of.
            None if may_hold_more || !read.is_assigned && !self.environment.inputs_are_complete => {
                held.hinted()
            }
            _ => held,
        }
    }

    fn written(&self, write: &Write) -> Ty {
        match write.value {
            Written::Given(index) => self.bindings.given[index].ty.clone(),
            // A copy may be read in code that only other callers reach.
            Written::Value(value) if self.reads_a_loose_parameter(self.script.without_parentheses(value)) => {
                self.type_of(value).clone().hinted()
            }
            Written::Value(value) => self.type_of(value).clone(),
            Written::Default => Ty::null(),
            Written::ElementOf(iterable) => {
                self.state.taken.by_loop(self.classes, iterable, self.type_of(iterable))
            }
            Written::Parameter { method, index } if self.takes_hints(write) => self.passed_to(method, index),
            Written::Parameter { .. } => Ty::untyped(),
            Written::Caught if write.declaration.is_some() => Ty::untyped().never_null(),
            Written::Caught => Ty::declared(Type::class("java.lang.Throwable")).never_null(),
            Written::Implicit => Ty::unknown(Unknown::Scripted),
        }
    }

    /// Whether a parameter's declaration says nothing of it.
    pub(super) fn takes_hints(&self, parameter: &Write) -> bool {
        let declared = parameter.declaration.and_then(|it| it.type_ref(self.script));
        declared.is_none_or(says_nothing)
    }

    pub fn types_of(&self, args: &[ExprId]) -> SmallVec<[&Ty; 4]> {
        args.iter().map(|&arg| self.type_of(arg)).collect()
    }
}

/// A static method outside the JDK that promises only an `Object` may have loaded its class from anywhere.
fn is_factory(method: &Member<'_, Method>) -> bool {
    method.modifiers.is_static()
        && method.class.releases.is_none()
        && method.returns.erasure() == Type::object()
}

fn is_dotted_name(script: &Script, mut id: ExprId) -> bool {
    while let ExprKind::Field { target, .. } = script[id].kind {
        id = target;
    }
    matches!(script[id].kind, ExprKind::Name(_))
}
