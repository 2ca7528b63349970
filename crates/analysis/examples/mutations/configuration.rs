//! Finds the attributes, keys, values and object names where a fault can be planted.
//!
//! Nothing here reads the table of names, so a place that the table lacks shows as a miss. A string is a site when
//! it stands where such names do and the project or the install defines it, which makes any other spelling a fault.

use std::collections::HashSet;

use syntax::Span;
use syntax::bsh::{self, ExprKind, Literal};
use syntax::xml::{self, Element};

use crate::sites::Kind;

/// The classes whose objects are named by strings.
const NAMED_CLASSES: [&str; 7] =
    ["Application", "Custom", "EmailTemplate", "Form", "Rule", "TaskDefinition", "Workflow"];
/// The objects whose maps IdentityIQ or a connector reads.
const KEY_HOLDERS: [&str; 4] = ["Application", "IdentityTrigger", "QuickLink", "TaskDefinition"];

#[derive(Default)]
pub struct Defined(HashSet<(Kind, String)>);

impl Defined {
    /// Keys count only when they are the vendor's: a team may spell its own as it likes.
    pub fn add(&mut self, text: &str, is_vendors: bool) {
        let Ok(tree) = xml::parse(text.trim_start()) else { return };
        for element in with_descendants(tree.root()) {
            let kind = match element.name() {
                "ObjectAttribute" | "AttributeDefinition" if !is_vendors && !is_in_a_connector(element) => {
                    Kind::DefinedAttribute
                }
                "entry" | "Argument" | "Arg" | "Field" if is_vendors => Kind::Key,
                "Settings" => {
                    self.add(&element.text(), is_vendors);
                    continue;
                }
                class if NAMED_CLASSES.contains(&class) && is_top_level(element) => Kind::StringReference,
                _ => continue,
            };
            let name = element.attribute("key").or(element.attribute("name"));
            self.0.extend(name.map(|name| (kind, name.to_owned())));
        }
    }

    /// The first site of each name, so that the hundreds of `type="string"` in a schema count once.
    pub fn sites(&self, text: &str) -> Vec<(Kind, Span)> {
        let Ok(tree) = xml::parse(text) else { return Vec::new() };
        let mut sites = Vec::new();
        for element in with_descendants(tree.root()).filter(|&it| !is_in_a_connector(it)) {
            in_markup(element, text, &mut sites);
            in_script(element, &mut sites);
        }
        let mut seen = HashSet::new();
        sites.retain(|&(kind, span)| {
            let name = (kind, text[span.range()].to_owned());
            let is_word = name.1.len() > 1 && !name.1.contains(['&', '%', '$', ':']);
            is_word && (kind == Kind::Value || self.0.contains(&name)) && seen.insert(name)
        });
        sites
    }
}

fn with_descendants(root: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    [root].into_iter().chain(root.descendants())
}

fn is_top_level(element: Element<'_>) -> bool {
    element.ancestors().all(|it| matches!(it.name(), "sailpoint" | "ImportAction"))
}

/// The templates in an exported connector registry are the vendor's, and say themselves which names exist.
fn is_in_a_connector(element: Element<'_>) -> bool {
    [element].into_iter().chain(element.ancestors()).any(|it| it.name() == "Application" && !is_top_level(it))
}

fn in_markup(element: Element<'_>, text: &str, sites: &mut Vec<(Kind, Span)>) {
    let around = |steps: usize| element.ancestors().nth(steps).map_or("", |it| it.name());
    let is_in = |name| element.ancestors().any(|it| it.name() == name);
    let is_passed = around(0) == "Approval"
        || element.parent().and_then(|it| it.attribute("action")).is_some_and(|it| it.starts_with("call:"));
    for attribute in element.attributes() {
        let kind = match (element.name(), attribute.name) {
            ("AttributeSource" | "AttributeTarget" | "AttributeRequest" | "MatchTerm", "name")
            | ("IdentityTrigger", "attributeName")
            | ("GroupFactory", "factoryAttribute")
            | ("Schema", "identityAttribute" | "displayAttribute") => Kind::DefinedAttribute,
            ("Filter", "property") if is_in("Profile") || is_in("CorrelationConfig") => {
                Kind::DefinedAttribute
            }
            ("Field", "name") if is_in("Application") => Kind::DefinedAttribute,
            ("entry", "key") if KEY_HOLDERS.contains(&around(2)) || around(2) == "HandlerParameters" => {
                Kind::Key
            }
            ("Arg", "name") if is_passed => Kind::Key,
            (_, "featuresString")
            | ("Approval", "mode")
            | ("Button", "action")
            | ("Field", "displayType")
            | ("Field" | "AttributeDefinition" | "ObjectAttribute" | "Bundle", "type") => Kind::Value,
            ("entry" | "Arg", "value")
            | ("Variable", "initializer")
            | ("FormRef", "name")
            | (_, "configForm") => Kind::StringReference,
            _ => continue,
        };
        let mut start = attribute.value_span.start as usize;
        for item in text[attribute.value_span.range()].split(',') {
            let indent = item.len() - item.trim_start().len();
            sites.push((kind, Span::new(start + indent, start + indent + item.trim().len())));
            start += item.len() + 1;
        }
    }
}

fn in_script(element: Element<'_>, sites: &mut Vec<(Kind, Span)>) {
    if element.name() != "Source" {
        return;
    }
    let source = element.mapped_text();
    let script = bsh::parse_with(&source.text, bsh::Options { token_holes: true, ..Default::default() });
    for expr in &script.exprs {
        let (callee, args) = match &expr.kind {
            ExprKind::Call { name, args, .. } => (Some(name), args),
            ExprKind::New { ty, args, .. } => (ty.name.parts.last(), args),
            _ => continue,
        };
        let (kind, argument) = match callee.map_or("", |it| it.text.as_str()) {
            "getAttribute" | "getStringAttribute" | "getAttributeRequest" | "AttributeRequest" => {
                (Kind::DefinedAttribute, args.first())
            }
            "getObject" | "getObjectByName" | "AccountRequest" => (Kind::StringReference, args.get(1)),
            "setApplication" | "getAccountRequest" | "getAccountRequests" | "setWorkflowRef" => {
                (Kind::StringReference, args.first())
            }
            _ => continue,
        };
        let literal = argument.map(|&it| &script[it]);
        let literal = literal.filter(|it| matches!(it.kind, ExprKind::Literal(Literal::String(_))));
        let inside = literal.map(|it| Span::new(it.span.start as usize + 1, it.span.end as usize - 1));
        sites.extend(inside.and_then(|span| source.map.to_input_exact(span)).map(|span| (kind, span)));
    }
}
