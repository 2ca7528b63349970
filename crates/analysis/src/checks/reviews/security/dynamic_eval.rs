//! Text that is run as code.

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
    for call in evaluations.filter(|call| call.args.first().is_some_and(|&text| !cx.is_constant(text))) {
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
