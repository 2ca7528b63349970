//! Forms, and the provisioning policies that are written as forms or as templates.

use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Model, descendants_named, text};
use crate::artifact::{is_set, key_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub name: Option<SmolStr>,
    /// A form's `type` or a template's `usage`, such as `Workflow` or `Create`.
    pub purpose: Option<SmolStr>,
    /// The schema that a provisioning policy is for.
    pub object_type: Option<SmolStr>,
    pub fields: Vec<Field>,
    /// The stored form that holds the fields instead.
    pub refers_to: Option<SmolStr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: SmolStr,
    pub ty: Option<SmolStr>,
    pub is_required: bool,
    pub is_multi: bool,
}

impl Model for Form {
    const CLASS: &'static str = "Form";

    fn read(form: Element<'_>) -> Self {
        let field = |field| {
            Some(Field {
                name: text(field, "name")?,
                ty: text(field, "type"),
                is_required: is_set(field, "required"),
                is_multi: is_set(field, "multi"),
            })
        };
        Self {
            name: text(form, "name"),
            purpose: text(form, "type").or_else(|| text(form, "usage")),
            object_type: text(form, "objectType").or_else(|| text(form, "schemaObjectType")),
            fields: descendants_named(form, "Field").filter_map(field).collect(),
            refers_to: form.child("FormRef").and_then(key_of).map(|key| key.value.into()),
        }
    }
}
