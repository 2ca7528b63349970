//! The ways in which IdentityIQ's XML writes lists, flags and references.

use smol_str::SmolStr;
use syntax::Span;
use syntax::xml::{Attribute, Element};

pub fn children_named<'t>(parent: Element<'t>, name: &str) -> impl Iterator<Item = Element<'t>> {
    parent.children().filter(move |child| child.name() == name)
}

/// The `<entry>` elements of its own `<Attributes>`.
pub fn entries_of(owner: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    children_named(owner, "Attributes").flat_map(Element::children).flat_map(Element::children)
}

/// Its entries, those of a trigger's handler, and its `<Arg>` elements.
pub fn settings_of(owner: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    entries_of(owner.child("HandlerParameters").unwrap_or(owner)).chain(children_named(owner, "Arg"))
}

/// The key of an `<entry>`, or the name of what stands for one.
pub fn key_or_name(setting: Element<'_>) -> Option<Attribute<'_>> {
    setting.find_attribute("key").or_else(|| setting.find_attribute("name"))
}

/// The maps in an entry's list, such as a connector's endpoints or domains.
pub fn listed_maps(entry: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    let values = children_named(entry, "value").chain([entry]);
    values.flat_map(|value| children_named(value, "List")).flat_map(|list| children_named(list, "Map"))
}

pub fn is_set(element: Element<'_>, flag: &str) -> bool {
    element.attribute(flag) == Some("true")
}

pub fn comma_separated(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// The attribute's value, or the element's name when it lacks the attribute.
pub fn value_span(element: Element<'_>, attribute: &str) -> Span {
    element.find_attribute(attribute).map_or(element.name_span(), |attribute| attribute.value_span)
}

/// The name of what a `<Reference>` refers to, or else its id.
pub fn key_of(reference: Element<'_>) -> Option<Attribute<'_>> {
    reference.find_attribute("name").or_else(|| reference.find_attribute("id"))
}

/// Whether the element's references are rules that load before a script.
pub fn lists_libraries(element: Element<'_>) -> bool {
    matches!(element.name(), "ReferencedRules" | "RuleLibraries" | "Includes")
}

/// The names or ids of the libraries of a rule, a workflow or a script element.
pub fn libraries_in(owner: Element<'_>) -> Vec<SmolStr> {
    let references = owner.children().filter(|&child| lists_libraries(child)).flat_map(Element::children);
    references.filter_map(key_of).map(|key| key.value.into()).collect()
}
