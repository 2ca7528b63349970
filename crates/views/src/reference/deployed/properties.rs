//! What a filter, a projection or a report may name on a class.

use deployment::stored::{Basis, Content, Property, Storage};

use super::wording::{joined, paragraph, typed};
use super::{Entry, Pages};
use crate::reference::View;
use crate::reference::markdown::code;

pub(super) fn entries(pages: &Pages<'_>) -> Vec<Entry> {
    pages.workspace.stored_class_names().into_iter().map(Entry::of_install).collect()
}

pub(super) fn page(pages: &Pages<'_>, class: &str) -> Option<View> {
    let stored = pages.deployment.query_class(class)?;
    let basis = match &stored.basis {
        Basis::Mapping => "From its Hibernate mapping.".to_owned(),
        Basis::Table(table) => {
            format!(
                "The install has no mapping of it, so this is inferred from its getters and from {}.",
                code(table)
            )
        }
        Basis::Getters => return None,
    };
    let those = |keep: fn(&Property) -> bool| {
        let named = stored.properties.iter().filter(|(name, property)| keep(property) && !is_a_slot(name));
        joined(named.map(|(name, property)| described(name, property)))
    };
    let paragraphs = [
        paragraph("Values", &those(|it| it.storage == Storage::Stored && !is_a_join(it))),
        paragraph("Joins, to follow with a dot", &those(|it| it.storage == Storage::Stored && is_a_join(it))),
        paragraph("Not known to be searchable", &those(|it| it.storage == Storage::Unsure)),
        paragraph("Attributes that cannot be searched", &those(|it| it.storage == Storage::Unsearchable)),
    ];
    Some(View::plain(format!("# Properties of {}\n\n{basis}\n{}", code(class), paragraphs.concat())))
}

fn is_a_join(property: &Property) -> bool {
    matches!(property.content, Content::Objects(_))
}

/// A numbered column, which is shown under the name of the attribute that it holds.
fn is_a_slot(name: &str) -> bool {
    name.starts_with("extended") && name.ends_with(|c: char| c.is_ascii_digit())
}

fn described(name: &str, property: &Property) -> String {
    let ty = match (&property.content, &property.ty) {
        (Content::Objects(class), _) => Some(class.to_string()),
        (_, ty) => ty
            .as_ref()
            .map(|ty| ty.class_name().map_or_else(|| ty.to_string(), |it| java::simple_name_of(it).into())),
    };
    typed(name, ty.as_deref(), &[(property.is_many, "many")])
}
