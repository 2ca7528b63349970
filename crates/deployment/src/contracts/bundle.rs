//! The contracts compiled into the program: one TOML file per family, one table per rule type.
//!
//! Only the table that is asked for is parsed, so a check pays for the types it meets and no others.
//!
//! An input has a `type` only where the evidence agrees, because a wrong type makes false findings.
//! A type is `closed` only when the calling code's bytecode shows every name that it passes, or when
//! the registries of 7.3, 8.1 and 8.5 agree and many real rules of the type read nothing else.

use memchr::memmem;

use super::Contract;

/// Each family's name and data, in the catalog's order.
const FAMILIES: &[(&str, &str)] = &[
    ("Aggregation and correlation", include_str!("data/aggregation.toml")),
    ("File and database connectors", include_str!("data/files.toml")),
    ("Web service, ERP and mainframe connectors", include_str!("data/connectors.toml")),
    ("IQService scripts", include_str!("data/iqservice.toml")),
    ("Provisioning", include_str!("data/provisioning.toml")),
    ("Forms and provisioning policies", include_str!("data/forms.toml")),
    ("Identities and lifecycle", include_str!("data/identities.toml")),
    ("Certifications", include_str!("data/certifications.toml")),
    ("Policies and alerts", include_str!("data/policies.toml")),
    ("Workflows, approvals and work items", include_str!("data/workflows.toml")),
    ("Access requests", include_str!("data/requests.toml")),
    ("Authentication", include_str!("data/authentication.toml")),
    ("Activity and unstructured targets", include_str!("data/activity.toml")),
    ("Tasks and reports", include_str!("data/tasks.toml")),
];

/// One rule type's table, not yet parsed.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub(super) rule_type: &'static str,
    family: &'static str,
    body: &'static str,
}

impl Entry {
    pub(super) fn parse(self) -> Contract {
        let contract: Contract = toml::from_str(self.body).expect("the tests parse every bundled contract");
        Contract { rule_type: self.rule_type.to_owned(), family: self.family, ..contract }
    }
}

pub(super) fn entries() -> impl Iterator<Item = Entry> {
    FAMILIES.iter().flat_map(|&(family, text)| {
        let headers = memmem::find_iter(text.as_bytes(), "\n[");
        let ends = headers.clone().skip(1).chain([text.len()]);
        headers.zip(ends).filter_map(move |(start, end)| {
            let (rule_type, body) = text[start + 2..end].split_once(']')?;
            Some(Entry { rule_type, family, body })
        })
    })
}
