//! The finding for a class that is not on the classpath. Imports and uses share it.

use deployment::api::Uncertainty;
use syntax::Span;

use crate::checks::Check;
use crate::finding::{Diagnostic, Lack, Stage};

pub(super) const UNBUILT: Check = Check::new("unbuilt-class", Stage::Members);

pub(crate) fn finding(
    check: Check,
    span: Span,
    name: &str,
    claim: String,
    doubt: Option<Uncertainty>,
) -> Diagnostic {
    let Some(doubt) = doubt else { return check.refuted(span, claim) };
    let uncertain = check.unverifiable(span, format!("{claim}; {doubt}"));
    match doubt {
        Uncertainty::Unbuilt => UNBUILT
            .unverifiable(span, format!("`{name}` was not checked: {doubt}"))
            .with_advice("build it, and pass the result with --classpath"),
        Uncertainty::SuppliedBy(_) => uncertain.with_advice("pass the jar that holds it with --classpath"),
        Uncertainty::IncompleteClasspath => uncertain.lacking(Lack::Classpath),
        Uncertainty::Unreadable(_) => check
            .unverifiable(span, format!("`{name}` could not be inspected: {doubt}"))
            .lacking(Lack::Classpath),
        // The name is settled. What is left open is what the script does with the class.
        Uncertainty::UsedByVendor => Diagnostic {
            stage: Stage::Members,
            ..check.unverifiable(span, format!("`{name}` was not checked: {doubt}")).lacking(Lack::Classpath)
        },
    }
}
