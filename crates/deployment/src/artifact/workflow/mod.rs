//! A workflow as the engine reads it: its steps, its declarations, its scriptlets and its Java libraries.

mod calls;
mod flow;
mod scriptlet;
mod storage;

use smol_str::SmolStr;
use syntax::xml::Element;

pub(crate) use calls::provider_names;
pub use calls::{Callables, Provider, library_with, vendor_callables};
pub use flow::{Destination, Flow, Step, Transition};
pub use scriptlet::{Scriptlet, root_of, scriptlets_of};
pub use storage::Storage;

use super::markup::{children_named, comma_separated, is_set, key_of, libraries_in};
use crate::facts::{Evaluation, WORKFLOWS};

/// The rules that load before each of the workflow's scripts, in order.
pub fn libraries_of(workflow: Element<'_>) -> Vec<SmolStr> {
    let standard = SmolStr::from(&WORKFLOWS.standard_library);
    let listed = libraries_in(workflow).into_iter().filter(|key| *key != standard);
    std::iter::once(standard.clone()).chain(listed).collect()
}

/// The name or id of the workflow that a step runs.
pub fn subprocess_of(step: Element<'_>) -> Option<&str> {
    Some(key_of(step.child("WorkflowRef")?.child("Reference")?)?.value)
}

/// A step's action, when that is a `call:`.
pub fn call_of(step: Element<'_>) -> Option<Scriptlet<'_>> {
    let is_call = |it: &Scriptlet<'_>| it.attribute.name == "action" && it.evaluation == Evaluation::Call;
    scriptlets_of(step).into_iter().find(|it| is_call(it) && !it.is_interpolated)
}

pub fn declarations(workflow: Element<'_>) -> impl Iterator<Item = (&str, Element<'_>)> {
    children_named(workflow, "Variable").filter_map(|variable| Some((variable.attribute("name")?, variable)))
}

/// False for a step that only marks a place, as Start and Stop do.
pub fn does_work(step: Element<'_>) -> bool {
    ["action", "wait"].iter().any(|name| step.attribute(name).is_some())
        || step.children().any(|child| matches!(child.name(), "Script" | "Approval" | "WorkflowRef"))
}
