//! The steps of a workflow, and the ways from one to another.

use rustc_hash::FxHashMap;
use syntax::xml::Element;

use super::{children_named, is_set, scriptlets_of};

pub struct Flow<'t> {
    pub steps: Vec<Step<'t>>,
}

pub struct Step<'t> {
    pub element: Element<'t>,
    pub transitions: Vec<Transition<'t>>,
    /// The step that runs next when no transition is taken.
    pub falls_to: Option<usize>,
    /// The earlier step of the same name, which transitions find instead.
    pub namesake: Option<usize>,
    pub is_reachable: bool,
}

pub struct Transition<'t> {
    pub element: Element<'t>,
    pub target: Destination,
    pub is_conditional: bool,
    /// Whether an earlier transition of the step has no condition.
    pub is_shadowed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Step(usize),
    Missing,
    /// Not named, or named by a scriptlet or a token.
    Computed,
}

impl<'t> Step<'t> {
    /// The indexes of those that it names or falls to.
    pub fn next_steps(&self) -> impl Iterator<Item = usize> {
        let named = self.transitions.iter().filter_map(|transition| match transition.target {
            Destination::Step(next) => Some(next),
            Destination::Missing | Destination::Computed => None,
        });
        named.chain(self.falls_to)
    }

    pub fn name(&self) -> &'t str {
        self.element.attribute("name").unwrap_or_default()
    }
}

impl<'t> Flow<'t> {
    pub fn of(workflow: Element<'t>) -> Self {
        let elements: Vec<_> = children_named(workflow, "Step").collect();
        let mut by_key = FxHashMap::default();
        for key in ["name", "id"] {
            for (index, step) in elements.iter().enumerate() {
                step.attribute(key).map(|key| by_key.entry(key).or_insert(index));
            }
        }
        let falls_through = !is_set(workflow, "explicitTransitions");
        let step = |(index, &element): (usize, &Element<'t>)| {
            let mut has_left = false;
            let transition = |element: Element<'t>| {
                let (is_conditional, is_shadowed) = (is_conditional(element), has_left);
                has_left |= !is_conditional;
                Transition { element, target: target_of(element, &by_key), is_conditional, is_shadowed }
            };
            let transitions = children_named(element, "Transition").map(transition).collect();
            let first = element.attribute("name").map(|name| by_key[name]);
            Step {
                element,
                transitions,
                falls_to: Some(index + 1).filter(|&next| falls_through && !has_left && next < elements.len()),
                namesake: first.filter(|&first| first != index),
                is_reachable: false,
            }
        };
        let mut flow = Self { steps: elements.iter().enumerate().map(step).collect() };
        flow.mark_reachable();
        flow
    }

    /// The engine starts at the first step, and runs a step that `catches` without a transition.
    fn mark_reachable(&mut self) {
        let is_entry =
            |&index: &usize| index == 0 || self.steps[index].element.attribute("catches").is_some();
        let mut pending: Vec<usize> = (0..self.steps.len()).filter(is_entry).collect();
        while let Some(index) = pending.pop() {
            let step = &mut self.steps[index];
            if std::mem::replace(&mut step.is_reachable, true) {
                continue;
            }
            pending.extend(step.next_steps());
            if step.transitions.iter().any(|it| it.target == Destination::Computed) {
                return self.steps.iter_mut().for_each(|it| it.is_reachable = true);
            }
        }
    }
}

fn is_conditional(transition: Element<'_>) -> bool {
    transition.child("Script").is_some()
        || transition.attribute("when").is_some_and(|it| !it.trim().is_empty())
}

fn target_of(transition: Element<'_>, by_key: &FxHashMap<&str, usize>) -> Destination {
    let Some(to) = transition.attribute("to") else { return Destination::Computed };
    let is_computed =
        || to.contains("%%") || scriptlets_of(transition).iter().any(|it| it.attribute.name == "to");
    match by_key.get(to) {
        Some(&index) => Destination::Step(index),
        None if is_computed() => Destination::Computed,
        None => Destination::Missing,
    }
}
