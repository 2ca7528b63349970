//! A token that has no value, or not the one that its author meant.

use deployment::ssb::{Flaw, Target, Token};
use rustc_hash::FxHashSet;
use syntax::Verdict;
use syntax::suggest::Budget;
use syntax::text::listed;

use crate::checks::Check;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const UNRESOLVED_TOKEN: Check = Check::new("unresolved-token", Stage::XmlDtd);
pub(super) const GARBLED_TOKEN: Check = Check::new("garbled-token", Stage::XmlDtd);

/// `targets` all make the same of the tokens. `is_certain` says that a build fails for lack of one. Spans are
/// in the file as saved.
pub(crate) fn faulty_tokens(tokens: &[Token], targets: &[&Target], is_certain: bool) -> Vec<Diagnostic> {
    // A file that could not be read may hold any token, and has a finding of its own.
    let read: Vec<&Target> = targets.iter().copied().filter(|it| it.problems().is_empty()).collect();
    if read.is_empty() && !targets.is_empty() {
        return Vec::new();
    }
    let (mut seen, budget) = (FxHashSet::default(), Budget::default());
    let faulty = tokens.iter().filter(|it| (!it.resolved || it.flaw.is_some()) && seen.insert(&it.name));
    let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
    faulty
        .map(|token| finding(token, &read, verdict, &budget).about(Subject::Token(token.name.clone())))
        .collect()
}

fn finding(token: &Token, targets: &[&Target], verdict: Verdict, budget: &Budget) -> Diagnostic {
    let Token { name, span, .. } = token;
    let unresolved = |verdict, message: String| UNRESOLVED_TOKEN.finding(verdict, *span, message);
    let Some(target) = targets.first() else {
        return unresolved(
            verdict,
            format!("`{name}` has no value here, so what depends on it was not checked"),
        )
        .with_advice("check the file inside its SSB project, beside a `<target>.target.properties`");
    };
    let names = listed(targets.iter().map(|target| target.name()), 4);
    match &token.flaw {
        None => {
            let files = listed(targets.iter().map(|it| format!("{}.target.properties", it.name())), 4);
            unresolved(verdict, format!("`{name}` is not set in {files}"))
                .with_nearest(*span, budget.nearest(name, || target.tokens_around(name), 1))
                .with_advice(format!("add a line `{name}=…`"))
        }
        Some(Flaw::MisreadKey) => {
            let cause =
                "a byte-order mark or the encoding spoils its key, as Ant reads token files as ISO 8859-1";
            unresolved(verdict, format!("`{name}` gets no value for {names}: {cause}"))
                .likely()
                .with_advice("save the token file as ISO 8859-1, with no byte-order mark")
        }
        Some(Flaw::InnerUnset) => {
            unresolved(verdict, format!("the value of `{name}` for {names} holds a token that gets none"))
                .with_advice("set that token too, or write its value out")
        }
        Some(Flaw::InnerTooLate(inner)) => {
            let cause = "which Ant may have finished replacing by then";
            unresolved(
                Verdict::Unverifiable,
                format!("the value of `{name}` for {names} holds `{inner}`, {cause}"),
            )
            .likely()
            .with_advice("write the inner token's value out")
        }
        Some(Flaw::Garbled { is_certain }) => {
            let (verdict, outcome, escape) = match is_certain {
                true => (Verdict::Refuted, "is deployed garbled", r"\u00fc"),
                false => (Verdict::Advisory, "is garbled when the build runs on a UTF-8 machine", "&#252;"),
            };
            let cause = "its file is saved as UTF-8, and Ant reads it as ISO 8859-1";
            GARBLED_TOKEN
                .finding(verdict, *span, format!("the value of `{name}` for {names} {outcome}: {cause}"))
                .with_advice(format!("write each character beyond ASCII as an escape, such as `{escape}`"))
        }
    }
}
