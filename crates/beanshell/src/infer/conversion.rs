//! Whether a value can be passed as a type, by BeanShell's rules: it matches on run-time classes.

use java::{OBJECT, Primitive, Type};

use super::classes::Classes;
use super::ty::{Actual, Candidate, Certainty, Ty, Unchecked, Unknown};

/// As `Class.getName` gives it.
const OBJECT_ARRAY: &str = "[Ljava.lang.Object;";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Never,
    /// Null matches any reference type, whatever the value was declared as.
    OnlyIfNull,
    Maybe,
    Always,
}

impl Fit {
    fn of(fits: bool) -> Self {
        if fits { Self::Always } else { Self::Never }
    }
}

impl Classes<'_> {
    /// The best that any possible value does.
    pub fn fit(self, value: &Ty, wanted: &Type) -> Fit {
        let is_reference = !matches!(wanted, Type::Primitive(_));
        if wanted.class_name() == Some(OBJECT) {
            return Fit::Always;
        }
        if value.is_nothing() {
            return if value.nullable { Fit::of(is_reference) } else { Fit::Maybe };
        }
        let fits = || value.candidates.iter().map(|candidate| self.candidate_fit(candidate, wanted));
        if value.unknown.is_none() && fits().all(|fit| fit == Fit::Always) {
            Fit::Always
        } else if value.unknown.is_some() || fits().any(|fit| fit >= Fit::Maybe) {
            Fit::Maybe
        } else if value.nullable && is_reference {
            Fit::OnlyIfNull
        } else {
            Fit::Never
        }
    }

    /// Whether only an odd class could fit: one that is of two unrelated types at once, or that is not what
    /// the JDK's own implementations return.
    pub fn is_far_fetched(self, value: &Ty, wanted: &Type) -> bool {
        let is_not = |class: &str, other: &str| self.is_subtype(class, other) == Some(false);
        let is_odd = |candidate: &Candidate| match (
            &candidate.actual,
            candidate.ty.class_name().zip(wanted.class_name()),
        ) {
            _ if self.candidate_fit(candidate, wanted) != Fit::Maybe => {
                self.candidate_fit(candidate, wanted) == Fit::Never
            }
            (Some(actual), _) => self.actual_fit(actual, wanted) == Fit::Never,
            (None, Some((from, to))) => is_not(from, to) && is_not(to, from),
            (None, None) => false,
        };
        value.is_known() && value.candidates.iter().all(is_odd)
    }

    pub(super) fn candidate_fit(self, candidate: &Candidate, wanted: &Type) -> Fit {
        match (self.declared_fit(candidate, wanted), &candidate.actual) {
            (Fit::Always, _) => Fit::Always,
            (_, Some(actual)) if candidate.certainty == Certainty::Exact => self.actual_fit(actual, wanted),
            (fit, _) => fit,
        }
    }

    fn actual_fit(self, actual: &Actual, wanted: &Type) -> Fit {
        let fit_of = |class: &str| self.reference_fit(&Type::class(class), Certainty::Exact, wanted);
        match actual {
            Actual::Scripted(own) if own.names.iter().any(|it| wanted.class_name() == Some(it)) => {
                Fit::Always
            }
            Actual::Scripted(own) => own.supertypes.iter().map(|it| fit_of(it)).max().unwrap_or(Fit::Maybe),
            Actual::ResultOf(behaviour) => {
                let each = behaviour.result_classes().map(|class| match class {
                    OBJECT_ARRAY => {
                        self.reference_fit(&Type::array_of(Type::object()), Certainty::Exact, wanted)
                    }
                    _ => java::public_supertypes(class).map(fit_of).max().unwrap_or(Fit::Maybe),
                });
                each.reduce(|all, one| if all == one { all } else { Fit::Maybe }).unwrap_or(Fit::Maybe)
            }
        }
    }

    fn declared_fit(self, candidate: &Candidate, wanted: &Type) -> Fit {
        match (&candidate.ty, wanted) {
            // Using the result of a void method is a fault of its own.
            (Type::Void, _) => Fit::Maybe,
            (Type::Primitive(from), Type::Primitive(to)) => Fit::of(widens(*from, *to)),
            // A primitive fits every numeric wrapper, yet not `Number` or `Comparable`.
            (Type::Primitive(from), _) => match wanted.class_name().and_then(Primitive::from_boxed) {
                Some(to) => Fit::of((*from == Primitive::Boolean) == (to == Primitive::Boolean)),
                None => Fit::of(wanted.class_name() == Some(OBJECT)),
            },
            (from, Type::Primitive(to)) => match from.class_name().and_then(Primitive::from_boxed) {
                Some(from) => Fit::of(widens(from, *to)),
                None => self.reference_fit(from, candidate.certainty, &Type::class(to.boxed())),
            },
            (from, _) => self.reference_fit(from, candidate.certainty, wanted),
        }
    }

    fn reference_fit(self, from: &Type, certainty: Certainty, to: &Type) -> Fit {
        let holds_arrays =
            |name: &str| matches!(name, OBJECT | "java.io.Serializable" | "java.lang.Cloneable");
        match (from, to, from.class_name(), to.class_name()) {
            (Type::Array(from), Type::Array(to), ..) => match (&**from, &**to) {
                (Type::Primitive(_), _) | (_, Type::Primitive(_)) => Fit::of(from == to),
                _ => self.reference_fit(from, certainty, to),
            },
            (Type::Array(_), _, _, Some(to)) => Fit::of(holds_arrays(to)),
            (_, _, Some(from), None) if certainty != Certainty::Exact && holds_arrays(from) => Fit::Maybe,
            (_, _, Some(from), Some(to)) => match self.is_subtype(from, to) {
                Some(true) => Fit::Always,
                None => Fit::Maybe,
                Some(false) if certainty != Certainty::Exact && self.may_share_a_subtype(from, to) => {
                    Fit::Maybe
                }
                Some(false) => Fit::Never,
            },
            _ => Fit::Never,
        }
    }

    fn may_share_a_subtype(self, left: &str, right: &str) -> bool {
        let Some(left_class) = self.find(left) else { return true };
        if left_class.modifiers.is_final() {
            return false;
        }
        let Some(right_class) = self.find(right) else { return true };
        self.is_subtype(right, left) != Some(false)
            || (!right_class.modifiers.is_final()
                && (left_class.is_interface() || right_class.is_interface())
                && !(self.searches && self.share_no_subtype(left_class, right_class)))
    }

    /// What a variable declared as `declared` holds once `value` is stored in it.
    pub(super) fn narrow(self, declared: &Ty, value: &Ty) -> Ty {
        let is_scripted = |ty: &Ty| ty.is_known() && ty.candidates.iter().all(|it| it.scripted().is_some());
        if is_scripted(declared) {
            return Ty { nullable: value.nullable, ..declared.clone() };
        } else if declared.unknown == Some(Unknown::Scripted) && is_scripted(value) {
            return value.clone();
        }
        let [bound] = &declared.candidates[..] else {
            // `Object` constrains nothing, but boxes a primitive. A class that is missing keeps its uses quiet.
            let is_object = *declared == Ty::untyped();
            return if is_object { value.clone().boxed() } else { declared.clone() };
        };
        if declared.unknown.is_some() || matches!(bound.ty, Type::Primitive(_) | Type::Void) {
            return declared.clone();
        }
        let mut narrowed = Ty { nullable: value.nullable, ..Ty::default() };
        for candidate in &value.candidates {
            let is_subtype = !matches!(candidate.ty, Type::Primitive(_))
                && self.candidate_fit(candidate, &bound.ty) == Fit::Always;
            match (is_subtype, candidate.certainty) {
                (true, Certainty::Bounded | Certainty::Exact) => {
                    narrowed.add(&self.with_args_of(bound, candidate))
                }
                (true, Certainty::Hinted) if !candidate.ty.same_erasure(&bound.ty) => narrowed.add(candidate),
                _ => narrowed.add(bound),
            }
        }
        if value.unknown.is_some() {
            narrowed.add(bound);
        }
        narrowed
    }

    /// `List<Link> links = new ArrayList()` says what the list holds, though the value does not.
    fn with_args_of(self, bound: &Candidate, value: &Candidate) -> Candidate {
        match (&value.ty, bound.ty.args()) {
            (Type::Class { name, args }, [argument])
                if args.is_empty()
                    && value.scripted().is_none()
                    && self.find(name).is_some_and(|class| class.type_params.len() == 1) =>
            {
                let ty = Type::Class { name: name.clone(), args: vec![argument.clone()] };
                Candidate { ty, unchecked_args: Unchecked::All, ..value.clone() }
            }
            _ => value.clone(),
        }
    }
}

fn widens(from: Primitive, to: Primitive) -> bool {
    use Primitive::{Boolean, Byte, Char, Short};
    match (from, to) {
        _ if from == to => true,
        (Boolean, _) | (_, Boolean | Char) | (Char, Byte | Short) => false,
        _ => from < to,
    }
}
