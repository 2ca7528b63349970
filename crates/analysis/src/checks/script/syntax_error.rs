//! The parser's errors as findings, and the limits on one script.

use beanshell::MAX_OVERLOADS;
use rustc_hash::FxHashMap;
use syntax::Verdict;
use syntax::bsh::{ErrorKind, StmtKind, SyntaxError};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const SYNTAX_ERROR: Check = Check::new("syntax-error", Stage::BshParse)
    .on(&[Hook::Script(broken_tail), Hook::Script(overload_limit)]);
pub(super) const MODERN_JAVA: Check = Check::new("modern-java", Stage::BshParse);

/// A script with any other fault does not parse, and the pipeline reports its errors.
fn broken_tail(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    out.extend(cx.script.unread_fault.as_ref().map(syntax_error));
}

pub(crate) fn syntax_error(error: &SyntaxError) -> Diagnostic {
    let check = if error.kind.is_ordinary_java() { MODERN_JAVA } else { SYNTAX_ERROR };
    let verdict = if error.after_return {
        Verdict::Advisory
    } else if matches!(error.kind, ErrorKind::TooDeep | ErrorKind::TooLong) {
        Verdict::Unverifiable
    } else {
        Verdict::Refuted
    };
    let mut finding = check.finding(verdict, error.span, &error.message).about(Subject::Syntax(error.kind));
    if error.after_return {
        finding.message += " (it follows the script's `return`, so BeanShell stops before reading it)";
    }
    finding.fixes.extend(error.fix.clone());
    match error.kind {
        _ if error.after_return => finding.with_advice("delete what follows the `return`"),
        ErrorKind::TooDeep => finding.unread("move the innermost parts into methods"),
        ErrorKind::TooLong => finding.unread("move parts of it into rule libraries"),
        _ => finding,
    }
}

fn overload_limit(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let mut declared: FxHashMap<&str, usize> = FxHashMap::default();
    for stmt in &cx.script.stmts {
        let StmtKind::Method(method) = &stmt.kind else { continue };
        let (name, count) = (&method.name, declared.entry(&method.name.text).or_default());
        *count += 1;
        if *count == MAX_OVERLOADS + 1 {
            let message =
                format!("calls of `{}` were not checked: it has over {MAX_OVERLOADS} overloads", name.text);
            out.push(SYNTAX_ERROR.unverifiable(name.span, message).unread("give some of them other names"));
        }
    }
}
