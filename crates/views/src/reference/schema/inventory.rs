//! Every table by name, and common queries that have been checked against this schema.

use std::collections::BTreeMap;

use database::schema::Dialect;
use database::sql;

use super::Page;
use crate::reference::markdown::code;

/// In the form that uses the indexes on Oracle, PostgreSQL and DB2.
const QUERIES: &[(&str, &str)] = &[
    (
        "An identity and its manager",
        "SELECT i.id, i.display_name, m.name AS manager\nFROM spt_identity i LEFT JOIN spt_identity m ON m.id = i.manager\n\
         WHERE UPPER(i.name) = UPPER(?)",
    ),
    (
        "The owner of an account",
        "SELECT i.name\nFROM spt_link l\nJOIN spt_application a ON a.id = l.application\nJOIN spt_identity i ON i.id = l.identity_id\n\
         WHERE a.name = ? AND UPPER(l.native_identity) = UPPER(?)",
    ),
    (
        "Who holds an entitlement",
        "SELECT i.name, e.native_identity\nFROM spt_identity_entitlement e JOIN spt_identity i ON i.id = e.identity_id\n\
         WHERE e.application = ? AND UPPER(e.name) = UPPER(?) AND UPPER(e.value) = UPPER(?)",
    ),
    (
        "An identity's assigned roles",
        "SELECT b.name\nFROM spt_identity_assigned_roles r JOIN spt_bundle b ON b.id = r.bundle\nWHERE r.identity_id = ?",
    ),
    (
        "An application's entitlement catalog",
        "SELECT attribute, value, displayable_name\nFROM spt_managed_attribute\nWHERE application = ?",
    ),
    (
        "A workgroup's members",
        "SELECT i.name\nFROM spt_identity_workgroups w JOIN spt_identity i ON i.id = w.identity_id\nWHERE w.workgroup = ?",
    ),
    (
        "Work items by owner",
        "SELECT o.name, COUNT(*)\nFROM spt_work_item w JOIN spt_identity o ON o.id = w.owner\nGROUP BY o.name",
    ),
    (
        "Audit events since a time, in milliseconds from 1970",
        "SELECT created, source, action, target\nFROM spt_audit_event\nWHERE created >= ?\nORDER BY created",
    ),
];

impl Page<'_> {
    pub(super) fn inventory(&self) -> String {
        let dialects: Vec<Dialect> = self.databases.iter().map(|database| database.dialect).collect();
        let introduction = format!(
            "# {} database schema\n\nFrom the install's scripts for {}. Name a table for its columns, keys and indexes.\n",
            self.title(),
            Dialect::list(&dialects)
        );
        introduction + &self.tables() + &self.queries() + &self.all_changes()
    }

    fn tables(&self) -> String {
        let mut schemas: BTreeMap<&str, BTreeMap<&str, (Vec<Dialect>, bool)>> = BTreeMap::new();
        for database in &self.databases {
            for table in database.tables() {
                let (dialects, needs_upper) =
                    schemas.entry(&table.schema).or_default().entry(&table.name).or_default();
                dialects.push(database.dialect);
                let mut keys = table.indexes.iter().flat_map(|index| &index.keys);
                *needs_upper = *needs_upper || keys.any(|key| key.upper && table.needs_upper(&key.column));
            }
        }
        let mut text =
            String::from("A star marks a table with columns that need `UPPER()` to use their index.\n");
        for (schema, tables) in schemas {
            let mut groups: BTreeMap<(usize, Vec<Dialect>), Vec<String>> = BTreeMap::new();
            for (name, (dialects, needs_upper)) in tables {
                let entry = code(name) + if needs_upper { "\\*" } else { "" };
                groups.entry((self.databases.len() - dialects.len(), dialects)).or_default().push(entry);
            }
            text += &format!(
                "\n## Tables{}\n",
                if schema.is_empty() { String::new() } else { format!(" in {}", code(schema)) }
            );
            for ((lacking, dialects), names) in groups {
                let place = if lacking == 0 {
                    "every database".to_owned()
                } else {
                    Dialect::list(&dialects) + " only"
                };
                text += &format!("\n{} on {place}: {}\n", names.len(), names.join(", "));
            }
        }
        text
    }

    /// A query with any finding is withheld: a stale pattern is worse than none.
    fn queries(&self) -> String {
        let (fitting, withheld): (Vec<_>, Vec<_>) = QUERIES.iter().partition(|(_, query)| {
            sql::verify(self.schema, query, None).findings.iter().all(is_about_dialect)
        });
        let mut text = String::from("\n## Common queries\n\n");
        if !fitting.is_empty() {
            let queries: Vec<String> =
                fitting.iter().map(|(title, query)| format!("-- {title}\n{query};\n")).collect();
            text += "Each was checked against this schema. On MySQL and SQL Server leave `UPPER()` out.\n\n";
            text += &format!("```sql\n{}```\n", queries.join("\n"));
        }
        if !withheld.is_empty() {
            let titles: Vec<&str> = withheld.iter().map(|(title, _)| *title).collect();
            text += &format!("\nWithheld, because they do not fit this schema: {}.\n", titles.join("; "));
        }
        text
    }
}

/// The text above the queries already says where `UPPER()` is to be left out.
fn is_about_dialect(finding: &sql::Finding) -> bool {
    finding.code == sql::FindingKind::NeedlessUpper
}
