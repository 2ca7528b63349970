//! An object serialized for a log message that is usually discarded.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("eager-log-xml", Ruleset::Performance, Severity::Low, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let is_level_test = |id| {
        code.call(id)
            .is_some_and(|call| call.name.text.starts_with("is") && call.name.text.ends_with("Enabled"))
    };
    let quiet = code.log_calls().filter(|call| call.is(&["trace", "debug"]));
    let serializations = quiet.filter_map(|log| {
        let mut inner =
            log.args.iter().flat_map(|&arg| code.expressions_in(arg)).filter_map(|id| code.call(id));
        let to_xml = inner.find(|call| call.is(&["toXml"]))?;
        let is_guarded =
            code.conditions_around(log.id).flat_map(|it| code.expressions_in(it)).any(is_level_test);
        (!is_guarded).then_some(to_xml.name.span)
    });
    out.add_once(
        serializations,
        "`toXml` serializes the object, and loads what it refers to, even when this log level is off",
        "wrap the call in `if (log.isDebugEnabled())`",
    );
}
