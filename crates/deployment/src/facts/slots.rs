//! The places in an object that take a rule, and the rule types that belong in each.
//!
//! IdentityIQ runs whatever rule a slot names, of any type or none, so another type there is a
//! warning sign and no more. What the rule receives is decided by the slot.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub static SLOTS: LazyLock<Slots> = LazyLock::new(|| table!("slots"));

/// By owner, then by the slot's name.
type Table = BTreeMap<String, BTreeMap<String, Vec<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slots {
    entries: Table,
    elements: Table,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot<'f> {
    /// The element that holds the wrapper, or whose `Attributes` hold the entry at any depth.
    pub owner: &'f str,
    /// The wrapper element's name, or the entry's key.
    pub name: &'f str,
    /// The types that belong here, the usual one first. Empty when no type is known to.
    pub rule_types: &'f [String],
}

impl Slots {
    /// The slot that `<entry key="…">` is, inside an object such as an Application.
    pub fn of_entry(&self, owner: &str, key: &str) -> Option<Slot<'_>> {
        find(&self.entries, owner, key)
    }

    /// The slot that a wrapper element is, directly inside `owner`.
    pub fn of_element(&self, owner: &str, wrapper: &str) -> Option<Slot<'_>> {
        find(&self.elements, owner, wrapper)
    }

    pub fn entries(&self) -> impl Iterator<Item = Slot<'_>> {
        all(&self.entries)
    }

    pub fn elements(&self) -> impl Iterator<Item = Slot<'_>> {
        all(&self.elements)
    }
}

impl Slot<'_> {
    pub fn lists(&self, rule_type: &str) -> bool {
        self.rule_types.iter().any(|listed| listed == rule_type)
    }

    /// False only when some types are known to belong here and this is not one of them.
    pub fn accepts(&self, rule_type: &str) -> bool {
        self.rule_types.is_empty() || self.lists(rule_type)
    }
}

fn find<'f>(table: &'f Table, owner: &str, name: &str) -> Option<Slot<'f>> {
    let (owner, slots) = table.get_key_value(owner)?;
    slots.get_key_value(name).map(|(name, rule_types)| Slot { owner, name, rule_types })
}

fn all(table: &Table) -> impl Iterator<Item = Slot<'_>> {
    table.iter().flat_map(|(owner, slots)| {
        slots.iter().map(move |(name, rule_types)| Slot { owner, name, rule_types })
    })
}
