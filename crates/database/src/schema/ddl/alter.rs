//! The actions of `alter table` that change one table, in all five spellings.

use smol_str::SmolStr;

use super::cursor::{Cursor, Parsed, UNKNOWN_FORM};
use super::elements;
use crate::schema::{Dialect, IndexKind, Table};

const NO_SUCH_COLUMN: &str = "it changes a column that no earlier statement made";

/// Actions and table options that change nothing which we record.
const NO_EFFECT: &[&str] = &[
    "owner to",
    "engine",
    "convert to",
    "character set",
    "default character set",
    "row_format",
    "algorithm",
    "lock",
    "check constraint",
    "nocheck constraint",
    "enable",
    "disable",
    "move",
    "auto_increment",
];

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Add,
    Drop,
    Modify,
}

pub(super) fn apply(table: &mut Table, mut actions: Cursor<'_>, dialect: Dialect) -> Parsed<()> {
    actions.eat_any(&["with nocheck", "with check"]);
    // SQL Server says the verb once: `add a int, b int`.
    let mut verb = None;
    for mut action in actions.items() {
        if action.eat("add") {
            verb = Some(Verb::Add);
        } else if action.eat("drop") {
            verb = Some(Verb::Drop);
        } else if action.eat_any(&["modify", "alter"]) {
            verb = Some(Verb::Modify);
        } else if action.eat("rename") {
            rename(table, action)?;
            continue;
        } else if action.eat("change") {
            action.eat("column");
            let old = action.name()?;
            rename_column(table, &old, &{ action }.name()?)?;
            modify(table, action, dialect)?;
            continue;
        } else if action.at_any(NO_EFFECT) {
            continue;
        }
        let is_column = action.eat("column");
        // Oracle groups several: `add (a int, b int)`.
        let items = if action.at_symbol(b'(') { action.group()? } else { action };
        for item in items.items() {
            match verb.ok_or(UNKNOWN_FORM)? {
                Verb::Add if is_column => elements::add_column(table, item)?,
                Verb::Add => elements::add(table, item, dialect)?,
                Verb::Drop if is_column => drop_column(table, item)?,
                Verb::Drop => drop_part(table, item)?,
                Verb::Modify => modify(table, item, dialect)?,
            }
        }
    }
    Ok(())
}

fn modify(table: &mut Table, mut item: Cursor<'_>, dialect: Dialect) -> Parsed<()> {
    let name = item.name()?;
    let position = table.columns.iter().position(|column| column.name == name).ok_or(NO_SUCH_COLUMN)?;
    let (sql_type, nullable) = if item.eat("set not null") {
        (SmolStr::default(), Some(false))
    } else if item.eat("drop not null") {
        (SmolStr::default(), Some(true))
    } else if item.at_any(&["set default", "drop default"]) {
        return Ok(());
    } else if !item.eat_any(&["set data type", "type"]) && item.at_any(&["set", "drop"]) {
        return Err(UNKNOWN_FORM);
    } else {
        let definition = elements::definition(table, &name, item)?;
        // These two take a whole new definition, in which silence means nullable.
        let restates = matches!(dialect, Dialect::MySql | Dialect::SqlServer);
        (definition.sql_type, definition.nullable.or(restates.then_some(true)))
    };
    let is_keyed = elements::is_in_primary_key(table, &name);
    let column = &mut table.columns[position];
    if !sql_type.is_empty() {
        column.sql_type = sql_type;
    }
    column.nullable = nullable.unwrap_or(column.nullable) && !is_keyed;
    Ok(())
}

fn drop_part(table: &mut Table, mut item: Cursor<'_>) -> Parsed<()> {
    if item.eat("primary key") {
        table.indexes.retain(|index| index.kind != IndexKind::PrimaryKey);
    } else if item.at("unique") && Cursor(&item.0[1..]).at_symbol(b'(') {
        item.advance();
        let columns = item.group()?.items().map(|mut column| column.name()).collect::<Parsed<Vec<_>>>()?;
        table.indexes.retain(|index| {
            index.kind != IndexKind::Unique || !index.keys.iter().map(|key| &key.column).eq(&columns)
        });
    } else if item.eat_any(&["index", "key"]) {
        let name = dropped_name(item)?;
        table.indexes.retain(|index| index.name != name);
    } else if item.eat_any(&["constraint", "foreign key", "unique"]) {
        let name = dropped_name(item)?;
        table.indexes.retain(|index| index.kind == IndexKind::Plain || index.name != name);
        table.foreign_keys.retain(|key| key.name != name);
    } else {
        drop_column(table, item)?;
    }
    Ok(())
}

fn dropped_name(mut item: Cursor<'_>) -> Parsed<Option<SmolStr>> {
    item.eat("if exists");
    Ok(Some(item.qualified()?.name))
}

fn drop_column(table: &mut Table, mut item: Cursor<'_>) -> Parsed<()> {
    item.eat("if exists");
    let name = item.name()?;
    table.columns.retain(|column| column.name != name);
    table.indexes.retain(|index| index.keys.iter().all(|key| key.column != name));
    table.foreign_keys.retain(|key| !key.columns.contains(&name));
    Ok(())
}

fn rename(table: &mut Table, mut action: Cursor<'_>) -> Parsed<()> {
    let is_key = action.eat_any(&["index", "key", "constraint"]);
    action.eat("column");
    let old = action.name()?;
    action.expect("to")?;
    let new = action.name()?;
    if is_key {
        rename_key(table, &old, &new);
        return Ok(());
    }
    rename_column(table, &old, &new)
}

pub(super) fn rename_key(table: &mut Table, old: &str, new: &SmolStr) {
    let indexes = table.indexes.iter_mut().map(|index| &mut index.name);
    let names = indexes.chain(table.foreign_keys.iter_mut().map(|key| &mut key.name));
    names.flatten().filter(|name| *name == old).for_each(|name| *name = new.clone());
}

pub(super) fn rename_column(table: &mut Table, old: &str, new: &SmolStr) -> Parsed<()> {
    if table.column(old).is_none() {
        // A later patch script repeats the renames of the earlier ones.
        return table.column(new).map(drop).ok_or(NO_SUCH_COLUMN);
    }
    table.columns.retain(|column| column.name == old || column.name != *new);
    let columns = table.columns.iter_mut().map(|column| &mut column.name);
    let indexed = table.indexes.iter_mut().flat_map(|index| &mut index.keys).map(|key| &mut key.column);
    let referring = table.foreign_keys.iter_mut().flat_map(|key| &mut key.columns);
    columns.chain(indexed).chain(referring).filter(|name| *name == old).for_each(|name| *name = new.clone());
    Ok(())
}
