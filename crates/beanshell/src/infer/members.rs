//! Finding a method, constructor or property on what a receiver may be at run time.

use java::{Class, ClassKind, OBJECT, Primitive, Type};

use super::builtins::PRIMITIVE_METHODS;
use super::classes::Classes;
use super::conversion::Fit;
use super::resolution::{Doubt, Overloads, Problem, Resolution};
use super::ty::{Actual, Candidate, Certainty, Ty, Unknown};

#[derive(Clone, Copy)]
pub(super) enum Query<'q> {
    Call(&'q str, &'q [&'q Ty]),
    Get(&'q str),
    Set(&'q str),
}

impl<'q> Query<'q> {
    pub fn name(self) -> &'q str {
        match self {
            Self::Call(name, _) | Self::Get(name) | Self::Set(name) => name,
        }
    }

    /// The methods through which BeanShell reads or writes a bean property.
    pub fn accessors(self) -> Vec<String> {
        let mut letters = self.name().chars();
        let property: String =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        match self {
            Self::Call(..) => Vec::new(),
            Self::Get(_) => vec![format!("get{property}"), format!("is{property}")],
            Self::Set(_) => vec![format!("set{property}")],
        }
    }
}

pub(super) type Outcome<'s> = (Resolution<'s>, Ty);

pub(super) fn failed<'s>(owner: Option<Type>, problem: Problem<'s>, doubt: Option<Doubt>) -> Outcome<'s> {
    (Resolution::missed(owner, problem, doubt), Ty::unknown(Unknown::Reported))
}

pub(super) fn unchecked<'s>() -> Outcome<'s> {
    (Resolution::Unchecked, Ty::unknown(Unknown::Reported))
}

