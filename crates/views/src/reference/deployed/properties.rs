//! What a filter, a projection or a report may name on a class.

use std::collections::{BTreeMap, BTreeSet};

use database::schema::Table;
use deployment::model::ObjectConfig;
use deployment::{ClassMapping, MappedProperty, PropertyKind};
use java::Class;

use super::wording::{joined, names, paragraph, typed};
use super::{Entry, Pages};
use crate::reference::View;
use crate::reference::markdown::code;

const PACKAGE: &str = "sailpoint.object";

pub(super) fn entries(pages: &Pages<'_>) -> Vec<Entry> {
    let (classes, tables) = (pages.workspace.classpath().classes_in(PACKAGE), tables(pages));
    let names = classes.iter().map(|class| java::simple_name_of(class)).filter(|class| !class.contains('$'));
    let is_stored = |class: &&str| {
        tables.contains_key(&plain(class))
            || pages.workspace.mappings().class(class).is_some_and(|it| it.complete)
    };
    names.filter(is_stored).collect::<BTreeSet<_>>().into_iter().map(Entry::of_install).collect()
}

pub(super) fn page(pages: &Pages<'_>, class: &str) -> Option<View> {
    let mut text = format!("# Properties of {}\n", code(class));
    text += &match pages.workspace.mappings().class(class).filter(|mapping| mapping.complete) {
        Some(mapping) => mapped(mapping),
        None => inferred(
            pages,
            pages.workspace.classpath().class(&format!("{PACKAGE}.{class}")).found()?,
            tables(pages).get(&plain(class))?,
        ),
    };
    if let Some(config) = pages.deployment.get::<ObjectConfig>(class) {
        let those = |keep: fn(bool, bool) -> bool| {
            let own = config.attributes.iter().filter(|it| !it.is_built_in);
            names(own.filter(|it| keep(it.is_searchable(), it.is_multi)).map(|it| &it.name))
        };
        text +=
            &paragraph("Searchable attributes", &those(|is_searchable, is_multi| is_searchable && !is_multi));
        text += &paragraph(
            "Attributes with many values, which a table of their own holds",
            &those(|_, is_multi| is_multi),
        );
        text += &paragraph("Attributes that cannot be searched", &those(|is_searchable, _| !is_searchable));
    }
    Some(View::plain(text))
}

fn mapped(mapping: &ClassMapping) -> String {
    let those = |describe: fn(&MappedProperty) -> Option<String>| {
        joined(mapping.properties.iter().filter(|it| !it.extended).filter_map(describe))
    };
    let values = those(|it| {
        if let PropertyKind::Value(ty) = &it.kind {
            Some(typed(&it.name, ty.as_deref().map(java::simple_name_of), &[]))
        } else {
            None
        }
    });
    let joins = those(|it| match &it.kind {
        PropertyKind::ToOne(class) => Some(typed(&it.name, class.as_deref(), &[])),
        PropertyKind::ToMany(class) => Some(typed(&it.name, class.as_deref(), &[(true, "many")])),
        PropertyKind::Value(_) | PropertyKind::Component => None,
    });
    "\nFrom its Hibernate mapping.\n".to_owned()
        + &paragraph("Values", &values)
        + &paragraph("Joins, to follow with a dot", &joins)
}

/// A getter with a column of its name is nearly always mapped. A collection has no column to confirm it.
fn inferred(pages: &Pages<'_>, class: &Class, table: &Table) -> String {
    let columns: BTreeSet<_> = table.columns.iter().map(|column| plain(&column.name)).collect();
    let (mut stored, mut collections) = (BTreeSet::new(), BTreeSet::new());
    for getter in pages.workspace.classpath().all_methods(class).iter().filter(|it| it.params.is_empty()) {
        let rest = getter.name.strip_prefix("get").or_else(|| getter.name.strip_prefix("is"));
        let Some((first, rest)) = rest.and_then(|rest| rest.split_at_checked(1)) else { continue };
        let property = first.to_lowercase() + rest;
        let returned = getter.returns.class_name().map(java::simple_name_of);
        let element = getter
            .returns
            .args()
            .first()
            .and_then(|it| it.class_name())
            .filter(|it| java::package_of(it) == PACKAGE);
        if columns.contains(&plain(&property)) || columns.contains(&(plain(&property) + "id")) {
            stored.insert(typed(&property, returned.or(Some(&getter.returns.to_string())), &[]));
        } else if let (Some("List" | "Set"), Some(element)) = (returned, element) {
            collections.insert(typed(&property, Some(element), &[]));
        }
    }
    format!(
        "\nThe install has no mapping of it, so this is inferred from its getters and from {}.\n",
        code(&table.name)
    ) + &paragraph("With a column", &joined(stored))
        + &paragraph("Collections, of which some are computed and cannot be searched", &joined(collections))
}

/// By the [`plain`] name of the class that each stores.
fn tables<'a>(pages: &Pages<'a>) -> BTreeMap<String, &'a Table> {
    let databases = pages.workspace.schema().databases().unwrap_or_default();
    let all = databases.into_iter().take(1).flat_map(|database| database.tables());
    all.filter_map(|table| Some((plain(table.name.strip_prefix("spt_")?), table))).collect()
}

/// The same for a Java name and the column or table that is named after it.
fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}
