//! A class of the script that lacks a method of its interface or abstract superclass.

use beanshell::Unimplemented;
use syntax::Verdict;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const UNIMPLEMENTED: Check =
    Check::new("unimplemented-method", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for Unimplemented { head, method, near_miss, is_needed } in &cx.model.unimplemented {
        let (name, owner) = (&method.name, method.class.simple_name());
        let fault = match near_miss {
            Some(_) => format!("this is not declared as the `{name}` of `{owner}` is"),
            None => format!("this class has no `{name}`, which `{owner}` requires"),
        };
        let (verdict, unless) = if *is_needed {
            (Verdict::Refuted, "")
        } else {
            (Verdict::Unverifiable, "; it fails if that is ever called")
        };
        let params: Vec<_> = method.params.iter().map(|param| format!("{:#}", param.ty.erasure())).collect();
        let advice = format!("declare `public {:#} {name}({})`", method.returns.erasure(), params.join(", "));
        let finding = UNIMPLEMENTED.finding(verdict, near_miss.unwrap_or(*head), fault + unless);
        let finding = finding.about(Subject::Member(name.to_string())).with_advice(advice);
        out.push(if near_miss.is_some() { finding.likely() } else { finding });
    }
}
