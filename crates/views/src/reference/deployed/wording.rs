//! Names as Markdown. Every name of the deployment's passes through here.

use syntax::secrets::is_secret_value;

use crate::reference::markdown::{code, text};

/// A map may be keyed by something that must not be shown.
pub(super) fn name(name: &str) -> String {
    if is_secret_value(name) { "(a secret)".to_owned() } else { code(name) }
}

/// A type or the like, outside a code span.
pub(super) fn word(word: &str) -> String {
    text(word.trim_start_matches("sailpoint.object.").trim_start_matches("java.lang."))
}

pub(super) fn names<S: AsRef<str>>(all: impl IntoIterator<Item = S>) -> String {
    joined(all.into_iter().map(|it| name(it.as_ref())))
}

pub(super) fn first_names(all: &[&str], limit: usize) -> String {
    match all.len().saturating_sub(limit) {
        0 => names(all),
        more => format!("{} and {more} more", names(&all[..limit])),
    }
}

pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(", ")
}

/// A name with its type and those of `marks` that hold. Most things are strings, which goes unsaid.
pub(super) fn typed(own_name: &str, ty: Option<&str>, marks: &[(bool, &str)]) -> String {
    let ty = ty.map(word).filter(|ty| !ty.eq_ignore_ascii_case("string"));
    let marks = marks.iter().filter(|(holds, _)| *holds).map(|(_, mark)| (*mark).to_owned());
    match joined(ty.into_iter().chain(marks)) {
        notes if notes.is_empty() => name(own_name),
        notes => format!("{} ({notes})", name(own_name)),
    }
}

/// Nothing when there is no body.
pub(super) fn paragraph(label: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("\n{label}: {body}\n") }
}

/// Nothing when there are no items.
pub(super) fn section(title: &str, items: impl IntoIterator<Item = String>) -> String {
    let lines: String = items.into_iter().map(|item| format!("- {item}\n")).collect();
    if lines.is_empty() { lines } else { format!("\n## {title}\n\n{lines}") }
}
