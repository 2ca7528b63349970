//! One table: its columns on each database, its keys and indexes, and how to search it.

use std::collections::{BTreeMap, BTreeSet};

use database::schema::{Dialect, Table};

use super::{Page, Versions, by_dialects, only_on};
use crate::reference::markdown::{code, code_list};

const SHOWN_REFERRERS: usize = 12;

impl Page<'_> {
    pub(super) fn table(&self, versions: &Versions<'_>) -> String {
        let table = versions[0].1;
        let mut text = format!("# {}\n\n{}", code(&table.qualified_name()), self.title());
        let dialects: Vec<Dialect> = versions.iter().map(|(dialect, _)| *dialect).collect();
        if dialects.len() < self.databases.len() {
            text += &format!(", on {} only", Dialect::list(&dialects));
        }
        text += if table.is_extensible() { ". Extended attributes can add more columns.\n" } else { ".\n" };
        text + &columns(versions)
            + &upper_advice(versions)
            + &self.table_changes(table)
            + &indexes(versions)
            + &self.referrers(table)
    }

    fn referrers(&self, target: &Table) -> String {
        let mut by_columns: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
        for table in self.databases.iter().flat_map(|database| database.tables()) {
            for key in table.foreign_keys.iter().filter(|key| key.table == target.name) {
                by_columns.entry(key.columns.join(", ")).or_default().insert(&table.name);
            }
        }
        let lines = by_columns.into_iter().map(|(columns, tables)| {
            format!("- {} in {}\n", code(&columns), code_list(&Vec::from_iter(tables), SHOWN_REFERRERS))
        });
        section("Referenced by", lines.collect())
    }
}

fn section(heading: &str, body: String) -> String {
    if body.is_empty() { body } else { format!("\n## {heading}\n\n{body}") }
}

/// In the first database's order, then those that only the others have.
fn column_names<'t>(versions: &Versions<'t>) -> Vec<&'t str> {
    let mut names = Vec::new();
    for column in versions.iter().flat_map(|(_, table)| &table.columns) {
        if !names.contains(&column.name.as_str()) {
            names.push(column.name.as_str());
        }
    }
    names
}

fn dialects_where(versions: &Versions<'_>, holds: impl Fn(&Table) -> bool) -> Vec<Dialect> {
    versions.iter().filter(|(_, table)| holds(table)).map(|(dialect, _)| *dialect).collect()
}

fn columns(versions: &Versions<'_>) -> String {
    let headings: String = versions.iter().map(|(dialect, _)| format!(" {dialect} |")).collect();
    let mut text = format!("\n| Column |{headings} Null | Notes |\n|{}\n", "---|".repeat(versions.len() + 3));
    for name in column_names(versions) {
        text += &format!("| {} |", code(name));
        for (_, table) in versions {
            text += &match table.column(name) {
                None => " absent |".to_owned(),
                Some(column) if column.sql_type.is_empty() => " generated |".to_owned(),
                Some(column) => format!(" {} |", type_cell(&column.sql_type)),
            };
        }
        let present = dialects_where(versions, |table| table.column(name).is_some());
        let required =
            dialects_where(versions, |table| table.column(name).is_some_and(|column| !column.nullable));
        let null = if required.is_empty() {
            "yes".to_owned()
        } else {
            format!("no{}", only_on(&required, present.len()))
        };
        text += &format!(" {null} | {} |\n", notes(versions, name).join("; "));
    }
    text
}

/// Ordinary types stand bare, since a wide table has hundreds of these cells.
fn type_cell(sql_type: &str) -> String {
    let is_plain = sql_type.chars().all(|c| c.is_ascii_alphanumeric() || "(), ".contains(c));
    if is_plain { sql_type.to_owned() } else { code(sql_type) }
}

