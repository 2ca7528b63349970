//! What it means that a class is, or is not, on the classpath.

use std::fmt;

use java::{Class, Lookup};
use smol_str::SmolStr;

use super::vouching::is_used_by_vendor;
use crate::facts::CLASSPATH;
use crate::snapshot::Snapshot;

pub enum Standing<'s> {
    Found(&'s Class),
    /// It is certainly not in the deployment.
    Missing,
    Uncertain(Uncertainty),
}

/// Why a class that was not found may exist all the same. Displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Uncertainty {
    Unbuilt,
    SuppliedBy(&'static str),
    IncompleteClasspath,
    /// The classpath is not complete, and the vendor's scripts show that the class is in the part that it lacks.
    UsedByVendor,
    Unreadable(SmolStr),
}

/// `name` is qualified, with dots or `$` before a nested class.
pub fn standing_of<'s>(snapshot: &'s Snapshot, name: &str) -> Standing<'s> {
    let unreadable = match snapshot.classpath().resolve(name) {
        Lookup::Found(class) => return Standing::Found(class),
        Lookup::Unknown(reason) => Some(Uncertainty::Unreadable(reason)),
        Lookup::Absent => None,
    };
    match uncertainty(snapshot, &[name.to_owned()]).or(unreadable) {
        Some(Uncertainty::IncompleteClasspath) if is_used_by_vendor(snapshot, name) => {
            Standing::Uncertain(Uncertainty::UsedByVendor)
        }
        doubt => doubt.map_or(Standing::Missing, Standing::Uncertain),
    }
}

/// For a class that was found under none of the qualified names that it could have.
pub fn uncertainty(snapshot: &Snapshot, names: &[String]) -> Option<Uncertainty> {
    if names.iter().any(|name| snapshot.has_source_class(name)) {
        return Some(Uncertainty::Unbuilt);
    }
    let supplier = |name: &String| {
        let listed = CLASSPATH.supplier_of(name);
        let listed = listed.or_else(|| java::is_hidden_in_jdk(name).then_some("the JDK's internals"));
        listed.or_else(|| is_a_plugins(snapshot, name).then_some("a plugin"))
    };
    let incomplete =
        || snapshot.classpath_completeness().is_err().then_some(Uncertainty::IncompleteClasspath);
    names.iter().find_map(supplier).map(Uncertainty::SuppliedBy).or_else(incomplete)
}

/// Plugins are stored in the database, and export their packages to scripts. Their authors name those
/// packages for what they are, and a package of which the classpath has any class is not one.
fn is_a_plugins(snapshot: &Snapshot, class: &str) -> bool {
    let package = java::package_of(class);
    package.split('.').any(|part| matches!(part, "plugin" | "plugins"))
        && !snapshot.classpath().has_package(package)
}

impl fmt::Display for Uncertainty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unbuilt => f.write_str("it exists only as Java source, so its members cannot be checked"),
            Self::SuppliedBy(who) => write!(f, "{who} may supply it"),
            Self::IncompleteClasspath => f.write_str("the classpath is not complete, so this is not certain"),
            Self::UsedByVendor => f.write_str(
                "the install's own scripts show that it exists, but its members are not on the classpath",
            ),
            Self::Unreadable(reason) => f.write_str(reason),
        }
    }
}
