//! Keeps the secrets of a document out of its findings.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;
use syntax::Span;
use syntax::secrets::{MASK, Secrets, mask};
use syntax::text::words;

use super::wording::{HIDDEN, rewrite_quotations};
use crate::checks::LITERAL_SECRET;
use crate::finding::Diagnostic;
use crate::report::Analysis;

/// How far around a finding the text is taken to be what the finding is about.
const NEAR_BYTES: usize = 200;

pub(super) fn mask_findings(analysis: &mut Analysis<'_>, text: &str) {
    if analysis.diagnostics.is_empty() {
        return;
    }
    let reviewed = analysis.diagnostics.iter().filter(|it| LITERAL_SECRET.made(it)).map(|it| it.span);
    let secrets = Secrets::find(text).with(reviewed);
    // A review that the team has turned off runs without a rating, and only to find these places.
    analysis.diagnostics.retain(|it| !LITERAL_SECRET.made(it) || it.rating.is_some());

    let values: FxHashSet<&str> = secrets.iter().map(|span| &text[span.range()]).collect();
    let shown = LazyCell::new(|| secrets.masked(text));
    let shown_words = LazyCell::new(|| words(&shown).collect::<FxHashSet<_>>());
    // To hide a word that the file shows anyway would tell that it is a secret too.
    let hidden_words: FxHashSet<&str> = values.iter().flat_map(|value| words(value)).collect();
    let is_hidden = |word: &str| hidden_words.contains(word) && !shown_words.contains(word);
    for finding in analysis.diagnostics.iter_mut().filter(|it| !LITERAL_SECRET.made(it)) {
        let touched: Vec<&str> = secrets.at(finding.span).iter().map(|span| &text[span.range()]).collect();
        withdraw_fixes(finding, &secrets, text);
        let near = near(text, finding.span);
        rewrite_quotations(finding, |quoted| {
            let is_touched = touched.iter().any(|it| it.contains(quoted) || quoted.contains(it))
                && quoted.contains(char::is_alphanumeric)
                && !secrets.masked_line(text, near).contains(quoted);
            // In a qualified name, the word is there by chance.
            let is_repeated = values.contains(quoted) && !shown.contains(quoted)
                || words(quoted).any(is_hidden) && (!quoted.contains('.') || text.contains(quoted));
            if is_touched || is_repeated {
                return Some(HIDDEN.to_owned());
            }
            // A library's constant brings text of another file.
            let masked =
                Some(quoted).filter(|it| it.contains(['=', '@', ' ']) && !it.contains('…')).map(mask)?;
            (masked != quoted).then(|| masked.replace(MASK, HIDDEN))
        });
    }
    analysis.secrets = secrets.clone().into();
}

/// A name that is near a secret gives the secret away, and so does an edit that writes it again.
fn withdraw_fixes(finding: &mut Diagnostic, secrets: &Secrets, text: &str) {
    if secrets.at(finding.span).iter().any(|secret| secret.contains(finding.span))
        && !finding.alternatives.is_empty()
    {
        finding.alternatives.clear();
        finding.fixes.retain(|fix| fix.safe);
    }
    for fix in &mut finding.fixes {
        let repeats = |edit: &syntax::Edit| {
            secrets
                .at(edit.span)
                .iter()
                .flat_map(|it| words(&text[it.range()]))
                .any(|it| edit.text.contains(it))
        };
        if !fix.safe && fix.edits.iter().any(repeats) {
            fix.edits.clear();
        }
    }
}

fn near(text: &str, span: Span) -> Span {
    let start = text.ceil_char_boundary((span.start as usize).saturating_sub(NEAR_BYTES));
    Span::new(start, text.floor_char_boundary(span.end as usize + NEAR_BYTES))
}
