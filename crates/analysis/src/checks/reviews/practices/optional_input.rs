//! An input that only some callers pass, read with no test for `void`.

use beanshell::{is_null_test_of, tested_against_void};
use syntax::bsh::ExprId;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("optional-input", Ruleset::BestPractices, Severity::Medium)
    .optional()
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let Some(contract) = cx.contract() else { return };
    let guarded = tested_against_void(cx.script);
    for input in
        contract.injected().filter(|input| input.may_be_void && !guarded.contains(input.name.as_str()))
    {
        let reads: Vec<ExprId> = cx.input_reads(&input.name).collect();
        let name = &input.name;
        let null_test = reads.iter().find(|&&read| is_null_test_of(cx.script, read));
        // Most rules are written for one caller, and their authors know what it passes. A test for null shows
        // that absence is expected, and nobody can count on a task.
        let unguarded = reads.first().filter(|_| name == "taskResult");
        let Some(&read) = null_test.filter(|_| !cx.position.borrows_code).or(unguarded) else { continue };
        let caveat = if null_test.is_some() { ", which a test for null lets through" } else { "" };
        out.add(
            cx.script[read].span,
            format!("not every caller passes `{name}` to {}; it is then void{caveat}", cx.position.label),
            format!("test `{name} != void` first"),
        );
    }
}
