//! A rule of one type in a place that takes another.

use deployment::artifact::key_of;
use deployment::facts::{SLOTS, Slot};
use syntax::Span;
use syntax::text::listed;
use syntax::xml::Element;

use crate::Stage;
use crate::checks::ArtifactContext;
use crate::checks::artifact::rules_named_by;
use crate::diagnostic::{Check, Diagnostic};

const WRONG_SLOT: Check = Check::new("rule-slot-mismatch", Stage::References);

pub(super) fn of_reference(cx: &ArtifactContext<'_>, reference: Element<'_>) -> Option<Diagnostic> {
    let wrapper = reference.parent()?;
    let slot = SLOTS.of_element(wrapper.parent()?.name(), wrapper.name())?;
    let key = key_of(reference)?;
    judge(cx, slot, key.value, key.value_span)
}

pub(super) fn of_entry(cx: &ArtifactContext<'_>, entry: Element<'_>, out: &mut Vec<Diagnostic>) {
    let Some(key) = entry.attribute("key").filter(|key| key.contains("Rule")) else { return };
    let owned = entry.ancestors().find_map(|owner| Some((owner, SLOTS.of_entry(owner.name(), key)?)));
    let Some((owner, slot)) = owned else { return };
    out.extend(rules_named_by(owner, entry).iter().filter_map(|(name, span)| judge(cx, slot, name, *span)));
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
    Some(WRONG_SLOT.advisory(span, message).about(format!("Rule:{key}")).with_advice(advice))
}
