//! The parser's errors as findings.

use syntax::Verdict;
use syntax::bsh::{ErrorKind, SyntaxError};

use crate::Stage;
use crate::diagnostic::{Check, Diagnostic};

const SYNTAX_ERROR: Check = Check::new("syntax-error", Stage::BshParse);
const MODERN_JAVA: Check = Check::new("modern-java", Stage::BshParse);

pub(super) fn finding(error: &SyntaxError) -> Diagnostic {
    use ErrorKind::*;
    let check = match error.kind {
        Generics
        | Diamond
        | Lambda
        | MethodReference
        | TryWithResources
        | MultiCatch
        | ImportStatic
        | Varargs
        | Annotation
        | Enum
        | ArrowSwitch
        | InstanceOfPattern
        | StaticInitializer
        | Assert
        | FinalParameter
        | ArrayBracketsAfterName => MODERN_JAVA,
        _ => SYNTAX_ERROR,
    };
    let verdict =
        if matches!(error.kind, TooDeep | TooLong) { Verdict::Unverifiable } else { Verdict::Refuted };
    let mut finding = check.finding(verdict, error.span, &error.message).about(kind_name(error.kind));
    if error.after_return {
        finding.message += " (it follows the script's `return`, so BeanShell stops before reading it)";
    }
    finding.fixes.extend(error.fix.clone());
    finding
}

/// `missing_semicolon` for `MissingSemicolon`.
fn kind_name(kind: ErrorKind) -> String {
    let words = format!("{kind:?}")
        .chars()
        .flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_lowercase()))
        .collect::<String>();
    words.trim_start_matches('_').to_owned()
}
