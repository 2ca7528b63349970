//! Choosing among overloads, and what the chosen ones return.

use java::{Bound, Member, Method, Type};
use smol_str::SmolStr;

use super::classes::Classes;
use super::conversion::Fit;
use super::resolution::Overloads;
use super::ty::{Candidate, Certainty, Ty, Unchecked, Unknown};

const CLASS: &str = "java.lang.Class";

impl<'s> Classes<'s> {
    /// The overloads that may be called, and how well the best of them fits.
    pub(super) fn choose(self, overloads: &[Member<'s, Method>], args: &[&Ty]) -> (Overloads<'s>, Fit) {
        let mut rated: Vec<_> = overloads.iter().map(|&it| (it, self.fixed_fit(it.member, args))).collect();
        if rated.iter().all(|(_, fit)| *fit != Fit::Always) {
            // BeanShell spreads variable arguments for methods, and never for constructors.
            let methods = rated.iter_mut().filter(|(it, _)| !it.constructor);
            methods.for_each(|(it, fit)| *fit = self.spread_fit(it.member, args).max(*fit));
        }
        let best = rated.iter().map(|(_, fit)| *fit).max().unwrap_or(Fit::Never);
        let same_types = rated.iter().find(|(it, fit)| *fit == Fit::Always && takes_exactly(it.member, args));
        if let Some((only, _)) = same_types {
            return (vec![*only], best);
        }
        let threshold = best.clamp(Fit::OnlyIfNull, Fit::Maybe);
        (rated.into_iter().filter(|(_, fit)| *fit >= threshold).map(|(it, _)| it).collect(), best)
    }

    fn fixed_fit(self, method: &Method, args: &[&Ty]) -> Fit {
        if method.params.len() != args.len() {
            return Fit::Never;
        }
        self.worst_fit(args, method.params.iter().map(|param| &param.ty))
    }

    fn spread_fit(self, method: &Method, args: &[&Ty]) -> Fit {
        match method.params.split_last() {
            Some((java::Param { ty: Type::Array(element), .. }, fixed))
                if method.varargs && args.len() >= fixed.len() =>
            {
                self.worst_fit(args, fixed.iter().map(|param| &param.ty).chain(std::iter::repeat(&**element)))
            }
            _ => Fit::Never,
        }
    }

    /// Whether a call fits only if one of its arguments is of an odd class.
    pub(super) fn has_far_fetched<'t>(self, args: &[&Ty], wanted: impl Iterator<Item = &'t Type>) -> bool {
        args.iter().zip(wanted).any(|(arg, ty)| self.is_far_fetched(arg, ty))
    }

    pub(super) fn are_far_fetched(self, chosen: &[Member<'s, Method>], args: &[&Ty]) -> bool {
        chosen.iter().all(|it| !it.varargs && self.has_far_fetched(args, it.params.iter().map(|it| &it.ty)))
    }

    /// Whether the arguments would fit if the last of them were gathered in an array.
    pub fn would_spread(self, method: &Method, args: &[&Ty]) -> bool {
        self.spread_fit(method, args) >= Fit::Maybe
    }

    pub(super) fn worst_fit<'t>(self, args: &[&Ty], wanted: impl Iterator<Item = &'t Type>) -> Fit {
        args.iter().zip(wanted).map(|(arg, ty)| self.fit(arg, ty)).min().unwrap_or(Fit::Always)
    }

    /// The result of a call, with the type variables of the method and of its class filled in.
    pub(super) fn result_of(
        self,
        called: Member<'s, Method>,
        receiver: Option<&Candidate>,
        args: &[&Ty],
    ) -> Ty {
        let method = called.member;
        let mut bindings = TypeArguments::default();
        if mentions_variable(&method.returns) {
            if !method.type_params.is_empty() {
                for (param, arg) in method.params.iter().zip(args) {
                    self.unify(&param.ty, arg, &mut bindings);
                }
                bindings.types.retain(|(name, _)| method.type_params.iter().any(|own| own.name == *name));
            }
            let is_own = |name: &SmolStr| method.type_params.iter().any(|own| own.name == *name);
            let seen_as_owner =
                receiver.and_then(|receiver| self.viewed_as(&receiver.ty, &called.class.name));
            let arguments = seen_as_owner.iter().flat_map(Type::args);
            for (param, argument) in called.class.type_params.iter().zip(arguments) {
                if !is_own(&param.name) {
                    bindings.types.push((param.name.clone(), argument.clone()));
                    bindings.unchecked =
                        receiver.map_or(bindings.unchecked, |it| it.unchecked_args.max(bindings.unchecked));
                }
            }
        }
        self.as_observed(bindings.apply(&method.returns), called, receiver)
    }

