//! A SailPointContext that is created and never released.

use crate::reviews::code::Use;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("unreleased-context", Ruleset::Performance, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    if code
        .calls(&["releaseContext", "releasePrivateContext", "popContext", "restoreContext"])
        .next()
        .is_some()
    {
        return;
    }
    for creation in code
        .calls_on("sailpoint.api.SailPointFactory", &["createContext", "createPrivateContext", "pushContext"])
    {
        if !code
            .uses(creation.id)
            .iter()
            .any(|it| matches!(it, Use::Escapes) || matches!(it, Use::Receiver(call) if call.is(&["close"])))
        {
            out.add(
                creation.name.span,
                "this context is never released, and keeps a connection from the pool",
                "use the `context` that the script is given, or release this one in a `finally` block",
            );
        }
    }
}
