//! The effective schema on one database: its create script, then each patch.

use std::collections::{BTreeMap, BTreeSet};

use smol_str::{SmolStr, StrExt};

use super::{Change, Dialect, Table, ddl, diff};

#[derive(Debug, Clone)]
pub struct Database {
    pub dialect: Dialect,
    /// What each script after the first changed, in order.
    pub patches: Vec<Patch>,
    pub unread: Vec<Unread>,
    /// Views, synonyms and sequences, of which only the name is known.
    pub(super) other_relations: BTreeSet<SmolStr>,
    /// By name, then schema.
    pub(super) tables: BTreeMap<(SmolStr, SmolStr), Table>,
}

#[derive(Debug, Clone)]
pub struct Patch {
    /// Such as `8.4p2`.
    pub level: String,
    pub changes: Vec<Change>,
}

/// A statement, or a whole script, whose effect is missing from the schema.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unread {
    pub script: String,
    pub line: u32,
    /// Its first words and why it was not read. Never a string literal, which could be a password.
    pub reason: String,
    /// The statement in lower case; `None` when the script could not be opened.
    pub(super) text: Option<String>,
}

impl Unread {
    pub fn could_affect(&self, table: &str) -> bool {
        self.text.as_ref().is_none_or(|text| text.contains(&table.to_ascii_lowercase()))
    }
}

impl Database {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            patches: Vec::new(),
            unread: Vec::new(),
            other_relations: BTreeSet::new(),
            tables: BTreeMap::new(),
        }
    }

    /// Applies a script. Repeating a change is harmless, because each patch script includes the earlier ones.
    pub fn run(&mut self, script_name: &str, text: &str) {
        ddl::run(self, script_name, text);
    }

    /// [`Self::run`], recording the difference that it makes.
    pub fn patch(&mut self, level: &str, script_name: &str, text: &str) {
        let before = self.clone();
        self.run(script_name, text);
        let changes = diff::between(&before, self);
        self.patches.push(Patch { level: level.to_owned(), changes });
    }

    /// In order of name.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.values()
    }

    /// The table of that name, in any letter case: the one in `schema` if there is one, else any.
    pub fn table(&self, schema: Option<&str>, name: &str) -> Option<&Table> {
        let name = name.to_ascii_lowercase_smolstr();
        let from = self.tables.range((name.clone(), SmolStr::default())..);
        let mut namesakes = from.map(|(_, table)| table).take_while(|table| table.name == name);
        let in_schema =
            |table: &&Table| schema.is_some_and(|schema| table.schema.eq_ignore_ascii_case(schema));
        namesakes.clone().find(in_schema).or_else(|| namesakes.next())
    }

    pub fn has_schema(&self, schema: &str) -> bool {
        self.tables().any(|table| table.schema.eq_ignore_ascii_case(schema))
    }

    /// Whether a view, synonym or sequence has this name.
    pub fn has_other_relation(&self, name: &str) -> bool {
        self.other_relations.contains(&name.to_ascii_lowercase_smolstr())
    }

    /// Whether something that was not read could have made or changed the table.
    pub fn is_in_doubt(&self, table: &str) -> bool {
        self.unread.iter().any(|unread| unread.could_affect(table))
    }
}
