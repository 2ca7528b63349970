//! The traits of each persistent class.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClassTraits {
    /// As a root, it tells IdentityIQ's XML from other XML when there is neither a DOCTYPE nor a DTD.
    pub common: bool,
    /// The importer can merge a fragment into a stored object.
    pub mergeable: bool,
    /// Teams add their own entries to the objects that the install imports.
    pub shared: bool,
    /// An object can do nothing while it is empty.
    pub needs_content: bool,
    /// Several objects may have one name.
    pub shares_names: bool,
    /// Its table grows with the organisation, or with time.
    pub large: bool,
    /// It makes up the mass of an export, in a folder that exporters name after it.
    pub bulk: bool,
    /// It is exported by the million, and never referred to.
    pub log: bool,
    /// It records a run. A workflow or form inside it is a copy, and nobody maintains its scripts.
    pub run_time: bool,
}

/// `class` is a simple name.
pub fn traits_of(class: &str) -> ClassTraits {
    static TRAITS: LazyLock<FxHashMap<String, ClassTraits>> = LazyLock::new(|| table!("classes"));
    TRAITS.get(class).copied().unwrap_or_default()
}
