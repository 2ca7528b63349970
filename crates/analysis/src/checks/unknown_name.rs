//! The finding for an attribute or a key that the deployment does not define, wherever it is named.

use std::cell::LazyCell;

use deployment::artifact::{Name, Scope, Store, Writes};
use deployment::facts::{NameKind, OnMiss};
use deployment::ssb::has_token;
use syntax::Span;
use syntax::suggest::{is_misspelling_in_series, stem};

use super::{Check, Findings, Hook};
use crate::context::{ArtifactContext, ScriptContext};
use crate::finding::{Diagnostic, Stage, Subject};
use crate::references::{References, is_identityiq};

pub(super) const UNKNOWN_ATTRIBUTE: Check = Check::new("unknown-attribute", Stage::References)
    .on(&[Hook::Artifact(in_markup), Hook::Script(in_script)]);
pub(super) const UNKNOWN_CUSTOM_KEY: Check = Check::new("unknown-custom-key", Stage::References)
    .on(&[Hook::Artifact(in_markup), Hook::Script(in_script)]);

fn is_for(check: Check, kind: &NameKind) -> bool {
    match kind {
        NameKind::Class | NameKind::Object(_) | NameKind::AnyObject => false,
        NameKind::RoleType | NameKind::Value(_) => false,
        NameKind::CustomKey => check.code == UNKNOWN_CUSTOM_KEY.code,
        _ => check.code == UNKNOWN_ATTRIBUTE.code,
    }
}

fn in_markup(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let check = out.check;
    for found in cx.names.iter().filter(|it| is_for(check, &it.name.kind)) {
        let is_written = |store| cx.references.is_written(store, &found.name.text, &Writes::default());
        out.extend(judge(check, cx.references, &found.name, found.span, is_written));
    }
}

fn in_script(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let check = out.check;
    let writes = LazyCell::new(|| {
        let mut writes = Writes::default();
        writes.add_script(cx.script);
        writes
    });
    for found in cx.names(|kind| is_for(check, kind)) {
        let is_written =
            |store| !found.row.writes && cx.references.is_written(store, &found.name.text, &writes);
        let finding = judge(check, cx.references, &found.name, found.whole(), is_written);
        out.extend(finding.map(|it| it.out_of_string(&found.map)));
    }
}

/// `span` is the name's own text.
fn judge(
    check: Check,
    references: &References<'_>,
    name: &Name,
    span: Span,
    is_written: impl Fn(Store) -> bool,
) -> Option<Diagnostic> {
    let Name { kind, text, scope, .. } = name;
    let Some(known) = references.vocabulary(kind, scope) else {
        references.note_unchecked(name);
        return None;
    };
    // A dotted name may be a path into an attribute.
    let root = text.split_once('.').map(|(root, _)| root).filter(|_| *kind != NameKind::CustomKey);
    if known.has(text) || root.is_some_and(|root| known.has(root)) || has_token(text) || known.may_have(text)
    {
        return None;
    }
    let mut near = references.budget.nearest(text, || known.names_around(text), 3);
    // A policy may set what its schema does not read, and directories have such pairs as `displayName` and
    // `displayNamePrintable`.
    let has_pairs = matches!(kind, NameKind::CorrelationAttribute | NameKind::RequestedAttribute);
    let stem = stem(text).filter(|_| !has_pairs).filter(|stem| {
        known.is_complete && known.has(stem) && !references.snapshot.objects().vendor_quotes(text)
    });
    near.extend(stem.filter(|stem| !near.contains(stem)));
    let on_miss = match name.on_miss {
        _ if !known.is_complete => OnMiss::NearMiss,
        OnMiss::NearMiss if matches!(scope, Scope::Named(it) if is_identityiq(it)) => OnMiss::Likely,
        OnMiss::Refuted if name.is_overridable => OnMiss::Likely,
        on_miss => on_miss,
    };
    if on_miss == OnMiss::NearMiss
        && stem.is_none()
        && !near.first().is_some_and(|near| is_a_slip(name, near, known.is_complete))
    {
        if !known.is_complete {
            references.note_unchecked(name);
        }
        return None;
    }
    let (message, advice) = match kind {
        // A connector's own policy has fields that only resemble the attributes of its schema.
        NameKind::RequestedAttribute
            if on_miss == OnMiss::NearMiss && references.snapshot.objects().vendor_quotes(text) =>
        {
            return None;
        }
        NameKind::CorrelationAttribute if is_mapped(references, text) => return None,
        NameKind::CorrelationAttribute => not_searchable(references, text),
        NameKind::Attribute(_) if is_written(Store::Attribute) => return None,
        NameKind::Attribute(class) => {
            (format!("{class} has no attribute `{text}`"), format!("define it in the ObjectConfig `{class}`"))
        }
        _ if is_written(Store::Key) => return None,
        NameKind::CustomKey => {
            (format!("{} has no key `{text}`", known.owner), "add the entry to it".to_owned())
        }
        _ => (
            format!("`{text}` is no attribute of {}", known.owner),
            "add it to the schema or the ObjectConfig that should have it".to_owned(),
        ),
    };
    let finding = match on_miss {
        OnMiss::Refuted => check.refuted(span, message),
        OnMiss::Likely => check.unverifiable(span, message).likely(),
        OnMiss::NearMiss => check.advisory(span, message + ", and looks misspelt"),
    };
    let near = near.into_iter().filter(|_| references.snapshot.sources().suggestions);
    Some(finding.about(Subject::Property(text.to_string())).with_nearest(span, near).with_advice(advice))
}

fn is_a_slip(name: &Name, near: &str, are_all_known: bool) -> bool {
    let plain = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    // Most connectors ignore letter case, and an application that is not at hand has its own style of names.
    let is_forgiven = name.kind == NameKind::RequestedAttribute && name.text.eq_ignore_ascii_case(near)
        || !are_all_known && plain(&name.text) == plain(near);
    is_misspelling_in_series(&name.text, near) && !is_forgiven
}

/// Whether a search can reach the name without the ObjectConfig.
fn is_mapped(references: &References<'_>, name: &str) -> bool {
    let mapping = references.snapshot.mappings().class("Identity");
    name.contains('.') || mapping.and_then(|it| it.property(name)).is_some_and(|it| !it.extended)
}

fn not_searchable(references: &References<'_>, name: &str) -> (String, String) {
    let attributes = references.vocabulary(&NameKind::Attribute("Identity".into()), &Scope::Unknown);
    let fault = match attributes.is_some_and(|it| it.has(name)) {
        true => format!("the Identity attribute `{name}` is not searchable"),
        false => format!("Identity has no attribute `{name}`"),
    };
    let advice =
        "correlate on an attribute that has an `extendedNumber` or a `namedColumn` in the ObjectConfig";
    (fault + ", so no identity is found by it", advice.to_owned())
}
