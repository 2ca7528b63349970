//! The keys and values that an install's config does not list, and settings that do not do what they say.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use java::{Classpath, Constant};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use smol_str::SmolStr;

use super::Path;

pub static SETTINGS: LazyLock<SettingFacts> = LazyLock::new(|| table!("settings"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettingFacts {
    pub maps: Vec<KnownMap>,
    /// By element, the keys that IdentityIQ itself reads or writes on any such object.
    pub engine_keys: FxHashMap<SmolStr, BTreeSet<SmolStr>>,
    /// By the name that `names.toml` gives each.
    pub values: FxHashMap<SmolStr, ValueSet>,
    pub pitfalls: Vec<Pitfall>,
}

/// The entries or arguments that IdentityIQ reads from one kind of element.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownMap {
    /// As a message names it.
    pub owner: String,
    pub at: Vec<Path>,
    pub keys: Vec<SmolStr>,
    pub constants: Constants,
    /// Any one of these will do. A finding asks for the first.
    #[serde(default)]
    pub needs: Vec<SmolStr>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ValueSet {
    /// A noun, such as "approval mode".
    pub label: String,
    pub known: Vec<SmolStr>,
    pub constants: Constants,
    /// The name of a persistent class is a value too, and letter case does not count.
    #[serde(default)]
    pub types: bool,
    /// Those that mostly apply anyway, so that a slip for one does no harm.
    #[serde(default)]
    pub defaults: Vec<SmolStr>,
}

/// The constants of a class that add what the user's version has.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Constants {
    class: SmolStr,
    /// How their names start.
    prefixes: Vec<String>,
}

/// Valid XML that IdentityIQ ignores, refuses later, or takes in another sense.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pitfall {
    pub at: Path,
    /// All is well when the same object has this.
    pub unless: Option<Path>,
    /// It holds only for an object that a plugin ships.
    #[serde(default)]
    pub in_plugin: bool,
    pub fault: String,
    pub advice: String,
}

impl Constants {
    pub fn values<'c>(&self, classpath: &'c Classpath) -> Vec<&'c str> {
        constants_of(classpath, &self.class, &self.prefixes)
    }
}

/// The strings and enum constants of a class and its ancestors, by how their fields' names start. Javadoc
/// gives only the latter.
pub fn constants_of<'c>(classpath: &'c Classpath, class: &str, prefixes: &[impl AsRef<str>]) -> Vec<&'c str> {
    let classes = classpath.class(class).found().into_iter().flat_map(|it| classpath.ancestors(it).classes());
    let fields = classes.flat_map(|class| &class.fields);
    let chosen = fields.filter(|field| prefixes.iter().any(|it| field.name.starts_with(it.as_ref())));
    let values = chosen.filter_map(|field| match &field.constant {
        Some(Constant::String(value)) => Some(value.as_str()),
        _ => field.enum_constant.then_some(field.name.as_str()),
    });
    values.collect()
}
