//! A rule that gives its caller something other than what the rule's type promises.

use std::collections::BTreeMap;

use beanshell::Fit;
use deployment::contracts::Returns;
use java::Type;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Literal, StmtKind};
use syntax::text::listed;

use crate::reviews::code::Use;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("broken-return-contract", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let Some(contract) = code.contract().filter(|contract| !contract.returns.types.is_empty()) else {
        return;
    };
    let (returns, label) = (&contract.returns, &code.position.label);
    let wanted = returns
        .types
        .iter()
        .map(|name| format!("`{}`", java::simple_name_of(name)))
        .collect::<Vec<_>>()
        .join(" or ");
    let advice = format!("return {wanted} on every path");
    let mut problems: BTreeMap<String, Vec<Span>> = BTreeMap::new();
    for id in code.script.stmt_ids().filter(|&id| !code.model.places.get(id).is_in_method()) {
        let StmtKind::Return(value) = code.script[id].kind else { continue };
        let is_null =
            value.is_none_or(|it| code.script[code.unwrapped(it)].kind == ExprKind::Literal(Literal::Null));
        let problem = match value {
            Some(value) if !is_null => {
                wrong_class(code, value, returns).or_else(|| wrong_keys(code, value, returns))
            }
            _ => (returns.null_allowed == Some(false)).then(|| "null".to_owned()),
        };
        if let Some(problem) = problem {
            problems.entry(problem).or_default().push(code.keyword(id));
        }
    }
    for (problem, places) in problems {
        out.add_once(places, &format!("{label} must return {wanted}, and this returns {problem}"), &advice);
    }
    let is_a_test = returns.types.iter().any(|it| it == "java.lang.Boolean");
    let needs_value = returns.null_allowed != Some(true) && !is_a_test || contract.null_discards;
    if let Some(&last) =
        code.script.body.last().filter(|_| needs_value && code.can_end_without_value(&code.script.body))
    {
        out.add(
            code.keyword(last),
            format!("{label} must return {wanted}, and this one can end with no value"),
            advice,
        );
    }
}

fn wrong_class(code: &Code<'_>, value: ExprId, returns: &Returns) -> Option<String> {
    let ty = code.model.type_of(value);
    // Some class might be both a `List` and a `Map`, but nobody means that.
    let is_unrelated = |wanted: &str| {
        let is_not = |one, other| code.model.classes.is_subtype(one, other) == Some(false);
        let differs = |name| is_not(name, wanted) && is_not(wanted, name);
        ty.unknown.is_none() && ty.candidates.iter().all(|it| it.ty.class_name().is_some_and(differs))
    };
    // A primitive is boxed on its way out.
    let fits = |wanted: &String| {
        code.model.classes.fit(ty, &Type::class(wanted.as_str())) >= Fit::Maybe && !is_unrelated(wanted)
            || wanted == "java.lang.Number" && ty.is_surely(|ty| matches!(ty, Type::Primitive(_)))
    };
    // Callers that want a truth value read it leniently, from text too.
    let is_lenient = returns.types.iter().any(|it| it == "java.lang.Boolean") && ty.is_string();
    (!ty.is_nothing() && !is_lenient && !returns.types.iter().any(fits)).then(|| format!("`{ty}`"))
}

/// A map that is filled in plain sight, with none of the keys that the caller reads.
fn wrong_keys(code: &Code<'_>, value: ExprId, returns: &Returns) -> Option<String> {
    let mut keys = Vec::new();
    for source in code.sources(value).into_iter().filter(|_| !returns.keys.is_empty()) {
        code.call(source).filter(|made| made.is_new && made.args.is_empty())?;
        for it in code.uses(source) {
            match it {
                Use::Receiver(call) if call.is(&["put"]) => keys.push(code.string(*call.args.first()?)?),
                Use::Receiver(call) if call.is(&["putAll"]) => return None,
                Use::Argument(call) if call.receiver.is_none() => return None,
                _ => {}
            }
        }
    }
    let is_ignored = !keys.is_empty() && !keys.iter().any(|key| returns.keys.iter().any(|read| read == key));
    is_ignored.then(|| format!("one with none of the keys that are read: {}", listed(&returns.keys, 8)))
}
