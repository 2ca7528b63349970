//! What the database stores of a class, and how long a value it stores for a property.

use std::sync::Arc;

use smol_str::SmolStr;

use super::Snapshot;
use crate::mappings::snake_case;
use crate::stored::{Evidence, StoredClass};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct StorageLimit {
    pub characters: u32,
    /// The path of the mapping or the DDL script that says so.
    pub source: String,
}

impl Snapshot {
    /// By its simple name. None when there is neither a whole mapping nor such a class in `sailpoint.object`.
    pub fn stored_class(&self, name: &str) -> Option<Arc<StoredClass>> {
        self.platform.stored.get(self.storage_evidence(), name)
    }

    /// A second opinion, from the getters and the DDL even where there is a mapping.
    pub fn inferred_class(&self, name: &str) -> Option<Arc<StoredClass>> {
        self.platform.stored.inferred(self.storage_evidence(), name)
    }

    /// The classes that have a whole mapping or a table, sorted.
    pub fn stored_class_names(&self) -> Vec<SmolStr> {
        self.platform.stored.names(self.storage_evidence())
    }

    fn storage_evidence(&self) -> Evidence<'_> {
        Evidence { classpath: self.classpath(), mappings: self.mappings(), schema: self.schema() }
    }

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
