//! Looks up the names of tables and columns, and reports those that are missing.

use sqlparser::ast::{Ident, ObjectName, Spanned};
use syntax::Verdict;
use syntax::suggest::nearest;

use super::FindingKind;
use super::scope::{Columns, Relation, Resolver};

const SUGGESTIONS: usize = 3;

const OWN_TABLE_PREFIX: &str = "spt_";
/// SQL Server's own tables happen to share the prefix.
const SQL_SERVER_TABLES: &[&str] =
    &["spt_values", "spt_monitor", "spt_fallback_db", "spt_fallback_dev", "spt_fallback_usg"];
/// The one-row tables that Oracle and DB2 select constants from.
const DUMMY_TABLES: &[&str] = &["dual", "sysdummy1"];

/// Words that parse as a column and are none: pseudo-columns, registers and select modifiers.
const NOT_COLUMNS: &[&str] = &[
    "binary",
    "cmax",
    "cmin",
    "connect_by_iscycle",
    "connect_by_isleaf",
    "connect_by_root",
    "ctid",
    "current",
    "current_catalog",
    "current_date",
    "current_role",
    "current_schema",
    "current_time",
    "current_timestamp",
    "current_user",
    "dbtimezone",
    "default",
    "distinctrow",
    "high_priority",
    "level",
    "localtime",
    "localtimestamp",
    "ora_rowscn",
    "prior",
    "rowid",
    "rownum",
    "session_user",
    "sessiontimezone",
    "sql_big_result",
    "sql_buffer_result",
    "sql_cache",
    "sql_calc_found_rows",
    "sql_no_cache",
    "sql_small_result",
    "straight_join",
    "sysdate",
    "system_user",
    "systimestamp",
    "tableoid",
    "uid",
    "unique",
    "user",
    "utc_date",
    "utc_time",
    "utc_timestamp",
    "xmax",
    "xmin",
];
const SEQUENCE_VALUES: &[&str] = &["nextval", "currval"];

const EXTENDED: &str = "an extended attribute could add it to this deployment";
const UNREAD: &str = "a statement about this table in the install's scripts could not be read";
const OTHER_SCHEMA: &str = "the schema named here is not one that the install's scripts create";

pub(super) fn identifiers(name: &ObjectName) -> Vec<Ident> {
    name.0.iter().filter_map(|part| part.as_ident().cloned()).collect()
}

fn is_among(ident: &Ident, words: &[&str]) -> bool {
    words.iter().any(|word| ident.value.eq_ignore_ascii_case(word))
}

fn suggest<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>) -> Vec<String> {
    nearest(&name.to_lowercase(), candidates, SUGGESTIONS).into_iter().map(str::to_owned).collect()
}

