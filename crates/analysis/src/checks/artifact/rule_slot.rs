//! A rule of one type in a place that takes another.

use deployment::artifact::rules_in_slot;
use deployment::facts::Slot;
use syntax::Span;
use syntax::text::listed;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const WRONG_SLOT: Check =
    Check::new("rule-slot-mismatch", Stage::References).on(&[Hook::Artifact(check)]);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for (slot, rules) in
        cx.artifact.named("Reference").chain(cx.artifact.named("entry")).filter_map(rules_in_slot)
    {
        out.extend(rules.iter().filter_map(|(name, span)| judge(cx, slot, name, *span)));
    }
}

fn judge(cx: &ArtifactContext<'_>, slot: Slot<'_>, key: &str, span: Span) -> Option<Diagnostic> {
    let rule_type = cx.references.type_of("Rule", key).filter(|rule_type| !slot.accepts(rule_type))?;
    let wanted = listed(slot.rule_types, 4).replace("` and `", "` or `");
    let message = format!(
        "`{}` takes a rule of type {wanted}, and `{key}` is of type `{rule_type}`; it gets the slot's inputs, not its type's",
        slot.name
    );
    let advice =
        format!("name another rule, or change its type to `{}` and check it again", slot.rule_types.first()?);
    Some(WRONG_SLOT.advisory(span, message).about(Subject::object("Rule", key)).with_advice(advice))
}
