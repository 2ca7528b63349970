//! The Java API: works out whether a name means a package, a class or a member, and shows that.

mod class;
mod member;
mod packages;

use std::collections::BTreeSet;

use deployment::api::{Standing, nearest_classes, standing_of};
use deployment::{Snapshot, SourceKind};
use java::{Class, Classpath, Lookup, package_of};
use syntax::suggest::related;

use super::markdown::{code, code_list, message};
use super::{SUGGESTIONS, View, degradations, named, offer};

/// Names such as `Builder` have hundreds of bearers.
const SHOWN_CANDIDATES: usize = 60;
const SHOWN_NAMESAKES: usize = 8;

pub(super) fn view(snapshot: &Snapshot, name: Option<&str>) -> View {
    let Some(written) = name else { return View::plain(packages::index(snapshot)) };
    let classpath = snapshot.classpath();
    let written = written.split(['(', '<']).next().unwrap_or_default().trim().trim_end_matches(['.', '*']);
    let (name, member) = match written.split_once('#') {
        Some((name, member)) => (name.trim(), Some(member.trim()).filter(|member| !member.is_empty())),
        None => (written, None),
    };
    if let Some(page) = member.is_none().then(|| packages::page(classpath, name)).flatten() {
        return View::plain(page);
    }
    let dotted_member = || {
        let (class, member) = name.rsplit_once('.').filter(|_| member.is_none())?;
        // With a capital and a small letter, it is more likely a nested class that is not there.
        let is_member = !member.starts_with(char::is_uppercase) || !member.contains(char::is_lowercase);
        is_member.then(|| of_class(snapshot, class, Some(member))).flatten()
    };
    of_class(snapshot, name, member)
        .or_else(dotted_member)
        .unwrap_or_else(|| View::plain(miss(snapshot, name)))
}

pub(super) fn contents(snapshot: &Snapshot) -> BTreeSet<String> {
    let classpath = snapshot.classpath();
    let with_classes = |package: &str| {
        let classes = packages::visible_classes(classpath, package).into_iter();
        classes.map(|class| class.replace('$', ".")).chain([package.to_owned()]).collect::<Vec<_>>()
    };
    packages::own(classpath).into_iter().flat_map(with_classes).collect()
}

pub(super) fn whole_view(snapshot: &Snapshot, name: &str) -> View {
    match snapshot.classpath().resolve(name) {
        Lookup::Found(class) => about(class, class::page(snapshot, class, class::Detail::Whole)),
        _ => view(snapshot, Some(name)),
    }
}

pub(super) fn has_class(snapshot: &Snapshot, name: &str) -> bool {
    !candidates(snapshot.classpath(), name).is_empty()
}

fn about(class: &Class, markdown: String) -> View {
    View::about(class.source_name(), markdown)
}

/// `None` when no class has the name.
fn of_class(snapshot: &Snapshot, name: &str, member: Option<&str>) -> Option<View> {
    let mut candidates = candidates(snapshot.classpath(), name);
    let rank = |class: &Class| rank(snapshot.classpath(), class, name);
    candidates.sort_by_cached_key(|class| rank(class));
    let names =
        |classes: &[&Class]| classes.iter().map(|it| it.source_name().into_owned()).collect::<Vec<_>>();
    let (class, others) = candidates.split_first()?;
    if others.first().is_some_and(|second| rank(second) == rank(class)) {
        let list = code_list(&names(&candidates), SHOWN_CANDIDATES);
        return Some(View::plain(format!("{} is ambiguous. Ask for one of: {list}.\n", code(name))));
    }
    let with_namesakes = |mut markdown: String| {
        if let Some(title_end) = markdown.find('\n').filter(|_| !others.is_empty()) {
            let list = code_list(&names(others), SHOWN_NAMESAKES);
            markdown.insert_str(title_end, &format!("\n\n{} could also mean {list}.", code(name)));
        }
        markdown
    };
    let page = |detail| with_namesakes(class::page(snapshot, class, detail));
    Some(match member {
        Some(member) => about(class, with_namesakes(member::page(snapshot, class, member))),
        None => about(class, page(class::Detail::Brief)).with_index(page(class::Detail::Names)),
    })
}

/// The class of this qualified name, else each whose name ends so in any letter case.
fn candidates<'c>(classpath: &'c Classpath, name: &str) -> Vec<&'c Class> {
    if let Lookup::Found(class) = classpath.resolve(name) {
        return vec![class];
    }
    let fold = |byte: u8| if byte == b'$' { b'.' } else { byte.to_ascii_lowercase() };
    let ends_so = |own: &[u8]| {
        let Some(start) = own.len().checked_sub(name.len()) else { return false };
        (start == 0 || fold(own[start - 1]) == b'.')
            && own[start..].iter().zip(name.bytes()).all(|(&own, wanted)| fold(own) == fold(wanted))
    };
    let names = classpath.class_names().iter().filter(|own| ends_so(own.as_bytes()));
    let mut classes: Vec<_> = names.filter_map(|own| classpath.class(own).found()).collect();
    if classes.iter().any(|class| class.modifiers.is_api()) {
        classes.retain(|class| class.modifiers.is_api());
    }
    classes
}

/// Lower is likelier: what a script sees without an import or the Javadoc describes comes first, and
/// within that, a class that is not nested in one that the name leaves out.
fn rank(classpath: &Classpath, class: &Class, written: &str) -> (bool, bool) {
    let is_usual = matches!(class.package(), "java.lang" | "java.util")
        || classpath.javadocs().iter().any(|javadoc| javadoc.has_package(class.package()));
    (!is_usual, class.name.len() - class.package().len() > written.len() + 1)
}

fn miss(snapshot: &Snapshot, name: &str) -> String {
    let classpath = snapshot.classpath();
    let last = name.rsplit('.').next().unwrap_or_default();
    let mut near = Vec::new();
    if !last.starts_with(char::is_uppercase) {
        near.extend(related(name, packages::own(classpath), SUGGESTIONS).into_iter().map(str::to_owned));
    }
    // The package may be right but for its letter case.
    let package = named(classpath.packages(), package_of(name), |package| package).pop();
    near.extend(nearest_classes(snapshot, &package.map_or(name.to_owned(), |it| format!("{it}.{last}"))));
    let opening = match standing_of(snapshot, name) {
        Standing::Uncertain(why) => format!("{} was not found: {}.", code(name), message(&why.to_string())),
        _ => format!("This install has no class or package {}.", code(name)),
    };
    format!("{opening}{}\n{}", offer(&near), shortfall(snapshot))
}

fn shortfall(snapshot: &Snapshot) -> String {
    let classes = if snapshot.install().is_some() { SourceKind::Classpath } else { SourceKind::Install };
    degradations(snapshot, &[classes, SourceKind::Javadoc])
}
