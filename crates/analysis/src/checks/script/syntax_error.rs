//! The parser's errors as findings.

use syntax::Verdict;
use syntax::bsh::{ErrorKind, SyntaxError};

use crate::checks::Check;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const SYNTAX_ERROR: Check = Check::new("syntax-error", Stage::BshParse);
pub(super) const MODERN_JAVA: Check = Check::new("modern-java", Stage::BshParse);

pub(crate) fn syntax_error(error: &SyntaxError) -> Diagnostic {
    let check = if error.kind.is_ordinary_java() { MODERN_JAVA } else { SYNTAX_ERROR };
    let verdict = if matches!(error.kind, ErrorKind::TooDeep | ErrorKind::TooLong) {
        Verdict::Unverifiable
    } else {
        Verdict::Refuted
    };
    let mut finding = check.finding(verdict, error.span, &error.message).about(Subject::Syntax(error.kind));
    if error.after_return {
        finding.message += " (it follows the script's `return`, so BeanShell stops before reading it)";
    }
    finding.fixes.extend(error.fix.clone());
    finding
}