impl<'s> Classes<'s> {
    /// `narrowed` are the types to which the script casts this receiver, or for which it tests it.
    pub(super) fn on_value(self, receiver: &Ty, narrowed: &[Ty], query: Query<'_>) -> Outcome<'s> {
        let mut result = Ty::default();
        let (mut found, mut missed) = (None, None::<Outcome<'s>>);
        for candidate in receiver.candidates.iter().filter(|candidate| candidate.ty != Type::Void) {
            let (resolution, ty) = self.on_candidate(candidate, query);
            if resolution.is_resolved() {
                result.join(&if candidate.certainty == Certainty::Hinted { ty.hinted() } else { ty });
                found = Some(merged(found, resolution));
            } else if missed
                .as_ref()
                .is_none_or(|(earlier, _)| doubtfulness(&resolution) > doubtfulness(earlier))
            {
                missed = Some((resolution, ty));
            }
        }
        let may_be_other = receiver.unknown.is_some() || missed.is_some();
        if let Some(resolution) = found {
            let is_fixed = result.is_surely(|ty| matches!(ty, Type::Void | Type::Primitive(_)));
            return (
                resolution,
                if may_be_other && !is_fixed { result.joined(&Ty::untyped()) } else { result },
            );
        }
        if receiver.unknown == Some(Unknown::Reported) && narrowed.is_empty() {
            return unchecked();
        }
        let anything = Candidate::new(Type::object(), Certainty::Bounded);
        let fallbacks =
            narrowed.iter().flat_map(|ty| &ty.candidates).chain(receiver.unknown.map(|_| &anything));
        let mut outcomes = fallbacks.map(|candidate| self.on_candidate(candidate, query));
        if let Some(outcome) = outcomes.find(|(resolution, _)| resolution.is_resolved()) {
            return outcome;
        }
        if narrowed.iter().any(|ty| ty.clone().hinted().unknown >= Some(Unknown::Scripted)) {
            return unchecked();
        }
        let likely_owner = || receiver.candidates.first().map(|candidate| candidate.ty.clone());
        match (receiver.unknown, missed) {
            (Some(Unknown::Untyped), _) => {
                failed(likely_owner(), Problem::NoSuchMember, Some(Doubt::UntypedReceiver))
            }
            (Some(Unknown::Scripted), _) => {
                failed(None, Problem::NoSuchMember, Some(Doubt::ScriptedReceiver))
            }
            (None, Some(outcome)) => outcome,
            (None, None) if receiver.candidates.is_empty() && !receiver.nullable => {
                (Resolution::Unchecked, Ty::default())
            }
            (None, None) if receiver.candidates.is_empty() => {
                let missed = Resolution::missed(None, Problem::NoSuchMember, Some(Doubt::UntypedReceiver));
                (missed, Ty::default())
            }
            _ => unchecked(),
        }
    }

    pub(super) fn on_candidate(self, receiver: &Candidate, query: Query<'_>) -> Outcome<'s> {
        let outcome = self.on_declared(receiver, query);
        match &receiver.actual {
            _ if outcome.0.is_resolved() => outcome,
            Some(Actual::Scripted(own)) => self
                .in_any(own.supertypes.iter().map(|it| it.as_str()), query)
                .unwrap_or_else(|| failed(None, Problem::NoSuchMember, Some(Doubt::ScriptedReceiver))),
            Some(Actual::ResultOf(behaviour)) if receiver.certainty == Certainty::Exact => self
                .in_any(behaviour.result_classes().flat_map(java::public_supertypes), query)
                .unwrap_or(outcome),
            _ => outcome,
        }
    }

    pub(super) fn in_any<'n>(
        self,
        classes: impl Iterator<Item = &'n str>,
        query: Query<'_>,
    ) -> Option<Outcome<'s>> {
        let on = |class| self.on_declared(&Candidate::new(Type::class(class), Certainty::Exact), query);
        classes.map(on).find(|(resolution, _)| resolution.is_resolved())
    }

    pub(super) fn on_declared(self, receiver: &Candidate, query: Query<'_>) -> Outcome<'s> {
        let class_name = match (&receiver.ty, query) {
            (Type::Primitive(_), Query::Call(name, _)) if PRIMITIVE_METHODS.contains(&name) => {
                let result = match name {
                    "toString" => Ty::string(),
                    "intValue" | "hashCode" => Ty::primitive(Primitive::Int),
                    "equals" | "booleanValue" | "isNumber" => Ty::primitive(Primitive::Boolean),
                    _ => Ty::untyped(),
                };
                return (Resolution::Builtin, result);
            }
            (Type::Primitive(_), Query::Get("value" | "type" | "class" | "number")) => {
                return (Resolution::Builtin, Ty::untyped());
            }
            (Type::Primitive(_), _) => return failed(Some(receiver.ty.clone()), Problem::NoSuchMember, None),
            (Type::Array(_), Query::Get("length")) => {
                return (Resolution::Builtin, Ty::primitive(Primitive::Int));
            }
            (ty, _) => ty.class_name().unwrap_or(OBJECT),
        };
        let class = match self.inspect(class_name) {
            Ok(class) => class,
            Err(doubt) => return failed(Some(receiver.ty.clone()), Problem::NoSuchMember, Some(doubt)),
        };
        self.on_class(class, Some(receiver), query).unwrap_or_else(|(problem, doubt)| {
            let is_closed = receiver.certainty == Certainty::Exact
                || class.modifiers.is_final()
                || class.kind == ClassKind::Enum
                || matches!(receiver.ty, Type::Array(_));
            let doubt = self.ancestry_doubt(class).or(doubt).or((!is_closed).then_some(Doubt::Subtypes));
            failed(Some(receiver.ty.clone()), problem, doubt)
        })
    }

    pub(super) fn on_static(self, class: &'s Class, query: Query<'_>) -> Outcome<'s> {
        self.on_class(class, None, query).unwrap_or_else(|(problem, doubt)| {
            failed(Some(Type::class(class.name.clone())), problem, self.ancestry_doubt(class).or(doubt))
        })
    }

    /// An anonymous subclass may call protected constructors, and may extend an abstract class.
    pub(super) fn construct(self, class: &'s Class, args: &[&Ty], is_subclass: bool) -> Resolution<'s> {
        let owner = Some(Type::class(class.name.clone()));
        if class.is_interface() && is_subclass {
            return Resolution::Scripted;
        }
        if class.is_interface() || (class.modifiers.is_abstract() && !is_subclass) {
            return Resolution::missed(
                owner,
                Problem::NotInstantiable { is_interface: class.is_interface() },
                None,
            );
        }
        let doubt = (!class.origin.proves_absence()).then_some(Doubt::Undocumented);
        let callable = self.constructors(class, is_subclass);
        match self.choose(&callable, args) {
            (chosen, Fit::Maybe) if self.are_far_fetched(&chosen, args) => Resolution::missed(
                owner,
                Problem::NoOverload(callable),
                doubt.or(Some(Doubt::FarFetchedArgument)),
            ),
            (chosen, Fit::Maybe | Fit::Always) => Resolution::Methods(chosen),
            _ if callable.is_empty() => Resolution::missed(owner, Problem::NotPublic, doubt),
            (_, fit) => {
                let doubt = doubt.or((fit == Fit::OnlyIfNull).then_some(Doubt::NullArgument));
                Resolution::missed(owner, Problem::NoOverload(callable), doubt)
            }
        }
    }

    /// With no receiver, only static members count.
    fn on_class(
        self,
        class: &'s Class,
        receiver: Option<&Candidate>,
        query: Query<'_>,
    ) -> Result<Outcome<'s>, (Problem<'s>, Option<Doubt>)> {
        let Query::Call(name, args) = query else {
            return self.property(class, receiver, query).map_err(|problem| (problem, None));
        };
        let public = self.public_methods(class, name);
        let is_callable =
            |it: &&java::Member<'s, java::Method>| receiver.is_some() || it.member.modifiers.is_static();
        let callable: Overloads<'s> = public.iter().filter(is_callable).copied().collect();
        match self.choose(&callable, args) {
            (chosen, Fit::Maybe) if self.are_far_fetched(&chosen, args) => {
                Err((Problem::NoOverload(callable), Some(Doubt::FarFetchedArgument)))
            }
            (chosen, Fit::Maybe | Fit::Always) => {
                let results = chosen.iter().map(|&method| self.result_of(method, receiver, args));
                let result = results.reduce(|all, one| all.joined(&one)).unwrap_or_default();
                Ok((Resolution::Methods(chosen), result))
            }
            (_, Fit::OnlyIfNull) => Err((Problem::NoOverload(callable), Some(Doubt::NullArgument))),
            _ if !callable.is_empty() => Err((Problem::NoOverload(callable), None)),
            _ if !public.is_empty() => Err((Problem::NotStatic, None)),
            _ if self.has_method(class, name) => Err((Problem::NotPublic, None)),
            _ => Err((Problem::NoSuchMember, None)),
        }
    }

    fn property(
        self,
        class: &'s Class,
        receiver: Option<&Candidate>,
        query: Query<'_>,
    ) -> Result<Outcome<'s>, Problem<'s>> {
        let name = query.name();
        match self.public_field(class, name) {
            Some(field) if receiver.is_some() || field.member.modifiers.is_static() => {
                let mut ty = Ty::declared(field.member.ty.clone());
                let is_fixed = field.modifiers.is_static() && field.modifiers.is_final();
                let is_the_jdks = is_fixed && field.class.releases.is_some();
                ty.nullable &= !is_the_jdks && !field.enum_constant && field.constant.is_none();
                return Ok((Resolution::Field(field), ty));
            }
            Some(_) => return Err(Problem::NotStatic),
            None => {}
        }
        if receiver.is_some() {
            let arity = usize::from(matches!(query, Query::Set(_)));
            for accessor in query.accessors() {
                let mut methods = self.public_methods(class, &accessor);
                methods.retain(|it| {
                    it.member.params.len() == arity
                        && (!accessor.starts_with("is")
                            || it.member.returns == Type::Primitive(Primitive::Boolean))
                });
                if let Some(&first) = methods.first() {
                    return Ok((Resolution::Methods(methods), self.result_of(first, receiver, &[])));
                }
            }
        }
        Err(if self.has_field(class, name) { Problem::NotPublic } else { Problem::NoSuchMember })
    }
}

fn merged<'s>(earlier: Option<Resolution<'s>>, later: Resolution<'s>) -> Resolution<'s> {
    match (earlier, later) {
        (Some(Resolution::Methods(mut all)), Resolution::Methods(more)) => {
            all.extend(more);
            Resolution::Methods(all)
        }
        (earlier, later) => earlier.unwrap_or(later),
    }
}

/// A receiver that may be one of several types is refuted only if it is refuted as each.
fn doubtfulness(resolution: &Resolution<'_>) -> u8 {
    match resolution {
        Resolution::Missed(miss) => match miss.doubt {
            None => 0,
            Some(Doubt::Subtypes) => 1,
            Some(_) => 2,
        },
        _ => 3,
    }
}
