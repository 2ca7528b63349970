//! A `<Reference>`, or a string that names an object, that leads nowhere.

use deployment::artifact::workflow::scriptlets_of;
use deployment::facts::NameKind;
use syntax::Verdict;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook, dangling};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage};

pub const DANGLING_REFERENCE: Check = Check::new("dangling-reference", Stage::References)
    .on(&[Hook::Artifact(check), Hook::Script(crate::checks::script::dangling_lookups)]);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for found in cx.names {
        out.extend(match &found.name.kind {
            NameKind::Object(_)
                if found.element.name() == "Reference" && scriptlets_of(found.element).is_empty() =>
            {
                reference(cx, found.element)
            }
            _ => dangling::judge_name(cx.references, &found.name, found.span),
        });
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
