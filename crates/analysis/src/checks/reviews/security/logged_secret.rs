//! A password, key or token that is written to a log.

use beanshell::Part;
use syntax::bsh::{BinaryOp, ExprId, ExprKind};
use syntax::secrets::is_secret_name;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("logged-secret", Ruleset::Security, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.log_calls().chain(cx.console_calls()) {
        if call.args.iter().any(|&arg| shows_secret(cx, arg)) {
            out.add(
                call.name.span,
                "this writes a secret to the log",
                "leave the value out; log only whether it is set",
            );
        }
    }
}

fn shows_secret(cx: &ScriptContext<'_>, message: ExprId) -> bool {
    let mut rest = Some(message);
    let mut operands = std::iter::from_fn(|| match cx.script[rest?].kind {
        ExprKind::Binary { op: BinaryOp::Add, left, right, .. } => rest.replace(left).map(|_| right),
        _ => rest.take(),
    });
    operands.any(|id| is_secret(cx, id))
        || cx
            .parts(message)
            .any(|part| matches!(part, Part::Value(id) | Part::Substituted(id) if is_secret(cx, id)))
}

fn is_secret(cx: &ScriptContext<'_>, id: ExprId) -> bool {
    let id = cx.unwrapped(id);
    let is_named = match cx.call(id) {
        Some(call) if call.is(&["decrypt"]) => true,
        Some(call) if call.name.text.starts_with("get") => {
            is_secret_name(&call.name.text)
                || call.args.last().and_then(|&key| cx.string(key)).is_some_and(is_secret_name)
        }
        Some(_) => false,
        None => cx.last_name(id).is_some_and(is_secret_name),
    };
    is_named && (cx.model.type_of(id).candidates.is_empty() || cx.is_a(id, beanshell::STRING))
}
