//! The scopes of INSERT, UPDATE and DELETE.

use std::mem::take;

use sqlparser::ast::{
    Assignment, AssignmentTarget, Delete, FromTable, Insert, ObjectName, TableFactor, TableObject,
    TableWithJoins, Update, UpdateTableFromKind,
};

use super::names::identifiers;
use super::scope::{Resolver, Scope};

const OUTPUT_CLAUSE: &str = "an OUTPUT clause";

impl Resolver<'_> {
    pub(super) fn insert(&mut self, insert: &mut Insert) {
        let keyword = insert.insert_token.0.span;
        let TableObject::TableName(name) = &insert.table else {
            return self.unchecked(keyword, "an insert into anything but a table");
        };
        let mut target = self.table(name);
        if let Some(alias) = &insert.table_alias {
            target.name = alias.alias.value.to_lowercase();
        }
        if let Some(source) = &mut insert.source {
            self.query(source, None);
        }
        self.scoped(Scope { relations: vec![target], ..Scope::default() }, |resolver| {
            resolver.targets(&insert.columns);
            resolver.assignments(take(&mut insert.assignments));
            resolver.expressions(insert.returning.take());
        });
        if insert.on.is_some() || insert.output.is_some() || !insert.multi_table_into_clauses.is_empty() {
            self.unchecked(keyword, "a conflict, OUTPUT or multi-table clause");
        }
    }

    pub(super) fn update(&mut self, update: &mut Update) {
        let sources = match update.from.take() {
            Some(UpdateTableFromKind::BeforeSet(tables) | UpdateTableFromKind::AfterSet(tables)) => tables,
            None => Vec::new(),
        };
        self.scoped(write_scope(), |resolver| {
            resolver.add_write_tables(vec![update.table.clone()], sources);
            resolver.assignments(take(&mut update.assignments));
            resolver.condition(update.selection.take());
            resolver.expressions(update.returning.take());
            resolver.expressions(take(&mut update.order_by));
        });
        if update.output.is_some() {
            self.unchecked(update.update_token.0.span, OUTPUT_CLAUSE);
        }
    }

    pub(super) fn delete(&mut self, delete: &mut Delete) {
        let (FromTable::WithFromKeyword(targets) | FromTable::WithoutKeyword(targets)) = &mut delete.from;
        let targets = take(targets);
        self.scoped(write_scope(), |resolver| {
            resolver.add_write_tables(targets, delete.using.take().unwrap_or_default());
            resolver.condition(delete.selection.take());
            resolver.expressions(delete.returning.take());
            resolver.expressions(take(&mut delete.order_by));
        });
        if delete.output.is_some() {
            self.unchecked(delete.delete_token.0.span, OUTPUT_CLAUSE);
        }
    }

    /// In `update i set … from spt_identity i`, the target is only the alias of a source.
    fn add_write_tables(&mut self, targets: Vec<TableWithJoins>, sources: Vec<TableWithJoins>) {
        let joined = sources.iter().flat_map(|source| source.joins.iter().map(|join| &join.relation));
        let factors = sources.iter().map(|source| &source.relation).chain(joined);
        let aliases: Vec<String> = factors.filter_map(alias_of).collect();
        let is_alias = |target: &TableWithJoins| matches!(&target.relation, TableFactor::Table { name, .. } if aliases.contains(&name.to_string().to_lowercase()));
        for tables in targets.into_iter().filter(|target| !is_alias(target)).chain(sources) {
            self.add_tables(tables);
        }
    }

    fn assignments(&mut self, assignments: Vec<Assignment>) {
        for Assignment { target, value } in assignments {
            match target {
                AssignmentTarget::ColumnName(name) => self.targets(&[name]),
                AssignmentTarget::Tuple(names) => self.targets(&names),
            }
            self.expressions(value);
        }
    }

    fn targets(&mut self, columns: &[ObjectName]) {
        for column in columns {
            self.column(&identifiers(column));
        }
    }
}

/// A bare name after SET means the target's column, whatever other tables are joined.
fn write_scope<'s>() -> Scope<'s> {
    Scope { allows_shared_names: true, ..Scope::default() }
}

fn alias_of(factor: &TableFactor) -> Option<String> {
    match factor {
        TableFactor::Table { alias, .. } | TableFactor::Derived { alias, .. } => {
            Some(alias.as_ref()?.name.value.to_lowercase())
        }
        _ => None,
    }
}
