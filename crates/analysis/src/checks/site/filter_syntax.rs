//! A filter string that IdentityIQ cannot compile, or that is written as SQL.

use syntax::query::filter::{self, Error, ErrorKind, METHODS};
use syntax::suggest::nearest;
use syntax::{Edit, Fix, Span, apply_edits};

use crate::checks::{Check, Findings, Hook};
use crate::context::SiteContext;
use crate::finding::{Diagnostic, Stage};
use crate::sites::Language;

pub(super) const FILTER_SYNTAX: Check =
    Check::new("filter-syntax", Stage::References).on(&[Hook::Site(Language::Filter, check)]);

/// Later errors often follow from the first.
const MAX_ERRORS: usize = 3;
/// A longer rewrite is left to the edits.
const MAX_SHOWN: usize = 160;

fn check(cx: &SiteContext<'_>, out: &mut Findings<'_>) {
    let parsed = filter::parse(cx.text);
    // What a script pastes in may close a string or a bracket.
    let mut is_decisive = parsed.rewrite.is_empty() && !cx.text.contains('…');
    if let Some(limit) = parsed.errors.iter().find(|it| it.kind.is_limit()) {
        let message = format!("the filter was not read: {}", limit.kind);
        return out.push(FILTER_SYNTAX.unverifiable(limit.span, message).unread("split the filter"));
    } else if let Some(error) = parsed.errors.first().filter(|_| parsed.has_holes) {
        let message = "the filter was not checked: a part of it is filled in later";
        return out.push(FILTER_SYNTAX.unverifiable(error.span, message));
    }
    out.extend(as_sql(cx.text, parsed.rewrite));
    for &Error { kind, span } in parsed.errors.iter().take(MAX_ERRORS) {
        let finding = match std::mem::take(&mut is_decisive) && kind.is_certain() {
            true => FILTER_SYNTAX.refuted(span, format!("the filter does not compile: {kind}")),
            false => FILTER_SYNTAX
                .unverifiable(span, format!("the filter is not in a documented form: {kind}"))
                .likely(),
        };
        out.push(match kind {
            ErrorKind::UnknownMethod => finding
                .with_nearest(span, nearest(&cx.text[span.range()], METHODS, 2))
                .with_advice("compare with `==`, or use `startsWith`, `endsWith`, `contains`, `in`, `isNull` or `notNull`"),
            _ => finding,
        });
    }
}

fn as_sql(text: &str, edits: Vec<Edit>) -> Option<Diagnostic> {
    let first = edits.iter().map(|it| it.span).find(|it| !it.is_empty())?;
    let written = &text[first.range()];
    let span = Span { start: first.end - written.trim_start().len() as u32, ..first };
    let rewritten = apply_edits(text, &edits);
    let title = match rewritten.trim() {
        short if short.len() <= MAX_SHOWN && !short.contains('\n') => format!("write `{short}`"),
        _ => "rewrite it as a filter".to_owned(),
    };
    let message = "the filter is written as SQL; filters take `==`, `&&`, `||`, double quotes and methods";
    Some(FILTER_SYNTAX.unverifiable(span, message).likely().with_fix(Fix { title, edits, safe: false }))
}
