//! Text that looks like Velocity, and is printed as it stands.

use syntax::velocity::{Name, Node};
use syntax::{Fix, Span};

use crate::checks::{Check, Findings, Hook};
use crate::context::TemplateContext;
use crate::finding::Stage;

pub(super) const IGNORED_DIRECTIVE: Check =
    Check::new("ignored-directive", Stage::BshParse).on(&[Hook::Template(check)]);

const WITH_ARGUMENTS: [&str; 6] = ["if", "elseif", "foreach", "set", "macro", "include"];

fn check(cx: &TemplateContext<'_>, out: &mut Findings<'_>) {
    let (template, text) = (cx.template, cx.template.source.text.as_str());
    if template.reading.is_simple {
        return beside_simple_notation(cx, out);
    }
    let takes_arguments = |end: u32| text[end as usize..].trim_start_matches(' ').starts_with('(');
    for Name { text: name, span } in template.uses.strangers.iter().filter(|it| takes_arguments(it.span.end))
    {
        let known = || WITH_ARGUMENTS.into_iter().chain(template.uses.macros.iter().map(|it| it.as_str()));
        let near = cx.budget.nearest(name, known, 1);
        if !near.is_empty() && !template.uses.loads_more {
            let message = format!("`#{name}` is no directive or macro, so it is printed as text");
            out.push(IGNORED_DIRECTIVE.advisory(*span, message).with_nearest(*span, near));
        }
    }
    for body in &template.uses.else_bodies {
        let rest = text[body.range()].strip_prefix(" if").map(|rest| rest.trim_start_matches(' '));
        if rest.is_some_and(|rest| {
            rest.starts_with('(') && rest.trim_start_matches(['(', ' ', '!']).starts_with('$')
        }) {
            let span = Span { end: body.start + " if".len() as u32, ..*body };
            let message = "after `#else`, `if` and its condition are printed as text";
            out.push(IGNORED_DIRECTIVE.advisory(span, message).with_fix(Fix::guess(
                "write `#elseif`",
                span,
                "if",
            )));
        }
    }
}

fn beside_simple_notation(cx: &TemplateContext<'_>, out: &mut Findings<'_>) {
    let template = cx.template;
    let is_velocity = |node: &Node| match node {
        Node::Print(reference) => template.inputs.values.contains_key(&reference.name.text),
        Node::Directive(directive) => directive.name.text == "foreach",
        Node::Set { .. } | Node::If(_) => true,
    };
    if let Some(at) =
        template.source.text.find("$(").filter(|_| template.reading.template.body.iter().any(is_velocity))
    {
        out.add(
            Span::new(at, at + "$(".len()),
            "a text with `$(` does not go through Velocity, so its directives and each `$name` are printed as they are",
            "write `${name}` for each `$(name)`",
        );
    }
}
