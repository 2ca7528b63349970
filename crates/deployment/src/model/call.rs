//! The arguments of a workflow's `call:`, as the vendor registers and passes them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use syntax::xml::Element;

use super::{descendants_named, text};
use crate::artifact::children_named;
use crate::artifact::workflow::call_of;

/// One step that passes an argument says too little of whether it has to.
const STEPS_THAT_SHOW_A_NEED: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// As the registry names it.
    pub library: Option<SmolStr>,
    /// The registry calls these required, though many are not.
    registered: BTreeSet<SmolStr>,
    /// The arguments of each step of the vendor's that makes the call.
    passed: Vec<BTreeSet<SmolStr>>,
}

impl Call {
    /// Those that a document registers or makes, each as far as that one place shows it.
    pub(crate) fn all_in(root: Element<'_>) -> Vec<(SmolStr, Self)> {
        let registered = descendants_named(root, "WorkflowCallable").filter_map(|callable| {
            let arguments = descendants_named(callable, "Argument").filter_map(|it| text(it, "name"));
            let library = text(callable, "library");
            Some((text(callable, "name")?, Self { library, registered: arguments.collect(), passed: vec![] }))
        });
        let made = descendants_named(root, "Step").filter_map(|step| {
            let name = call_of(step)?.text().into();
            let arguments = children_named(step, "Arg").filter_map(|it| text(it, "name")).collect();
            Some((name, Self { passed: vec![arguments], ..Self::default() }))
        });
        registered.chain(made).collect()
    }

    pub(crate) fn by_name(parts: impl Iterator<Item = (SmolStr, Self)>) -> BTreeMap<SmolStr, Self> {
        let mut calls = BTreeMap::<_, Self>::new();
        for (name, part) in parts {
            let call = calls.entry(name).or_default();
            call.library = call.library.take().or(part.library);
            call.registered.extend(part.registered);
            call.passed.extend(part.passed);
        }
        calls
    }

    /// The method may read others.
    pub fn arguments(&self) -> BTreeSet<&str> {
        self.registered.iter().chain(self.passed.iter().flatten()).map(SmolStr::as_str).collect()
    }

    /// Those that the registry lists and that every step of the vendor's passes.
    pub fn needed(&self) -> impl Iterator<Item = &str> {
        let is_needed = |name: &&SmolStr| {
            self.passed.len() >= STEPS_THAT_SHOW_A_NEED && self.passed.iter().all(|it| it.contains(*name))
        };
        self.registered.iter().filter(is_needed).map(SmolStr::as_str)
    }
}
