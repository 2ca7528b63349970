//! The keys of attribute maps, without their values.

use std::collections::BTreeMap;

use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Model, text};

/// Each key has the keys of the maps in its value, those in a list included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(BTreeMap<SmolStr, Keys>);

#[derive(Clone, Debug, PartialEq)]
pub struct Custom {
    pub keys: Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Configuration {
    pub keys: Keys,
}

impl Keys {
    /// Those of the object's own `<Attributes>`.
    pub fn of(object: Element<'_>) -> Self {
        let mut keys = Self::default();
        object.child("Attributes").into_iter().for_each(|attributes| keys.add(attributes));
        keys
    }

    fn add(&mut self, holder: Element<'_>) {
        for child in holder.children() {
            if child.name() != "entry" {
                self.add(child);
            } else if let Some(key) = key_of_entry(child) {
                self.0.entry(key).or_default().add(child);
            }
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.0.get(key)
    }

    /// Sorted by key.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Self)> {
        self.0.iter().map(|(key, nested)| (key.as_str(), nested))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(SmolStr::as_str)
    }

    pub(super) fn merge(&mut self, more: &Self) {
        more.0.iter().for_each(|(key, nested)| self.0.entry(key.clone()).or_default().merge(nested));
    }
}

fn key_of_entry(entry: Element<'_>) -> Option<SmolStr> {
    text(entry, "key").or_else(|| Some(entry.child("key")?.child("String")?.text().into()))
}

impl Model for Custom {
    const CLASS: &'static str = "Custom";

    fn read(object: Element<'_>) -> Self {
        Self { keys: Keys::of(object) }
    }
}

impl Model for Configuration {
    const CLASS: &'static str = "Configuration";

    fn read(object: Element<'_>) -> Self {
        Self { keys: Keys::of(object) }
    }

    fn merge(&mut self, fragment: &Self, _: usize) {
        self.keys.merge(&fragment.keys);
    }
}
