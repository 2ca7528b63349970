//! Text that is run as code.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("dynamic-eval", Ruleset::Security, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let evaluations = code.calls(&["eval", "source"]).filter(|call| match call.receiver {
        Some(it) => {
            code.last_name(it) == Some("interpreter")
                || ["bsh.Interpreter", "javax.script.ScriptEngine"].iter().any(|class| code.is_a(it, class))
        }
        None => code.is_builtin(call),
    });
    for call in evaluations.filter(|call| call.args.first().is_some_and(|&text| !code.is_constant(text))) {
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
