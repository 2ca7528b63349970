//! A template that Velocity cannot load.

use deployment::ssb::has_token;
use syntax::ParseError;
use syntax::text::LineIndex;
use syntax::velocity::Version;

use crate::checks::{Check, Findings, Hook};
use crate::context::TemplateContext;
use crate::finding::{Diagnostic, Stage};
use crate::templates::Reading;

pub(super) const TEMPLATE_SYNTAX: Check =
    Check::new("template-syntax", Stage::BshParse).on(&[Hook::Template(check)]);

fn check(cx: &TemplateContext<'_>, out: &mut Findings<'_>) {
    let Reading { template, refusals, is_certain, is_simple, .. } = &cx.template.reading;
    let Some((newest, first)) = refusals.first().filter(|_| !is_simple) else { return };
    let text = &cx.template.source.text;
    let lines = LineIndex::new(text);
    let line = lines.line_span(lines.position(first.span.start).line).unwrap_or_default();
    if first.past_limit {
        out.push(TEMPLATE_SYNTAX.unverifiable(first.span, &first.message).unread("split the template"));
    } else if has_token(&text[line.range()]) {
        let message =
            "the template was not checked: it parses only if a token on this line has the right value";
        out.push(TEMPLATE_SYNTAX.unverifiable(first.span, message));
    } else if *is_certain || refusals.len() == Version::ALL.len() {
        let errors = template.errors.iter().filter(|error| !error.past_limit);
        out.extend(errors.map(|error| with_fix(TEMPLATE_SYNTAX.refuted(error.span, &error.message), error)));
    } else {
        let numbers: Vec<_> = refusals.iter().rev().map(|(version, _)| version.number()).collect();
        let message = format!(
            "{} That is so in Velocity {}, and which release reads this is not known.",
            first.message,
            numbers.join(" and ")
        );
        let finding = with_fix(TEMPLATE_SYNTAX.unverifiable(first.span, message), first);
        out.push(if *newest == Version::V2_3 { finding.likely() } else { finding });
    }
}

fn with_fix(finding: Diagnostic, error: &ParseError) -> Diagnostic {
    error.fix.iter().cloned().fold(finding, Diagnostic::with_fix)
}
