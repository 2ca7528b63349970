//! `iiq_xml_schema_for` and `iiq_xml_element_attrs`: one element as the DTD declares it.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use syntax::Verdict;
use syntax::dtd::{AttributeDecl, AttributeDefault, AttributeType, ElementDecl};
use views::{Workspace, elements};

use crate::output::remedy;
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Artifact {
    /// An element's name, such as `Workflow`, with a type after a colon if wanted: `Rule:Correlation`.
    artifact_type: String,
}

#[derive(Deserialize, JsonSchema)]
struct Element {
    /// The element's name, such as `Signature`.
    element_name: String,
}

pub(super) fn schema_for() -> Tool {
    Tool::new(
        "iiq_xml_schema_for",
        "Gives the XML shape of an artifact from this install's DTD: its DOCTYPE, content model and attributes. \
         For `Rule`, `rule_types` lists every valid `type`. confirmed: the DTD declares the element. refuted: \
         it does not. unverifiable: there is no DTD.",
        run_schema_for,
    )
    .example(json!({ "artifact_type": "Custom" }))
}

pub(super) fn attributes() -> Tool {
    Tool::new(
        "iiq_xml_element_attrs",
        "Gives one DTD element's attributes, with their values and defaults, and the children that it may hold. \
         `content_model` has their order. confirmed: the DTD declares the element. refuted: it does not. \
         unverifiable: there is no DTD.",
        |workspace: &Workspace, Element { element_name }| {
            Ok(match find(workspace, "element_name", &element_name)? {
                Ok(element) => confirmed(described(element)),
                Err(report) => report,
            })
        },
    )
    .example(json!({ "element_name": "Signature" }))
}

fn run_schema_for(workspace: &Workspace, Artifact { artifact_type }: Artifact) -> Result<Report, ToolError> {
    let (name, qualifier) = artifact_type.split_once(':').unwrap_or((&artifact_type, ""));
    let element = match find(workspace, "artifact_type", name)? {
        Ok(element) => element,
        Err(report) => return Ok(report),
    };
    let mut result = described(element);
    result["doctype"] =
        format!(r#"<!DOCTYPE {} PUBLIC "sailpoint.dtd" "sailpoint.dtd">"#, element.name()).into();
    if element.name() == "Rule" {
        result["rule_types"] = json!(elements::types_of(element));
    }
    let qualifier = qualifier.trim();
    let Some(checked) = elements::check_type(element, qualifier).filter(|_| !qualifier.is_empty()) else {
        return Ok(confirmed(result));
    };
    result["qualifier"] = json!({ "type": qualifier, "valid": checked.is_ok() });
    let report = confirmed(result);
    let Err(near) = checked else { return Ok(report) };
    let hint =
        if near.is_empty() { String::new() } else { format!(" The nearest are: {}.", near.join(", ")) };
    Ok(report.warning(format!("The element exists, but that is not a value of its `type`.{hint}")))
}

/// The element, or the answer that says why there is none.
fn find<'s>(
    workspace: &'s Workspace,
    argument: &str,
    name: &str,
) -> Result<Result<ElementDecl<'s>, Report>, ToolError> {
    let name = name.trim();
    if name.is_empty() {
        return Err(ToolError::argument(argument, "must name an element"));
    }
    Ok(elements::element(workspace, name).map_err(|miss| {
        let mut result = json!({ "element": name, "reason": miss.reason });
        if miss.lacks.is_none() {
            result["suggestions"] = json!(miss.suggestions);
        }
        let remedies = miss.lacks.map(|lack| remedy(lack, workspace));
        remedies.into_iter().fold(Report::new(miss.verdict, result), Report::warning)
    }))
}

fn confirmed(result: Value) -> Report {
    Report::new(Verdict::Confirmed, result).lookup("`get_iiq_dtd` has the whole element.")
}

fn described(element: ElementDecl<'_>) -> Value {
    json!({
        "element": element.name(),
        "content_model": element.model_text(),
        "allowed_children": element.children(),
        "attributes": element.attributes().iter().map(attribute).collect::<Value>(),
    })
}

fn attribute(attribute: &AttributeDecl) -> Value {
    let kind = match attribute.kind {
        AttributeType::Cdata => "CDATA",
        AttributeType::Enumeration(_) => "enumeration",
        AttributeType::Id => "ID",
        AttributeType::IdRef => "IDREF",
        AttributeType::IdRefs => "IDREFS",
        AttributeType::NmToken => "NMTOKEN",
        AttributeType::NmTokens => "NMTOKENS",
    };
    let default = match &attribute.default {
        AttributeDefault::Fixed(value) | AttributeDefault::Value(value) => Some(value),
        AttributeDefault::Implied | AttributeDefault::Required => None,
    };
    let mut shown = json!({ "name": attribute.name, "type": kind, "required": attribute.is_required(), "default": default });
    if !attribute.values().is_empty() {
        shown["values"] = json!(attribute.values());
    }
    shown
}
