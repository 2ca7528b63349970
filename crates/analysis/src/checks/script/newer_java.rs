//! A JDK class or member that the deployment's Java release does not have.

use beanshell::{Certainty, Resolution};
use java::{Member, Releases};
use rustc_hash::FxHashSet;
use syntax::bsh::{ExprId, Ident};
use syntax::{Span, Verdict};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const JAVA_RELEASE: Check = Check::new("java-release", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let release = release(cx);
    let mut seen = FxHashSet::default();
    for used in cx.model.class_uses() {
        let Some(class) = used.class.class() else { continue };
        if let Some(releases) = class.releases.filter(|it| !it.contains(release) && seen.insert(&class.name))
        {
            out.push(finding(cx, used.span, Subject::Class(class.source_name().into()), releases, true));
        }
    }
    for id in cx.script.expr_ids() {
        let Some((&Ident { span, .. }, receiver)) = cx.member(id) else { continue };
        let (owner, name, releases) = match cx.model.resolution(id) {
            Some(Resolution::Field(field)) => (field.class, &field.member.name, field.member.releases),
            Some(Resolution::Methods(methods)) => match &methods[..] {
                [first, ..] if !methods.iter().any(|&method| exists_in(cx, method, release)) => {
                    (first.class, &first.member.name, first.member.releases)
                }
                _ => continue,
            },
            _ => continue,
        };
        if let Some(releases) = releases.filter(|it| !it.contains(release) && !seen.contains(&owner.name)) {
            // An untyped value that is taken for a `CharSequence` is mostly a `String`, which always had `isEmpty`.
            if receiver.is_some_and(|receiver| is_only_guessed(cx, receiver))
                && cx.model.classes.subtype_has_method_in(&owner.name, name, release)
            {
                continue;
            }
            let is_certain = receiver.is_none_or(|receiver| !subtype_may_have(cx, receiver, name, release));
            out.push(finding(
                cx,
                span,
                Subject::Member(format!("{}.{name}", owner.simple_name())),
                releases,
                is_certain,
            ));
        }
    }
}

fn release(cx: &ScriptContext<'_>) -> u8 {
    cx.snapshot.java_release().unwrap_or(Releases::ALL.first)
}

/// An override is often younger than the method that it overrides.
fn exists_in(cx: &ScriptContext<'_>, method: Member<'_, java::Method>, release: u8) -> bool {
    let has = |method: &java::Method| method.releases.is_none_or(|releases| releases.contains(release));
    let same = |other: &&java::Method| other.name == method.member.name && other.same_params(method.member);
    has(method.member)
        || cx.model.classes.ancestors(method.class).any(|class| class.methods.iter().filter(same).any(has))
}

fn is_only_guessed(cx: &ScriptContext<'_>, receiver: ExprId) -> bool {
    !cx.model.names_a_class(receiver)
        && cx.model.type_of(receiver).candidates.iter().all(|it| it.certainty == Certainty::Hinted)
}

/// `LinkedList` had `getFirst` long before `List` did.
fn subtype_may_have(cx: &ScriptContext<'_>, receiver: ExprId, name: &str, release: u8) -> bool {
    if cx.snapshot.sources().java_release.is_none() || cx.model.class_named_by(receiver).is_some() {
        return false;
    }
    let ty = cx.model.type_of(receiver);
    let open = ty.candidates.iter().filter(|candidate| candidate.certainty != Certainty::Exact);
    let mut declared = open.filter_map(|candidate| candidate.ty.class_name());
    ty.unknown.is_some() || declared.any(|class| cx.model.classes.subtype_has_method_in(class, name, release))
}

fn finding(
    cx: &ScriptContext<'_>,
    span: Span,
    subject: Subject,
    releases: Releases,
    is_certain: bool,
) -> Diagnostic {
    let (release, name) = (release(cx), subject.label());
    let is_set = cx.snapshot.sources().java_release.is_some();
    let is_newer = release < releases.first;
    let fact = if is_newer {
        format!("needs Java {}", releases.first)
    } else {
        format!("ended with Java {}", releases.last)
    };
    // What the JDK dropped, such as JAXB, often comes back in a jar that the server supplies.
    let verdict = if is_set && is_certain && is_newer { Verdict::Refuted } else { Verdict::Advisory };
    let (target, advice) = match is_set {
        true => (format!("`java_release` is {release}"), format!("use what Java {release} has")),
        false => (
            format!("IdentityIQ can run on Java {release}"),
            format!("use what Java {release} has, or set `java_release` to the release that you run"),
        ),
    };
    JAVA_RELEASE
        .finding(verdict, span, format!("`{name}` {fact}, and {target}"))
        .about(subject)
        .with_advice(advice)
}
