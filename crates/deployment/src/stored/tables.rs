//! Which table stores which class, and which tables refer to it.

use database::schema::Schema;
use java::Classpath;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::PACKAGE;
use crate::facts::QUERIES;

#[derive(Default)]
pub(super) struct Tables {
    all: Vec<Table>,
    by_class: FxHashMap<SmolStr, usize>,
}

pub(super) struct Table {
    pub name: SmolStr,
    pub plain: String,
    /// None for the table of a collection.
    pub class: Option<SmolStr>,
    pub columns: Vec<Column>,
}

pub(super) struct Column {
    pub name: SmolStr,
    pub plain: String,
    /// The table that its foreign key leads to.
    pub refers_to: Option<SmolStr>,
}

/// The same for a Java name and for the column or table that is named after it.
pub(super) fn plain(name: &str) -> String {
    name.strip_prefix("spt_").unwrap_or(name).replace('_', "").to_lowercase()
}

impl Tables {
    /// Reads one database's scripts: all are generated from the same mappings.
    pub fn of(schema: &Schema, classpath: &Classpath) -> Self {
        let Some(database) = schema.dialects().find_map(|it| schema.database(it).ok()) else {
            return Self::default();
        };
        let classes = classpath.classes_in(PACKAGE);
        let named = classes.iter().filter(|it| !it.contains('$')).map(|it| java::simple_name_of(it));
        let listed = QUERIES.tables.iter().map(|(class, table)| (plain(table), class.as_str()));
        let classes: FxHashMap<_, _> = named.map(|class| (plain(class), class)).chain(listed).collect();
        let tables = database.tables().map(|table| {
            let column = |name: &SmolStr| {
                let key = table
                    .foreign_keys
                    .iter()
                    .find(|key| key.columns.iter().any(|it| it.eq_ignore_ascii_case(name)));
                Column {
                    name: name.to_lowercase().into(),
                    plain: plain(&name.to_lowercase()),
                    refers_to: key.map(|key| key.table.to_lowercase().into()),
                }
            };
            let name = SmolStr::from(table.name.to_lowercase());
            Table {
                class: classes.get(&plain(&name)).map(|&class| class.into()),
                columns: table
                    .columns
                    .iter()
                    .filter(|it| it.upper_of.is_none())
                    .map(|it| column(&it.name))
                    .collect(),
                plain: plain(&name),
                name,
            }
        });
        let all: Vec<_> = tables.collect();
        let by_class = all.iter().enumerate().filter_map(|(at, it)| Some((it.class.clone()?, at))).collect();
        Self { all, by_class }
    }

    pub fn classes(&self) -> impl Iterator<Item = &SmolStr> {
        self.by_class.keys()
    }

    pub fn of_class(&self, class: &str) -> Option<&Table> {
        self.by_class.get(class).map(|&at| &self.all[at])
    }

    pub fn class_in(&self, table: &str) -> Option<&SmolStr> {
        self.all.iter().find(|it| it.name == table)?.class.as_ref()
    }

    /// The tables that can hold the elements of a collection of `owner`'s.
    pub fn children_of<'a>(&'a self, owner: &'a Table) -> impl Iterator<Item = &'a Table> {
        self.all.iter().filter(|table| table.refers_to(owner))
    }
}

impl Table {
    /// Nearly every table has an owner and a scope, which make no collection.
    pub fn refers_to(&self, other: &Self) -> bool {
        let mut keys =
            self.columns.iter().filter(|it| !matches!(it.name.as_str(), "owner" | "assigned_scope"));
        keys.any(|it| it.refers_to.as_ref() == Some(&other.name))
    }
}
