//! A `<Reference>`, or a rule named in an attribute map or a scriptlet, that leads nowhere.

use deployment::artifact::workflow::scriptlets_of;
use deployment::facts::{Evaluation, SLOTS, Slot};
use syntax::xml::Element;
use syntax::{Span, Verdict};

use crate::checks::{Check, Findings, Hook, dangling};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage};

pub const DANGLING_REFERENCE: Check = Check::new("dangling-reference", Stage::References)
    .on(&[Hook::Artifact(check), Hook::Script(crate::checks::script::dangling_lookups)]);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    // In a workflow, a scriptlet can supply the name.
    let references = cx.artifact.named("Reference").filter(|&it| scriptlets_of(it).is_empty());
    out.extend(references.filter_map(|it| reference(cx, it)));
    for entry in cx.artifact.named("entry") {
        let names = slot_of(entry).into_iter().flat_map(|_| rules_named_by(entry));
        out.extend(names.filter_map(|(name, span)| dangling::judge(cx.references, "Rule", &name, span)));
    }
    let scriptlets = cx.artifact.elements.iter().copied().flat_map(scriptlets_of);
    for rule in scriptlets.filter(|it| it.evaluation == Evaluation::Rule && !it.text().contains("$(")) {
        out.extend(dangling::judge(cx.references, "Rule", rule.text(), rule.span()));
    }
}

/// The importer tries the id, then the name.
fn reference(cx: &ArtifactContext<'_>, reference: Element<'_>) -> Option<Diagnostic> {
    let class = reference.attribute("class")?;
    let judge = |attribute| {
        let key = reference.find_attribute(attribute).filter(|key| !key.value.is_empty())?;
        Some(dangling::judge(cx.references, class, key.value, key.value_span))
    };
    match judge("name") {
        Some(None) => None,
        Some(Some(mut by_name)) => {
            if judge("id") == Some(None) {
                (by_name.verdict, by_name.lacks) = (Verdict::Unverifiable, None);
                by_name.message +=
                    "; only its id is found, and ids differ between environments and are stripped by the SSB";
            }
            Some(by_name)
        }
        None => judge("id")?.map(|mut by_id| {
            // A clean export has no ids, so an id that is missing from it proves nothing.
            by_id.verdict = Verdict::Unverifiable;
            by_id.fixes.clear();
            by_id.with_advice("refer to it by name: ids differ between environments")
        }),
    }
}

/// The slot that an entry is, in the nearest element around it that has such a slot.
pub(super) fn slot_of(entry: Element<'_>) -> Option<Slot<'static>> {
    // The table is not even read for most documents.
    let key = entry.attribute("key").filter(|key| key.contains("Rule"))?;
    entry.ancestors().find_map(|owner| SLOTS.of_entry(owner.name(), key))
}

/// The names in `<entry key="buildMapRule" value="…"/>`, or in the strings under such an entry.
pub(super) fn rules_named_by(entry: Element<'_>) -> Vec<(String, Span)> {
    let inline = entry.find_attribute("value").map(|value| (value.value.to_owned(), value.value_span));
    let strings = entry.descendants().filter(|element| element.name() == "String");
    let names =
        inline.into_iter().chain(strings.map(|string| (string.text().into_owned(), string.content_span())));
    names.filter(|(name, _)| !name.trim().is_empty()).collect()
}
