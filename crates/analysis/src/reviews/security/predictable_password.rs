//! A password drawn from a generator whose output can be predicted.

use beanshell::Written;
use syntax::bsh::{Node, StmtKind};

use crate::reviews::code::Call;
use crate::reviews::secrets::is_secret_name;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("predictable-password", Ruleset::Security, Severity::Medium, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let is_predictable = |call: &Call<'_>| {
        call.receiver.is_some_and(|it| {
            code.is_a(it, "java.lang.Math")
                || code.source_calls(it).any(|made| made.is_new && made.is(&["Random"]))
        })
    };
    let draws = code.calls(&["random", "nextInt", "nextLong", "nextBytes"]).filter(is_predictable);
    out.add_once(
        draws.filter(|draw| makes_secret(code, draw)).map(|draw| draw.name.span),
        "this generator is predictable, and so is a password made from it",
        "use `sailpoint.api.PasswordGenerator`, or `java.security.SecureRandom`",
    );
}

/// Whether the draw is in a method named for a secret, or is written into a variable that is.
fn makes_secret(code: &Code<'_>, draw: &Call<'_>) -> bool {
    let in_method = code.script.ancestors(draw.id).any(|node| {
        matches!(node, Node::Stmt(id) if matches!(&code.script[id].kind, StmtKind::Method(it) if is_secret_name(&it.name.text)))
    });
    let secrets = code.model.variables.iter().filter(|(_, variable)| is_secret_name(&variable.name));
    let mut writes = secrets.flat_map(|(_, variable)| &variable.writes);
    in_method || writes.any(|write| matches!(write.value, Written::Value(value) if code.script[value].span.contains(draw.name.span)))
}
