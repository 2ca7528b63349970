//! An enum constant compared with a string, which it never equals.

use java::ClassKind;
use syntax::bsh::ExprId;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("enum-equals-string", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.calls(&["equals"]) {
        let (Some(receiver), &[other]) = (call.receiver, call.args) else { continue };
        let is_mixed = |one, other| cx.model.type_of(one).is_string() && is_enum(cx, other);
        if is_mixed(receiver, other) || is_mixed(other, receiver) {
            out.add(
                call.name.span,
                "an enum constant never equals a string, so this is always false",
                "compare with the constant itself, as in `AccountRequest.Operation.Create.equals(op)`",
            );
        }
    }
}

fn is_enum(cx: &ScriptContext<'_>, id: ExprId) -> bool {
    let class_of = |ty: &java::Type| cx.model.classes.find(ty.class_name()?);
    cx.model.type_of(id).is_surely(|ty| class_of(ty).is_some_and(|class| class.kind == ClassKind::Enum))
}
