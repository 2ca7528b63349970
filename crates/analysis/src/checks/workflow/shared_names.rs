//! Weighs a script's undefined names against the other scripts of its workflow or form.

use std::sync::Arc;

use beanshell::Written;
use rustc_hash::FxHashSet;
use syntax::Verdict;
use syntax::bsh::ExprKind;

use crate::AnalysedScript;
use crate::diagnostic::Diagnostic;

/// Each finding comes with the index of its script. A name is reported once for a workflow or form.
pub(crate) fn settle(scripts: &[AnalysedScript<'_>], findings: Vec<(usize, Diagnostic)>) -> Vec<Diagnostic> {
    let mut seen = FxHashSet::default();
    let settled = findings.into_iter().filter_map(|(index, mut finding)| {
        let (position, name) = (&scripts[index].position, finding.subject.clone()?);
        let Some(scope) = position.shared.last() else {
            return (!position.has_unknown_caller || !finding.alternatives.is_empty()).then_some(finding);
        };
        let is_sibling = |(other, script): &(usize, &AnalysedScript<'_>)| {
            *other != index && script.position.shared.last().is_some_and(|it| Arc::ptr_eq(it, scope))
        };
        let siblings = || scripts.iter().enumerate().filter(is_sibling).map(|(_, script)| script);
        if !has_local(&scripts[index], &name) && siblings().any(|script| has_local(script, &name)) {
            finding.message =
                format!("`{name}` is a local variable of another script, and scripts share none");
            finding.fixes.clear();
            finding.alternatives.clear();
            finding = finding.with_advice("compute it here too, or keep it in a field or workflow variable");
        } else if position.has_unknown_caller && siblings().any(|script| reads(script, &name)) {
            // A name that several scripts agree on is an argument from the caller, and no slip.
            return None;
        }
        seen.insert((Arc::as_ptr(scope), name)).then_some(finding)
    });
    settled.collect()
}

/// Whether the finding is one for [`settle`].
pub(crate) fn is_unsettled(finding: &Diagnostic) -> bool {
    finding.code == "undefined-variable" && finding.verdict == Verdict::Advisory
}

fn has_local(script: &AnalysedScript<'_>, name: &str) -> bool {
    let variables = script.model.iter().flat_map(|model| model.variables.iter());
    let mut writes = variables.filter(|(_, it)| it.name == name).flat_map(|(_, variable)| &variable.writes);
    writes.any(|write| matches!(write.value, Written::Value(_) | Written::Default))
}

fn reads(script: &AnalysedScript<'_>, name: &str) -> bool {
    script.script.exprs.iter().any(|expr| matches!(&expr.kind, ExprKind::Name(it) if it.text == name))
}
