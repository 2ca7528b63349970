//! The contracts compiled into the program: one TOML file per family, one table per rule type.
//!
//! Only the table that is asked for is parsed, so a check pays for the types it meets and no others.

use memchr::memmem;

use super::Contract;

/// Each family's name and data, in the catalog's order.
const FAMILIES: &[(&str, &str)] = &[("Aggregation and correlation", include_str!("data/aggregation.toml"))];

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
