//! What queries may name beyond what an install shows, and which class each filter is over.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use smol_str::SmolStr;

pub static QUERIES: LazyLock<QueryFacts> = LazyLock::new(|| table!("queries"));

type Table<T = SmolStr> = FxHashMap<SmolStr, T>;

/// Classes go by their simple names. `data/queries.toml` explains each table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QueryFacts {
    pub task_filters: Table,
    pub identity_tasks: Vec<String>,
    pub filter_scripts: Table<Vec<SmolStr>>,
    pub data_sources: Table<DataSourceFacts>,
    pub filter_elements: Table,
    pub extended_by: Table,
    pub(crate) tables: Table,
    pub(crate) columns: Table<Table>,
    pub(crate) collections: Table<Table>,
    grids: Table<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DataSourceFacts {
    pub classes: Vec<SmolStr>,
    #[serde(default)]
    pub fields: Vec<SmolStr>,
}

impl QueryFacts {
    /// The class whose properties the columns under this key of the UIConfig name.
    pub fn class_of_grid<'a>(&'a self, key: &'a str) -> Option<&'a str> {
        let listed = self.grids.iter().find(|(_, keys)| keys.iter().any(|it| it == key));
        listed
            .map(|(class, _)| class.as_str())
            .or_else(|| key.strip_prefix("debug")?.strip_suffix("GridColumns"))
    }
}
