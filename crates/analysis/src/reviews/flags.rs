//! A few plain facts about how a script copes with failure and volume, whatever the team's overrides say.

use syntax::Span;
use syntax::bsh::StmtKind;

use super::{Code, Findings, Review};
use crate::analysis::References;
use crate::checks::ScriptContext;
use crate::{AnalysedScript, Analyzer};

/// The reviews whose findings are also flags, named with underscores.
const FLAGGED: [&str; 9] = [
    "search-in-loop",
    "load-in-loop",
    "commit-in-loop",
    "unflushed-iterator",
    "missing-decache",
    "unbounded-get-objects",
    "unclosed-jdbc-resource",
    "swallowed-exception",
    "unchecked-lookup",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RobustnessFlag {
    /// Such as `search_in_loop` or `no_exception_handling`.
    pub name: String,
    /// In the document's text.
    pub span: Span,
    pub message: String,
}

/// In source order. Empty for a script that does not parse.
pub fn robustness_flags(snapshot: &Analyzer, analysed: &AnalysedScript<'_>) -> Vec<RobustnessFlag> {
    let AnalysedScript { source, script, position, model: Some(model), .. } = analysed else {
        return Vec::new();
    };
    let references = &References::new(snapshot, &[], None);
    let cx = ScriptContext { snapshot, source: &source.text, script, model, position, references };
    let (code, mut found) = (Code::new(&cx), Vec::new());
    for review in Review::all().filter(|review| FLAGGED.contains(&review.code)) {
        (review.check)(&code, &mut Findings { code: review.code, rating: review.rating, all: &mut found });
    }
    let found =
        found.into_iter().map(|finding| (finding.code.replace('-', "_"), finding.span, finding.message));
    let unhandled = unhandled_call(&code).map(|span| {
        ("no_exception_handling".to_owned(), span, "the script makes calls and catches nothing".to_owned())
    });
    let flag = |(name, span, message)| RobustnessFlag { name, span: source.map.to_input(span), message };
    let mut flags: Vec<_> = found.chain(unhandled).map(flag).collect();
    flags.sort_by_key(|flag| flag.span);
    flags
}

fn unhandled_call(code: &Code<'_>) -> Option<Span> {
    let catches =
        |stmt: &syntax::bsh::Stmt| matches!(&stmt.kind, StmtKind::Try { catches, .. } if !catches.is_empty());
    code.all_calls().map(|call| call.name.span).min().filter(|_| !code.script.stmts.iter().any(catches))
}
