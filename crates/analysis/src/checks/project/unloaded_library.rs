//! A call that needs a library's own library, which IdentityIQ does not load.

use std::sync::Arc;

use beanshell::{Library, Resolution};
use rustc_hash::FxHashSet;
use syntax::Fix;
use syntax::bsh::ExprKind;

use crate::Stage;
use crate::checks::ScriptContext;
use crate::diagnostic::{Check, Diagnostic};

const UNLOADED: Check = Check::new("unloaded-library", Stage::References);

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    // Whoever loads a library decides what else is loaded.
    if cx.position.is_library {
        return;
    }
    let keys: Vec<_> =
        cx.position.libraries.iter().chain(cx.script.includes.iter().map(|it| &it.name)).collect();
    let loaded: Vec<_> = keys.iter().filter_map(|key| cx.references.library(key)).collect();
    let needs = loaded.iter().flat_map(|library| &library.needs).filter(|key| !keys.contains(key));
    let unloaded: Vec<_> = needs.filter_map(|key| cx.references.library(key)).collect();
    if unloaded.is_empty() {
        return;
    }
    let defined: FxHashSet<&str> = cx.model.method_names().collect();
    let supplier = |name: &str| unloaded.iter().find(|it| !defined.contains(name) && it.defines_method(name));
    let advice = |library: &Library| {
        format!("reference `{}` here too: IdentityIQ does not load a library's own libraries", library.name)
    };
    let mut seen = FxHashSet::default();
    for id in cx.script.expr_ids() {
        let ExprKind::Call { receiver: None, name, .. } = &cx.script[id].kind else { continue };
        if let Some(library) = supplier(&name.text) {
            if let Some(unknown) = out.iter_mut().find(|finding| finding.span == name.span) {
                unknown.fixes.insert(0, Fix { title: advice(library), edits: Vec::new(), safe: false });
            }
        } else if matches!(cx.model.resolution(id), Some(Resolution::Scripted))
            && seen.insert(&name.text)
            && let Some((needed, library)) =
                reached_from(&name.text, &loaded).into_iter().find_map(|it| Some((it, supplier(it)?)))
        {
            let message = format!(
                "`{}` goes on to call `{needed}`, from the library `{}`, which is not loaded here",
                name.text, library.name
            );
            out.push(UNLOADED.advisory(name.span, message).about(needed).with_advice(advice(library)));
        }
    }
}

/// The names that a library method calls, directly or through other library methods, nearest first.
fn reached_from<'a>(method: &'a str, libraries: &'a [Arc<Library>]) -> Vec<&'a str> {
    let (mut reached, mut seen, mut next) = (vec![method], FxHashSet::from_iter([method]), 0);
    while let Some(&caller) = reached.get(next) {
        let callees = libraries.iter().filter_map(|library| library.calls.get(caller)).flatten();
        reached.extend(callees.map(|callee| callee.as_str()).filter(|&callee| seen.insert(callee)));
        next += 1;
    }
    reached
}
