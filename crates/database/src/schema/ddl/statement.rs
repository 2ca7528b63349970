//! Applies one statement to a database's schema.

use smol_str::SmolStr;

use super::cursor::{Cursor, Parsed, Qualified, UNKNOWN_FORM};
use super::lexer::Token;
use super::{alter, elements};
use crate::schema::{Database, IndexKind, Table};

const NO_SUCH_TABLE: &str = "it changes a table that no earlier statement made";

/// Statements about data, rights and the session.
const NO_EFFECT: &[&str] = &[
    "insert",
    "update",
    "delete",
    "truncate",
    "commit",
    "start transaction",
    "begin transaction",
    "grant",
    "revoke",
    "set",
    "connect",
    "disconnect",
    "comment on",
    "analyze",
    "flush",
    "reorg",
    "runstats",
    "call sysproc",
    "print",
    "prompt",
    "whenever",
    "exit",
    "quit",
    "warnings",
    "nowarning",
    "exec sp_addrolemember",
];

/// What can be created, altered or dropped with no change to any table.
const OTHER_OBJECTS: &[&str] = &[
    "database",
    "user",
    "login",
    "role",
    "schema",
    "sequence",
    "session",
    "bufferpool",
    "tablespace",
    "bigfile tablespace",
    "default privileges",
];

/// One script's run.
pub(super) struct Session<'d> {
    pub(super) database: &'d mut Database,
    /// Where unqualified tables go. IdentityIQ names each database after its schema.
    pub(super) current_schema: SmolStr,
}

