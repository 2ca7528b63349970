//! A value that is not among those that IdentityIQ knows for its place.

use deployment::artifact::{Name, NameInMarkup};
use deployment::facts::{NameKind, OnMiss, SETTINGS};
use deployment::ssb::has_token;
use syntax::suggest::{nearest, stem};
use syntax::text::listed;
use syntax::xml::Attribute;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const UNKNOWN_VALUE: Check =
    Check::new("unknown-value", Stage::References).on(&[Hook::Artifact(check)]);

const MAX_CHOICES: usize = 12;
const PERSISTENT_PACKAGE: &str = "sailpoint.object.";

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let values = cx.names.iter().filter(|it| matches!(it.name.kind, NameKind::Value(_) | NameKind::RoleType));
    out.extend(values.filter_map(|found| judge(cx, found)));
}

fn judge(cx: &ArtifactContext<'_>, NameInMarkup { name, span, .. }: &NameInMarkup<'_>) -> Option<Diagnostic> {
    let Name { kind, text, scope, .. } = name;
    let known = cx.references.vocabulary(kind, scope)?;
    if known.has(text) || has_token(text) || known.may_have(text) {
        return None;
    }
    let set = match kind {
        NameKind::Value(set) => SETTINGS.values.get(set),
        _ => None,
    };
    let is_type = set.is_some_and(|it| it.types);
    let bundle = is_type.then(|| cx.snapshot.dtd()?.element("sailpoint")).flatten();
    let simple = text.strip_prefix(PERSISTENT_PACKAGE).filter(|_| is_type).unwrap_or(text);
    if is_type && simple.contains('.') || bundle.is_some_and(|it| it.allows_child(simple)) {
        return None;
    }
    let classes = bundle.map(|it| it.children());
    let values = || known.names().chain(classes.iter().flatten().copied());
    if is_type && values().any(|it| is_in_a_usual_case(simple, it)) {
        return None;
    }
    // Where other values are legal, one is often near some class by chance: `role` is near `Rule`.
    let values = || values().filter(|it| name.on_miss != OnMiss::NearMiss || known.has(it));
    let near = cx.references.budget.nearest(simple, values, 1).pop();
    let near = near.or_else(|| stem(simple).and_then(|stem| values().find(|&it| it == stem)));
    let are_all_known = known.is_complete && (!is_type || classes.is_some());
    let is_harmless = set.zip(near).is_some_and(|(set, near)| set.defaults.iter().any(|it| it == near));
    if is_harmless || near.is_none() && (name.on_miss == OnMiss::NearMiss || !are_all_known) {
        return None;
    }
    let near = near.map(|near| text.replace(simple, near));
    let mut choices: Vec<_> = known.names().collect();
    choices.sort_unstable();
    let finding =
        UNKNOWN_VALUE.advisory(*span, format!("`{text}` is no {} of {}", kind.label(), known.owner));
    let finding = finding.about(Subject::Property(text.to_string())).with_nearest(*span, near.as_deref());
    Some(finding.with_advice(one_of(&choices)))
}

/// Stock objects have `String`, `identity` and `ROLE`.
fn is_in_a_usual_case(text: &str, value: &str) -> bool {
    let is_in_one_case = || !text.contains(char::is_lowercase) || !text.contains(char::is_uppercase);
    text.eq_ignore_ascii_case(value) && (text.get(1..) == value.get(1..) || is_in_one_case())
}

/// The message leaves out the value, which may be a secret in the wrong entry.
pub(super) fn wrong_setting(key: &str, value: &Attribute<'_>, choices: &[&str]) -> Diagnostic {
    let near = nearest(value.value, choices.iter().copied(), 1);
    UNKNOWN_VALUE
        .advisory(value.value_span, format!("this is no known value of `{key}`"))
        .about(Subject::Property(key.to_owned()))
        .with_nearest(value.value_span, near)
        .with_advice(one_of(choices))
}

fn one_of(choices: &[&str]) -> String {
    format!("use one of {}", listed(choices, MAX_CHOICES))
}
