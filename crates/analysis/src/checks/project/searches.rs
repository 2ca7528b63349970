//! Which property names a script's searches use, and on which class. What is not certain is left out.

use beanshell::Written;
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Literal};

use crate::checks::ScriptContext;

/// Each takes a class, then options or a filter, then perhaps a projection.
const SEARCHES: [&str; 7] = [
    "IncrementalObjectIterator",
    "IncrementalProjectionIterator",
    "countObjects",
    "getObjects",
    "getUniqueObject",
    "removeObjects",
    "search",
];

/// The methods of `Filter` and `QueryOptions` whose first argument is a property of the searched class.
const TAKE_A_PROPERTY: &str = "eq ne lt le gt ge in like isnull notnull isempty contains containsAll \
    collectionCondition subquery addOrdering setOrderBy addGroupBy";

/// Those whose arguments are filters on the same class.
const TAKE_FILTERS: &str = "QueryOptions add addFilter and or not ignoreCase";

/// Real values pass through a handful of variables.
const MAX_STEPS: usize = 32;

pub(super) struct Mention<'a> {
    /// The simple name.
    pub class: &'a str,
    pub property: &'a str,
    pub span: Span,
}

pub(super) fn mentions<'a>(cx: &ScriptContext<'a>) -> Vec<Mention<'a>> {
    let searches: Vec<_> = cx.script.expr_ids().filter_map(|id| search(cx, id)).collect();
    if searches.is_empty() {
        return Vec::new();
    }
    let mut calls_on: FxHashMap<ExprId, Vec<ExprId>> = FxHashMap::default();
    for id in cx.script.expr_ids() {
        if let ExprKind::Call { receiver: Some(receiver), .. } = cx.script[id].kind {
            calls_on.entry(sole_value(cx, receiver)).or_default().push(id);
        }
    }
    // Options that serve several classes may be filled for each in turn. None marks those.
    let mut searched: FxHashMap<ExprId, Option<&str>> = FxHashMap::default();
    let mut mentions = Vec::new();
    for (class, args) in searches {
        let Some(&options) = args.first() else { continue };
        let known = searched.entry(sole_value(cx, options)).or_insert(class);
        *known = known.filter(|_| *known == class);
        if let (Some(class), Some(&projection)) = (class, args.get(1)) {
            let listed = match call(cx, sole_value(cx, projection)) {
                Some(("asList", items)) => items.to_vec(),
                _ => vec![projection],
            };
            mentions.extend(listed.into_iter().flat_map(|item| properties(cx, class, item)));
        }
    }
    for (options, class) in searched.into_iter().filter_map(|(options, class)| Some((options, class?))) {
        let (mut pending, mut seen) = (vec![options], FxHashSet::default());
        pending.extend(calls_on.get(&options).into_iter().flatten());
        while let Some(id) = pending.pop().map(|id| sole_value(cx, id)) {
            let Some((name, args)) = call(cx, id).filter(|_| seen.insert(id) && is_query_api(cx, id)) else {
                continue;
            };
            if TAKE_A_PROPERTY.split(' ').any(|it| it == name) {
                mentions.extend(args.first().into_iter().flat_map(|&first| properties(cx, class, first)));
            } else if TAKE_FILTERS.split(' ').any(|it| it == name) {
                pending.extend(args);
            }
        }
    }
    mentions.sort_by_key(|it| (it.span, it.class));
    mentions.dedup_by_key(|it| (it.span, it.class));
    mentions
}

/// The expression that made a value, through parentheses, casts and variables that can hold nothing else.
pub(super) fn sole_value(cx: &ScriptContext<'_>, mut id: ExprId) -> ExprId {
    for _ in 0..MAX_STEPS {
        id = match cx.script[id].kind {
            ExprKind::Paren(inner) | ExprKind::Cast { operand: inner, .. } => inner,
            ExprKind::Name(_) => {
                let mut values = cx.model.writes_reaching(id).map(|write| write.value);
                match (values.next(), values.next()) {
                    (Some(Written::Value(value)), None) => value,
                    _ => break,
                }
            }
            _ => break,
        };
    }
    id
}

/// The searched class where it is known, and the arguments after it.
fn search<'a>(cx: &ScriptContext<'a>, id: ExprId) -> Option<(Option<&'a str>, &'a [ExprId])> {
    let (name, args) = call(cx, id).filter(|(name, _)| SEARCHES.contains(name))?;
    let (&class, rest) = args.get(usize::from(name.starts_with("Incremental"))..)?.split_first()?;
    let class = match &cx.script[sole_value(cx, class)].kind {
        ExprKind::ClassLiteral(ty) => {
            cx.model.class_of(ty).filter(|class| class.package() == "sailpoint.object")
        }
        _ => None,
    };
    Some((class.map(|class| class.simple_name()), rest))
}

fn call<'a>(cx: &ScriptContext<'a>, id: ExprId) -> Option<(&'a str, &'a [ExprId])> {
    match &cx.script[id].kind {
        ExprKind::Call { receiver: Some(_), name, args } => Some((&name.text, args)),
        ExprKind::New { ty, args, .. } => Some((&ty.name.parts.last()?.text, args)),
        _ => None,
    }
}

fn is_query_api(cx: &ScriptContext<'_>, id: ExprId) -> bool {
    let method = cx.model.resolution(id).and_then(|resolution| resolution.methods().first());
    method.is_some_and(|it| {
        matches!(it.class.name.as_str(), "sailpoint.object.Filter" | "sailpoint.object.QueryOptions")
    })
}

/// The names in a literal such as `"id, manager.name"`. Functions and other HQL are passed over.
fn properties<'a>(cx: &ScriptContext<'a>, class: &'a str, id: ExprId) -> Vec<Mention<'a>> {
    let literal = &cx.script[sole_value(cx, id)];
    let ExprKind::Literal(Literal::String(text)) = &literal.kind else { return Vec::new() };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_., ".contains(c);
    if !text.chars().all(is_plain) || literal.span.range().len() != text.len() + 2 {
        return Vec::new();
    }
    let mut at = literal.span.start as usize + 1;
    let mention = |part: &'a str| {
        let (property, start) = (part.trim(), at + part.len() - part.trim_start().len());
        at += part.len() + 1;
        let is_path = property.starts_with(char::is_alphabetic) && !property.contains(' ');
        is_path.then(|| Mention { class, property, span: Span::new(start, start + property.len()) })
    };
    text.split(',').filter_map(mention).collect()
}
