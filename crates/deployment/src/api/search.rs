//! Finding classes and methods from part of a name, or from a name that is nearly right.

use java::{Classpath, MemberKind, package_of, simple_name_of};
use serde::Serialize;
use smol_str::SmolStr;
use syntax::suggest::{is_misspelling, nearest, related};

use crate::facts::CLASSPATH;
use crate::snapshot::Snapshot;

const MIN_START_IN_ANY_PACKAGE: usize = 4;
const MAX_STARTING_ALIKE: usize = 40;
const MAX_FUZZY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchKind {
    Exact,
    Substring,
    /// A suggestion: the name does not hold the keyword.
    Fuzzy,
}

pub struct ClassHit<'s> {
    pub binary_name: &'s str,
    pub kind: MatchKind,
}

pub struct MethodHit<'s> {
    pub class: &'s str,
    pub name: &'s str,
    pub kind: MatchKind,
}

fn likelihood(binary_name: &str) -> (usize, usize) {
    let rank = CLASSPATH.likeliest_prefixes.iter().position(|package| binary_name.starts_with(package));
    (rank.unwrap_or(usize::MAX), binary_name.len())
}

/// Whether a class is in the package or below it. An empty prefix holds every class.
pub fn is_within(binary_name: &str, package_prefix: &str) -> bool {
    let prefix = package_prefix.trim_end_matches(['.', '*']);
    prefix.is_empty() || binary_name.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(['.', '$']))
}

/// Best first. A keyword with a dot is sought in the qualified name.
pub fn search_classes<'s>(
    classpath: &'s Classpath,
    keyword: &str,
    package_prefix: &str,
) -> Vec<ClassHit<'s>> {
    let names =
        || classpath.class_names().iter().map(SmolStr::as_str).filter(|name| is_within(name, package_prefix));
    let hit = |binary_name: &'s str| {
        let searched = if keyword.contains(['.', '$']) { binary_name } else { simple_name_of(binary_name) };
        let kind = if searched.len() == keyword.len() { MatchKind::Exact } else { MatchKind::Substring };
        ClassHit { binary_name, kind }
    };
    let holding = classpath.classes_holding(keyword).into_iter();
    let mut hits: Vec<_> = holding.filter(|name| is_within(name, package_prefix)).map(hit).collect();
    // A third-party class of the very name matters less than IdentityIQ's own that holds it.
    hits.sort_by_cached_key(|hit| {
        (likelihood(hit.binary_name).0 == usize::MAX, hit.kind, likelihood(hit.binary_name))
    });
    if hits.len() < MAX_FUZZY {
        let mut pool: Vec<_> =
            names().filter(|name| !package_prefix.is_empty() || likelihood(name).0 != usize::MAX).collect();
        pool.retain(|name| hits.iter().all(|hit| hit.binary_name != *name));
        let near = related(simple_name_of(keyword), pool.iter().map(|name| simple_name_of(name)), MAX_FUZZY);
        hits.extend(
            likeliest_of(near, &pool).map(|binary_name| ClassHit { binary_name, kind: MatchKind::Fuzzy }),
        );
    }
    hits
}

/// The public methods whose name holds the keyword, best first.
pub fn search_methods<'s>(
    classpath: &'s Classpath,
    keyword: &str,
    package_prefix: &str,
) -> Vec<MethodHit<'s>> {
    let found = classpath.search_members(MemberKind::Method, keyword).items.into_iter();
    let usable =
        found.filter(|(class, _)| class.modifiers().is_public() && is_within(class.name, package_prefix));
    let hit = |(class, name): (java::Listed<'s>, &'s str)| {
        let kind = if name.len() == keyword.len() { MatchKind::Exact } else { MatchKind::Substring };
        MethodHit { class: class.name, name, kind }
    };
    let mut hits: Vec<_> = usable.map(hit).collect();
    hits.sort_by_cached_key(|hit| {
        (likelihood(hit.class).0 == usize::MAX, hit.kind, likelihood(hit.class), hit.name.len())
    });
    hits
}

/// The importable classes with this simple name, in source form, likeliest first.
pub fn classes_named(classpath: &Classpath, simple_name: &str) -> Vec<String> {
    let everyday = everyday_classes_named(classpath, simple_name);
    if everyday.is_empty() { importable(classpath, &classpath.classes_named(simple_name)) } else { everyday }
}

