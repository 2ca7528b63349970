//! The keys of attribute maps, without their values.

use std::collections::BTreeMap;
use std::sync::Arc;

use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Connector, Model, text};
use crate::artifact::{key_or_name, settings_of};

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
    /// The templates of a connector registry, in import order.
    pub connectors: Vec<Arc<Connector>>,
}

/// Those of every element named `holder`, at or below the root.
pub(crate) fn keys_given_to(holder: &str, root: Element<'_>) -> Vec<SmolStr> {
    let holders = std::iter::once(root).chain(root.descendants()).filter(|it| it.name() == holder);
    holders.flat_map(settings_of).filter_map(key_or_name).map(|key| key.value.into()).collect()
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
        Self {
            keys: Keys::of(object),
            connectors: Connector::all_in(object).into_iter().map(Arc::new).collect(),
        }
    }

    fn merge(&mut self, fragments: &[Arc<Self>]) {
        for fragment in fragments {
            self.keys.merge(&fragment.keys);
            self.connectors.extend(fragment.connectors.iter().cloned());
        }
    }
}
