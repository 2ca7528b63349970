//! Text that is run as code.

use syntax::bsh::{ExprId, ExprKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("dynamic-eval", Ruleset::Security, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let evaluations = cx.calls(&["eval", "source"]).filter(|call| match call.receiver {
        Some(it) => {
            cx.last_name(it) == Some("interpreter")
                || ["bsh.Interpreter", "javax.script.ScriptEngine"].iter().any(|class| cx.is_a(it, class))
        }
        None => cx.is_builtin(call),
    });
    let is_foreign = |&text: &ExprId| !cx.is_constant(text) && !is_own_variable(cx, text);
    for call in evaluations.filter(|call| call.args.first().is_some_and(is_foreign)) {
        out.add(
            call.name.span,
            format!(
                "`{}` runs text from outside the script, with all of IdentityIQ's rights",
                call.name.text
            ),
            "choose among fixed branches, or keep the code in a Rule and call `context.runRule`",
        );
    }
}

/// `eval(this.variables[i])` is how a script lists what it was given.
fn is_own_variable(cx: &ScriptContext<'_>, text: ExprId) -> bool {
    let is_name = |source: ExprId| {
        matches!(cx.script[source].kind, ExprKind::Index { .. })
            && cx.source[cx.script[source].span.range()].starts_with("this.variables[")
    };
    let sources = cx.sources(text);
    !sources.is_empty() && sources.into_iter().all(is_name)
}
