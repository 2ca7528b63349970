//! A `%%` that is no token, and that the build takes for one.

use deployment::ssb::Substituted;
use syntax::{Span, Verdict};

use crate::checks::Check;
use crate::finding::{Diagnostic, Stage};

pub(super) const STRAY: Check = Check::new("stray-percent-signs", Stage::XmlDtd);

const MARK: &str = "%%";
const KEEP_APART: &str = r#"keep the signs apart: `"%" + "%"` in a script, `%&#37;` in other text"#;

/// One finding for each line. `is_certain` says that a build fails for lack of a token. Spans are in the
/// substituted text.
pub(crate) fn stray_percent_signs(substituted: &Substituted, is_certain: bool) -> Vec<Diagnostic> {
    let (text, mut findings, mut position) = (&substituted.mapped.text, Vec::new(), 0);
    let mut unresolved = substituted.tokens.iter().filter(|token| !token.resolved).peekable();
    while let Some(start) = text[position..].find(MARK).map(|at| position + at) {
        position = start + MARK.len();
        let mark = Span::new(start, position);
        while unresolved.next_if(|token| token.output.end <= mark.start).is_some() {}
        if let Some(token) = unresolved.next_if(|token| token.output.overlaps(mark)) {
            position = token.output.end as usize;
            continue;
        }
        let rest_of_line = text[position..].split(['\r', '\n']).next().unwrap_or_default();
        position += rest_of_line.len();
        let looks_like_a_token =
            rest_of_line.split_once(MARK).is_some_and(|(it, _)| !it.is_empty() && !it.contains('%'));
        let finding = if looks_like_a_token {
            let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
            let message =
                "the build takes the text up to the next `%%` for a token, and stops to ask for its value";
            let advice = format!("if it is a token, give it a value in each target; otherwise {KEEP_APART}");
            STRAY.finding(verdict, mark, message).likely().with_advice(advice)
        } else {
            STRAY
                .refuted(
                    mark,
                    "the build fails on a line that still holds `%%` after the tokens are replaced",
                )
                .with_advice(KEEP_APART)
        };
        findings.push(finding);
    }
    findings
}
