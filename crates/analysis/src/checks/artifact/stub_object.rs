//! A reference to an object that exists only because an earlier import met a dangling reference.

use deployment::artifact::key_of;
use deployment::facts::traits_of;
use deployment::{Layer, ObjectLookup};
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const STUB: Check = Check::new("stub-object", Stage::References).on(&[Hook::Artifact(check)]);

/// What an object has when nothing but its name was set.
const DEFAULT_ATTRIBUTES: [&str; 7] =
    ["name", "id", "created", "modified", "significantModified", "language", "resultAction"];

/// A lone start tag is shorter, so nothing longer is read.
const MAX_STUB_BYTES: u64 = 600;

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    out.extend(cx.artifact.named("Reference").filter_map(|reference| of_reference(cx, reference)));
}

fn of_reference(cx: &ArtifactContext<'_>, reference: Element<'_>) -> Option<Diagnostic> {
    let class = java::simple_name_of(reference.attribute("class")?);
    if !traits_of(class).needs_content || cx.snapshot.sources().export.is_empty() {
        return None;
    }
    let key = key_of(reference)?;
    let ObjectLookup::Found(definition) = cx.references.outside(class, key.value)? else { return None };
    let is_empty = |object: Element<'_>| {
        object.children().next().is_none()
            && object.attributes().all(|it| DEFAULT_ATTRIBUTES.contains(&it.name))
    };
    let is_stub = definition.layer == Layer::Export
        && definition.range.end - definition.range.start <= MAX_STUB_BYTES
        && cx.references.read(definition, |it| is_empty(it.element))?;
    is_stub.then(|| {
        let message = format!(
            "the {class} `{}` is empty in the export, as the importer leaves one for a dangling reference",
            key.value
        );
        let others = cx.references.suggestions(class, key.value);
        STUB.advisory(key.value_span, message)
            .about(Subject::object(class, key.value))
            .with_nearest(key.value_span, others)
            .with_advice(format!("add the real {class} to the project"))
    })
}