    /// What a for-each loop or an index takes from a value.
    pub(super) fn elements(self, container: &Ty) -> Ty {
        let all = container.candidates.iter().map(|candidate| self.element_of(candidate));
        let elements = all.fold(Ty::default(), |all, one| all.joined(&one));
        match container.unknown {
            Some(Unknown::Reported) => Ty::unknown(Unknown::Reported),
            Some(_) => elements.hinted(),
            None => elements,
        }
    }

    fn element_of(self, iterable: &Candidate) -> Ty {
        if let Type::Array(element) = &iterable.ty {
            return Ty::declared((**element).clone());
        }
        let sources = ["java.lang.Iterable", "java.util.Iterator", "java.util.Enumeration"];
        let viewed = sources.into_iter().find_map(|source| self.viewed_as(&iterable.ty, source));
        let element = viewed.and_then(|ty| ty.args().first().cloned()).map_or_else(Ty::untyped, Ty::declared);
        element.taken_from(iterable.unchecked_args)
    }

    /// Only a class literal binds a variable for certain: other arguments may be mere subtypes of it.
    fn unify(self, param: &Type, arg: &Ty, bindings: &mut TypeArguments) {
        let [candidate] = &arg.candidates[..] else { return };
        let (variable, bound_to) = match (param, &candidate.ty) {
            (_, Type::Primitive(_) | Type::Void) => return,
            (Type::Array(variable), Type::Array(element)) => (&**variable, Some((**element).clone())),
            (Type::Array(variable), ty) => (&**variable, Some(ty.clone())),
            (Type::Class { name, args }, ty) if args.len() == 1 => {
                (&args[0], self.viewed_as(ty, name).and_then(|viewed| viewed.args().first().cloned()))
            }
            (variable, ty) => (variable, Some(ty.clone())),
        };
        let variable = match variable {
            Type::Wildcard(Bound::Extends(variable)) => variable,
            variable => variable,
        };
        if let (Type::Variable { name, .. }, Some(ty)) = (variable, bound_to) {
            let is_class_literal = param.class_name() == Some(CLASS)
                && arg.unknown.is_none()
                && candidate.certainty != Certainty::Hinted
                && candidate.unchecked_args == Unchecked::None;
            if bindings.types.iter().all(|(bound, _)| bound != name) {
                bindings.unchecked = if is_class_literal { bindings.unchecked } else { Unchecked::All };
                bindings.types.push((name.clone(), ty));
            }
        }
    }
}

#[derive(Default)]
struct TypeArguments {
    types: Vec<(SmolStr, Type)>,
    unchecked: Unchecked,
}

impl TypeArguments {
    fn apply(&self, declared: &Type) -> Ty {
        let bound = |name: &str| self.types.iter().find(|(bound, _)| bound == name).map(|(_, ty)| ty.clone());
        let result = Ty::declared(declared.substitute(&bound));
        match declared {
            // A binding that says nothing must not hide the variable's own bound.
            Type::Variable { .. } if result.candidates.is_empty() => Ty::declared(declared.erasure()),
            Type::Variable { .. } | Type::Array(_) => result.taken_from(self.unchecked),
            _ if declared.args().iter().all(|it| matches!(it, Type::Class { .. })) => {
                result.with_unchecked_args(self.unchecked.min(Unchecked::Nested))
            }
            _ => result.with_unchecked_args(self.unchecked),
        }
    }
}

fn takes_exactly(method: &Method, args: &[&Ty]) -> bool {
    method.params.len() == args.len()
        && args.iter().all(|arg| arg.candidates.iter().all(|it| it.scripted().is_none()))
        && method.params.iter().zip(args).all(|(param, arg)| arg.is_surely(|ty| ty.same_erasure(&param.ty)))
}

pub(super) fn mentions_variable(ty: &Type) -> bool {
    match ty {
        Type::Variable { .. } => true,
        Type::Array(inner) | Type::Wildcard(Bound::Extends(inner) | Bound::Super(inner)) => {
            mentions_variable(inner)
        }
        _ => ty.args().iter().any(mentions_variable),
    }
}
