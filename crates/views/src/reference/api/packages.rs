//! The index of packages, and the classes of one. Neither reads a Javadoc page.

use std::collections::{BTreeMap, BTreeSet};

use deployment::Snapshot;
use deployment::api::is_within;
use java::Classpath;
use smol_str::SmolStr;

use crate::reference::markdown::{code, code_list};
use crate::reference::named;

/// IdentityIQ's packages, and any that have Javadoc.
pub(super) fn own(classpath: &Classpath) -> BTreeSet<&str> {
    let documented = classpath.javadocs().iter().flat_map(|javadoc| javadoc.packages());
    let vendors =
        classpath.packages().into_iter().filter(|it| *it == "sailpoint" || is_within(it, "sailpoint"));
    documented.chain(vendors).filter(|package| !package.is_empty()).collect()
}

/// Binary names. A class that cannot be read stays in, so that asking for it tells why.
pub(super) fn visible_classes(classpath: &Classpath, package: &str) -> Vec<SmolStr> {
    let mut names = classpath.classes_in(package);
    names.retain(|name| {
        !classpath.has_bytecode(name) || classpath.class(name).found().is_none_or(|it| it.modifiers.is_api())
    });
    names
}

pub(super) fn index(snapshot: &Snapshot) -> String {
    let classpath = snapshot.classpath();
    let mut text = String::from("# Java API\n\nName a package, a class, or `Class#member`.\n");
    text += &super::shortfall(snapshot);
    let own = own(classpath);
    let mut undocumented = own.clone();
    for javadoc in classpath.javadocs() {
        undocumented.retain(|package| !javadoc.has_package(package));
        let title = format!("Packages in the Javadoc at {}", code(&javadoc.folder().to_string()));
        text += &listing(&title, javadoc.packages());
    }
    text += &listing("IdentityIQ's packages without Javadoc", undocumented);
    let others = classpath.packages().into_iter().filter(|package| !own.contains(package));
    let roots = others.map(|it| it.match_indices('.').nth(1).map_or(it, |(dot, _)| &it[..dot]));
    text + &listing("Roots of the JDK's and the libraries' packages", roots.collect::<BTreeSet<_>>())
}

/// `None` when no package has this name or lies below it.
pub(super) fn page(classpath: &Classpath, written: &str) -> Option<String> {
    let mut below: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for package in classpath.packages() {
        let Some((head, rest)) = package.split_at_checked(written.len()) else { continue };
        if !head.is_empty()
            && head.eq_ignore_ascii_case(written)
            && (rest.is_empty() || rest.starts_with('.'))
        {
            below.entry(head).or_default().extend((!rest.is_empty()).then_some(package));
        }
    }
    let (package, below) = named(below, written, |(package, _)| package).pop()?;
    // `Schema` means the class, though some jar has a package `schema`.
    if package != written && !written.contains('.') && written.starts_with(char::is_uppercase) {
        return None;
    }
    let classes = visible_classes(classpath, package);
    let local_names = classes.iter().map(|name| name[package.len() + 1..].replace('$', "."));
    let mut text = format!("# Package {}\n", code(package));
    if !classes.is_empty() {
        let list = code_list(&local_names.collect::<Vec<_>>(), usize::MAX);
        let noun = if classes.len() == 1 { "class" } else { "classes" };
        text += &format!("\n{} {noun}, nested ones included: {list}\n", classes.len());
    }
    Some(text + &listing("Packages below it", below))
}

fn listing<'p>(title: &str, packages: impl IntoIterator<Item = &'p str>) -> String {
    let packages: Vec<_> = packages.into_iter().filter(|package| !package.is_empty()).collect();
    if packages.is_empty() {
        return String::new();
    }
    format!("\n## {title}\n\n{}\n", code_list(&packages, usize::MAX))
}
