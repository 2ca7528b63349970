//! An input that only some callers pass, read with no test for `void`.

use beanshell::{is_null_test_of, tested_against_void};
use syntax::bsh::ExprId;

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("optional-input", Ruleset::BestPractices, Severity::Medium, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let Some(contract) = code.contract() else { return };
    let guarded = tested_against_void(code.script);
    for input in
        contract.injected().filter(|input| input.may_be_void && !guarded.contains(input.name.as_str()))
    {
        let reads: Vec<ExprId> = code.input_reads(&input.name).collect();
        let name = &input.name;
        let null_test = reads.iter().find(|&&read| is_null_test_of(code.script, read));
        // Most rules are written for one caller, and their authors know what it passes. A test for null shows
        // that absence is expected, and nobody can count on a task.
        let unguarded = reads.first().filter(|_| name == "taskResult");
        let Some(&read) = null_test.filter(|_| !code.position.borrows_code).or(unguarded) else { continue };
        let caveat = if null_test.is_some() { ", which a test for null lets through" } else { "" };
        out.add(
            code.script[read].span,
            format!("not every caller passes `{name}` to {}; it is then void{caveat}", code.position.label),
            format!("test `{name} != void` first"),
        );
    }
}
