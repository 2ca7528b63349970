//! A call that needs a library's own library, which IdentityIQ does not load.

use std::sync::Arc;

use beanshell::{Call, Resolution};
use rustc_hash::FxHashSet;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};
use crate::references::RuleLibrary;

pub(super) const UNLOADED: Check =
    Check::new("unloaded-library", Stage::References).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let unloaded = cx.unloaded_libraries();
    if unloaded.is_empty() {
        return;
    }
    let loaded = cx.loaded_libraries();
    let supplier =
        |name: &str| unloaded.iter().find(|it| !cx.model.has_method(name) && it.lent.defines_method(name));
    let mut seen = FxHashSet::default();
    for Call { id, name, .. } in cx.all_calls().filter(Call::is_bare) {
        if matches!(cx.model.resolution(id), Some(Resolution::Scripted))
            && seen.insert(&name.text)
            && let Some((needed, library)) =
                reached_from(&name.text, &loaded).into_iter().find_map(|it| Some((it, supplier(it)?)))
        {
            let message = format!(
                "`{}` goes on to call `{needed}`, from the library `{}`, which is not loaded here",
                name.text, library.lent.name
            );
            out.push(
                UNLOADED
                    .advisory(name.span, message)
                    .about(Subject::Member(needed.to_string()))
                    .with_advice(advice_to_load(library)),
            );
        }
    }
}

pub(super) fn advice_to_load(library: &RuleLibrary) -> String {
    format!("reference `{}` here too: IdentityIQ does not load a library's own libraries", library.lent.name)
}

/// The names that a library method calls, directly or through other library methods, nearest first.
fn reached_from<'a>(method: &'a str, libraries: &'a [Arc<RuleLibrary>]) -> Vec<&'a str> {
    let (mut reached, mut seen, mut next) = (vec![method], FxHashSet::from_iter([method]), 0);
    while let Some(&caller) = reached.get(next) {
        let callees = libraries.iter().filter_map(|library| library.lent.calls.get(caller)).flatten();
        reached.extend(callees.map(|callee| callee.as_str()).filter(|&callee| seen.insert(callee)));
        next += 1;
    }
    reached
}
