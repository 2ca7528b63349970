//! One application.

use deployment::model::{Application, Form, RuleInSlot, Schema, SchemaAttribute};

use super::Pages;
use super::inputs::fields;
use super::wording::{joined, name, names, paragraph, section, typed, word};
use crate::reference::View;

pub(super) fn page(pages: &Pages<'_>, application: &str) -> Option<View> {
    let (application, mut text) = pages.open::<Application>(application)?;
    text += &paragraph(
        "Type",
        &joined(
            application
                .ty
                .iter()
                .map(|ty| typed(ty, None, &[(application.is_authoritative, "authoritative")])),
        ),
    );
    text += &paragraph("Connector", &names(&application.connector));
    text += &paragraph("Features", &names(&application.features));
    text += &section("Rules", application.rules.iter().map(rule));
    text += &section("Schemas", application.schemas.iter().map(schema));
    text += &section("Provisioning policies", application.policies.iter().map(policy));
    Some(View::plain(text))
}

fn rule(RuleInSlot { slot, schema, rule }: &RuleInSlot) -> String {
    let of_schema = schema.as_ref().map(|schema| format!(" of {}", name(schema))).unwrap_or_default();
    format!("{slot}{of_schema}: {}", name(rule))
}

pub(super) fn schema(schema: &Schema) -> String {
    let attribute = |it: &SchemaAttribute| {
        let is = |role: &Option<_>| role.as_ref() == Some(&it.name);
        let refers_to = it.refers_to.as_ref().map(|ty| format!("to {}", name(ty))).unwrap_or_default();
        let marks = [
            (is(&schema.identity_attribute), "identity"),
            (is(&schema.display_attribute), "display"),
            (it.is_multi, "multi"),
            (it.is_entitlement, "entitlement"),
            (it.refers_to.is_some(), &refers_to),
        ];
        typed(&it.name, it.ty.as_deref(), &marks)
    };
    match joined(schema.attributes.iter().map(attribute)) {
        attributes if attributes.is_empty() => format!("{} has no attributes", name(&schema.object_type)),
        attributes => format!("{}: {attributes}", name(&schema.object_type)),
    }
}

fn policy(policy: &Form) -> String {
    let purpose = [&policy.purpose, &policy.object_type].into_iter().flatten().map(|it| word(it));
    let title = purpose.chain(policy.name.as_deref().map(name)).collect::<Vec<_>>().join(" ");
    match &policy.refers_to {
        Some(form) => format!("{title}: the form {}", name(form)),
        None => format!("{title}: {}", fields(policy)),
    }
}
