//! Questions about one class: whether it exists, which methods it has, and what implements it.

use std::collections::BTreeSet;

use analysis::Lack;
use deployment::Snapshot;
use deployment::api::{Standing, Uncertainty, is_within, nearest_classes, standing_of};
use java::{Class, Lookup, OBJECT, Overloads};
use syntax::Verdict;
use syntax::suggest::related;

use crate::NotFound;

const METHOD_SUGGESTIONS: usize = 5;

/// `name` is qualified, with dots or `$` before a nested class.
pub fn class<'s>(snapshot: &'s Snapshot, name: &str) -> Result<&'s Class, NotFound> {
    let miss = match standing_of(snapshot, name) {
        Standing::Found(class) => return Ok(class),
        Standing::Missing => NotFound::new(Verdict::Refuted, "it is not on the classpath"),
        Standing::Uncertain(why) => NotFound {
            lacks: matches!(why, Uncertainty::IncompleteClasspath | Uncertainty::UsedByVendor)
                .then_some(Lack::Classpath),
            ..NotFound::new(Verdict::Unverifiable, format!("it was not loaded: {why}"))
        },
    };
    Err(miss.suggesting(nearest_classes(snapshot, name)))
}

/// The overloads that a class declares or inherits.
pub fn overloads<'s>(snapshot: &'s Snapshot, class: &Class, name: &str) -> Result<Overloads<'s>, NotFound> {
    let miss = match snapshot.classpath().methods(class, name) {
        Lookup::Found(found) => return Ok(found),
        Lookup::Absent => NotFound::new(Verdict::Refuted, "neither the class nor any ancestor declares it"),
        Lookup::Unknown(why) => NotFound::new(Verdict::Unverifiable, format!("it was not found, but {why}")),
    };
    let methods = snapshot.classpath().all_methods(class);
    let mut names: Vec<&str> =
        methods.iter().filter(|it| it.modifiers.is_public()).map(|it| it.member.name.as_str()).collect();
    names.dedup();
    Err(miss.suggesting(related(name, names, METHOD_SUGGESTIONS)))
}

/// The names of the public methods that each ancestor but `Object` adds, nearest ancestor first.
pub fn inherited_methods<'s>(
    snapshot: &'s Snapshot,
    class: &'s Class,
) -> Vec<(&'s Class, BTreeSet<&'s str>)> {
    let mut seen: BTreeSet<&str> = class.methods.iter().map(|method| method.name.as_str()).collect();
    let ancestors =
        snapshot.classpath().ancestors(class).classes().skip(1).filter(|ancestor| ancestor.name != OBJECT);
    let listed = ancestors.filter_map(|ancestor| {
        let public = ancestor.methods.iter().filter(|method| method.modifiers.is_public());
        let names: BTreeSet<&str> =
            public.map(|method| method.name.as_str()).filter(|name| seen.insert(name)).collect();
        (!names.is_empty()).then_some((ancestor, names))
    });
    listed.collect()
}

/// The concrete classes that implement or extend a type, at any depth.
pub struct Implementations<'s> {
    /// IdentityIQ's own first.
    pub binary_names: Vec<&'s str>,
    /// Why there may be more, as a clause.
    pub gap: Option<String>,
}

impl<'s> Implementations<'s> {
    /// Only those in `package` or below it.
    pub fn of(snapshot: &'s Snapshot, class: &Class, package: &str) -> Self {
        let found = snapshot.classpath().subtypes(&class.name);
        let wanted = found.items.iter().filter(|it| it.is_concrete() && is_within(it.name, package));
        let mut binary_names: Vec<_> = wanted.map(|subtype| subtype.name).collect();
        binary_names.sort_by_key(|name| !name.starts_with("sailpoint."));
        let incomplete = || snapshot.classpath_completeness().err().map(ToString::to_string);
        Self { binary_names, gap: found.gap.map(String::from).or_else(incomplete) }
    }

    /// Finding none does not prove that production has none.
    pub fn verdict(&self) -> Verdict {
        if self.binary_names.is_empty() { Verdict::Unverifiable } else { Verdict::Confirmed }
    }
}
