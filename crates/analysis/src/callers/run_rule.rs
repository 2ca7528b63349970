//! What a rule gets from a script that loads it: the map in `context.runRule(rule, arguments)`, or the inputs of
//! the field or column that it is set on.

use std::cell::LazyCell;
use std::sync::Arc;

use beanshell::{Call, Code, Given, Use};
use deployment::facts::POSITIONS;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::bsh::{ExprId, ExprKind, Literal};
use syntax::xml::Element;

use super::caller::Caller;
use crate::report::AnalysedScript;
use crate::scripts::{as_hint, given_at};

pub(super) struct Passed {
    pub arguments: Vec<Given>,
    /// False when the map may hold more, or the script does something else with the rule.
    pub is_complete: bool,
}

/// What each call of one script passes, by the name or id of the rule that it loads.
struct Passes(FxHashMap<SmolStr, Vec<Arc<Passed>>>);

/// `keys` are the rule's name and id. None when the script in `source` passes nothing to any rule.
pub(super) fn passed_by<'t>(caller: Caller<'_, 't>, source: Element<'t>, keys: &[&str]) -> Option<Passed> {
    let passes = caller.of_script(source, may_pass, Passes::of);
    let Passes(by_key) = (*passes).as_ref()?;
    let calls = || keys.iter().filter_map(|&key| by_key.get(key)).flatten();
    Some(Passed {
        arguments: calls().flat_map(|it| it.arguments.clone()).collect(),
        is_complete: calls().next().is_some() && calls().all(|it| it.is_complete),
    })
}

/// A test of the text that spares most scripts their typing.
fn may_pass(source: &str) -> bool {
    source.contains("runRule") || POSITIONS.setters().any(|setter| source.contains(setter))
}

impl Passes {
    fn of(script: &AnalysedScript<'_>) -> Self {
        let (code, mut by_key) = (script.code(), FxHashMap::<_, Vec<_>>::default());
        let setters = code.calls_where(|name| POSITIONS.set_by(name).is_some());
        for call in setters.chain(code.calls(&["runRule"])) {
            let passed = LazyCell::new(|| Arc::new(passed_in(script, &code, call)));
            let sources = call.args.first().into_iter().flat_map(|&rule| code.source_calls(rule));
            let keys =
                sources.filter(|it| it.name.text.starts_with("getObject")).filter_map(|it| it.args.last());
            for key in keys.flat_map(|&key| code.constants(key)) {
                by_key.entry(key.mapped.text.as_str().into()).or_default().push(Arc::clone(&passed));
            }
        }
        Self(by_key)
    }
}

fn passed_in(script: &AnalysedScript<'_>, code: &Code<'_>, call: Call<'_>) -> Passed {
    if let Some(facts) = POSITIONS.set_by(&call.name.text) {
        return Passed { arguments: facts.inputs.iter().map(given_at).collect(), is_complete: false };
    }
    // A third argument holds libraries.
    let mut passed = Passed { arguments: Vec::new(), is_complete: call.args.len() == 2 };
    for map in call.args.get(1).into_iter().flat_map(|&map| code.sources(map)) {
        passed.is_complete &= starts_empty(code, map);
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
    passed
}

fn starts_empty(code: &Code<'_>, map: ExprId) -> bool {
    matches!(&code.script[map].kind, ExprKind::Literal(Literal::Null))
        || matches!(&code.script[map].kind, ExprKind::New { args, body: None, .. } if args.is_empty())
}
