//! A property or method that a template's value lacks, or that could not be looked up.

use beanshell::STRING;
use rustc_hash::FxHashSet;
use syntax::Fix;
use syntax::suggest::is_misspelling;

use crate::checks::{Check, Findings, Hook};
use crate::context::TemplateContext;
use crate::finding::{Diagnostic, Stage, Subject, Topic};
use crate::templates::{Doubt, MemberUse, Origin, Outcome};

pub(super) const UNKNOWN_MEMBER: Check =
    Check::new("unknown-template-member", Stage::Members).on(&[Hook::Template(check)]);
pub(super) const UNTYPED_VALUE: Check = Check::new("untyped-template-value", Stage::Members);

const CONTAINER_METHODS: [&str; 7] =
    ["containsKey", "entrySet", "get", "iterator", "keySet", "size", "values"];

fn check(cx: &TemplateContext<'_>, out: &mut Findings<'_>) {
    // One finding stands for all that is unchecked on a name, and a name that nobody supplies has its own.
    let missing = cx.template.uses.reads.iter().filter(|read| read.origin == Origin::Missing);
    let mut doubted: FxHashSet<_> = missing.map(|read| &read.name.text).collect();
    for used in &cx.template.uses.members {
        let Some(finding) = finding(cx, used) else { continue };
        if !UNTYPED_VALUE.made(&finding) || doubted.insert(&used.root) {
            out.push(finding.about(Subject::Member(used.name.text.to_string())));
        }
    }
}

fn finding(cx: &TemplateContext<'_>, used: &MemberUse) -> Option<Diagnostic> {
    let (name, span, owner) = (used.name.text.as_str(), used.name.span, || used.receiver.label());
    let likely = |message: String| UNKNOWN_MEMBER.unverifiable(span, message).likely();
    let slips =
        || Some(nearest(cx, used)).filter(|near| near.first().is_some_and(|it| is_misspelling(name, it)));
    Some(match &used.outcome {
        Outcome::Found | Outcome::Unchecked => return None,
        Outcome::Key => {
            let near = slips()?;
            likely(format!("`{}` has no property `{name}`, so it is taken for a key", owner()))
                .with_nearest(span, near)
        }
        Outcome::HiddenByKey(test) => likely(format!(
            "`{}` has a `get(String)`, which Velocity asks for `{name}` in place of `{test}()`",
            owner()
        ))
        .with_fix(Fix::guess(format!("call `{test}()`"), span, format!("{test}()"))),
        Outcome::OtherCount(counts) => {
            let counts: Vec<_> = counts.iter().map(usize::to_string).collect();
            let claim = format!("`{}` has no `{name}` with these arguments", owner());
            miss(cx, used, claim, true).with_advice(format!("pass {} of them", counts.join(" or ")))
        }
        Outcome::Missing => missing(cx, used),
        Outcome::Untyped => match slips() {
            Some(near) => {
                likely(format!("if this is a `{}`, it has no `{name}`", owner())).with_nearest(span, near)
            }
            None => UNTYPED_VALUE
                .unverifiable(
                    span,
                    format!("`{name}` was not checked: the type of its receiver is not known"),
                )
                .with_advice("name the class of each argument in the `Signature`"),
        },
    })
}

fn missing(cx: &TemplateContext<'_>, used: &MemberUse) -> Diagnostic {
    let (name, span, owner) = (used.name.text.as_str(), used.name.span, used.receiver.label());
    if used.arguments.is_none() && cx.members.method_names(&used.receiver).contains(&name) {
        let claim =
            format!("`{name}` is a method of `{owner}`, and Velocity calls one only with parentheses");
        let fix = Fix::guess(format!("call it: `{name}()`"), span, format!("{name}()"));
        return miss(cx, used, claim, true).with_fix(fix);
    }
    let kind = if used.arguments.is_some() { "method" } else { "property" };
    let mut finding = miss(cx, used, format!("`{owner}` has no {kind} `{name}`"), false);
    // Authors declare `string` for whatever they pass.
    if owner == STRING && finding.is_likely && CONTAINER_METHODS.contains(&name) {
        finding.is_likely = false;
        return finding.with_advice("if the value is a map or a list, say so in the `Signature`");
    }
    let finding = finding.with_nearest(span, nearest(cx, used));
    match used.receiver.types.is_empty() {
        true => finding.with_advice(format!("use one of `{}`", names(cx, used).join("`, `"))),
        false => finding
            .with_advice(format!("look up the real members of `{owner}`"))
            .seeing(Topic::Members(owner)),
    }
}

/// Velocity does not fail on a miss, so one that the template allows for is never refuted.
fn miss(cx: &TemplateContext<'_>, used: &MemberUse, claim: String, has_the_name: bool) -> Diagnostic {
    let unverifiable = |reason: &str| UNKNOWN_MEMBER.unverifiable(used.name.span, format!("{claim}{reason}"));
    // A macro or another template can give a name a value that was not followed.
    let is_followed = !cx.template.uses.loads_more && cx.template.uses.macros.is_empty();
    match cx.members.doubt(&used.receiver, &used.name.text, used.arguments.is_some()) {
        None if is_followed && !used.is_optional => UNKNOWN_MEMBER.refuted(used.name.span, claim),
        Some(Doubt::SomeSubtypes) if !has_the_name => unverifiable("; only some subtypes do"),
        Some(Doubt::Undocumented) if !has_the_name => unverifiable(" in its documentation").likely(),
        _ => unverifiable("").likely(),
    }
}

fn names(cx: &TemplateContext<'_>, used: &MemberUse) -> Vec<String> {
    let properties =
        if used.arguments.is_none() { cx.members.property_names(&used.receiver) } else { Vec::new() };
    match properties.is_empty() {
        true => cx.members.method_names(&used.receiver).into_iter().map(str::to_owned).collect(),
        false => properties,
    }
}

fn nearest(cx: &TemplateContext<'_>, used: &MemberUse) -> Vec<String> {
    let names = names(cx, used);
    cx.budget
        .nearest(&used.name.text, || names.iter().map(String::as_str), 3)
        .into_iter()
        .map(str::to_owned)
        .collect()
}
