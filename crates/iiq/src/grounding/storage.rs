//! How long a value the database stores for a property.

use super::Snapshot;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct StorageLimit {
    pub characters: u32,
    /// The path of the mapping or the DDL script that says so.
    pub source: String,
}

impl Snapshot {
    /// The limit on a string property, such as `("Rule", "name")`. None when it has none, or none is known.
    pub fn storage_limit(&self, class: &str, property: &str) -> Option<StorageLimit> {
        let mapping = self.mappings().class(class)?;
        Some(StorageLimit { characters: mapping.property(property)?.length?, source: mapping.source.clone() })
    }
}
