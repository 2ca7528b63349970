//! Rule contracts: for each rule type, what IdentityIQ passes in and expects back.

mod bundle;
mod contract;
mod slots;

use std::sync::OnceLock;

pub use contract::{Contract, Input, Invoker, Returns, Source};
pub use slots::{ATTRIBUTE_SLOTS, ELEMENT_SLOTS, Slot};

/// The contracts of one deployment. Each is assembled when it is first asked for.
#[derive(Debug)]
pub struct Contracts {
    entries: Vec<(bundle::Entry, OnceLock<Contract>)>,
}

impl Contracts {
    /// The bundled contracts, with no registry over them.
    pub fn bundled() -> Self {
        Self { entries: bundle::entries().map(|entry| (entry, OnceLock::new())).collect() }
    }

    /// The contract of a rule type, whose name is case-sensitive.
    pub fn get(&self, rule_type: &str) -> Option<&Contract> {
        let (entry, contract) = self.entries.iter().find(|(entry, _)| entry.rule_type == rule_type)?;
        Some(contract.get_or_init(|| entry.parse()))
    }

    /// Every known rule type's name, in the catalog's order.
    pub fn rule_types(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(entry, _)| entry.rule_type)
    }

    /// Every contract, with those of one family together.
    pub fn catalog(&self) -> impl Iterator<Item = &Contract> {
        self.rule_types().filter_map(|rule_type| self.get(rule_type))
    }
}
