//! A correlation rule that returns its answer under keys which IdentityIQ does not read.

use beanshell::{Reach, StringConstant, Use};
use deployment::facts::NAMES;
use syntax::Span;
use syntax::bsh::{ExprId, StmtKind};
use syntax::suggest::nearest;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const CORRELATION_RESULT: Check =
    Check::new("correlation-result", Stage::References).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let built_in = &NAMES.built_in;
    let rule_type = cx.position.rule_type.as_ref().filter(|_| !cx.position.is_mistyped);
    if !rule_type.is_some_and(|it| built_in.correlation_rules.contains(it)) {
        return;
    }
    let answers = &built_in.correlation_results;
    let known = || answers.iter().flatten().map(|it| it.as_str());
    for keys in returned_maps(cx).into_iter().filter_map(|map| keys_of(cx, map)) {
        let has = |wanted: &str| keys.iter().any(|key| key.mapped.text == wanted);
        // A map with none of the keys breaks the rule's contract, which a review reports.
        if !known().any(has) {
            continue;
        }
        let is_answered = answers.iter().any(|answer| answer.iter().all(|key| has(key)));
        let strays: Vec<_> = keys.iter().filter(|key| known().all(|it| it != key.mapped.text)).collect();
        // The other half of a pair is the likeliest thing for a stray key to be meant as.
        let halves = answers.iter().filter(|answer| answer.iter().any(|key| has(key))).flatten();
        let missing: Vec<_> = halves.map(|it| it.as_str()).filter(|key| !has(key)).collect();
        let blamed = if strays.is_empty() && !is_answered { keys.iter().take(1).collect() } else { strays };
        for key in blamed {
            let text = &key.mapped.text;
            let near = if missing.is_empty() {
                nearest(text, known().filter(|it| !has(it)), 1)
            } else {
                missing.clone()
            };
            if is_answered && near.is_empty() {
                continue;
            }
            let span = Span::new(0, text.len());
            let finding = match known().any(|it| it == text) {
                true => CORRELATION_RESULT
                    .advisory(span, format!("`{text}` finds no identity without `{}`", near.join("`, `"))),
                false => CORRELATION_RESULT
                    .advisory(
                        span,
                        format!("IdentityIQ does not read the key `{text}` of this rule's result"),
                    )
                    .with_nearest(span, near),
            };
            let advice =
                "return `identity`, `identityName`, or `identityAttributeName` with `identityAttributeValue`";
            out.push(
                finding
                    .about(Subject::Variable(text.clone()))
                    .with_advice(advice)
                    .out_of_string(&key.mapped.map),
            );
        }
    }
}

/// The `new` of each map that the rule itself returns.
fn returned_maps(cx: &ScriptContext<'_>) -> Vec<ExprId> {
    let returned = cx.script.stmts.iter().filter_map(|stmt| match stmt.kind {
        StmtKind::Return(Some(value)) if !cx.model.places.get(value).is_in_method() => Some(value),
        _ => None,
    });
    let made = returned.flat_map(|value| cx.source_calls(value)).filter(|it| it.is_new && it.args.is_empty());
    let mut maps: Vec<_> = made.map(|call| call.id).collect();
    maps.sort_unstable();
    maps.dedup();
    maps
}

/// None when some key is computed, or other code may add one.
fn keys_of(cx: &ScriptContext<'_>, map: ExprId) -> Option<Vec<StringConstant>> {
    let mut keys = Vec::new();
    for used in cx.uses(map) {
        match used {
            Use::Receiver(call) if call.is(&["put", "putAll"]) => {
                keys.push(cx.constants(*call.args.first()?).find(|it| it.reach == Reach::Only)?);
            }
            Use::Argument(call) if call.is_bare() => return None,
            _ => {}
        }
    }
    Some(keys)
}
