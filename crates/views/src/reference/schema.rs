//! The database schema: the inventory of tables, or one table in full.

mod changes;
mod inventory;
mod table;

use database::schema::{Database, Dialect, Schema, Table};
use deployment::Snapshot;
use syntax::suggest::related;

use super::View;
use super::markdown::{code, code_list};

const SUGGESTIONS: usize = 5;
const SHOWN_UNREAD: usize = 20;

/// `table` may be in any letter case, with its schema, or without its `spt_` prefix.
pub fn schema(snapshot: &Snapshot, table: Option<&str>) -> View {
    let schema = snapshot.schema();
    let databases = match schema.databases() {
        Ok(databases) => databases,
        Err(reason) => {
            return View::plain(format!("The schema is not available: {reason}.\n"));
        }
    };
    let page = Page { schema, databases, snapshot };
    let Some(name) = table.map(str::trim).filter(|name| !name.is_empty()) else {
        return View::plain(page.inventory() + &page.unread(None));
    };
    let versions = page.find(name);
    match versions.first() {
        Some((_, table)) => {
            View::about(table.name.to_string(), page.table(&versions) + &page.unread(Some(table)))
        }
        None => View::plain(page.miss(name)),
    }
}

struct Page<'s> {
    snapshot: &'s Snapshot,
    schema: &'s Schema,
    /// Never empty.
    databases: Vec<&'s Database>,
}

/// One table on each database that has it.
type Versions<'s> = [(Dialect, &'s Table)];

impl<'s> Page<'s> {
    fn find(&self, written: &str) -> Vec<(Dialect, &'s Table)> {
        let (schema, name) =
            written.rsplit_once('.').map_or((None, written), |(schema, name)| (Some(schema), name));
        let named = |name: &str| -> Vec<_> {
            self.databases
                .iter()
                .filter_map(|database| Some((database.dialect, database.table(schema, name)?)))
                .collect()
        };
        let exact = named(name);
        if exact.is_empty() { named(&format!("spt_{name}")) } else { exact }
    }

    fn miss(&self, name: &str) -> String {
        let mut text = format!("{} has no table {}.", self.title(), code(name));
        let bare = name.rsplit('.').next().unwrap_or(name);
        for (label, other) in self.compared() {
            if other
                .databases()
                .is_ok_and(|databases| databases.iter().any(|database| database.table(None, bare).is_some()))
            {
                text += &format!(" It is in {label}.");
            }
        }
        let mut names: Vec<&str> = self
            .databases
            .iter()
            .flat_map(|database| database.tables())
            .map(|table| table.name.as_str())
            .collect();
        names.sort_unstable();
        names.dedup();
        let near = related(bare, names, SUGGESTIONS);
        if !near.is_empty() {
            text += &format!(" Nearest: {}.", code_list(&near, SUGGESTIONS));
        }
        text + " With no table, this lists them all.\n" + &self.unread(None)
    }

    fn title(&self) -> String {
        self.schema
            .version()
            .map_or_else(|| "IdentityIQ".to_owned(), |version| format!("IdentityIQ {version}"))
    }

    /// Each compared install's schema, with what to call it.
    fn compared(&self) -> impl Iterator<Item = (String, &'s Schema)> {
        self.snapshot.compared_installs().iter().map(|install| {
            let schema = install.schema();
            (
                schema.version().map_or_else(|| code(&install.path().display().to_string()), str::to_owned),
                schema,
            )
        })
    }

    /// What could not be read, or the part of it that could bear on `table`.
    fn unread(&self, table: Option<&Table>) -> String {
        let statements = self.databases.iter().flat_map(|database| &database.unread);
        let relevant = statements.filter(|unread| table.is_none_or(|table| unread.could_affect(&table.name)));
        let mut lines: Vec<String> = self.schema.failures().iter().map(|failure| code(failure)).collect();
        lines.extend(relevant.map(|unread| {
            format!("{} line {}: {}", code(&unread.script), unread.line, code(&unread.reason))
        }));
        if lines.is_empty() {
            return String::new();
        }
        let mut text = String::from("\n## Not read\n\nWhatever these do is missing from the schema.\n\n");
        text.extend(lines.iter().take(SHOWN_UNREAD).map(|line| format!("- {line}\n")));
        if lines.len() > SHOWN_UNREAD {
            text += &format!(
                "- and {} more; a table's own page lists those that name it\n",
                lines.len() - SHOWN_UNREAD
            );
        }
        text
    }
}

/// Gathers facts by the databases that they hold on, in order of first appearance.
fn by_dialects<T: PartialEq>(facts: impl IntoIterator<Item = (Dialect, T)>) -> Vec<(T, Vec<Dialect>)> {
    let mut groups: Vec<(T, Vec<Dialect>)> = Vec::new();
    for (dialect, fact) in facts {
        match groups.iter_mut().find(|(known, _)| *known == fact) {
            Some((_, dialects)) if dialects.contains(&dialect) => {}
            Some((_, dialects)) => dialects.push(dialect),
            None => groups.push((fact, vec![dialect])),
        }
    }
    groups
}

/// Nothing when a fact holds on all `total` databases, else their names in parentheses.
fn only_on(dialects: &[Dialect], total: usize) -> String {
    if dialects.len() == total { String::new() } else { format!(" ({})", Dialect::list(dialects)) }
}
