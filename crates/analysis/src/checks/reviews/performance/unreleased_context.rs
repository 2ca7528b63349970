//! A SailPointContext that is created and never released.

use beanshell::Use;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("unreleased-context", Ruleset::Performance, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    if cx.calls(&["releaseContext", "releasePrivateContext", "popContext", "restoreContext"]).next().is_some()
    {
        return;
    }
    for creation in cx
        .calls_on("sailpoint.api.SailPointFactory", &["createContext", "createPrivateContext", "pushContext"])
    {
        if !cx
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
