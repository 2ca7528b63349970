//! A few plain facts about how a script copes with failure and volume, whatever the team's overrides say.

use beanshell::Code;
use syntax::Span;
use syntax::bsh::{Stmt, StmtKind};

use super::scripts::with_context;
use crate::analyzer::Analyzer;
use crate::checks::{self, Roster};
use crate::finding::Diagnostic;
use crate::report::AnalysedScript;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RobustnessFlag {
    /// Such as `search_in_loop` or `no_exception_handling`.
    pub name: &'static str,
    /// In the document's text.
    pub span: Span,
    pub message: String,
}

/// In source order. Empty for a script that does not parse.
pub fn robustness_flags(analyzer: &Analyzer, analysed: &AnalysedScript<'_>) -> Vec<RobustnessFlag> {
    if !analysed.script.errors.is_empty() {
        return Vec::new();
    }
    let flag =
        |name, span, message| RobustnessFlag { name, span: analysed.source.map.to_input(span), message };
    let of_finding =
        |it: Diagnostic| Some(flag(checks::all().find(|check| check.made(&it))?.flag?, it.span, it.message));
    let flagged = Roster { team: None, only: |check| check.flag.is_some() };
    let found = with_context(analyzer, analysed, |cx| flagged.on_script(cx));
    let unhandled = unhandled_call(&analysed.code()).map(|span| {
        flag("no_exception_handling", span, "the script makes calls and catches nothing".to_owned())
    });
    let mut flags: Vec<_> = found.into_iter().filter_map(of_finding).chain(unhandled).collect();
    flags.sort_by_key(|flag| flag.span);
    flags
}

fn unhandled_call(code: &Code<'_>) -> Option<Span> {
    let catches = |stmt: &Stmt| matches!(&stmt.kind, StmtKind::Try { catches, .. } if !catches.is_empty());
    code.all_calls().map(|call| call.name.span).min().filter(|_| !code.script.stmts.iter().any(catches))
}
