//! The parts of a table's definition: columns, keys and indexes.

use smol_str::SmolStr;

use super::cursor::{Cursor, Parsed, UNKNOWN_FORM};
use super::lexer::Token;
use crate::schema::{Column, Dialect, ForeignKey, Index, IndexKey, IndexKind, Table};

/// The words that end a column's type.
const COLUMN_OPTIONS: &[&str] = &[
    "not",
    "null",
    "default",
    "unique",
    "primary",
    "constraint",
    "references",
    "generated",
    "as",
    "check",
    "collate",
    "identity",
    "auto_increment",
    "comment",
    "after",
    "first",
    "using",
    "with values",
    "with default",
    "character set",
];

/// A column as one statement gives it. A change to a column may leave either part out.
pub(super) struct Definition {
    pub(super) sql_type: SmolStr,
    pub(super) nullable: Option<bool>,
    upper_of: Option<SmolStr>,
}

/// Adds one item of a `create table` list, or what follows `add`.
pub(super) fn add(table: &mut Table, mut item: Cursor<'_>, dialect: Dialect) -> Parsed<()> {
    let name = if item.eat("constraint") { Some(item.name()?) } else { None };
    if item.eat("primary key") {
        add_named_index(table, name, IndexKind::PrimaryKey, item)
    } else if item.eat("unique") {
        item.eat_any(&["key", "index"]);
        add_named_index(table, name, IndexKind::Unique, item)
    } else if dialect == Dialect::MySql && item.eat_any(&["key", "index"]) {
        add_named_index(table, name, IndexKind::Plain, item)
    } else if item.eat("foreign key") {
        if !item.at_symbol(b'(') {
            item.name()?;
        }
        let columns = item.group()?.items().map(|mut column| column.name()).collect::<Parsed<_>>()?;
        item.expect("references")?;
        add_foreign_key(table, ForeignKey { name, columns, table: item.qualified()?.name });
        Ok(())
    } else if item.at_any(&["check", "default"]) {
        Ok(())
    } else if name.is_none() {
        add_column(table, item)
    } else {
        Err(UNKNOWN_FORM)
    }
}

pub(super) fn add_column(table: &mut Table, mut item: Cursor<'_>) -> Parsed<()> {
    item.eat("if not exists");
    let name = item.name()?;
    let Definition { sql_type, nullable, upper_of } = definition(table, &name, item)?;
    if sql_type.is_empty() && !item.at_any(&["generated", "as"]) {
        return Err("a column has no type");
    }
    let column = Column {
        nullable: nullable.unwrap_or(true) && !is_in_primary_key(table, &name),
        name,
        sql_type,
        upper_of,
    };
    match table.columns.iter_mut().find(|existing| existing.name == column.name) {
        Some(existing) => *existing = column,
        None => table.columns.push(column),
    }
    Ok(())
}

/// Reads what follows a column's name, and gives the table any key declared there.
pub(super) fn definition(table: &mut Table, column: &SmolStr, mut item: Cursor<'_>) -> Parsed<Definition> {
    let start = item.0;
    while !item.is_empty() && !item.at_any(COLUMN_OPTIONS) {
        item.skip()?;
    }
    let sql_type = Cursor(&start[..start.len() - item.0.len()]).spelled();
    let mut definition = Definition { sql_type, nullable: None, upper_of: None };
    let own_key =
        |kind| Index { name: None, kind, keys: vec![IndexKey { column: column.clone(), upper: false }] };
    while !item.is_empty() {
        if item.eat("not null") {
            definition.nullable = Some(false);
        } else if item.eat("null") {
            definition.nullable = Some(true);
        } else if item.eat("primary key") {
            add_index(table, own_key(IndexKind::PrimaryKey));
        } else if item.eat("unique") {
            add_index(table, own_key(IndexKind::Unique));
        } else if item.eat("references") {
            let key = ForeignKey { name: None, columns: vec![column.clone()], table: item.qualified()?.name };
            add_foreign_key(table, key);
        } else if item.eat("as") && item.at_symbol(b'(') {
            definition.upper_of = index_key(item.group()?).ok().filter(|key| key.upper).map(|key| key.column);
        } else if !item.eat_any(&["default null", "set null"]) {
            item.skip()?;
        }
    }
    Ok(definition)
}

/// Reads an optional name and the list of keys.
pub(super) fn add_named_index(
    table: &mut Table,
    mut name: Option<SmolStr>,
    kind: IndexKind,
    mut item: Cursor<'_>,
) -> Parsed<()> {
    item.eat_any(&["clustered", "nonclustered"]);
    if !item.at_symbol(b'(') {
        name = Some(item.name()?);
    }
    // Oracle adds a constant as the last key, so that nulls are indexed too.
    let is_column = |key: &Cursor<'_>| !matches!(key.0, [Token::Text(_)]);
    let mut keys = item.group()?.items().filter(is_column).map(index_key).collect::<Parsed<Vec<_>>>()?;
    for key in &mut keys {
        if let Some(source) = table.column(&key.column).and_then(|column| column.upper_of.clone()) {
            *key = IndexKey { column: source, upper: true };
        }
    }
    add_index(table, Index { name, kind, keys });
    Ok(())
}

fn index_key(mut item: Cursor<'_>) -> Parsed<IndexKey> {
    while item.at_symbol(b'(') {
        item.advance();
    }
    let name = item.name()?;
    if !item.at_symbol(b'(') {
        return Ok(IndexKey { column: name, upper: false });
    }
    let mut argument = item.group()?;
    let first = argument.name()?;
    match name.as_str() {
        "upper" | "ucase" if argument.is_empty() => Ok(IndexKey { column: first, upper: true }),
        // MySQL's `name(255)` indexes a prefix of the column.
        _ if first.bytes().all(|byte| byte.is_ascii_digit()) => Ok(IndexKey { column: name, upper: false }),
        _ => Err("an index key is an expression other than upper(column)"),
    }
}

/// A unique constraint and an index may share a name, as may MySQL's index and foreign key.
fn add_index(table: &mut Table, index: Index) {
    if index.kind == IndexKind::PrimaryKey {
        let keyed =
            table.columns.iter_mut().filter(|column| index.keys.iter().any(|key| key.column == column.name));
        keyed.for_each(|column| column.nullable = false);
    }
    let replaces = |existing: &&mut Index| {
        existing.kind == index.kind
            && (index.kind == IndexKind::PrimaryKey
                || existing.name == index.name && (index.name.is_some() || existing.keys == index.keys))
    };
    match table.indexes.iter_mut().find(replaces) {
        Some(existing) => *existing = index,
        None => table.indexes.push(index),
    }
}

fn add_foreign_key(table: &mut Table, key: ForeignKey) {
    table.foreign_keys.retain(|existing| existing.name != key.name || key.name.is_none() && *existing != key);
    table.foreign_keys.push(key);
}

pub(super) fn is_in_primary_key(table: &Table, column: &str) -> bool {
    table.primary_key().is_some_and(|index| index.keys.iter().any(|key| key.column == column))
}
