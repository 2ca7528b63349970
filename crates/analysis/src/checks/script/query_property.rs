//! A filter, ordering or projection on a property that the searched class cannot be searched by.

use deployment::model::ObjectConfig;
use deployment::{ClassMapping, PropertyKind};
use syntax::Span;
use syntax::suggest::nearest;

use crate::checks::{Check, Findings, Hook};
use crate::context::{PropertyMention, ScriptContext};
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const QUERY_PROPERTY: Check =
    Check::new("unknown-query-property", Stage::References).on(&[Hook::Script(check)]);

/// What HQL knows of every object or collection.
const BUILT_IN: [&str; 3] = ["id", "class", "size"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let mentions = cx.property_mentions();
    out.extend(mentions.iter().filter_map(|it| Some(follow(cx, it)?.out_of_string(&it.path.map))));
}

/// Walks a dotted path from mapping to mapping. The finding's span is in the path.
fn follow(cx: &ScriptContext<'_>, mention: &PropertyMention<'_>) -> Option<Diagnostic> {
    let mappings = cx.snapshot.mappings();
    let (mut mapping, mut path) = (mappings.class(mention.class)?, mention.path.text.as_str());
    // A leading class name stands for a join.
    if let Some((class, rest)) = path.split_once('.').filter(|_| path.starts_with(char::is_uppercase)) {
        (mapping, path) = (mappings.class(class)?, rest);
    }
    loop {
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        match mapping.property(name).map(|property| &property.kind) {
            Some(PropertyKind::ToOne(Some(class)) | PropertyKind::ToMany(Some(class)))
                if !rest.is_empty() =>
            {
                (mapping, path) = (mappings.class(class)?, rest);
            }
            None if !name.is_empty() && !BUILT_IN.contains(&name) => {
                let start = mention.path.text.len() - path.len();
                return unmapped(cx, mapping, name, Span::new(start, start + name.len()));
            }
            _ => return None,
        }
    }
}

fn unmapped(cx: &ScriptContext<'_>, mapping: &ClassMapping, name: &str, span: Span) -> Option<Diagnostic> {
    let class = &mapping.class;
    if !mapping.complete && may_be_built_in(cx, class, name) {
        return None;
    }
    let config = cx.references.ask(|deployment| Some(deployment.get::<ObjectConfig>(class)?.model));
    let attributes = config.as_ref().map_or(&[][..], |config| &config.attributes);
    let mut namesakes = attributes.iter().filter(|attribute| attribute.name == name).peekable();
    if namesakes.peek().is_some() {
        let message =
            format!("`{name}` is an attribute of {class} that is not searchable, so the search fails");
        let advice =
            "give it an `extendedNumber` or a `namedColumn` in the ObjectConfig, or test it in the script";
        return namesakes.all(|attribute| !attribute.is_searchable()).then(|| {
            QUERY_PROPERTY
                .advisory(span, message)
                .about(Subject::Property(name.to_string()))
                .with_advice(advice)
        });
    }
    let searchable = attributes.iter().filter(|it| it.is_searchable()).map(|it| it.name.as_str());
    let mapped = mapping.properties.iter().map(|it| it.name.as_str());
    let near = nearest(name, mapped.chain(searchable.filter(|_| cx.snapshot.sources().suggestions)), 3);
    // Without the deployment's own ObjectConfig, any name could be one of its attributes.
    let is_extensible = mapping.properties.iter().any(|property| property.extended);
    let is_all_known = !is_extensible || cx.snapshot.objects().export_holds("ObjectConfig");
    (mapping.complete && (is_all_known || !near.is_empty())).then(|| {
        let message = format!("{class} has no property or searchable attribute `{name}`");
        QUERY_PROPERTY
            .advisory(span, message)
            .about(Subject::Property(name.to_string()))
            .with_nearest(span, near)
    })
}

/// With only the extended part of a mapping, a getter is the sign of a property in the rest.
fn may_be_built_in(cx: &ScriptContext<'_>, class: &str, name: &str) -> bool {
    let Some(class) = cx.model.classes.find(&format!("sailpoint.object.{class}")) else { return true };
    cx.model.classes.method_names(class, |_| true).iter().any(|method| {
        method
            .strip_prefix("get")
            .or(method.strip_prefix("is"))
            .is_some_and(|it| it.eq_ignore_ascii_case(name))
    })
}
