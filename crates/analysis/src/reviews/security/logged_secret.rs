//! A password, key or token that is written to a log.

use syntax::bsh::{BinaryOp, ExprId, ExprKind};

use crate::reviews::code::Part;
use crate::reviews::secrets::is_secret_name;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("logged-secret", Ruleset::Security, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for call in code.log_calls().chain(code.console_calls()) {
        if call.args.iter().any(|&arg| shows_secret(code, arg)) {
            out.add(
                call.name.span,
                "this writes a secret to the log",
                "leave the value out; log only whether it is set",
            );
        }
    }
}

fn shows_secret(code: &Code<'_>, message: ExprId) -> bool {
    let mut rest = Some(message);
    let mut operands = std::iter::from_fn(|| match code.script[rest?].kind {
        ExprKind::Binary { op: BinaryOp::Add, left, right, .. } => rest.replace(left).map(|_| right),
        _ => rest.take(),
    });
    operands.any(|id| is_secret(code, id))
        || code
            .parts(message)
            .into_iter()
            .any(|part| matches!(part, Part::Value(id) | Part::Substituted(id) if is_secret(code, id)))
}

fn is_secret(code: &Code<'_>, id: ExprId) -> bool {
    let id = code.unwrapped(id);
    let is_named = match code.call(id) {
        Some(call) if call.is(&["decrypt"]) => true,
        Some(call) if call.name.text.starts_with("get") => {
            is_secret_name(&call.name.text)
                || call.args.last().and_then(|&key| code.string(key)).is_some_and(is_secret_name)
        }
        Some(_) => false,
        None => code.last_name(id).is_some_and(is_secret_name),
    };
    is_named && (code.model.type_of(id).candidates.is_empty() || code.is_a(id, beanshell::STRING))
}
