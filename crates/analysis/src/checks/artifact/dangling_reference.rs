//! A `<Reference>`, or a rule named in an attribute map, that leads nowhere.

use deployment::artifact::workflow::scriptlets_of;
use deployment::facts::SLOTS;
use syntax::xml::Element;
use syntax::{Span, Verdict};

use crate::checks::{ArtifactContext, dangling};
use crate::diagnostic::Diagnostic;

pub(super) fn check(cx: &ArtifactContext<'_>, out: &mut Vec<Diagnostic>) {
    for &object in &cx.artifact.objects {
        for element in std::iter::once(*object).chain(object.descendants()) {
            match element.name() {
                // In a workflow, a scriptlet can supply the name.
                "Reference" if scriptlets_of(element).is_empty() => out.extend(reference(cx, element)),
                "entry" => out.extend(
                    rules_named_by(*object, element)
                        .into_iter()
                        .filter_map(|(name, span)| dangling::judge(cx.references, "Rule", &name, span)),
                ),
                _ => {}
            }
        }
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

/// The names in `<entry key="buildMapRule" value="…"/>`, or in the strings under such an entry.
pub(crate) fn rules_named_by(object: Element<'_>, entry: Element<'_>) -> Vec<(String, Span)> {
    if entry.attribute("key").and_then(|key| SLOTS.of_entry(object.name(), key)).is_none() {
        return Vec::new();
    }
    let inline = entry.find_attribute("value").map(|value| (value.value.to_owned(), value.value_span));
    let strings = entry.descendants().filter(|element| element.name() == "String");
    let names =
        inline.into_iter().chain(strings.map(|string| (string.text().into_owned(), string.content_span())));
    names.filter(|(name, _)| !name.trim().is_empty()).collect()
}
