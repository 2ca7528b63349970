//! An `#include` that loads nothing.

use deployment::{Caveat, ObjectLookup};

use crate::checks::{Check, Findings, Hook, dangling};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const IGNORED_INCLUDE: Check = Check::new("ignored-include", Stage::References)
    .on(&[Hook::Script(on_first_line), Hook::Script(left_out_of_the_build)]);

/// The engine's behaviour is known only second-hand, which is no ground for a refutation.
fn on_first_line(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for include in cx.position.lost_includes(cx.script) {
        let message = format!(
            "`{}` is not loaded: IdentityIQ ignores an `#include` on a script's first line",
            include.name
        );
        let finding = IGNORED_INCLUDE.unverifiable(include.span, message).likely();
        let advice = "put a line of code or a comment above it, or reference the rule in the XML";
        out.push(finding.about(Subject::object("Rule", &include.name)).with_advice(advice));
    }
}

/// Such a rule's methods are still found, so nothing else would show that a target lacks them.
fn left_out_of_the_build(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for include in &cx.script.includes {
        if let Some(ObjectLookup::Doubtful(_, Caveat::NotImported)) =
            cx.references.outside("Rule", &include.name)
        {
            out.extend(dangling::judge(cx.references, "Rule", &include.name, include.span));
        }
    }
}
