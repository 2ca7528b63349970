//! An enum constant compared with a string, which it never equals.

use java::ClassKind;
use syntax::bsh::ExprId;

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("enum-equals-string", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for call in code.calls(&["equals"]) {
        let (Some(receiver), &[other]) = (call.receiver, call.args) else { continue };
        let is_mixed = |one, other| code.model.type_of(one).is_string() && is_enum(code, other);
        if is_mixed(receiver, other) || is_mixed(other, receiver) {
            out.add(
                call.name.span,
                "an enum constant never equals a string, so this is always false",
                "compare with the constant itself, as in `AccountRequest.Operation.Create.equals(op)`",
            );
        }
    }
}

fn is_enum(code: &Code<'_>, id: ExprId) -> bool {
    let class_of = |ty: &java::Type| code.model.classes.find(ty.class_name()?);
    code.model.type_of(id).is_surely(|ty| class_of(ty).is_some_and(|class| class.kind == ClassKind::Enum))
}
