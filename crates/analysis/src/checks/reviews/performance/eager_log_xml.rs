//! An object serialized for a log message that is usually discarded.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("eager-log-xml", Ruleset::Performance, Severity::Low).optional().on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let is_level_test = |id| {
        cx.call(id)
            .is_some_and(|call| call.name.text.starts_with("is") && call.name.text.ends_with("Enabled"))
    };
    let quiet = cx.log_calls().filter(|call| call.is(&["trace", "debug"]));
    let serializations = quiet.filter_map(|log| {
        let mut inner = log.args.iter().flat_map(|&arg| cx.expressions_in(arg)).filter_map(|id| cx.call(id));
        let to_xml = inner.find(|call| call.is(&["toXml"]))?;
        let is_guarded = cx.conditions_around(log.id).flat_map(|it| cx.expressions_in(it)).any(is_level_test);
        (!is_guarded).then_some(to_xml.name.span)
    });
    out.add_once(
        serializations,
        "`toXml` serializes the object, and loads what it refers to, even when this log level is off",
        "wrap the call in `if (log.isDebugEnabled())`",
    );
}