/// The importable classes whose simple name starts so, in source form, likeliest first. A very short start is
/// sought only in the packages that scripts usually import from.
pub fn classes_starting_with(classpath: &Classpath, start: &str) -> Vec<String> {
    let everyday: Vec<_> =
        CLASSPATH.everyday_packages.iter().flat_map(|it| classpath.classes_in(it)).collect();
    let pool = if start.len() < MIN_START_IN_ANY_PACKAGE { &everyday[..] } else { classpath.class_names() };
    let fits = |name: &&str| {
        simple_name_of(name).starts_with(start) && (!name.contains('$') || is_identityiqs(name))
    };
    let mut names: Vec<_> = pool.iter().map(SmolStr::as_str).filter(fits).collect();
    names.sort_by_key(|name| likelihood(name));
    let is_public =
        |name: &&str| classpath.class(name).found().is_some_and(|class| class.modifiers.is_public());
    names.into_iter().filter(is_public).take(MAX_STARTING_ALIKE).map(|name| name.replace('$', ".")).collect()
}

/// Spares reading the directory of every jar.
fn everyday_classes_named(classpath: &Classpath, simple_name: &str) -> Vec<String> {
    let in_package = |package: &String| classpath.classes_named_in(package, simple_name);
    let names: Vec<SmolStr> = CLASSPATH.everyday_packages.iter().flat_map(in_package).collect();
    importable(classpath, &names)
}

fn importable(classpath: &Classpath, names: &[SmolStr]) -> Vec<String> {
    let mut names: Vec<_> = names.iter().map(SmolStr::as_str).collect();
    names.retain(|name| classpath.class(name).found().is_some_and(|class| class.modifiers.is_public()));
    // Scripts import IdentityIQ's nested classes all the time, and hardly any other but `Map.Entry`.
    let is_obscure = |name: &&str| name.contains('$') && !is_identityiqs(name);
    if !names.iter().all(is_obscure) {
        names.retain(|name| !is_obscure(name));
    }
    // `ParseException` means Java's, and not the one inside IdentityIQ's `Util`.
    names.sort_by_key(|name| (name.contains('$') && !is_within(name, "sailpoint.object"), likelihood(name)));
    names.into_iter().take(MAX_FUZZY).map(|name| name.replace('$', ".")).collect()
}

fn is_identityiqs(name: &str) -> bool {
    is_within(name, "sailpoint")
}

/// Up to three real classes that a qualified or simple name may have meant.
pub fn nearest_classes(snapshot: &Snapshot, written: &str) -> Vec<String> {
    snapshot.nearest_classes(written, || find_nearest_classes(snapshot, written))
}

fn find_nearest_classes(snapshot: &Snapshot, written: &str) -> Vec<String> {
    let classpath = snapshot.classpath();
    let (package, simple) = (package_of(written), simple_name_of(written));
    let mut pool = match classpath.resolve(package).found() {
        Some(outer) => outer.nested.clone(),
        None if package.is_empty() => Vec::new(),
        None => classpath.classes_in(package),
    };
    // A package that a partial classpath lacks may well be real, and then nothing here was meant.
    if pool.is_empty() && (package.is_empty() || snapshot.classpath_completeness().is_ok()) {
        pool.extend(
            CLASSPATH.likeliest_prefixes[..4]
                .iter()
                .flat_map(|usual| classpath.classes_in(usual.trim_end_matches('.'))),
        );
    }
    let pool: Vec<&str> = pool.iter().map(SmolStr::as_str).collect();
    let mut found = if is_identityiqs(written) {
        everyday_classes_named(classpath, simple)
    } else {
        classes_named(classpath, simple)
    };
    found.retain(|namesake| may_stand_for(namesake, written));
    found.truncate(2);
    // A `Scheduler` is no slip for a `Schedule`.
    let others = pool.iter().map(|name| simple_name_of(name));
    let near = nearest(simple, others.filter(|&other| simple.strip_suffix('r') != Some(other)), 3);
    for name in likeliest_of(near, &pool).map(|name| name.replace('$', ".")) {
        if found.len() < 3 && !found.contains(&name) {
            found.push(name);
        }
    }
    found
}

/// Another maker's class of the same name is another class: Axis's `Dialect` is no use for Hibernate's.
fn may_stand_for(namesake: &str, written: &str) -> bool {
    fn maker(name: &str) -> Vec<&str> {
        let is_domain = ["com.", "org.", "net.", "io."].iter().any(|domain| name.starts_with(domain));
        name.split('.').take(1 + usize::from(is_domain)).collect()
    }
    let is_everyday = CLASSPATH.everyday_packages.iter().any(|package| package == package_of(namesake));
    !written.contains('.')
        || is_everyday
        || maker(namesake) == maker(written)
        || is_misspelling(written, namesake)
}

/// For each simple name, the likeliest class of the pool that has it.
fn likeliest_of<'s>(simple_names: Vec<&str>, pool: &[&'s str]) -> impl Iterator<Item = &'s str> {
    simple_names.into_iter().filter_map(|simple| {
        pool.iter().copied().filter(|name| simple_name_of(name) == simple).min_by_key(|name| likelihood(name))
    })
}
