//! A few entries that replace one of the install's shared objects, where they were meant to be merged into it.

use std::collections::BTreeSet;

use deployment::Layer;
use deployment::artifact::{Role, children_named, entries_of, key_or_name, value_span};
use deployment::facts::traits_of;
use syntax::text::listed;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const REPLACED: Check =
    Check::new("replaced-singleton", Stage::References).on(&[Hook::Artifact(check)]);

/// A whole copy keeps more than one in so many of the stock entries, even from a much older version.
const ONE_IN: usize = 4;

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let objects =
        cx.artifact.objects.iter().filter(|it| it.role == Role::Whole && traits_of(it.class()).shared);
    out.extend(objects.filter_map(|object| of_object(cx, object.element)));
}

fn of_object(cx: &ArtifactContext<'_>, object: Element<'_>) -> Option<Diagnostic> {
    let (class, name) = (object.name(), object.attribute("name")?);
    let stock =
        cx.snapshot.objects().imported(Layer::Stock, class, name).into_iter().rfind(|it| !it.merge)?;
    let stock = cx.references.read(stock, |it| contents(it.element))?;
    let own = contents(object);
    let lost: Vec<_> = stock.difference(&own).collect();
    ((stock.len() - lost.len()) * ONE_IN < stock.len()).then(|| {
        let message = format!("this replaces the whole {class} `{name}`, which loses {}", listed(lost, 3));
        REPLACED
            .advisory(value_span(object, "name"), message)
            .about(Subject::object(class, name))
            .with_advice("put it in `<sailpoint><ImportAction name=\"merge\">`")
    })
}

/// The names of its entries, attributes and audit actions.
fn contents(object: Element<'_>) -> BTreeSet<String> {
    let actions = children_named(object, "AuditActions").flat_map(Element::children);
    let parts = entries_of(object).chain(children_named(object, "ObjectAttribute")).chain(actions);
    parts.filter_map(key_or_name).map(|key| key.value.to_owned()).collect()
}
