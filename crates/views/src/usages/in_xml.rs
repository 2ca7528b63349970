//! Usages in a document's markup: definitions, references, and names given as strings.

use deployment::artifact::Artifact;
use syntax::secrets::is_secret_name;
use syntax::xml::{Attribute, Element};

use super::query::names_class;
use super::{Query, Usage, UsageKind};

/// Attributes that label their element, and so use nothing.
const LABELS: [&str; 7] = ["name", "displayName", "id", "prompt", "helpKey", "label", "to"];
const DEFINE_ATTRIBUTES: [&str; 2] = ["ObjectAttribute", "AttributeDefinition"];
const PROSE_AND_CODE: [&str; 5] = ["Description", "Source", "Body", "Subject", "Prompt"];

pub(super) fn find(artifact: &Artifact<'_>, query: &Query, out: &mut Vec<Usage>) {
    for &element in &artifact.elements {
        out.extend(
            element.attributes().filter_map(|attribute| in_attribute(artifact, element, &attribute, query)),
        );
        let is_leaf = element.children().next().is_none() && !PROSE_AND_CODE.contains(&element.name());
        if is_leaf && is_named_by(element.text().trim(), query) && !holds_secret(element) {
            out.push(Usage::new(element.content_span(), UsageKind::String, role_of(element, None)));
        }
    }
}

fn in_attribute<'t>(
    artifact: &Artifact<'t>,
    element: Element<'t>,
    attribute: &Attribute<'_>,
    query: &Query,
) -> Option<Usage> {
    let usage = |kind, role| Some(Usage::new(attribute.value_span, kind, role));
    let is_name = attribute.name == "name" && attribute.value == query.name;
    let is_id = attribute.name == "id"
        && element.attribute("name").is_none()
        && query.ids.iter().any(|id| id == attribute.value);
    let parent = element.parent().map(Element::name);
    if (is_name || is_id) && element.name() == "Reference" {
        usage(UsageKind::Reference, format!("<{}>", parent.unwrap_or("Reference")))
    } else if (is_name || is_id) && element.name().ends_with("Ref") {
        usage(UsageKind::Reference, format!("<{}>", element.name()))
    } else if is_name && (artifact.is_object(element) || DEFINE_ATTRIBUTES.contains(&element.name())) {
        usage(UsageKind::Definition, format!("<{}>", element.name()))
    } else if LABELS.contains(&attribute.name) || element.name() == "Reference" {
        None
    } else if is_named_by(attribute.value, query) && !is_secret_name(attribute.name) && !holds_secret(element)
    {
        usage(UsageKind::String, role_of(element, Some(attribute.name)))
    } else {
        None
    }
}

/// The value is the name, a list with the name in it, a scriptlet that runs it, or its qualified form.
fn is_named_by(value: &str, query: &Query) -> bool {
    let scriptlet = value.trim_start_matches('!').split_once(':');
    value == query.name
        || value.split(',').any(|item| item.trim() == query.name)
        || matches!(scriptlet, Some(("rule" | "call" | "string", name)) if name.trim() == query.name)
        || matches!(scriptlet, Some(("call", name)) if query.member.as_deref() == Some(name.trim()))
        || value.contains('.') && !value.contains(' ') && names_class(&query.name, value)
}

/// The key of the entry, or the name of the argument, that an element gives a value to.
fn label_of(element: Element<'_>) -> Option<&str> {
    std::iter::once(element).chain(element.ancestors().take(3)).find_map(|it| match it.name() {
        "entry" => it.attribute("key"),
        "Arg" | "Variable" | "Field" | "AttributeRequest" => it.attribute("name"),
        _ => None,
    })
}

fn holds_secret(element: Element<'_>) -> bool {
    label_of(element).is_some_and(is_secret_name)
}

fn role_of(element: Element<'_>, attribute: Option<&str>) -> String {
    match (attribute, label_of(element)) {
        (None | Some("value" | "initializer"), Some(label)) => format!("value of `{label}`"),
        (Some(attribute), _) => format!("`{attribute}` of <{}>", element.name()),
        (None, None) => format!("<{}>", element.name()),
    }
}
