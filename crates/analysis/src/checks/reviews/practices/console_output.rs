//! Output that bypasses the log.

use syntax::bsh::{Node, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("console-output", Ruleset::BestPractices, Severity::Low)
    .optional()
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let traces = cx.calls(&["printStackTrace"]).filter(|call| call.args.is_empty());
    // Under a switch such as `if (trace)`, or in a helper named for printing, the console is meant.
    let is_switch = |id| {
        cx.last_name(id).is_some_and(|name| {
            ["trace", "debug", "verbose"].iter().any(|word| name.to_lowercase().contains(word))
        })
    };
    let is_helper = |node| matches!(node, Node::Stmt(id) if matches!(&cx.script[id].kind, StmtKind::Method(it) if it.name.text.starts_with("print")));
    let prints = cx.console_calls().filter(|call| {
        let mut tested = cx.conditions_around(call.id).flat_map(|condition| cx.expressions_in(condition));
        !tested.any(is_switch) && !cx.script.ancestors(call.id).take(3).any(is_helper)
    });
    out.add_once(
        prints.chain(traces).map(|call| call.name.span),
        "this prints to the server's console, where it has no level and cannot be turned off",
        "use `log.debug(message)`, or `log.error(message, e)` for an exception",
    );
}
