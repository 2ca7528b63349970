//! Members and constructors of the script's own classes. From outside, BeanShell sees only the public members.

use java::Type;
use syntax::bsh::{ExprId, ExprKind, Method, Modifier, Modifiers, StmtId};

use super::callables::{MAX_OVERLOADS, method_at, shown};
use super::environment::Signature;
use super::members::{Outcome, Query, failed};
use super::names::Meaning;
use super::own_classes::{Form, OwnClass};
use super::places::FunctionId;
use super::resolution::{Doubt, Problem, Resolution};
use super::ty::{Candidate, Certainty, Ty, Unknown};
use super::typing::Typing;

/// What was sought, and why it might be there all the same.
type Lack<'s> = (Problem<'s>, Option<Doubt>);

impl<'a, 's> Typing<'a, 's> {
    /// None unless the receiver is surely one of the script's classes, or an object of one.
    pub(super) fn own_member(&self, receiver: ExprId, query: Query<'_>) -> Option<Outcome<'s>> {
        let (class, is_static) = match (&self.names.meanings[receiver.index()], &self.script[receiver].kind) {
            (Meaning::ScriptedClass, ExprKind::Name(name)) => (self.names.own.named(&name.text)?, true),
            _ => (self.names.own.class_of(self.type_of(receiver))?, false),
        };
        if self.methods.named(query.name()).len() > MAX_OVERLOADS {
            return None;
        }
        let (problem, doubt) = match query {
            _ if class.form == Form::Proxy => (Problem::NoSuchMember, None),
            Query::Call(name, args) => match self.own_method(class, name, args, is_static) {
                Ok(result) => return Some((Resolution::Scripted, result)),
                Err(lack) => lack,
            },
            _ => match self.own_field(class, query, is_static) {
                Ok(ty) => return Some((Resolution::Scripted, ty)),
                Err(problem) => (problem, None),
            },
        };
        let mut lack = (problem, doubt);
        for supertype in class.ty.supertypes.iter().filter_map(|name| self.classes.find(name)) {
            let object = Candidate::new(Type::class(supertype.name.clone()), Certainty::Exact);
            match if is_static {
                self.classes.on_static(supertype, query)
            } else {
                self.classes.on_declared(&object, query)
            } {
                (Resolution::Missed(miss), _) if matches!(lack.0, Problem::NoSuchMember) => {
                    lack = (miss.problem, miss.doubt)
                }
                (Resolution::Missed(miss), _) => lack.1 = lack.1.or(miss.doubt),
                (found, ty) => {
                    return Some((
                        found,
                        self.given_by_proxy(class, query).filter(|_| ty == Ty::untyped()).unwrap_or(ty),
                    ));
                }
            }
        }
        let owner = class.name().or(class.ty.supertypes.first().map(|it| it.as_str()));
        Some(failed(owner.map(Type::class), lack.0, lack.1))
    }

    /// For a bare call inside a class, of a method that a scripted ancestor declares.
    pub(super) fn inherited_own(&self, function: FunctionId, name: &str, args: &[&Ty]) -> Option<Ty> {
        let body = self.places.enclosing_functions(function).find(|&id| self.places.is_class_body(id))?;
        let class = self.names.own.iter().find(|class| class.lineage[0] == body)?;
        // A subclass may override it.
        self.own_method(class, name, args, false).ok().map(Ty::hinted)
    }

    /// What the script's method gives, where the interface promises only an `Object`.
    fn given_by_proxy(&self, class: &OwnClass, query: Query<'_>) -> Option<Ty> {
        let (Query::Call(name, args), Form::Proxy) = (query, class.form) else { return None };
        let written: Vec<_> =
            self.methods_in(&class.lineage, name).filter_map(|(id, _)| self.signature(id)).collect();
        self.call_among(&written, args).ok().map(Ty::boxed).filter(Ty::is_known)
    }

    pub(super) fn construct_own(&self, class: &OwnClass, args: &[&Ty]) -> Resolution<'s> {
        let Some(name) = class.name().filter(|name| self.methods.named(name).len() <= MAX_OVERLOADS) else {
            return Resolution::Scripted;
        };
        let owner = Some(Type::class(name));
        if class.form != Form::Concrete {
            return Resolution::missed(
                owner,
                Problem::NotInstantiable { is_interface: class.form == Form::Interface },
                None,
            );
        }
        let mut declared: Vec<Signature> =
            self.methods_in(&class.lineage[..1], name).filter_map(|(id, _)| self.signature(id)).collect();
        if declared.is_empty() {
            declared.push(Signature { name: name.into(), params: Vec::new(), returns: Ty::default() });
        }
        match self.call_among(&declared, args) {
            Ok(_) => Resolution::Scripted,
            Err((problem, doubt)) => Resolution::missed(owner, problem, doubt),
        }
    }

