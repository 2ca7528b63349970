//! A token that has no value.

use deployment::ssb::{Target, Token};
use rustc_hash::FxHashSet;
use syntax::Verdict;
use syntax::suggest::Budget;
use syntax::text::listed;

use crate::checks::Check;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const UNRESOLVED_TOKEN: Check = Check::new("unresolved-token", Stage::XmlDtd);

/// `targets` all build the same text. Spans are in the file as saved.
pub(crate) fn unresolved_tokens(tokens: &[Token], targets: &[&Target], is_certain: bool) -> Vec<Diagnostic> {
    let mut seen = FxHashSet::default();
    let unresolved = tokens.iter().filter(|token| !token.resolved && seen.insert(&token.name));
    let budget = Budget::default();
    let finding = |token: &Token| {
        let name = &token.name;
        let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
        let Some(target) = targets.first() else {
            let message = format!("`{name}` has no value here, so what depends on it was not checked");
            let advice = "check the file inside its SSB project, beside a `<target>.target.properties`";
            return UNRESOLVED_TOKEN
                .finding(verdict, token.span, message)
                .about(Subject::Token(name.to_string()))
                .with_advice(advice);
        };
        let files = targets.iter().map(|target| format!("{}.target.properties", target.name()));
        let files = listed(files, 4);
        UNRESOLVED_TOKEN
            .finding(verdict, token.span, format!("`{name}` is not set in {files}"))
            .about(Subject::Token(name.to_string()))
            .with_nearest(token.span, budget.nearest(name, || target.tokens(), 1))
            .with_advice(format!("add a line `{name}=…`"))
    };
    unresolved.map(finding).collect()
}
