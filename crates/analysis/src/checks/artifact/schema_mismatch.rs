//! A part of an application that names an attribute which the application's own schema lacks.

use deployment::artifact::{children_named, entries_of, is_set, listed_maps};
use deployment::model::{Application, Model, Schema};
use deployment::ssb::{could_become, has_token};
use rustc_hash::FxHashSet;
use syntax::suggest::is_misspelling_in_series;
use syntax::xml::{Attribute, Element};

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const SCHEMA_MISMATCH: Check =
    Check::new("schema-mismatch", Stage::References).on(&[Hook::Artifact(check)]);

/// The XML attributes by which a schema picks out one of its own.
const POINTERS: [&str; 4] =
    ["identityAttribute", "displayAttribute", "instanceAttribute", "hierarchyAttribute"];

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for application in cx.artifact.objects_of(Application::CLASS).filter(|it| !is_set(it.element, "template"))
    {
        let elements: Vec<_> = children_named(*application, "Schemas").flat_map(Element::children).collect();
        let schemas: Vec<_> = elements.iter().copied().map(Schema::read).collect();
        // An empty schema is discovered, and a service desk's connector numbers its tickets itself.
        let is_judged = |schema: &Schema| !schema.attributes.is_empty() && schema.object_type != "ticket";
        for (&element, schema) in elements.iter().zip(&schemas).filter(|it| is_judged(it.1)) {
            let pointers = POINTERS.iter().filter_map(|name| element.find_attribute(name));
            out.extend(pointers.filter_map(|pointer| of_pointer(cx, *application, schema, &pointer)));
        }
        if !schemas.is_empty() && schemas.iter().all(|schema| !schema.attributes.is_empty()) {
            let endpoints = entry(entries_of(*application), "connectionParameters").into_iter();
            let defined = Defined::in_all(&schemas);
            endpoints.flat_map(listed_maps).for_each(|endpoint| of_endpoint(cx, &defined, endpoint, out));
        }
    }
}

fn of_pointer(
    cx: &ArtifactContext<'_>,
    application: Element<'_>,
    schema: &Schema,
    pointer: &Attribute<'_>,
) -> Option<Diagnostic> {
    let name = pointer.value;
    if name.is_empty() || Defined::in_all([schema]).may_have(name) {
        return None;
    }
    // Some connectors fill in an attribute that their own template points at and does not define.
    let connector = application.attribute("type").and_then(|ty| cx.references.ask(|it| it.connector(ty)));
    let stock = connector.as_ref().and_then(|it| it.template.schema(&schema.object_type));
    let points_at_nothing = |stock: &Schema| {
        [&stock.identity_attribute, &stock.display_attribute].iter().any(|it| it.as_deref() == Some(name))
            && stock.attribute(name).is_none()
    };
    if stock.is_some_and(points_at_nothing) {
        return None;
    }
    let message = format!("the `{}` of this schema is `{name}`, which it does not define", pointer.name);
    let near = cx.references.budget.nearest(name, || names(schema), 3);
    Some(finding(pointer, message, near).with_advice("name one of its attributes, or define this one"))
}

/// The keys of a Web Services endpoint's response mapping are attributes.
fn of_endpoint(
    cx: &ArtifactContext<'_>,
    defined: &Defined<'_>,
    endpoint: Element<'_>,
    out: &mut Findings<'_>,
) {
    let mapping = entry(endpoint.children(), "resMappingObj").into_iter().flat_map(Element::descendants);
    let value_of = |key| entry(endpoint.children(), key)?.attribute("value").filter(|it| !it.is_empty());
    // What such an endpoint maps is kept for later requests.
    if value_of("operationType") == Some("Custom Authentication") {
        return;
    }
    for key in mapping.filter_map(|entry| entry.find_attribute("key")) {
        if defined.may_have(key.value) {
            continue;
        }
        let near = cx.references.budget.nearest(key.value, || defined.plain.iter().copied(), 3);
        let is_misspelt = near.first().is_some_and(|near| is_misspelling_in_series(key.value, near));
        let advice = match key.value {
            "rootPath" => "move it out of `resMappingObj`, to the endpoint's own entries",
            // A spare key does no harm, and the vendor's own applications have them.
            _ if !is_misspelt || cx.snapshot.objects().vendor_quotes(key.value) => continue,
            _ => "define it in the schema, or remove the mapping",
        };
        let message =
            format!("this endpoint maps `{}`, which no schema of the application defines", key.value);
        out.push(finding(&key, message, near).with_advice(advice));
    }
}

fn finding(name: &Attribute<'_>, message: String, near: Vec<&str>) -> Diagnostic {
    let finding = SCHEMA_MISMATCH.advisory(name.value_span, message);
    finding.about(Subject::Property(name.value.into())).with_nearest(name.value_span, near)
}

fn entry<'t>(mut entries: impl Iterator<Item = Element<'t>>, key: &str) -> Option<Element<'t>> {
    entries.find(|entry| entry.attribute("key") == Some(key))
}

fn names(schema: &Schema) -> impl Iterator<Item = &str> {
    schema.attributes.iter().map(|attribute| attribute.name.as_str())
}

/// The attributes of some schemas.
struct Defined<'s> {
    plain: FxHashSet<&'s str>,
    with_tokens: Vec<&'s str>,
}

impl<'s> Defined<'s> {
    fn in_all(schemas: impl IntoIterator<Item = &'s Schema>) -> Self {
        let (with_tokens, plain): (Vec<_>, Vec<_>) =
            schemas.into_iter().flat_map(names).partition(|it| has_token(it));
        Self { plain: plain.into_iter().collect(), with_tokens }
    }

    fn may_have(&self, name: &str) -> bool {
        has_token(name)
            || self.plain.contains(name)
            || self.with_tokens.iter().any(|own| could_become(own, name))
    }
}
