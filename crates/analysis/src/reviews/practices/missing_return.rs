//! A method that declares a result and can end without one.

use syntax::bsh::{Primitive, StmtKind};

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("missing-return", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for stmt in &code.script.stmts {
        let StmtKind::Method(method) = &stmt.kind else { continue };
        let Some(StmtKind::Block(body)) = method.body.map(|body| &code.script[body].kind) else { continue };
        let is_typed = method.return_type.as_ref().is_some_and(|ty| ty.primitive != Some(Primitive::Void));
        if is_typed && code.can_end_without_value(body) {
            out.add(
                method.name.span,
                format!(
                    "`{}` declares a result and can end without one, which fails when it happens",
                    method.name.text
                ),
                "return a value on every path, after each `catch` too, or declare the method `void`",
            );
        }
    }
}
