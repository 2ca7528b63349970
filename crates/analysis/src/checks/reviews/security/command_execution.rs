//! An operating-system command, run from a script.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("command-execution", Ruleset::Security, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let bare = cx.calls(&["exec"]).filter(|call| call.receiver.is_none() && cx.is_builtin(call));
    let builders = cx.calls(&["ProcessBuilder"]).filter(|call| call.is_new);
    for call in cx.calls_on("java.lang.Runtime", &["exec"]).chain(bare).chain(builders) {
        let message = if call.args.iter().all(|&arg| cx.is_constant(arg)) {
            "this runs a program with the application server's rights"
        } else {
            "this runs a command that is put together at run time, with the application server's rights"
        };
        out.add(call.name.span, message, "use a connector or a Java API; failing that, fix the program and pass each checked argument apart");
    }
}
