//! A `<Reference>`, or a rule named in an attribute map or a scriptlet, that leads nowhere.

use deployment::artifact::rules_in_slot;
use deployment::artifact::workflow::scriptlets_of;
use deployment::facts::Evaluation;
use syntax::Verdict;
use syntax::xml::Element;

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
        let names = rules_in_slot(entry).into_iter().flat_map(|(_, rules)| rules);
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
        Some(dangling::judge_within(cx.references, Some(reference), class, key.value, key.value_span))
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
