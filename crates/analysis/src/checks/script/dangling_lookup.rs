//! A script that names an object, by a constant, which the deployment does not have.

use std::cell::LazyCell;

use beanshell::{is_null_test_of, outermost_wrapping};
use deployment::facts::NameKind;
use rustc_hash::FxHashSet;
use syntax::Verdict;
use syntax::bsh::{ExprId, Node, StmtKind};

use crate::checks::{Findings, dangling};
use crate::context::ScriptContext;
use crate::finding::Rank;

pub(in crate::checks) fn dangling_lookups(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let (created, tested) = (LazyCell::new(|| created_classes(cx)), LazyCell::new(|| tested_values(cx)));
    for found in cx.names(|kind| matches!(kind, NameKind::Object(_) | NameKind::AnyObject)) {
        let Some(mut finding) = dangling::judge_name(cx.references, &found.name, found.whole()) else {
            continue;
        };
        if matches!(&found.name.kind, NameKind::Object(class) if created.contains(class.as_str())) {
            continue;
        }
        if found.row.kind == NameKind::AnyObject && is_tested_for_null(cx, found.call, &tested) {
            // Absence is an expected outcome here, so only a name that looks misspelt is worth a word.
            if finding.rank() < Rank::Likely || finding.alternatives.is_empty() {
                continue;
            }
            if finding.verdict == Verdict::Refuted {
                finding.verdict = Verdict::Advisory;
                finding.message += ", so this is always null";
            }
        }
        out.push(finding.out_of_string(&found.map));
    }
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