fn notes(versions: &Versions<'_>, name: &str) -> Vec<String> {
    let facts = versions.iter().flat_map(|&(dialect, table)| {
        let is_primary =
            table.primary_key().is_some_and(|index| index.keys.iter().any(|key| key.column == name));
        let foreign_keys =
            table.foreign_keys.iter().filter(|key| key.columns.iter().any(|column| column == name));
        let source = table.column(name).and_then(|column| column.upper_of.as_ref());
        let notes = is_primary.then(|| "primary key".to_owned()).into_iter();
        let notes = notes.chain(foreign_keys.map(|key| format!("references {}", code(&key.table))));
        notes
            .chain(source.map(|source| format!("upper case of {}", code(source))))
            .map(move |note| (dialect, note))
    });
    let mut notes: Vec<String> = by_dialects(facts)
        .into_iter()
        .map(|(note, dialects)| note + &only_on(&dialects, versions.len()))
        .collect();
    let needed = dialects_where(versions, |table| table.needs_upper(name));
    let optional = dialects_where(versions, |table| table.has_upper_index(name) && !table.needs_upper(name));
    if !needed.is_empty() {
        notes.push(format!("**UPPER()** on {}", Dialect::list(&needed)));
    }
    if !optional.is_empty() {
        notes.push(format!("indexed both bare and in UPPER() on {}", Dialect::list(&optional)));
    }
    notes
}

fn upper_advice(versions: &Versions<'_>) -> String {
    let mut marked = column_names(versions);
    marked.retain(|name| versions.iter().any(|(_, table)| table.needs_upper(name)));
    let bare_on = |name: &str| {
        dialects_where(versions, |table| table.has_plain_index(name) && !table.has_upper_index(name))
    };
    let is_numbered = |name: &str| name.ends_with(|c: char| c.is_ascii_digit());
    let Some(example) = marked.into_iter().max_by_key(|name| (!is_numbered(name), !bare_on(name).is_empty()))
    else {
        return String::new();
    };
    let mut text = format!(
        "A column marked **UPPER()** is indexed only in upper case on those databases, so `column = ?` cannot use its \
         index. Wrap both sides: {}.",
        code(&format!("WHERE UPPER({example}) = UPPER(?)"))
    );
    let plain = bare_on(example);
    if !plain.is_empty() {
        text += &format!(
            " On {} leave UPPER() out, because the index there holds the bare column.",
            Dialect::list(&plain)
        );
    }
    section("Searching by index", text + "\n")
}

fn indexes(versions: &Versions<'_>) -> String {
    let all = || {
        versions.iter().flat_map(|&(dialect, table)| table.indexes.iter().map(move |index| (dialect, index)))
    };
    let mut groups: Vec<(Vec<Dialect>, Vec<String>)> = Vec::new();
    for ((kind, keys), dialects) in
        by_dialects(all().map(|(dialect, index)| (dialect, (index.kind, &index.keys))))
    {
        let alike: Vec<_> =
            all().map(|(_, index)| index).filter(|index| index.kind == kind && index.keys == *keys).collect();
        let names: BTreeSet<&str> = alike.iter().filter_map(|index| index.name.as_deref()).collect();
        let line =
            format!("- {} {}", code(&alike[0].to_string()), code_list(&Vec::from_iter(names), usize::MAX));
        let line = format!("{}\n", line.trim_end());
        match groups.iter_mut().find(|(known, _)| *known == dialects) {
            Some((_, lines)) => lines.push(line),
            None => groups.push((dialects, vec![line])),
        }
    }
    groups.sort_by_key(|(dialects, _)| std::cmp::Reverse(dialects.len()));
    let parts = groups
        .into_iter()
        .map(|(dialects, lines)| format!("{}:\n\n{}", Dialect::list(&dialects), lines.concat()));
    let mut parts: Vec<String> = parts.collect();
    if versions.iter().any(|(dialect, table)| *dialect == Dialect::MySql && !table.foreign_keys.is_empty()) {
        parts.push("MySQL also indexes each foreign key, whether or not the script says so.\n".to_owned());
    }
    section("Indexes", parts.join("\n"))
}
