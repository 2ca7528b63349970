//! A rule that gives its caller something other than what the rule's type promises.

use std::collections::BTreeMap;

use beanshell::{Fit, Use};
use deployment::contracts::Returns;
use java::Type;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Literal, StmtKind};
use syntax::text::listed;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("broken-return-contract", Ruleset::BestPractices, Severity::High)
        .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let contract = cx.contract().filter(|it| !it.returns.types.is_empty() && !cx.position.is_self_contained);
    let Some(contract) = contract else { return };
    let (returns, label) = (&contract.returns, &cx.position.label);
    let wanted = returns
        .types
        .iter()
        .map(|name| format!("`{}`", java::simple_name_of(name)))
        .collect::<Vec<_>>()
        .join(" or ");
    let advice = format!("return {wanted} on every path");
    let mut problems: BTreeMap<String, Vec<Span>> = BTreeMap::new();
    for id in cx.script.stmt_ids().filter(|&id| !cx.model.places.get(id).is_in_method()) {
        let StmtKind::Return(value) = cx.script[id].kind else { continue };
        let is_null =
            value.is_none_or(|it| cx.script[cx.unwrapped(it)].kind == ExprKind::Literal(Literal::Null));
        let problem = match value {
            Some(value) if !is_null => {
                wrong_class(cx, value, returns).or_else(|| wrong_keys(cx, value, returns))
            }
            _ => (returns.null_allowed == Some(false)).then(|| "null".to_owned()),
        };
        if let Some(problem) = problem {
            problems.entry(problem).or_default().push(cx.keyword(id));
        }
    }
    for (problem, places) in problems {
        out.add_once(places, &format!("{label} must return {wanted}, and this returns {problem}"), &advice);
    }
    let is_a_test = returns.types.iter().any(|it| it == "java.lang.Boolean");
    let needs_value = returns.null_allowed != Some(true) && !is_a_test || contract.null_discards;
    if let Some(&last) =
        cx.script.body.last().filter(|_| needs_value && cx.can_end_without_value(&cx.script.body))
    {
        out.add(
            cx.keyword(last),
            format!("{label} must return {wanted}, and this one can end with no value"),
            advice,
        );
    }
}

fn wrong_class(cx: &ScriptContext<'_>, value: ExprId, returns: &Returns) -> Option<String> {
    let ty = cx.model.type_of(value);
    // Some class might be both a `List` and a `Map`, but nobody means that.
    let is_unrelated = |wanted: &str| cx.model.classes.is_far_fetched(ty, &Type::class(wanted));
    // A primitive is boxed on its way out.
    let fits = |wanted: &String| {
        cx.model.classes.fit(ty, &Type::class(wanted.as_str())) >= Fit::Maybe && !is_unrelated(wanted)
            || wanted == "java.lang.Number" && ty.is_surely(|ty| matches!(ty, Type::Primitive(_)))
    };
    // Callers that want a truth value read it leniently, from text too.
    let is_lenient = returns.types.iter().any(|it| it == "java.lang.Boolean") && ty.is_string();
    (!ty.is_nothing() && !is_lenient && !returns.types.iter().any(fits)).then(|| format!("`{ty}`"))
}

/// A map that is filled in plain sight, with none of the keys that the caller reads.
fn wrong_keys(cx: &ScriptContext<'_>, value: ExprId, returns: &Returns) -> Option<String> {
    let mut keys = Vec::new();
    for source in cx.sources(value).into_iter().filter(|_| !returns.keys.is_empty()) {
        cx.call(source).filter(|made| made.is_new && made.args.is_empty())?;
        for it in cx.uses(source) {
            match it {
                Use::Receiver(call) if call.is(&["put"]) => keys.push(cx.string(*call.args.first()?)?),
                Use::Receiver(call) if call.is(&["putAll"]) => return None,
                Use::Argument(call) if call.receiver.is_none() => return None,
                _ => {}
            }
        }
    }
    let is_ignored = !keys.is_empty() && !keys.iter().any(|key| returns.keys.iter().any(|read| read == key));
    is_ignored.then(|| format!("one with none of the keys that are read: {}", listed(&returns.keys, 8)))
}
