//! A date pattern with a letter in the wrong case.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("wrong-date-pattern", Ruleset::BestPractices, Severity::Medium).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.calls(&["SimpleDateFormat", "ofPattern"]) {
        let patterns = call.args.first().into_iter().flat_map(|&pattern| cx.constants(pattern));
        if let Some((message, advice)) = patterns.into_iter().find_map(|it| mistake(&it.mapped.text)) {
            out.add(call.name.span, message, advice);
        }
    }
}

fn mistake(pattern: &str) -> Option<(&'static str, &'static str)> {
    // Text between single quotes is copied as it is.
    let letters: String = pattern.split('\'').step_by(2).collect();
    let has = |any: &str| letters.contains(|letter| any.contains(letter));
    Some(match () {
        () if has("Y") && !has("w") => {
            ("`Y` is the year of the week, which is off by one around New Year", "write `yyyy`")
        }
        () if has("D") && has("M") => ("`D` is the day of the year, not of the month", "write `dd`"),
        () if has("m") && has("d") && !has("MHhkK") => ("`m` is the minute, not the month", "write `MM`"),
        () if letters.contains("H:MM") || letters.contains("h:MM") => {
            ("`M` is the month, not the minute", "write `mm`")
        }
        () if has("h") && !has("a") => {
            ("`h` counts to 12, and nothing here says morning or afternoon", "write `HH`")
        }
        () => return None,
    })
}