impl<'s> Resolver<'s> {
    pub(super) fn table(&mut self, name: &ObjectName) -> Relation<'s> {
        let parts = identifiers(name);
        let Some((last, qualifiers)) = parts.split_last() else {
            self.unchecked(name.span(), "a computed table name");
            return Relation { name: String::new(), columns: Columns::Unknown };
        };
        let name = last.value.to_lowercase();
        let common = self.common_tables.iter().rfind(|common| qualifiers.is_empty() && common.name == name);
        let columns = match common {
            Some(common) => common.columns.clone(),
            None if is_among(last, DUMMY_TABLES) => {
                Columns::Listed { names: vec!["dummy".to_owned(), "ibmreqd".to_owned()], doubt: None }
            }
            None => self.schema_table(qualifiers.last().map(|schema| schema.value.as_str()), last, &name),
        };
        Relation { name, columns }
    }

    fn schema_table(&mut self, schema: Option<&str>, written: &Ident, name: &str) -> Columns<'s> {
        let databases = self.databases;
        let versions: Vec<_> = databases
            .iter()
            .filter_map(|database| Some((database.dialect, database.table(schema, name)?)))
            .collect();
        let is_own_schema =
            schema.is_none_or(|schema| databases.iter().any(|database| database.has_schema(schema)));
        let is_unread = databases.iter().any(|database| database.is_in_doubt(name));
        let doubt = (!is_own_schema).then_some(OTHER_SCHEMA).or(is_unread.then_some(UNREAD));
        let Some((_, table)) = versions.first() else {
            self.missing_table(written, name, doubt);
            return Columns::Unknown;
        };
        if is_own_schema
            && schema
                .is_some_and(|schema| !table.schema.is_empty() && !table.schema.eq_ignore_ascii_case(schema))
        {
            let message = format!("the install's scripts create {name} in the schema {}", table.schema);
            self.report_missing(
                FindingKind::UnknownTable,
                written.span,
                message,
                Some("a deployment can rename or merge its schemas"),
                Vec::new(),
            );
        }
        self.outcome.tables.push(table.qualified_name());
        let doubt = doubt.or(table.is_extensible().then_some(EXTENDED));
        Columns::Table { versions, doubt }
    }

    fn missing_table(&mut self, written: &Ident, name: &str, doubt: Option<&str>) {
        if self.databases.iter().any(|database| database.has_other_relation(name)) {
            return self.unchecked(written.span, "the content of a view, synonym or sequence");
        }
        if self.outcome.stopped_early {
            return;
        }
        let tables = self.databases.iter().flat_map(|database| database.tables());
        let mut known: Vec<&str> = tables.map(|table| table.name.as_str()).collect();
        known.sort_unstable();
        known.dedup();
        let is_plain = name.bytes().all(|byte| byte == b'_' || byte.is_ascii_alphanumeric());
        if name.starts_with(OWN_TABLE_PREFIX) && is_plain && !SQL_SERVER_TABLES.contains(&name) {
            let message = format!("this version of IdentityIQ has no table {name}");
            return self.report_missing(
                FindingKind::UnknownTable,
                written.span,
                message,
                doubt,
                suggest(name, known),
            );
        }
        // HQL names the class where SQL needs the table: `Identity` for `spt_identity`.
        let bare = name.replace('_', "");
        known.retain(|table| {
            table.strip_prefix(OWN_TABLE_PREFIX).is_some_and(|rest| rest.replace('_', "") == bare)
        });
        // The parser takes a misplaced string for a name, and it could be a secret.
        let shown = if written.quote_style == Some('\'') { "this" } else { &written.value };
        let message = format!("{shown} is not one of IdentityIQ's tables, so its columns are not checked");
        let suggestions = known.into_iter().map(str::to_owned).collect();
        self.report(FindingKind::ForeignTable, Verdict::Unverifiable, written.span, message, suggestions);
    }

    /// The innermost relation of that name.
    pub(super) fn relation(&self, name: &Ident) -> Option<&Relation<'s>> {
        self.relations().find(|relation| relation.name.eq_ignore_ascii_case(&name.value))
    }

    /// Everything in scope, innermost first.
    pub(super) fn relations(&self) -> impl Iterator<Item = &Relation<'s>> {
        self.scopes.iter().rev().flat_map(|scope| &scope.relations)
    }

    /// Checks `column`, `alias.column` or `schema.table.column`.
    pub(super) fn column(&mut self, parts: &[Ident]) {
        let is_variable =
            |ident: &Ident| ident.quote_style.is_none() && ident.value.starts_with(['@', ':', '$', '#', '?']);
        match parts {
            [first, ..] if is_variable(first) || self.outcome.stopped_early => {}
            [column] => self.bare_column(column),
            [.., qualifier, column] if self.relation(qualifier).is_some() => {
                self.qualified_column(qualifier, column)
            }
            [.., value] if is_among(value, SEQUENCE_VALUES) => {
                self.unchecked(value.span, "a sequence's name")
            }
            [qualifier, column] => self.missing_qualifier(qualifier, Some(column)),
            [first, ..] => self.unchecked(first.span, "a name of three or more parts"),
            [] => {}
        }
    }

    fn bare_column(&mut self, column: &Ident) {
        for (depth, scope) in self.scopes.iter().rev().enumerate() {
            // MySQL lets a subquery read the aliases of the select list that it stands in.
            let is_output = scope.outputs.iter().any(|output| output.eq_ignore_ascii_case(&column.value));
            let owners: Vec<_> =
                scope.relations.iter().filter(|relation| relation.columns.has(&column.value)).collect();
            if is_output && scope.sees_outputs || owners.is_empty() && is_output && depth > 0 {
                return;
            }
            if owners.len() > 1 && depth == 0 && !scope.allows_shared_names {
                let names: Vec<String> = owners.iter().map(|owner| owner.description()).collect();
                let message =
                    format!("{} is a column of {}; say which", column.value, names.join(" and of "));
                let named = owners.iter().filter(|owner| !owner.name.is_empty());
                let suggestions = named.map(|owner| format!("{}.{}", owner.name, column.value)).collect();
                return self.report_missing(
                    FindingKind::AmbiguousColumn,
                    column.span,
                    message,
                    None,
                    suggestions,
                );
            }
            if !owners.is_empty() {
                self.outcome.columns_resolved += 1;
                return;
            }
        }
        // PostgreSQL takes a table's name for its whole row.
        if !is_among(column, NOT_COLUMNS) && self.relation(column).is_none() {
            self.missing_column(None, column);
        }
    }

    pub(super) fn qualified_column(&mut self, qualifier: &Ident, column: &Ident) {
        // Oracle looks further out when the nearest table of that name lacks the column.
        let mut named =
            self.relations().filter(|relation| relation.name.eq_ignore_ascii_case(&qualifier.value));
        let is_found = named.any(|relation| relation.columns.has(&column.value));
        drop(named);
        if is_found {
            self.outcome.columns_resolved += 1;
        } else if !is_among(column, &["rowid", "ora_rowscn", "ctid", "xmin", "xmax", "tableoid"]) {
            self.missing_column(Some(qualifier), column);
        }
    }

    fn missing_column(&mut self, qualifier: Option<&Ident>, column: &Ident) {
        let is_meant = |relation: &&Relation<'_>| {
            qualifier.is_none_or(|name| relation.name.eq_ignore_ascii_case(&name.value))
        };
        let searched: Vec<_> = self.relations().filter(is_meant).collect();
        if searched.iter().any(|relation| matches!(relation.columns, Columns::Unknown)) {
            return;
        }
        // In quotes it could be a string, as MySQL reads it, and so a secret.
        let shown = if column.quote_style == Some('"') { "of this name" } else { &column.value };
        let has_table = searched.iter().any(|relation| !relation.columns.has("dummy"));
        let doubt = searched.iter().find_map(|relation| relation.columns.doubt());
        let doubt = doubt.or((!has_table).then_some("it could be a function or a variable"));
        let names: Vec<String> = searched.iter().map(|relation| relation.description()).collect();
        let message = match names.as_slice() {
            [] => format!("no table here has a column {shown}"),
            names => format!("there is no column {shown} in {}", names.join(" or ")),
        };
        let suggestions =
            suggest(&column.value, searched.iter().flat_map(|relation| relation.columns.names()));
        self.report_missing(FindingKind::UnknownColumn, column.span, message, doubt, suggestions);
    }

    pub(super) fn missing_qualifier(&mut self, qualifier: &Ident, column: Option<&Ident>) {
        let could_own =
            |relation: &&Relation<'_>| column.is_none_or(|column| relation.columns.has(&column.value));
        let owners: Vec<String> =
            self.relations().filter(could_own).map(|relation| relation.name.clone()).collect();
        let is_opaque = self.relations().any(|relation| matches!(relation.columns, Columns::Unknown));
        let doubt = (owners.is_empty() || is_opaque).then_some("it could be a package or a variable");
        let message = format!("no table or alias here is called {}", qualifier.value);
        let suggestions = owners.into_iter().filter(|name| !name.is_empty()).take(SUGGESTIONS).collect();
        self.report_missing(FindingKind::UnknownQualifier, qualifier.span, message, doubt, suggestions);
    }
}
