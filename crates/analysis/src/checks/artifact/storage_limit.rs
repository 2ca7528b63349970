//! A name or description that is too long for its database column.

use syntax::Span;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};

pub const STORAGE_LIMIT: Check = Check::new("storage-limit", Stage::XmlDtd).on(&[Hook::Artifact(check)]);

/// No column for these properties is this narrow, so a shorter value needs no mapping to be read.
const SURELY_FITS: usize = 32;

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for &object in &cx.artifact.objects {
        let mut measure = |property: &str, value: &str, span: Span| {
            let length = value.chars().count();
            let limit =
                (length > SURELY_FITS).then(|| cx.snapshot.storage_limit(object.name(), property)).flatten();
            let Some(limit) = limit.filter(|limit| length > limit.characters as usize) else { return };
            let message = format!(
                "this {property} has {length} characters, and the database stores at most {} for a {} ({})",
                limit.characters,
                object.name(),
                limit.source
            );
            let advice = format!("shorten it by {} characters", length - limit.characters as usize);
            out.push(
                STORAGE_LIMIT
                    .refuted(span, message)
                    .about(Subject::Property(property.to_string()))
                    .with_advice(advice),
            );
        };
        for attribute in ["name", "displayName"].into_iter().filter_map(|name| object.find_attribute(name)) {
            measure(attribute.name, attribute.value, attribute.value_span);
        }
        if let Some(description) = object.child("Description") {
            measure("description", description.text().trim(), description.name_span());
        }
    }
}
