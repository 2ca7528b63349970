//! How long a value the database stores for a property.

use super::Snapshot;
use crate::mappings::snake_case;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct StorageLimit {
    pub characters: u32,
    /// The path of the mapping or the DDL script that says so.
    pub source: String,
}

impl Snapshot {
    /// The limit on a string property, such as `("Rule", "name")`. None when it has none, or none is known.
    pub fn storage_limit(&self, class: &str, property: &str) -> Option<StorageLimit> {
        let mapping = self.mappings().class(class);
        if let Some(mapping) = mapping
            && let Some(mapped) = mapping.property(property)
        {
            return Some(StorageLimit { characters: mapped.length?, source: mapping.source.clone() });
        }
        let table =
            mapping.map_or_else(|| snake_case(class).to_string(), |mapping| mapping.table.to_string());
        let characters = self.schema().column_length(&format!("spt_{table}"), &snake_case(property))?;
        Some(StorageLimit { characters, source: self.schema().create_scripts().next()?.to_string() })
    }
}
