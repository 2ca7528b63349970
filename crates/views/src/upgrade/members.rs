//! Methods, constructors and fields that the other version removes, changes or deprecates.

use beanshell::{Doubt, Miss, Problem, Resolution};
use java::{Member, Method};
use syntax::Span;
use syntax::bsh::ExprId;
use syntax::text::listed;

use super::{Effect, Impact, Pair};

pub(super) fn compare(pair: &Pair<'_>) -> Vec<Impact> {
    pair.old.script.expr_ids().filter_map(|id| changed(pair, id)).collect()
}

fn changed(pair: &Pair<'_>, id: ExprId) -> Option<Impact> {
    let span = pair.old.code().member(id)?.0.span;
    let version = &pair.upgrade.version;
    let deprecated = |name: &str, note: Option<&java::Note>| {
        Impact::new(
            Effect::Deprecated,
            "deprecated-member",
            span,
            format!("`{name}` is deprecated in {version}"),
        )
        .advising(note.and_then(|note| note.deprecation.clone()))
    };
    match (pair.old.model.resolution(id)?, pair.new.model.resolution(id)?) {
        (Resolution::Methods(old), Resolution::Missed(miss)) => {
            lost(pair, span, &signature(old.first()?), miss)
        }
        (Resolution::Field(old), Resolution::Missed(miss)) => {
            lost(pair, span, &format!("{}.{}", old.class.simple_name(), old.name), miss)
        }
        (Resolution::Field(old), Resolution::Field(new)) if new.deprecated && !old.deprecated => {
            let name = format!("{}.{}", new.class.simple_name(), new.name);
            Some(deprecated(&name, pair.upgrade.to.classpath().notes_on(new.class).field(&new.name)))
        }
        (Resolution::Methods(old), Resolution::Methods(new)) => {
            let are_deprecated = |methods: &[Member<'_, Method>]| methods.iter().all(|it| it.deprecated);
            let first = new.first()?;
            if are_deprecated(new) && !are_deprecated(old) {
                return Some(deprecated(
                    &signature(first),
                    pair.upgrade.to.classpath().notes_on(first.class).method(first),
                ));
            }
            let ([old], [new]) = (&old[..], &new[..]) else { return None };
            returns_another_type(pair, span, old, new)
        }
        (Resolution::Scripted, Resolution::Missed(miss)) if miss.owner.is_none() => {
            let name = &pair.old.source.text[span.range()];
            let message = format!("the libraries of {version} do not define `{name}` as it is called here");
            Some(Impact::new(Effect::Review, "removed-member", span, message))
        }
        _ => None,
    }
}

/// A refutation at the same place is what makes one of these certain.
fn lost(pair: &Pair<'_>, span: Span, name: &str, miss: &Miss<'_>) -> Option<Impact> {
    let version = &pair.upgrade.version;
    let (code, message) = match &miss.doubt {
        // The receiver's type was lost further up, and that has its own entry.
        Some(Doubt::UntypedReceiver | Doubt::ScriptedReceiver) => return None,
        Some(Doubt::Undocumented) => {
            ("undocumented-member", format!("`{name}` is no longer documented in {version}"))
        }
        None => ("removed-member", format!("`{name}` is not available in {version}")),
        Some(_) => ("removed-member", format!("`{name}` was not found in {version}")),
    };
    let advice = match &miss.problem {
        Problem::NoOverload(overloads) => {
            Some(format!("{version} has {}", listed(overloads.iter().map(signature), 4)))
        }
        _ => None,
    };
    Some(Impact::new(Effect::Review, code, span, message).advising(advice))
}

/// A narrower type serves every caller of the old one, and nothing can have used a `void`.
fn returns_another_type(
    pair: &Pair<'_>,
    span: Span,
    old: &Member<'_, Method>,
    new: &Member<'_, Method>,
) -> Option<Impact> {
    let (before, after) = (old.returns.erasure(), new.returns.erasure());
    let narrows = before
        .class_name()
        .zip(after.class_name())
        .is_some_and(|(old, new)| pair.new.model.is_subtype(new, old));
    (before != after && before != java::Type::Void && !narrows && old.same_params(new)).then(|| {
        let (name, version) = (signature(old), &pair.upgrade.version);
        let message = format!("`{name}` returns `{after}` in {version}, not `{before}`");
        Impact::new(Effect::Review, "changed-member", span, message)
    })
}

/// `Util.otoa(Object)`, or `new Link()`.
fn signature(method: &Member<'_, Method>) -> String {
    let params: Vec<_> = method.params.iter().map(|param| format!("{:#}", param.ty.erasure())).collect();
    let owner =
        if method.constructor { "new ".to_owned() } else { format!("{}.", method.class.simple_name()) };
    format!("{owner}{}({})", method.name, params.join(", "))
}
