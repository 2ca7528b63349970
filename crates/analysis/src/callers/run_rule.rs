//! What a rule gets from a script that loads it: the map in `context.runRule(rule, arguments)`, or the inputs of
//! the field or column that it is set on.

use beanshell::{Call, Code, Given, Use};
use deployment::facts::POSITIONS;
use syntax::bsh::{ExprId, ExprKind, Literal};

use crate::report::AnalysedScript;
use crate::scripts::{as_hint, given_at};

pub(super) struct Passed {
    pub arguments: Vec<Given>,
    /// False when the map may hold more, or the script does something else with the rule.
    pub is_complete: bool,
}

/// A test of the text that spares most scripts their typing.
pub(super) fn may_pass(source: &str) -> bool {
    source.contains("runRule") || POSITIONS.setters().any(|setter| source.contains(setter))
}

/// `keys` are the rule's name and id.
pub(super) fn passed_by(script: &AnalysedScript<'_>, keys: &[&str]) -> Passed {
    let code = script.code();
    let loads_it = |call: Call<'_>| {
        call.name.text.starts_with("getObject")
            && call
                .args
                .last()
                .is_some_and(|&key| code.constants(key).any(|it| keys.contains(&it.mapped.text.as_str())))
    };
    let runs_it =
        |call: &Call<'_>| call.args.first().is_some_and(|&rule| code.source_calls(rule).any(loads_it));
    let runs: Vec<_> = code.calls(&["runRule"]).filter(runs_it).collect();
    let mut passed = Passed { arguments: Vec::new(), is_complete: !runs.is_empty() };
    for setter in code.calls_where(|name| POSITIONS.set_by(name).is_some()).filter(runs_it) {
        let inputs = POSITIONS.set_by(&setter.name.text).into_iter().flat_map(|facts| &facts.inputs);
        passed.arguments.extend(inputs.map(given_at));
        passed.is_complete = false;
    }
    for run in runs {
        // A third argument holds libraries.
        passed.is_complete &= run.args.len() == 2;
        for map in run.args.get(1).into_iter().flat_map(|&map| code.sources(map)) {
            passed.is_complete &= starts_empty(&code, map);
            for used in code.uses(map) {
                match used {
                    Use::Receiver(put @ Call { args: &[key, value], .. }) if put.is(&["put"]) => {
                        let (hint, known) = (as_hint(script.model.type_of(value)), passed.arguments.len());
                        passed
                            .arguments
                            .extend(code.constants(key).map(|it| Given::new(&it.mapped.text, hint.clone())));
                        passed.is_complete &= passed.arguments.len() > known;
                    }
                    Use::Receiver(call) => passed.is_complete &= !call.name.text.starts_with("put"),
                    Use::Argument(call) => passed.is_complete &= call.is(&["runRule"]),
                    Use::Escapes => passed.is_complete = false,
                    _ => {}
                }
            }
        }
    }
    passed
}

fn starts_empty(code: &Code<'_>, map: ExprId) -> bool {
    matches!(&code.script[map].kind, ExprKind::Literal(Literal::Null))
        || matches!(&code.script[map].kind, ExprKind::New { args, body: None, .. } if args.is_empty())
}