impl Session<'_> {
    pub(super) fn apply(&mut self, mut statement: Cursor<'_>) -> Parsed<()> {
        if statement.0.last() == Some(&Token::Unclosed) {
            return Err("a quote or comment in it is never closed");
        }
        if statement.eat("create") {
            self.create(statement)
        } else if statement.eat("alter") {
            self.alter(statement)
        } else if statement.eat("drop") {
            self.drop_object(statement)
        } else if statement.eat_any(&["rename table", "rename"]) {
            let old = statement.qualified()?;
            statement.expect("to")?;
            self.rename_table(&old, statement.qualified()?.name)
        } else if statement.eat_any(&["exec sp_rename", "execute sp_rename", "sp_rename"]) {
            self.sp_rename(statement)
        } else if statement.eat("use") {
            self.current_schema = statement.name()?;
            Ok(())
        } else if statement.at_symbol(b'\\') {
            statement.advance();
            if statement.eat_any(&["connect", "c"]) {
                self.current_schema = statement.name()?;
                return Ok(());
            }
            ignore_if(statement.at_any(&["set", "echo", "q"]))
        } else {
            ignore_if(statement.at_any(NO_EFFECT))
        }
    }

    fn create(&mut self, mut statement: Cursor<'_>) -> Parsed<()> {
        if statement.eat("table") {
            return self.create_table(statement);
        }
        let kind = if statement.eat("unique") { IndexKind::Unique } else { IndexKind::Plain };
        statement.eat_any(&["clustered", "nonclustered", "bitmap", "or replace"]);
        if statement.eat("index") {
            statement.eat("concurrently");
            statement.eat("if not exists");
            let name = if statement.at("on") { None } else { Some(statement.qualified()?.name) };
            statement.expect("on")?;
            let table = self.table(&statement.qualified()?)?;
            if statement.eat("using") {
                statement.name()?;
            }
            elements::add_named_index(table, name, kind, statement)
        } else if statement.eat_any(&["view", "materialized view", "synonym", "public synonym", "sequence"]) {
            statement.eat("if not exists");
            self.database.other_relations.insert(statement.qualified()?.name);
            Ok(())
        } else {
            ignore_if(statement.at_any(OTHER_OBJECTS))
        }
    }

    fn create_table(&mut self, mut statement: Cursor<'_>) -> Parsed<()> {
        let keeps_existing = statement.eat("if not exists");
        let name = statement.qualified()?;
        if keeps_existing && self.key(&name).is_some() {
            return Ok(());
        }
        let schema = name.qualifier.unwrap_or_else(|| self.current_schema.clone());
        let mut table = Table { schema, name: name.name, ..Table::default() };
        // One item that cannot be read must not cost the table its other columns.
        let results =
            statement.group()?.items().map(|item| elements::add(&mut table, item, self.database.dialect));
        let outcome = results.fold(Ok(()), Result::and);
        self.database.tables.insert((table.name.clone(), table.schema.clone()), table);
        outcome
    }

    fn alter(&mut self, mut statement: Cursor<'_>) -> Parsed<()> {
        if statement.eat("index") {
            statement.eat("if exists");
            let old = statement.qualified()?.name;
            if !statement.eat("rename to") {
                return ignore_if(statement.at("rebuild"));
            }
            let new = statement.name()?;
            self.database.tables.values_mut().for_each(|table| alter::rename_key(table, &old, &new));
            return Ok(());
        }
        if !statement.eat("table") {
            return ignore_if(statement.at_any(OTHER_OBJECTS));
        }
        let may_be_missing = statement.eat("if exists");
        statement.eat("only");
        let name = statement.qualified()?;
        if statement.eat("rename to") {
            return self.rename_table(&name, statement.qualified()?.name);
        }
        let dialect = self.database.dialect;
        match self.table(&name) {
            Ok(table) => alter::apply(table, statement, dialect),
            Err(_) if may_be_missing => Ok(()),
            Err(reason) => Err(reason),
        }
    }

    /// Dropping what is not there is no fault: a later patch script repeats the drops of the earlier ones.
    fn drop_object(&mut self, mut statement: Cursor<'_>) -> Parsed<()> {
        if statement.at_any(OTHER_OBJECTS) {
            return Ok(());
        }
        let kind = statement.name()?;
        statement.eat("if exists");
        for mut item in statement.items() {
            let dropped = item.qualified()?;
            match kind.as_str() {
                "table" => drop(self.key(&dropped).and_then(|key| self.database.tables.remove(&key))),
                "view" | "synonym" => drop(self.database.other_relations.remove(&dropped.name)),
                "index" => {
                    let owner = if item.eat("on") { Some(item.qualified()?.name) } else { None };
                    let tables = self.database.tables.values_mut();
                    for table in
                        tables.filter(|table| owner.as_ref().is_none_or(|owner| table.name == *owner))
                    {
                        table.indexes.retain(|index| index.name.as_ref() != Some(&dropped.name));
                    }
                }
                _ => return Err(UNKNOWN_FORM),
            }
        }
        Ok(())
    }

    /// `sp_rename 'schema.table.part', 'new', 'column'`, or the same for an index or a table.
    fn sp_rename(&mut self, statement: Cursor<'_>) -> Parsed<()> {
        let mut literals = statement.0.iter().filter_map(|token| match token {
            Token::Text(text) => Some(*text),
            _ => None,
        });
        let (old, new) = literals.next().zip(literals.next()).ok_or(UNKNOWN_FORM)?;
        let mut parts = old.rsplit('.').map(|part| SmolStr::new(part.trim_matches(['[', ']'])));
        let (last, new) = (parts.next().ok_or(UNKNOWN_FORM)?, SmolStr::new(new));
        let before = parts.next();
        let owner = before.clone().map(|name| Qualified { qualifier: parts.next(), name });
        let Some(table) = owner.and_then(|owner| self.table(&owner).ok()) else {
            return self.rename_table(&Qualified { qualifier: before, name: last }, new);
        };
        if literals.next() == Some("index") {
            alter::rename_key(table, &last, &new);
            return Ok(());
        }
        alter::rename_column(table, &last, &new)
    }

    fn rename_table(&mut self, old: &Qualified, new: SmolStr) -> Parsed<()> {
        let Some(mut table) = self.key(old).and_then(|key| self.database.tables.remove(&key)) else {
            return self.database.table(None, &new).map(drop).ok_or(NO_SUCH_TABLE);
        };
        table.name = new.clone();
        self.database.tables.insert((new.clone(), table.schema.clone()), table);
        let keys = self.database.tables.values_mut().flat_map(|table| &mut table.foreign_keys);
        keys.filter(|key| key.table == old.name).for_each(|key| key.table = new.clone());
        Ok(())
    }

    fn key(&self, name: &Qualified) -> Option<(SmolStr, SmolStr)> {
        let table =
            self.database.table(Some(name.qualifier.as_ref().unwrap_or(&self.current_schema)), &name.name)?;
        Some((table.name.clone(), table.schema.clone()))
    }

    fn table(&mut self, name: &Qualified) -> Parsed<&mut Table> {
        self.key(name).and_then(|key| self.database.tables.get_mut(&key)).ok_or(NO_SUCH_TABLE)
    }
}

fn ignore_if(has_no_effect: bool) -> Parsed<()> {
    if has_no_effect { Ok(()) } else { Err(UNKNOWN_FORM) }
}
