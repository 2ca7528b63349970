//! Rule contracts: for each rule type, what IdentityIQ passes in and expects back.

mod bundle;
mod contract;
mod registry;

use std::borrow::Cow;
use std::sync::OnceLock;

pub use contract::{Contract, Invoker, Returns, RuleInput, Source};
pub use registry::Registry;

/// The bundle has every rule type of this release, and of those before it.
pub const BUNDLED_RELEASE: (u16, u16) = (8, 5);

/// The family of types that only a registry knows.
const OTHER_FAMILY: &str = "Other";

/// The contracts of one deployment. Each is assembled when it is first asked for.
#[derive(Debug)]
pub struct Contracts {
    known: Vec<KnownType>,
    registries: Vec<Registry>,
}

#[derive(Debug)]
struct KnownType {
    name: Cow<'static, str>,
    bundled: Option<bundle::Entry>,
    contract: OnceLock<Contract>,
}

impl Contracts {
    /// The bundled contracts, with no registry over them.
    pub fn bundled() -> Self {
        Self::new(Vec::new())
    }

    /// The bundled contracts, overridden by each registry in turn.
    pub fn new(registries: Vec<Registry>) -> Self {
        let known_type = |name, bundled| KnownType { name, bundled, contract: OnceLock::new() };
        let mut known: Vec<_> =
            bundle::entries().map(|entry| known_type(Cow::Borrowed(entry.rule_type), Some(entry))).collect();
        for rule_type in registries.iter().flat_map(Registry::rule_types) {
            if known.iter().all(|known| known.name != rule_type) {
                known.push(known_type(Cow::Owned(rule_type.to_owned()), None));
            }
        }
        Self { known, registries }
    }

    /// The contract of a rule type, whose name is case-sensitive.
    pub fn get(&self, rule_type: &str) -> Option<&Contract> {
        self.known.iter().find(|known| known.name == rule_type).map(|known| self.contract(known))
    }

    /// Every known rule type's name, in the catalog's order.
    pub fn rule_types(&self) -> impl Iterator<Item = &str> {
        self.known.iter().map(|known| known.name.as_ref())
    }

    /// Every contract, with those of one family together.
    pub fn catalog(&self) -> impl Iterator<Item = &Contract> {
        self.known.iter().map(|known| self.contract(known))
    }

    /// The registries that override the bundle, in order.
    pub fn registries(&self) -> &[Registry] {
        &self.registries
    }

    fn contract<'c>(&self, known: &'c KnownType) -> &'c Contract {
        known.contract.get_or_init(|| {
            let mut contract =
                known.bundled.map_or_else(|| Contract::undocumented(&known.name), bundle::Entry::parse);
            for registry in &self.registries {
                registry.apply(&mut contract);
            }
            contract
        })
    }
}

impl Contract {
    /// What can be said of a type that the bundle has never heard of.
    pub fn undocumented(rule_type: &str) -> Self {
        Self {
            rule_type: rule_type.to_owned(),
            family: OTHER_FAMILY,
            purpose: "No bundled contract describes this type.".to_owned(),
            returns: Returns { description: "Not known.".to_owned(), ..Returns::default() },
            ..Self::default()
        }
    }
}
