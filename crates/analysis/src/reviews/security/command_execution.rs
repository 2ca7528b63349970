//! An operating-system command, run from a script.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("command-execution", Ruleset::Security, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let bare = code.calls(&["exec"]).filter(|call| call.receiver.is_none() && code.is_builtin(call));
    let builders = code.calls(&["ProcessBuilder"]).filter(|call| call.is_new);
    for call in code.calls_on("java.lang.Runtime", &["exec"]).chain(bare).chain(builders) {
        let message = if call.args.iter().all(|&arg| code.is_constant(arg)) {
            "this runs a program with the application server's rights"
        } else {
            "this runs a command that is put together at run time, with the application server's rights"
        };
        out.add(call.name.span, message, "use a connector or a Java API; failing that, fix the program and pass each checked argument apart");
    }
}
