//! A `$name` that the template does not set, and that nobody is seen to supply.

use deployment::facts::{POSITIONS, TEXTS, TextKind, WORKFLOWS};
use rustc_hash::FxHashSet;
use syntax::Fix;
use syntax::suggest::is_misspelling;
use syntax::velocity::Version;

use crate::checks::{Check, Findings, Hook};
use crate::context::TemplateContext;
use crate::finding::{Diagnostic, Stage, Subject};
use crate::templates::Read;

pub(super) const UNDEFINED_VARIABLE: Check =
    Check::new("undefined-template-variable", Stage::Scope).on(&[Hook::Template(check)]);

/// Listing the names in scope takes as long as the template is.
const MAX_WITH_SUGGESTIONS: usize = 100;

fn check(cx: &TemplateContext<'_>, out: &mut Findings<'_>) {
    let mut seen = FxHashSet::default();
    let mut has_said_so = false;
    for (index, read) in cx.template.missing_names().filter(|read| seen.insert(&read.name.text)).enumerate() {
        let finding = finding(cx, read, index < MAX_WITH_SUGGESTIONS)
            .about(Subject::Variable(read.name.text.to_string()));
        // Nothing lists what a setting is given, and once is enough to say that.
        if finding.is_likely
            || cx.template.kind != TextKind::Setting
            || !std::mem::replace(&mut has_said_so, true)
        {
            out.push(finding);
        }
    }
}

fn finding(cx: &TemplateContext<'_>, read: &Read, suggests: bool) -> Diagnostic {
    let (template, name, span) = (cx.template, read.name.text.as_str(), read.name.span);
    if name == "velocityCount" && template.reading.version != Version::V1_5 {
        let finding = UNDEFINED_VARIABLE.unverifiable(span, "Velocity 2 has no `$velocityCount`");
        return finding.likely().with_fix(Fix::guess("use `$foreach.count`", span, "foreach.count"));
    }
    // The loop's body agrees with itself, so the slip is in its head.
    if let Some(variable) = suggests.then(|| template.unread_loop_variable(span)).flatten()
        && (is_misspelling(&variable.text, name) || extends(&variable.text, name))
    {
        let message = format!(
            "the loop sets `{}`, and its body reads `{name}`, which nobody is seen to supply",
            variable.text
        );
        return UNDEFINED_VARIABLE
            .unverifiable(variable.span, message)
            .likely()
            .with_nearest(variable.span, [name]);
    }
    let in_scope = || template.names_at(span.start).into_iter().map(|(name, _)| name);
    let mut near = if suggests { cx.budget.nearest(name, in_scope, 3) } else { Vec::new() };
    if suggests && near.is_empty() {
        near.extend(in_scope().filter(|known| extends(name, known)).max_by_key(|known| known.len()));
    }
    // What the template calls `$item` comes out of `$items`.
    let is_its_element =
        |known: &str| name.strip_suffix('s') == Some(known) && !template.inputs.values.contains_key(known);
    near.retain(|known| !is_its_element(known));
    // A workflow hands all its variables to the templates that it sends, and these are in nearly every one.
    let is_the_vendors = TEXTS.undeclared.iter().any(|it| it == name);
    let is_customary = WORKFLOWS.conventional_types.contains_key(name)
        || POSITIONS.workflow.has_input(name)
        || is_the_vendors;
    // Where IdentityIQ sends the mail, it is the `Signature` that has the slip.
    let is_a_slip = near.first().is_some_and(|near| is_misspelling(name, near))
        && (template.inputs.has_a_sender || !is_the_vendors);
    let is_withheld =
        !read.is_optional && (template.inputs.has_a_sender || template.kind != TextKind::Message);
    let is_unlisted =
        template.inputs.are_listed && !template.uses.loads_more && (is_withheld || !near.is_empty());
    let effect = if read.is_optional { "has no value" } else { "is printed as it stands" };
    let (message, advice) = match template.kind {
        TextKind::Message => (
            format!(
                "neither the `Signature` nor any sender that was found has `{name}`, so it {effect} unless one passes it"
            ),
            "declare it in the `Signature` if a sender passes it",
        ),
        _ => (
            format!("`{name}` was not checked: what this template is given is not known"),
            "look up the names that its reader supplies",
        ),
    };
    let finding = UNDEFINED_VARIABLE.unverifiable(span, message);
    if is_customary && !is_a_slip {
        return finding.with_advice(advice);
    }
    let finding = finding.with_nearest(span, near).with_advice(advice);
    if is_a_slip || is_unlisted { finding.likely() } else { finding }
}

/// Whether the name is the other with one more word, a number or a plural's `s`.
fn extends(name: &str, other: &str) -> bool {
    name.strip_prefix(other).is_some_and(|rest| {
        let tail = rest.strip_prefix(|first: char| first.is_uppercase() || first.is_ascii_digit());
        rest == "s" || tail.is_some_and(|tail| !tail.contains(char::is_uppercase))
    })
}
