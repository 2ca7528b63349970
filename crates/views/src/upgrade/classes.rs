//! Classes that the other version removes, renames or deprecates.

use deployment::api::{Standing, Uncertainty, classes_named, standing_of};
use java::{Class, simple_name_of};
use syntax::Span;
use syntax::bsh::StmtKind;

use super::{Effect, Impact, Pair};

/// The Java EE packages that Jakarta EE renamed. Java SE keeps its own `javax` packages.
const RENAMED: [&str; 6] = ["servlet.", "faces.", "ws.rs.", "validation.", "xml.bind.", "el."];
const FIRST_ON_JAKARTA: u16 = 9;

struct Mention<'a> {
    /// Qualified, if the class is known or written so.
    name: String,
    span: Span,
    class: Option<&'a Class>,
}

pub(super) fn compare(pair: &Pair<'_>) -> Vec<Impact> {
    let imports = pair.old.script.stmts.iter().filter_map(|stmt| {
        let StmtKind::Import { name: Some(name), wildcard, .. } = &stmt.kind else { return None };
        let dotted = name.dotted();
        let class = pair.upgrade.from.classpath().resolve(&dotted).found();
        let name_or_package = if *wildcard && class.is_none() { dotted + ".*" } else { dotted };
        Some(Mention { name: name_or_package, span: name.span, class })
    });
    let uses = pair.old.model.class_uses().iter().map(|used| {
        let class = used.class.class();
        let name = class.map_or_else(|| used.written.clone(), |class| class.source_name().into_owned());
        Mention { name, span: used.span, class }
    });
    imports
        .chain(uses)
        .filter_map(|mention| renamed(pair, &mention).or_else(|| changed(pair, &mention)))
        .collect()
}

fn renamed(pair: &Pair<'_>, Mention { name, span, .. }: &Mention<'_>) -> Option<Impact> {
    let rest =
        name.strip_prefix("javax.").filter(|rest| RENAMED.iter().any(|package| rest.starts_with(package)))?;
    let (from, to, version) = (pair.upgrade.from, &pair.upgrade.to, &pair.upgrade.version);
    let is_on_jakarta = |snapshot: &deployment::Snapshot| {
        snapshot.install().and_then(|it| it.version()).is_some_and(|it| it.major >= FIRST_ON_JAKARTA)
    };
    if is_on_jakarta(from) || !is_on_jakarta(to) {
        return None;
    }
    let twin = format!("jakarta.{rest}");
    let has = |name: &str| to.classpath().resolve(name).is_found();
    let is_certain = has(&twin) && !has(name) && to.classpath_completeness().is_ok();
    let effect = if is_certain { Effect::Breaks } else { Effect::Review };
    let message = format!("{version} is built on Jakarta EE, where `{name}` is `{twin}`");
    Some(Impact::new(effect, "javax-to-jakarta", *span, message).advising(Some(format!("use `{twin}`"))))
}

fn changed(pair: &Pair<'_>, Mention { name, span, class }: &Mention<'_>) -> Option<Impact> {
    let (old, to, version) = ((*class)?, &pair.upgrade.to, &pair.upgrade.version);
    let (effect, code, message) = match standing_of(to, &old.name) {
        Standing::Found(new) => {
            let message = format!("`{name}` is deprecated in {version}");
            return (new.deprecated && !old.deprecated).then(|| {
                Impact::new(Effect::Deprecated, "deprecated-class", *span, message)
                    .advising(to.classpath().notes_on(new).overview.deprecation.clone())
            });
        }
        Standing::Missing => (Effect::Breaks, "removed-class", format!("{version} has no class `{name}`")),
        Standing::Uncertain(Uncertainty::Unbuilt) => return None,
        // Javadoc proves presence, never absence.
        Standing::Uncertain(_) if !old.origin.proves_absence() => {
            (Effect::Review, "undocumented-class", format!("`{name}` is no longer documented in {version}"))
        }
        Standing::Uncertain(doubt) => (
            Effect::Review,
            "removed-class",
            format!("`{name}` is not among the classes of {version}; {doubt}"),
        ),
    };
    let namesakes = classes_named(to.classpath(), simple_name_of(name));
    let root = |name: &str| {
        name.split('.').take(if name.starts_with("sailpoint.") { 1 } else { 2 }).collect::<String>()
    };
    let successor = namesakes.iter().find(|other| root(other) == root(name));
    Some(
        Impact::new(effect, code, *span, message)
            .advising(successor.map(|it| format!("{version} has `{it}`"))),
    )
}
