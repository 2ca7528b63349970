//! What each patch changed, and what differs from each compared install.

use std::collections::{BTreeMap, BTreeSet};

use database::schema::{Change, ChangeKind, Database, Dialect, Schema, Table, diff};

use super::{Page, by_dialects, only_on};
use crate::reference::markdown::{code, code_list};

const SHOWN_TABLES: usize = 80;
const SHOWN_TABLES_PER_COLUMN: usize = 6;
const SHOWN_COLUMNS: usize = 60;

impl<'s> Page<'s> {
    pub(super) fn table_changes(&self, table: &Table) -> String {
        let mut text = String::new();
        for (level, changes) in self.patches() {
            let own = changes.into_iter().filter(|(_, change)| change.table == table.name);
            let lines =
                lines(own.map(|(dialect, change)| (dialect, change.kind.clone())), self.databases.len());
            if !lines.is_empty() {
                text += &format!("\n## Changed by {level}\n\n{lines}");
            }
        }
        text + &self.comparisons(|pairs| {
            let changes = pairs.iter().flat_map(|(old, new)| {
                let [before, after] =
                    [old, new].map(|database| database.table(Some(&table.schema), &table.name));
                diff::of_table(before, after).into_iter().map(|kind| (new.dialect, kind))
            });
            lines(changes, pairs.len())
        })
    }

    /// The inventory's summary: which tables and columns came or went, and which tables changed otherwise.
    pub(super) fn all_changes(&self) -> String {
        let mut text = String::new();
        for (level, changes) in self.patches() {
            let summary = summary(changes.into_iter().map(|(_, change)| change));
            text += &format!("\n## Changed by {level}\n\n{}", or_nothing(summary));
        }
        text + &self.comparisons(|pairs| {
            let changes: Vec<Change> = pairs.iter().flat_map(|(old, new)| diff::between(old, new)).collect();
            summary(&changes)
        })
    }

    /// Each patch level with its changes on every database.
    fn patches(&self) -> Vec<(&'s str, Vec<(Dialect, &'s Change)>)> {
        let mut levels: Vec<(&str, Vec<_>)> = Vec::new();
        for database in &self.databases {
            for patch in &database.patches {
                let changes = patch.changes.iter().map(|change| (database.dialect, change));
                match levels.iter_mut().find(|(level, _)| *level == patch.level) {
                    Some((_, known)) => known.extend(changes),
                    None => levels.push((&patch.level, changes.collect())),
                }
            }
        }
        levels
    }

    /// A section for each compared install. `describe` gets its database and ours, for each dialect that both have.
    fn comparisons(&self, describe: impl Fn(&[(&Database, &Database)]) -> String) -> String {
        let section = |(label, other): (String, &Schema)| {
            let pairs: Vec<_> = self
                .databases
                .iter()
                .filter_map(|&ours| Some((other.database(ours.dialect).ok()?, ours)))
                .collect();
            let body = if pairs.is_empty() {
                "Not known: that install has no readable create script for any of these databases.\n"
                    .to_owned()
            } else if pairs.iter().any(|(theirs, _)| !theirs.unread.is_empty()) {
                or_nothing(describe(&pairs))
                    + "\nSome statements of that install were not read, so this may be incomplete.\n"
            } else {
                or_nothing(describe(&pairs))
            };
            format!("\n## From {label} to {}\n\n{body}", self.schema.version().unwrap_or("this install"))
        };
        self.compared().map(section).collect()
    }
}

fn or_nothing(text: String) -> String {
    if text.is_empty() { "No change.\n".to_owned() } else { text }
}

fn lines(changes: impl Iterator<Item = (Dialect, ChangeKind)>, databases: usize) -> String {
    let mut changes = by_dialects(changes);
    changes.sort();
    changes
        .iter()
        .map(|(kind, dialects)| format!("- {}{}\n", sentence(kind), only_on(dialects, databases)))
        .collect()
}

fn sentence(kind: &ChangeKind) -> String {
    match kind {
        ChangeKind::TableAdded => "Table added".to_owned(),
        ChangeKind::TableRemoved => "Table removed".to_owned(),
        ChangeKind::ColumnAdded(column) => format!("Column {} added", code(column)),
        ChangeKind::ColumnRemoved(column) => format!("Column {} removed", code(column)),
        ChangeKind::TypeChanged { column, from, to } => {
            format!("Column {} was {}, is {}", code(column), code(from), code(to))
        }
        ChangeKind::NullabilityChanged { column, nullable } => {
            format!("Column {} made {}", code(column), if *nullable { "nullable" } else { "not null" })
        }
        ChangeKind::KeyAdded(key) => format!("Added {}", code(key)),
        ChangeKind::KeyRemoved(key) => format!("Removed {}", code(key)),
    }
}

fn summary<'c>(changes: impl IntoIterator<Item = &'c Change>) -> String {
    let mut named: BTreeMap<&ChangeKind, BTreeSet<&str>> = BTreeMap::new();
    let mut otherwise = BTreeSet::new();
    for Change { table, kind } in changes {
        use ChangeKind::*;
        match kind {
            TableAdded | TableRemoved | ColumnAdded(_) | ColumnRemoved(_) => {
                named.entry(kind).or_default().insert(table)
            }
            _ => otherwise.insert(table.as_str()),
        };
    }
    let (whole, mut columns): (Vec<_>, Vec<_>) = named
        .into_iter()
        .partition(|(kind, _)| matches!(kind, ChangeKind::TableAdded | ChangeKind::TableRemoved));
    columns.sort_by_key(|(_, tables)| std::cmp::Reverse(tables.len()));
    let line = |(kind, tables): &(&ChangeKind, BTreeSet<&str>), limit| {
        format!("- {}: {}\n", sentence(kind), code_list(&Vec::from_iter(tables), limit))
    };
    let mut text: String = whole.iter().map(|change| line(change, SHOWN_TABLES)).collect();
    text.extend(columns.iter().take(SHOWN_COLUMNS).map(|change| line(change, SHOWN_TABLES_PER_COLUMN)));
    if columns.len() > SHOWN_COLUMNS {
        text += &format!("- {} more columns, which each table's page shows\n", columns.len() - SHOWN_COLUMNS);
    }
    if !otherwise.is_empty() {
        let tables = code_list(&Vec::from_iter(otherwise), SHOWN_TABLES_PER_COLUMN);
        text += &format!("- Types, keys or indexes changed, as each table's page shows: {tables}\n");
    }
    text
}