    pub(super) fn methods_in(
        &self,
        bodies: &[FunctionId],
        name: &str,
    ) -> impl Iterator<Item = (StmtId, &'a Method)> {
        let named =
            self.methods.named(name).iter().filter(|&&id| bodies.contains(&self.places.get(id).function));
        named.filter_map(|&id| Some((id, method_at(self.script, id)?)))
    }

    fn own_method(
        &self,
        class: &OwnClass,
        name: &str,
        args: &[&Ty],
        is_static: bool,
    ) -> Result<Ty, Lack<'s>> {
        let (mut callable, mut hindrance) = (Vec::new(), Problem::NoSuchMember);
        for (id, method) in self.methods_in(&class.lineage, name) {
            match self.hindrance(method.modifiers, self.places.get(id).function, is_static) {
                Some(problem) => hindrance = problem,
                // A loose result comes back through Java, as an `Object`.
                None => callable.extend(self.signature(id).map(|it| match method.return_type {
                    Some(_) => it,
                    None => Signature { returns: it.returns.boxed().hinted(), ..it },
                })),
            }
        }
        if callable.is_empty() { Err((hindrance, None)) } else { self.call_among(&callable, args) }
    }

    fn own_field(&self, class: &OwnClass, query: Query<'_>, is_static: bool) -> Result<Ty, Problem<'s>> {
        let (name, mut hindrance) = (query.name(), Problem::NoSuchMember);
        for field in
            class.lineage.iter().filter_map(|&body| self.variables.in_function(name, body, self.places))
        {
            let declared = field.declared_by().and_then(|it| it.type_ref(self.script));
            match (self.hindrance(field.modifiers(self.script), field.function, is_static), declared) {
                (Some(problem), _) => hindrance = problem,
                (None, declared) => {
                    return Ok(declared.map_or_else(Ty::untyped, |ty| self.names.declared(ty)));
                }
            }
        }
        let (anything, arity) = (Ty::untyped(), usize::from(matches!(query, Query::Set(_))));
        let through =
            |accessor: &String| self.own_method(class, accessor, &[&anything][..arity], is_static).ok();
        match query.accessors().iter().find_map(through) {
            Some(result) => Ok(if arity == 0 { result } else { anything }),
            None if is_static && self.imports.declares_class(name) => Ok(Ty::unknown(Unknown::Scripted)),
            None => Err(hindrance),
        }
    }

    /// What keeps a member of the class with this body from being used from outside.
    fn hindrance(&self, modifiers: Modifiers, body: FunctionId, is_static: bool) -> Option<Problem<'s>> {
        if self.names.own.iter().any(|class| class.form == Form::Interface && class.lineage[0] == body) {
            None
        } else if !modifiers.has(Modifier::Public) {
            Some(Problem::NotPublic)
        } else {
            (is_static && !modifiers.has(Modifier::Static)).then_some(Problem::NotStatic)
        }
    }

    fn call_among(&self, methods: &[Signature], args: &[&Ty]) -> Result<Ty, Lack<'s>> {
        self.call_any(&methods.iter().collect::<Vec<_>>(), args).map_err(|doubt| {
            (Problem::NoScriptOverload(methods.iter().map(|it| shown(&it.name, &it.params)).collect()), doubt)
        })
    }
}
