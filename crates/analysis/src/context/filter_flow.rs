//! Traces options and filters back from where they are used, to every call that goes into them.

use beanshell::Call;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::bsh::{ExprId, ExprKind, Node, StmtKind};
use syntax::query::MAX_DEPTH;
use syntax::source_map::Mapped;

use super::ScriptContext;
use crate::sites::Strictness;

/// The methods of `Filter`, `QueryOptions` and collections that take filters on the same class.
const TAKE_FILTERS: &[&str] = &[
    "ArrayList",
    "QueryInfo",
    "QueryOptions",
    "add",
    "addAll",
    "addFilter",
    "and",
    "asList",
    "ignoreCase",
    "not",
    "or",
    "setFilters",
    "setRestrictions",
];

/// What a filter's paths start at.
#[derive(Clone, PartialEq)]
pub(super) struct Root {
    /// Any one of these.
    pub classes: Vec<SmolStr>,
    /// The collections of `collectionCondition`, outermost first.
    pub through: Vec<Mapped>,
}

#[derive(Clone)]
pub(super) struct Purpose {
    /// None for a value that may reach searches of different classes, since it may be filled for each in turn.
    pub root: Option<Root>,
    pub strictness: Strictness,
}

impl Purpose {
    pub fn new(classes: impl IntoIterator<Item = impl Into<SmolStr>>, strictness: Strictness) -> Self {
        let classes: Vec<_> = classes.into_iter().map(Into::into).collect();
        Self { root: (!classes.is_empty()).then_some(Root { classes, through: Vec::new() }), strictness }
    }

    fn at_most(&self, strictness: Strictness) -> Self {
        Self { root: self.root.clone(), strictness: self.strictness.min(strictness) }
    }
}

impl<'a> ScriptContext<'a> {
    /// Every value and call that goes into the given ones. Each is visited again only when it loses its root.
    pub(super) fn trace(&self, mut pending: Vec<(ExprId, Purpose)>) -> FxHashMap<ExprId, Purpose> {
        let mut reached: FxHashMap<ExprId, Purpose> = FxHashMap::default();
        let mut results = if pending.is_empty() { FxHashMap::default() } else { self.results_by_method() };
        results.remove(&None);
        while let Some((value, purpose)) = pending.pop() {
            let sources = self.sources(value);
            let purpose = if sources.len() > 1 { purpose.at_most(Strictness::Probable) } else { purpose };
            for source in sources {
                let purpose = match reached.get(&source) {
                    None => purpose.clone(),
                    Some(earlier) if earlier.root.is_none() || earlier.root == purpose.root => continue,
                    Some(_) => Purpose { root: None, ..purpose },
                };
                let method = self.call(source).filter(Call::is_bare).map(|call| call.name.text.as_str());
                let returned = results.get(&method).into_iter().flatten();
                pending.extend(returned.map(|&it| (it, purpose.at_most(Strictness::Probable))));
                pending.extend(self.made_on(source, &purpose).chain(self.parts_of(source, &purpose)));
                reached.insert(source, purpose);
            }
        }
        reached
    }

    /// What each of the script's methods returns, and under None what the script itself does.
    pub(super) fn results_by_method(&self) -> FxHashMap<Option<&'a str>, Vec<ExprId>> {
        let mut results = FxHashMap::<_, Vec<_>>::default();
        for id in self.script.stmt_ids() {
            let StmtKind::Return(Some(value)) = self.script[id].kind else { continue };
            let outermost = self.enclosing(id).last().unwrap_or(id);
            let method = match self.script.parent(outermost) {
                None => None,
                Some(Node::Stmt(owner)) => match &self.code.script[owner].kind {
                    StmtKind::Method(method) => Some(method.name.text.as_str()),
                    _ => continue,
                },
                Some(Node::Expr(_)) => continue,
            };
            results.entry(method).or_default().push(value);
        }
        results
    }

    /// The calls that fill options or a list.
    fn made_on(&self, value: ExprId, purpose: &Purpose) -> impl Iterator<Item = (ExprId, Purpose)> {
        let fills = |call: &Call<'_>| call.is(TAKE_FILTERS) || self.is_query_api(call);
        self.calls_made_on(value).filter(fills).map(move |call| {
            let is_only =
                call.receiver.and_then(|it| self.sole_source(it)) == Some(value) && self.is_query_api(&call);
            (call.id, purpose.at_most(if is_only { Strictness::Certain } else { Strictness::Probable }))
        })
    }

    fn parts_of(&self, value: ExprId, purpose: &Purpose) -> Vec<(ExprId, Purpose)> {
        let parts = match (&self.script[value].kind, self.call(value)) {
            (ExprKind::NewArray { init, .. }, _) => init.as_slice(),
            (ExprKind::ArrayInit(items), _) => items,
            (_, Some(call)) if call.is(TAKE_FILTERS) || call.is(&["setFilterString"]) => call.args,
            (ExprKind::Call { receiver, .. }, Some(call)) if call.is(&["toString", "getExpression"]) => {
                receiver.as_slice()
            }
            (_, Some(call @ Call { args: &[collection, condition], .. }))
                if call.is(&["collectionCondition"]) =>
            {
                let outer = purpose.root.clone().filter(|root| root.through.len() < MAX_DEPTH);
                let root = outer.zip(self.only_constant(collection)).map(|(mut root, path)| {
                    root.through.push(path);
                    root
                });
                return vec![(condition, Purpose { root, ..*purpose })];
            }
            _ => &[],
        };
        parts.iter().map(|&part| (part, purpose.clone())).collect()
    }
}
