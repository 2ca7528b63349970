//! The types of application, as their templates describe them.

use std::collections::BTreeMap;

use deployment::model::{Configuration, Model};

use super::applications::schema;
use super::wording::{joined, name, names, paragraph, section};
use super::{Entry, Pages};
use crate::reference::View;

const REGISTRY: &str = "ConnectorRegistry";

pub(super) fn entries(pages: &Pages<'_>) -> Vec<Entry> {
    let registry = pages.deployment.get::<Configuration>(REGISTRY).filter(|it| it.is_customised());
    let place = pages.definition(Configuration::CLASS, REGISTRY).map(|it| pages.place(it));
    let registered = registry.iter().flat_map(|it| &it.connectors).map(|it| (&it.ty, place.clone()));
    // An exported registry repeats the install's.
    let all: BTreeMap<_, _> =
        registered.chain(pages.objects().connectors().iter().map(|it| (&it.ty, None))).collect();
    all.into_iter().map(|(ty, place)| Entry { place, ..Entry::of_install(ty.as_str()) }).collect()
}

pub(super) fn page(pages: &Pages<'_>, ty: &str) -> Option<View> {
    let connector = pages.deployment.connector(ty)?;
    let (free, choices): (Vec<_>, Vec<_>) =
        connector.settings.iter().partition(|(_, values)| values.is_empty());
    let choices = choices.iter().map(|(key, values)| format!("{}: {}", name(key), names(*values)));
    let template = &connector.template;
    let index = format!(
        "# Connector type {}\n\nFrom its template. The connector may read other keys too.\n",
        name(ty)
    ) + &paragraph("Connector", &names(&template.connector))
        + &paragraph("Features", &names(&template.features))
        + &paragraph("Settings", &names(free.iter().map(|(key, _)| key)))
        + &section("Settings with allowed values", choices);
    let schemas = joined(template.schemas.iter().map(|it| name(&it.object_type)));
    let whole = index.clone() + &section("Schemas", template.schemas.iter().map(schema));
    Some(View::plain(whole).with_index(index + &paragraph("Schemas", &schemas)))
}
