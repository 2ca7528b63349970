//! A method that is called before the script has defined what its body needs.

use beanshell::Premature;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const EARLY_CALL: Check = Check::new("early-call", Stage::Scope).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let mut last = None;
    for &Premature { call, needed } in
        cx.model.premature.iter().filter(|it| last.replace(it.call) != Some(it.call))
    {
        let needed = cx.call(needed).map(|it| it.name.text.as_str()).or(cx.last_name(needed));
        let Some((call, needed)) = cx.call(call).zip(needed) else { continue };
        let message = format!("`{}` needs `{needed}`, which is defined only below this call", call.name.text);
        let finding = match cx.position.borrows_code {
            true => EARLY_CALL
                .unverifiable(call.name.span, message + "; it works only if a caller defines it too"),
            false => EARLY_CALL.refuted(call.name.span, message),
        };
        out.push(
            finding.about(Subject::Member(call.name.text.to_string())).with_advice("move the definition up"),
        );
    }
}
