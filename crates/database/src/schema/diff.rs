//! What differs between two states of one database's schema.

use smol_str::SmolStr;

use super::{Database, Table};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub table: SmolStr,
    pub kind: ChangeKind,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    TableAdded,
    TableRemoved,
    ColumnAdded(SmolStr),
    ColumnRemoved(SmolStr),
    TypeChanged {
        column: SmolStr,
        from: SmolStr,
        to: SmolStr,
    },
    NullabilityChanged {
        column: SmolStr,
        nullable: bool,
    },
    /// An index or a foreign key, by its description.
    KeyAdded(String),
    KeyRemoved(String),
}

/// Every change that leads from `old` to `new`.
pub fn between(old: &Database, new: &Database) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut record = |table: &Table, kinds: Vec<ChangeKind>| {
        changes.extend(kinds.into_iter().map(|kind| Change { table: table.name.clone(), kind }));
    };
    for table in new.tables() {
        record(table, of_table(old.table(Some(&table.schema), &table.name), Some(table)));
    }
    for table in old.tables().filter(|table| new.table(None, &table.name).is_none()) {
        record(table, of_table(Some(table), None));
    }
    changes
}

/// The changes to one table, which either side may lack.
pub fn of_table(old: Option<&Table>, new: Option<&Table>) -> Vec<ChangeKind> {
    match (old, new) {
        (None, Some(_)) => vec![ChangeKind::TableAdded],
        (Some(_), None) => vec![ChangeKind::TableRemoved],
        (Some(old), Some(new)) if old != new => {
            let mut changes = of_columns(old, new);
            changes.extend(keys_only_in(new, old).map(ChangeKind::KeyAdded));
            changes.extend(keys_only_in(old, new).map(ChangeKind::KeyRemoved));
            changes
        }
        _ => Vec::new(),
    }
}

fn of_columns(old: &Table, new: &Table) -> Vec<ChangeKind> {
    let mut changes = Vec::new();
    for now in &new.columns {
        let column = || now.name.clone();
        let Some(before) = old.column(&now.name) else {
            changes.push(ChangeKind::ColumnAdded(column()));
            continue;
        };
        if before.sql_type != now.sql_type {
            let (from, to) = (before.sql_type.clone(), now.sql_type.clone());
            changes.push(ChangeKind::TypeChanged { column: column(), from, to });
        }
        if before.nullable != now.nullable {
            changes.push(ChangeKind::NullabilityChanged { column: column(), nullable: now.nullable });
        }
    }
    let removed = old.columns.iter().filter(|column| new.column(&column.name).is_none());
    changes.extend(removed.map(|column| ChangeKind::ColumnRemoved(column.name.clone())));
    changes
}

/// Names are left out of the comparison: Hibernate generates them, and they change for no reason.
fn keys_only_in<'t>(table: &'t Table, other: &'t Table) -> impl Iterator<Item = String> + 't {
    let indexes = table.indexes.iter().filter(|index| {
        !other.indexes.iter().any(|candidate| candidate.kind == index.kind && candidate.keys == index.keys)
    });
    let foreign_keys = table.foreign_keys.iter().filter(|key| {
        !other
            .foreign_keys
            .iter()
            .any(|candidate| candidate.table == key.table && candidate.columns == key.columns)
    });
    indexes.map(ToString::to_string).chain(foreign_keys.map(ToString::to_string))
}
