//! A script that loads an object by a constant name which the deployment does not have.

use std::cell::LazyCell;

use beanshell::{Reach, StringConstant, is_null_test_of, outermost_wrapping};
use rustc_hash::FxHashSet;
use syntax::bsh::{ExprId, Node, StmtKind};
use syntax::source_map::Mapped;
use syntax::{Span, Verdict};

use crate::checks::{Findings, dangling};
use crate::context::ScriptContext;
use crate::finding::Rank;

pub(in crate::checks) fn dangling_lookups(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let (created, tested) = (LazyCell::new(|| created_classes(cx)), LazyCell::new(|| tested_values(cx)));
    for (id, class, name) in lookups(cx) {
        let span = Span::new(0, name.mapped.text.len());
        let Some(mut finding) = dangling::judge(cx.references, class, &name.mapped.text, span) else {
            continue;
        };
        if created.contains(class) {
            continue;
        }
        if finding.verdict == Verdict::Refuted && name.is_overridable && cx.position.is_library {
            finding.verdict = Verdict::Unverifiable;
            finding.message += ", unless a caller gives the variable another value";
            finding = finding.likely();
        }
        if is_tested_for_null(cx, id, &tested) {
            // Absence is an expected outcome here, so only a name that looks misspelt is worth a word.
            if finding.rank() < Rank::Likely || finding.alternatives.is_empty() {
                continue;
            }
            if finding.verdict == Verdict::Refuted {
                finding.verdict = Verdict::Advisory;
                finding.message += ", so this is always null";
            }
        }
        out.push(finding.out_of_string(&name.mapped.map));
    }
}

/// The call, the class and the name in each `getObjectByName(Application.class, "HR")`. One of several names
/// may stand for "none", and never reach the call.
fn lookups<'a>(cx: &ScriptContext<'a>) -> impl Iterator<Item = (ExprId, &'a str, StringConstant)> {
    cx.calls(&["getObjectByName", "getObject"]).filter_map(|call| {
        let &[class, key] = call.args else { return None };
        let class = cx.persistent_class(class).filter(|_| call.receiver.is_some())?;
        let mut name = cx.constants(key).find(|name| name.reach == Reach::Only)?;
        // A name that is put together has no one place but the argument.
        if name.mapped.map.to_input_exact(Span::new(0, name.mapped.text.len())).is_none() {
            name.mapped = Mapped::standing_for(&name.mapped.text, cx.script[key].span);
        }
        // A blank is a place for the reader to fill in.
        (!name.mapped.text.is_empty() || cx.string(key).is_some()).then_some((call.id, class, name))
    })
}

fn created_classes<'a>(cx: &ScriptContext<'a>) -> FxHashSet<&'a str> {
    cx.all_calls().filter(|call| call.is_new).map(|call| call.name.text.as_str()).collect()
}

/// The values that are stored in a variable which is then tested for null.
fn tested_values(cx: &ScriptContext<'_>) -> FxHashSet<ExprId> {
    let tested = cx.script.expr_ids().filter(|&id| {
        cx.model.variables.read_by(id).is_some()
            && is_null_test_of(cx.script, outermost_wrapping(cx.script, id))
    });
    tested.flat_map(|id| cx.stored_values(id)).collect()
}

fn is_tested_for_null(cx: &ScriptContext<'_>, lookup: ExprId, tested: &FxHashSet<ExprId>) -> bool {
    let value = outermost_wrapping(cx.script, lookup);
    // A method hands the result on, and its callers may test it.
    let is_returned = cx.model.places.get(value).is_in_method()
        && matches!(cx.script.parent(value), Some(Node::Stmt(id)) if matches!(cx.script[id].kind, StmtKind::Return(_)));
    is_returned || is_null_test_of(cx.script, value) || tested.contains(&value)
}
