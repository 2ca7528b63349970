//! Code that comes before what it needs: a method's body finds its names only when it is called, and a variable
//! has nothing until it is assigned.

use rustc_hash::FxHashSet;
use syntax::bsh::{ExprId, ExprKind, Node, StmtId};

use super::callables::method_at;
use super::guards::needs_a_value;
use super::places::FunctionId;
use super::resolution::{Doubt, Resolution};
use super::typing::Typing;
use super::variables::Written;

pub struct Premature {
    /// At the top level, where it always runs.
    pub call: ExprId,
    /// A variable or a call that every run of the method gets to, and that is defined only further down.
    pub needed: ExprId,
}

impl Typing<'_, '_> {
    pub(super) fn premature(&self) -> Vec<Premature> {
        let callers = self.methods.all_callers();
        let mut calls: Vec<ExprId> =
            callers.copied().filter(|&call| self.places.get(call).is_unconditional()).collect();
        calls.retain(|_| !self.bindings.has_unseen_names && self.methods.named("invoke").is_empty());
        calls.sort_unstable();
        // What suffices for the first call of a method suffices for the later ones.
        let (mut entered, mut found) = (FxHashSet::default(), Vec::new());
        for call in calls {
            let now = self.script[call].span.end;
            let mut pending: Vec<StmtId> =
                self.sole_method(call).filter(|&it| self.script[it].span.start < now).into_iter().collect();
            while let Some(method) = pending.pop() {
                let Some(body) =
                    method_at(self.script, method).and_then(|it| it.body).filter(|_| entered.insert(method))
                else {
                    continue;
                };
                for node in self.script.descendants(body) {
                    let Node::Expr(id) = node else { continue };
                    let place = self.places.get(id);
                    if place.function != self.places.get(body).function
                        || !self.methods.always_runs(place, self.script[id].span)
                    {
                        continue;
                    }
                    match self.sole_method(id) {
                        Some(callee) if self.script[callee].span.start < now => pending.push(callee),
                        Some(_) => found.push(Premature { call, needed: id }),
                        None if self.is_set_only_after(id, now) => found.push(Premature { call, needed: id }),
                        None => {}
                    }
                }
            }
        }
        found
    }

    /// A variable that is read before it is assigned holds nothing, or what an earlier run left in it. A call
    /// or a field that the latter does not suit fails either way.
    pub(super) fn try_early_reads(&mut self) {
        if !self.environment.inputs_are_complete || !self.environment.libraries.is_empty() {
            return;
        }
        for &name in &self.names.undefined {
            let (Some(read), Some(Node::Expr(user))) =
                (self.variables.read_by(name), self.script.parent(name))
            else {
                continue;
            };
            let variable = self.variables.get(read.variable);
            // One that surely fails needs no second finding.
            if self.bindings.has_unseen_writes(read)
                || self.places.get(name).is_unconditional()
                || self.variables.starves(self.script, self.places, name)
                || self.variables.named(&variable.name).nth(1).is_some()
                || matches!(self.state.resolutions[user.index()], Some(Resolution::Missed(_)))
            {
                continue;
            }
            let left = self.held(variable, 0..variable.writes.len());
            let unknown = std::mem::replace(&mut self.state.types[name.index()], left);
            match self.resolve(user) {
                Some((Resolution::Missed(miss), _)) if matches!(miss.doubt, None | Some(Doubt::Subtypes)) => {
                    self.state.resolutions[user.index()] = Some(Resolution::Missed(miss));
                }
                _ => self.state.types[name.index()] = unknown,
            }
        }
    }

    /// The top-level method that a bare call means, when nothing else has its name.
    fn sole_method(&self, call: ExprId) -> Option<StmtId> {
        let ExprKind::Call { receiver: None, name, .. } = &self.script[call].kind else { return None };
        let &[only] = self.methods.named(&name.text) else { return None };
        let has_a_rival = self.methods.overloads_a_library(&name.text)
            || super::builtins::command_arities(&name.text).is_some()
            || !self.imports.static_sources(self.places.get(call)).is_empty();
        (self.places.get(only).function == FunctionId::TOP && !has_a_rival).then_some(only)
    }

    fn is_set_only_after(&self, name: ExprId, now: u32) -> bool {
        let Some(read) = self.variables.read_by(name).filter(|_| self.environment.inputs_are_complete) else {
            return false;
        };
        let variable = self.variables.get(read.variable);
        variable.function == FunctionId::TOP
            && !self.bindings.has_unseen_writes(read)
            && needs_a_value(self.script, name)
            && variable.writes.iter().all(|write| {
                !matches!(write.value, Written::Given(_)) && !write.place.is_in_method() && write.at >= now
            })
    }
}
