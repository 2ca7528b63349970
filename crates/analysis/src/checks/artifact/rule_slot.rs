//! A rule of one type in a place that takes another.

use deployment::artifact::key_of;
use deployment::facts::{SLOTS, Slot};
use syntax::Span;
use syntax::text::listed;
use syntax::xml::Element;

use super::dangling_reference::{rules_named_by, slot_of};
use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const WRONG_SLOT: Check =
    Check::new("rule-slot-mismatch", Stage::References).on(&[Hook::Artifact(check)]);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    out.extend(cx.artifact.named("Reference").filter_map(|reference| of_reference(cx, reference)));
    for (entry, slot) in cx.artifact.named("entry").filter_map(|entry| Some((entry, slot_of(entry)?))) {
        out.extend(rules_named_by(entry).iter().filter_map(|(name, span)| judge(cx, slot, name, *span)));
    }
}

fn of_reference(cx: &ArtifactContext<'_>, reference: Element<'_>) -> Option<Diagnostic> {
    let wrapper = reference.parent()?;
    let slot = SLOTS.of_element(wrapper.parent()?.name(), wrapper.name())?;
    let key = key_of(reference)?;
    judge(cx, slot, key.value, key.value_span)
}

fn judge(cx: &ArtifactContext<'_>, slot: Slot<'_>, key: &str, span: Span) -> Option<Diagnostic> {
    let rule_type = cx.references.rule_type(key).filter(|rule_type| !slot.accepts(rule_type))?;
    let wanted = listed(slot.rule_types, 4).replace("` and `", "` or `");
    let message = format!(
        "`{}` takes a rule of type {wanted}, and `{key}` is of type `{rule_type}`; it gets the slot's inputs, not its type's",
        slot.name
    );
    let advice =
        format!("name another rule, or change its type to `{}` and check it again", slot.rule_types.first()?);
    Some(WRONG_SLOT.advisory(span, message).about(Subject::object("Rule", key)).with_advice(advice))
}
