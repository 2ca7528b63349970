//! What a JDK method gives beyond its signature: never null, or an object of a known class.

use java::{Behaviour, Member, Method, OBJECT};

use super::classes::Classes;
use super::ty::{Actual, Candidate, Certainty, Ty};

#[derive(Clone, Copy)]
pub struct Observed {
    pub behaviour: Behaviour,
    /// Whether the receiver is of the very class that was observed. Otherwise a subclass may differ, though
    /// not in returning null, which its contract rules out.
    pub is_certain: bool,
}

impl<'s> Classes<'s> {
    /// What each of the methods was seen to do on a receiver. None unless that is known of them all.
    pub(super) fn observed_on(
        self,
        methods: &[Member<'s, Method>],
        receiver: Option<&Ty>,
    ) -> Option<Vec<Observed>> {
        let receiver = match receiver {
            Some(ty) if ty.candidates.len() == 1 => Some((&ty.candidates[0], ty.unknown.is_none())),
            Some(_) => return None,
            None => None,
        };
        let observed = |&method| {
            let mut observed = self.observed(method, receiver.map(|(candidate, _)| candidate))?;
            observed.is_certain &= receiver.is_none_or(|(_, is_all)| is_all);
            Some(observed)
        };
        methods.iter().map(observed).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }

    /// Whether each of the methods throws on null at this position.
    pub(super) fn reject_null(
        self,
        methods: &[Member<'s, Method>],
        receiver: Option<&Ty>,
        index: usize,
    ) -> bool {
        let rejects = |it: &Observed| it.is_certain && it.behaviour.rejects_null_at(index);
        !methods.iter().any(|it| it.varargs && index + 1 >= it.params.len())
            && self.observed_on(methods, receiver).is_some_and(|all| all.iter().all(rejects))
    }

    fn observed(self, called: Member<'s, Method>, receiver: Option<&Candidate>) -> Option<Observed> {
        let of = |class: &str, is_certain| {
            Some(Observed { behaviour: Behaviour::of(class, &called)?, is_certain })
        };
        let inherited = || of(if called.name == "toString" { OBJECT } else { &called.class.name }, false);
        let Some(receiver) = receiver.filter(|_| !called.modifiers.is_static()) else {
            return of(&called.class.name, true);
        };
        let (class, is_exact) = (receiver.ty.class_name()?, receiver.certainty == Certainty::Exact);
        let own = match &receiver.actual {
            Some(Actual::ResultOf(made)) if is_exact => {
                let mut each = made.result_classes().map(|class| Behaviour::of(class, &called));
                let first = each.next().flatten().filter(|&first| each.all(|other| other == Some(first)));
                first.map(|behaviour| Observed { behaviour, is_certain: true })
            }
            Some(_) => None,
            None if called.class.releases.is_none() => None,
            None => of(class, is_exact || self.find(class).is_some_and(|class| class.modifiers.is_final())),
        };
        own.or_else(inherited)
    }

    pub(super) fn as_observed(
        self,
        mut result: Ty,
        called: Member<'s, Method>,
        receiver: Option<&Candidate>,
    ) -> Ty {
        if !result.nullable || result.unknown.is_some() {
            return result;
        }
        let Some(Observed { behaviour, is_certain }) = self.observed(called, receiver) else { return result };
        result.nullable = !behaviour.never_returns_null();
        if let ([only], Some(_)) = (&mut result.candidates[..], behaviour.result_classes().next()) {
            only.actual = Some(Actual::ResultOf(behaviour));
            only.certainty = if is_certain { Certainty::Exact } else { only.certainty };
        }
        result
    }
}
