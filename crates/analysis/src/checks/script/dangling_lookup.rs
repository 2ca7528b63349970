//! A script that loads an object by a literal name which the deployment does not have.

use std::cell::LazyCell;

use beanshell::{Written, is_null_test_of, outermost_wrapping};
use rustc_hash::FxHashSet;
use syntax::bsh::{ExprId, ExprKind, Literal, Node, StmtKind};
use syntax::{Span, Verdict};

use crate::checks::{ScriptContext, dangling};
use crate::diagnostic::Diagnostic;

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    let (created, tested) = (LazyCell::new(|| created_classes(cx)), LazyCell::new(|| tested_values(cx)));
    for id in cx.script.expr_ids() {
        let Some((class, name, span)) = lookup(cx, id) else { continue };
        let Some(mut finding) = dangling::judge(cx.references, class, name, span) else { continue };
        if created.contains(class) {
            continue;
        }
        if is_tested_for_null(cx, id, &tested) {
            // Absence is an expected outcome here, so only a name that looks misspelt is worth a word.
            if finding.verdict != Verdict::Refuted || finding.alternatives.is_empty() {
                continue;
            }
            finding.verdict = Verdict::Advisory;
            finding.message += ", so this is always null";
        }
        out.push(finding);
    }
}

/// The class, the name and the name's span in `getObjectByName(Application.class, "HR")`.
fn lookup<'a>(cx: &ScriptContext<'a>, id: ExprId) -> Option<(&'a str, &'a str, Span)> {
    let ExprKind::Call { receiver: Some(_), name, args } = &cx.script[id].kind else { return None };
    let (&[class, key], "getObjectByName" | "getObject") = (&args[..], name.text.as_str()) else {
        return None;
    };
    let (ExprKind::ClassLiteral(ty), ExprKind::Literal(Literal::String(key_text))) =
        (&cx.script[class].kind, &cx.script[key].kind)
    else {
        return None;
    };
    let is_identityiqs = cx.model.class_of(ty).is_none_or(|class| class.package() == "sailpoint.object");
    let quoted = cx.script[key].span;
    let span = Span { start: quoted.start + 1, end: quoted.end - 1 };
    Some((ty.name.parts.last()?.text.as_str(), key_text.as_str(), span)).filter(|_| is_identityiqs)
}

fn created_classes<'a>(cx: &ScriptContext<'a>) -> FxHashSet<&'a str> {
    let created = cx.script.exprs.iter().filter_map(|expr| match &expr.kind {
        ExprKind::New { ty, .. } => Some(ty.name.parts.last()?.text.as_str()),
        _ => None,
    });
    created.collect()
}

/// The values that are stored in a variable which is then tested for null.
fn tested_values(cx: &ScriptContext<'_>) -> FxHashSet<ExprId> {
    let tested = cx.script.expr_ids().filter(|&id| {
        cx.model.variables.read_by(id).is_some()
            && is_null_test_of(cx.script, outermost_wrapping(cx.script, id))
    });
    let values = tested.flat_map(|id| cx.model.writes_reaching(id)).filter_map(|write| match write.value {
        Written::Value(value) => Some(value),
        _ => None,
    });
    values.collect()
}

fn is_tested_for_null(cx: &ScriptContext<'_>, lookup: ExprId, tested: &FxHashSet<ExprId>) -> bool {
    let value = outermost_wrapping(cx.script, lookup);
    // A method hands the result on, and its callers may test it.
    let is_returned = cx.model.places.get(value).is_in_method()
        && matches!(cx.script.parent(value), Some(Node::Stmt(id)) if matches!(cx.script[id].kind, StmtKind::Return(_)));
    is_returned || is_null_test_of(cx.script, value) || tested.contains(&value)
}
