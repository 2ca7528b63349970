//! What a parameter holds in the code that every call of its method runs, or loops over. Elsewhere the script's
//! calls give only a hint, since a branch may be there for other callers.

use syntax::bsh::{ExprId, ExprKind, Script};

use super::bindings::Bindings;
use super::callables::{MAX_CALLERS, ScriptMethods, method_at};
use super::resolution::{Doubt, Resolution};
use super::ty::Ty;
use super::typing::Typing;
use super::variables::{Write, Written};

/// How many further methods an argument is followed through.
const MAX_DEPTH: usize = 1;

impl ScriptMethods {
    /// For a name that reads a parameter on every call of its method: the parameter, and what each of the
    /// script's calls passes for it.
    pub fn passed_for<'m>(
        &'m self,
        script: &'m Script,
        bindings: &'m Bindings,
        name: ExprId,
    ) -> Option<(&'m Write, impl Iterator<Item = ExprId> + Clone + use<'m>)> {
        let read = bindings.variables.read_by(name)?;
        let (variable, place) = (bindings.variables.get(read.variable), bindings.places.get(name));
        let &[only] = &read.reaching[..] else { return None };
        let Written::Parameter { method, index } = variable.writes[only].value else { return None };
        let (passed, method) = (self.arguments(script, method, index), method_at(script, method)?);
        let is_plain = self.callers(&method.name.text).len() <= MAX_CALLERS
            && variable.function == place.function
            && self.runs_for_any_caller(place, script[name].span)
            && self.named(&method.name.text).len() == 1
            && !self.overloads_a_library(&method.name.text)
            && !bindings.places.is_within_class(place.function)
            && !bindings.places.is_outline()
            && !bindings.has_unseen_writes(read)
            && (self.always_runs(place, script[name].span) || !bindings.may_be_looped_on(script, name, read));
        (is_plain && passed.clone().next().is_some()).then_some((&variable.writes[only], passed))
    }
}

impl<'s> Typing<'_, 's> {
    pub(super) fn reads_a_loose_parameter(&self, name: ExprId) -> bool {
        let Some(read) = self.variables.read_by(name) else { return false };
        let first = &self.variables.get(read.variable).writes[0];
        matches!(first.value, Written::Parameter { .. }) && self.takes_hints(first)
    }

    pub(super) fn surely_passed(&self, name: ExprId) -> Option<Ty> {
        let is_open = self.reads_a_loose_parameter(name) && !self.state.gave_up;
        let (parameter, passed) =
            is_open.then(|| self.methods.passed_for(self.script, self.bindings, name))??;
        let all = passed
            .fold(Ty::default(), |all, value| all.joined(&self.received(parameter, self.type_of(value))));
        (all.is_known() || all == Ty::default()).then_some(all)
    }

    fn received(&self, parameter: &Write, value: &Ty) -> Ty {
        match parameter.declaration.and_then(|it| it.type_ref(self.script)) {
            Some(declared) => self.classes.narrow(&self.names.declared(declared), value),
            None => value.clone(),
        }
    }

    /// A member that a parameter may have is still a fault for the call whose argument lacks it.
    pub(super) fn try_each_caller(&mut self) {
        for id in self.script.expr_ids() {
            let (ExprKind::Field { target: name, .. } | ExprKind::Call { receiver: Some(name), .. }) =
                self.script[id].kind
            else {
                continue;
            };
            let is_open = match &self.state.resolutions[id.index()] {
                Some(Resolution::Missed(miss)) => miss.doubt.is_some(),
                _ => self.reads_a_loose_parameter(name),
            };
            let passed = if is_open && !self.traits.sees_private_members {
                self.each_passed(name, MAX_DEPTH)
            } else {
                continue;
            };
            let miss_on = |ty: &Ty| {
                let outcome =
                    ty.is_known().then(|| self.with_query(id, |_, it| self.classes.on_value(ty, &[], it).0));
                outcome?.filter(|it| matches!(it, Resolution::Missed(miss) if miss.doubt.is_none()))
            };
            let Some(Resolution::Missed(mut miss)) = passed.iter().find_map(miss_on) else { continue };
            // One call may pass a stand-in to a loop that it gives no turn.
            if self.places.get(id).is_in_loop()
                && !self.methods.always_runs(self.places.get(id), self.script[id].span)
                && passed.iter().any(|ty| miss_on(ty).is_none())
            {
                miss.doubt = Some(Doubt::OneCallersLoop);
            }
            self.state.resolutions[id.index()] = Some(Resolution::Missed(miss));
        }
    }

    fn each_passed(&self, name: ExprId, depth: usize) -> Vec<Ty> {
        let Some((parameter, passed)) = self.methods.passed_for(self.script, self.bindings, name) else {
            return Vec::new();
        };
        let mut all = Vec::new();
        for value in passed {
            let further = if depth > 0 { self.each_passed(value, depth - 1) } else { Vec::new() };
            for ty in if further.is_empty() { std::slice::from_ref(self.type_of(value)) } else { &further } {
                all.extend(Some(self.received(parameter, ty)).filter(|ty| !all.contains(ty)));
            }
        }
        all
    }
}
