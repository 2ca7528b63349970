//! A password drawn from a generator whose output can be predicted.

use beanshell::{Call, Written};
use syntax::bsh::{Node, StmtKind};
use syntax::secrets::is_secret_name;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("predictable-password", Ruleset::Security, Severity::Medium).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let is_predictable = |call: &Call<'_>| {
        call.receiver.is_some_and(|it| {
            cx.is_a(it, "java.lang.Math")
                || cx.source_calls(it).any(|made| made.is_new && made.is(&["Random"]))
        })
    };
    let draws = cx.calls(&["random", "nextInt", "nextLong", "nextBytes"]).filter(is_predictable);
    out.add_once(
        draws.filter(|draw| makes_secret(cx, draw)).map(|draw| draw.name.span),
        "this generator is predictable, and so is a password made from it",
        "use `sailpoint.api.PasswordGenerator`, or `java.security.SecureRandom`",
    );
}

/// Whether the draw is in a method named for a secret, or is written into a variable that is.
fn makes_secret(cx: &ScriptContext<'_>, draw: &Call<'_>) -> bool {
    let in_method = cx.script.ancestors(draw.id).any(|node| {
        matches!(node, Node::Stmt(id) if matches!(&cx.script[id].kind, StmtKind::Method(it) if is_secret_name(&it.name.text)))
    });
    let secrets = cx.model.variables.iter().filter(|(_, variable)| is_secret_name(&variable.name));
    let mut writes = secrets.flat_map(|(_, variable)| &variable.writes);
    in_method || writes.any(|write| matches!(write.value, Written::Value(value) if cx.script[value].span.contains(draw.name.span)))
}
