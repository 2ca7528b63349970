//! The attributes that name a Java class.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use syntax::xml::{Attribute, Element};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClassAttribute {
    attribute: String,
    /// Another attribute, and the value that it must have.
    when: Option<(String, String)>,
    unless: Option<(String, String)>,
    /// The element must be an object, and not nested in one.
    #[serde(default)]
    top_level: bool,
}

pub fn class_attribute_of<'t>(
    element: Element<'t>,
    is_object: impl FnOnce() -> bool,
) -> Option<Attribute<'t>> {
    static ROWS: LazyLock<FxHashMap<String, ClassAttribute>> =
        LazyLock::new(|| super::parse(include_str!("data/class_attributes.toml")));
    let row = ROWS.get(element.name())?;
    let has = |(name, value): &(String, String)| element.attribute(name) == Some(value);
    let applies = row.when.iter().all(has) && !row.unless.iter().any(has) && (!row.top_level || is_object());
    element.find_attribute(&row.attribute).filter(|_| applies)
}
