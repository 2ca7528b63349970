//! The one table of where names stand, in XML and in scripts.

mod call;
mod path;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use smol_str::SmolStr;

pub use call::{CallPattern, Parameter, Receiver};
pub use path::Path;

pub static NAMES: LazyLock<NameTable> = LazyLock::new(|| table!("names"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NameTable {
    pub(crate) markup: MarkupRows,
    #[serde(default)]
    pub calls: Vec<CallRow>,
    #[serde(default)]
    pub scopes: Scopes,
    #[serde(default)]
    pub built_in: BuiltIn,
}

/// A class is given by its simple name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NameKind {
    /// A Java class.
    Class,
    Object(SmolStr),
    /// In the table only: an object of the class that the call's `class` argument gives.
    AnyObject,
    /// One that the class's ObjectConfig defines.
    Attribute(SmolStr),
    /// An attribute of Identity by which one is looked up, and which must be searchable.
    CorrelationAttribute,
    /// One that an application's schema defines.
    AccountAttribute,
    /// The same in a request for a change, which may also be made of IdentityIQ itself.
    RequestedAttribute,
    CustomKey,
    /// One that the ObjectConfig of Bundle defines.
    RoleType,
    /// One of a set in `settings.toml`.
    Value(SmolStr),
}

/// The most that can be said of a name that its source lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnMiss {
    /// IdentityIQ fails there.
    #[default]
    Refuted,
    /// It yields null, or may never be used.
    Likely,
    /// Other names are legal, so only one that looks misspelt is worth a word.
    NearMiss,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MarkupRow {
    pub kind: NameKind,
    #[serde(default)]
    pub on_miss: OnMiss,
    at: Vec<Path>,
    /// The value may hold several names, with commas between them.
    #[serde(default)]
    pub list: bool,
    /// The value may instead be a key of the system configuration, whose entry has the name.
    #[serde(default)]
    pub or_setting: bool,
    /// Where the application is named. The first path that starts at or around the place decides.
    #[serde(default)]
    pub scope: Vec<Path>,
    /// The scope is the applications that refer to the object which holds the place.
    #[serde(default)]
    pub users: bool,
}

#[derive(Deserialize)]
#[serde(from = "Vec<MarkupRow>")]
pub(crate) struct MarkupRows {
    rows: Vec<MarkupRow>,
    /// The indexes of a row and of its path, by the element that the path ends at.
    by_element: FxHashMap<SmolStr, Vec<(usize, usize)>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CallRow {
    pub kind: NameKind,
    #[serde(default)]
    pub on_miss: OnMiss,
    pub at: Vec<CallPattern>,
    /// The call gives the name a value, so that a script writes it is no sign that it is right.
    #[serde(default)]
    pub writes: bool,
}

/// How a script's value gets its application or Custom object, besides from a call that names one and either
/// makes the value or is made on it.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scopes {
    /// The result, or each item of it, has the scope of the `scope` argument.
    pub carried_by: Vec<CallPattern>,
    /// The `name` argument has the scope of the receiver.
    pub taken_from: Vec<CallPattern>,
    /// The `name` argument is not used on the application that it names.
    pub lost_in: Vec<CallPattern>,
    /// The inputs of a rule that belong to the application which runs it.
    pub inputs: Vec<SmolStr>,
}

/// The names that IdentityIQ knows without any object that defines them.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuiltIn {
    /// What a plan calls IdentityIQ itself.
    pub applications: Vec<SmolStr>,
    /// By class.
    pub attributes: FxHashMap<SmolStr, Vec<SmolStr>>,
    pub account_attributes: Vec<SmolStr>,
    /// What a plan can change of an identity, besides its attributes.
    pub identity_requests: Vec<SmolStr>,
    /// The columns of an identity that are searchable whatever the ObjectConfig says.
    pub correlated_by: Vec<SmolStr>,
    /// The rule types that return one of `correlation_results`.
    pub correlation_rules: Vec<SmolStr>,
    /// Each set of keys that picks out an identity.
    pub correlation_results: Vec<Vec<SmolStr>>,
}

impl From<Vec<MarkupRow>> for MarkupRows {
    fn from(rows: Vec<MarkupRow>) -> Self {
        let mut by_element = FxHashMap::<_, Vec<_>>::default();
        for (row, paths) in rows.iter().map(|row| &row.at).enumerate() {
            for (index, path) in paths.iter().enumerate() {
                path.elements()
                    .for_each(|name| by_element.entry(name.clone()).or_default().push((row, index)));
            }
        }
        Self { rows, by_element }
    }
}

impl MarkupRows {
    pub(crate) fn ending_at(&self, element: &str) -> impl Iterator<Item = (&MarkupRow, &Path)> {
        let places = self.by_element.get(element).into_iter().flatten();
        places.map(|&(row, path)| (&self.rows[row], &self.rows[row].at[path]))
    }
}

impl NameKind {
    /// The class of the object that says which names of this kind exist, where a mention has to tell which.
    pub fn scope_class(&self) -> Option<&'static str> {
        match self {
            Self::AccountAttribute | Self::RequestedAttribute => Some("Application"),
            Self::CustomKey => Some("Custom"),
            _ => None,
        }
    }

    /// A noun, such as "Identity attribute".
    pub fn label(&self) -> String {
        match self {
            Self::Class => "class".to_owned(),
            Self::Object(class) => class.to_string(),
            Self::AnyObject => "object".to_owned(),
            Self::Attribute(class) => format!("{class} attribute"),
            Self::CorrelationAttribute => "Identity attribute".to_owned(),
            Self::AccountAttribute | Self::RequestedAttribute => "account attribute".to_owned(),
            Self::CustomKey => "Custom key".to_owned(),
            Self::RoleType => "role type".to_owned(),
            Self::Value(set) => super::SETTINGS.values.get(set).map_or("value", |it| &it.label).to_owned(),
        }
    }
}
