//! The attributes that an ObjectConfig gives its class.

use std::sync::Arc;

use deployment::artifact::is_set;
use smol_str::SmolStr;
use syntax::xml::Element;

#[derive(Clone)]
pub(crate) struct ConfiguredAttribute {
    pub name: SmolStr,
    pub is_searchable: bool,
}

pub(super) fn of(config: Element<'_>) -> Arc<[ConfiguredAttribute]> {
    let attribute = |it: Element<'_>| {
        // Attributes with many values are searched through a table of their own.
        let is_flagged = ["namedColumn", "multi", "standard", "system"].iter().any(|flag| is_set(it, flag));
        let is_searchable = is_flagged || numbered_slot(it).is_some();
        Some(ConfiguredAttribute { name: it.attribute("name")?.into(), is_searchable })
    };
    config.children().filter_map(attribute).collect()
}

/// The mapped property that holds a numbered attribute.
pub(crate) fn numbered_slot(attribute: Element<'_>) -> Option<String> {
    let number = attribute.attribute("extendedNumber")?.parse::<u32>().ok().filter(|&number| number > 0)?;
    let is_identity =
        matches!(attribute.attribute("type"), Some("sailpoint.object.Identity" | "Identity" | "identity"));
    Some(format!("extended{}{number}", if is_identity { "Identity" } else { "" }))
}
