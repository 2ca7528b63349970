//! A string method called as if it changed the string.

use syntax::bsh::{Node, StmtKind};

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("discarded-result", Ruleset::BestPractices, Severity::Medium, check);

const PURE: &[&str] =
    &["trim", "toLowerCase", "toUpperCase", "replace", "replaceAll", "replaceFirst", "substring", "concat"];

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for call in
        code.calls(PURE).filter(|call| call.receiver.is_some_and(|it| code.model.type_of(it).is_string()))
    {
        let Some(Node::Stmt(stmt)) = code.script.parent(call.id) else { continue };
        // The last expression of a script or method is its value.
        let is_result = match code.enclosing(stmt).collect::<Vec<_>>()[..] {
            [] => code.script.body.last() == Some(&stmt),
            [outer] => {
                code.model.places.get(stmt).is_in_method()
                    && matches!(&code.script[outer].kind, StmtKind::Block(body) if body.last() == Some(&stmt))
            }
            _ => false,
        };
        if matches!(code.script[stmt].kind, StmtKind::Expr(_)) && !is_result {
            out.add(
                call.name.span,
                format!("`{}` gives a new string, which is thrown away here", call.name.text),
                "assign the result",
            );
        }
    }
}
