//! The rule types to choose from: those with a contract, and those that only the DTD names.

use std::borrow::Cow;

use deployment::Snapshot;
use deployment::contracts::Contract;

pub struct CatalogEntry<'s> {
    pub contract: Cow<'s, Contract>,
    /// The DTD shows that this install does not have the type.
    pub is_absent: bool,
}

/// Those whose name or description holds `keyword`, in any letter case.
pub fn mentioning<'s>(snapshot: &'s Snapshot, keyword: &str) -> Vec<CatalogEntry<'s>> {
    let (contracts, allowed) = (snapshot.contracts(), snapshot.dtd_rule_types());
    let unknown = allowed.into_iter().flatten().filter(|rule_type| contracts.get(rule_type).is_none());
    let unknown = unknown.map(|rule_type| Cow::Owned(Contract::undocumented(rule_type)));
    let keyword = keyword.trim().to_lowercase();
    let entry = |contract: Cow<'s, Contract>| CatalogEntry {
        is_absent: allowed.is_some_and(|all| all.iter().all(|rule_type| *rule_type != contract.rule_type)),
        contract,
    };
    let all = contracts.catalog().map(Cow::Borrowed).chain(unknown);
    all.filter(|contract| mentions(contract, &keyword)).map(entry).collect()
}

fn mentions(contract: &Contract, keyword: &str) -> bool {
    let texts = [&contract.rule_type, &contract.purpose, &contract.returns.description];
    let mut texts = texts.into_iter().chain(&contract.fires_when).chain(&contract.executor);
    keyword.is_empty() || texts.any(|text| text.to_lowercase().contains(keyword))
}
