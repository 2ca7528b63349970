//! The result of a `void` method, used as a value.

use beanshell::{Call, needs_a_value};
use java::Type;
use syntax::Verdict;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const VOID_VALUE: Check = Check::new("void-value", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for Call { id, name, .. } in cx.all_calls() {
        if !cx.model.type_of(id).is_surely(|ty| *ty == Type::Void) || !needs_a_value(cx.script, id) {
            continue;
        }
        // Javadoc may leave out an overload that does return something.
        let methods = cx.model.resolution(id).map_or(&[][..], |resolution| resolution.methods());
        let is_certain = methods.iter().all(|method| method.class.origin.proves_absence());
        let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
        let message = format!("`{}` returns nothing, so its result cannot be used", name.text);
        let finding =
            VOID_VALUE.finding(verdict, name.span, message).about(Subject::Member(name.text.to_string()));
        out.push(finding.with_advice("make the call a statement of its own"));
    }
}
