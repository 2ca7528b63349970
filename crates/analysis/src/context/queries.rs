//! Searches of IdentityIQ's database: their options, their size, and the loops that read them.

use beanshell::{Call, Use};
use deployment::facts::traits_of;
use syntax::bsh::{ExprId, ExprKind, Literal, StmtId, StmtKind};

use super::ScriptContext;

pub(crate) const LOADS: &[&str] = &["getObjectByName", "getObjectById", "getObject", "getUniqueObject"];

const ADDS_FILTER: [&str; 5] = ["addFilter", "add", "setFilters", "setRestrictions", "setQuery"];

impl<'a> ScriptContext<'a> {
    /// The class that a query is over, if it is a large one.
    pub fn large_class(&self, query: &Call<'_>) -> Option<&'a str> {
        self.class_argument(query).filter(|&class| traits_of(class).large)
    }

    /// The calls that set up a query's options, with the `new` among them. None when some may be out of sight.
    pub fn option_calls(&self, query: &Call<'_>) -> Option<Vec<Call<'a>>> {
        let position = if self.class_argument(query).is_some() { 1 } else { 2 };
        let Some(&options) = query.args.get(position) else { return Some(Vec::new()) };
        let mut calls = Vec::new();
        for source in self.sources(options) {
            if self.script[source].kind == ExprKind::Literal(Literal::Null) {
                continue;
            }
            calls.push(self.call(source).filter(|call| call.is_new)?);
            for it in self.uses(source) {
                match it {
                    Use::Receiver(call) => calls.push(call),
                    Use::Argument(call) if call.receiver.is_none() => return None,
                    _ => {}
                }
            }
        }
        Some(calls)
    }

    pub fn has_option(&self, query: &Call<'_>, setter: &str) -> Option<bool> {
        Some(self.option_calls(query)?.iter().any(|call| call.is(&[setter])))
    }

    /// Whether a query certainly has neither a filter nor a limit.
    pub fn is_unrestricted(&self, query: &Call<'_>) -> bool {
        let restricts = |call: &Call<'_>| {
            call.is(&ADDS_FILTER) || call.is(&["setResultLimit"]) || call.is_new && !call.args.is_empty()
        };
        self.option_calls(query).is_some_and(|calls| !calls.iter().any(restricts))
    }

    /// Whether a query may well return a good part of a large table: nothing ties it to one key or owner.
    pub fn is_broad(&self, query: &Call<'_>) -> bool {
        let Some(calls) = self.option_calls(query).filter(|_| self.large_class(query).is_some()) else {
            return false;
        };
        let mut filters =
            calls.iter().filter(|call| call.is_new || call.is(&ADDS_FILTER)).flat_map(|call| call.args);
        !calls.iter().any(|call| call.is(&["setResultLimit"]))
            && !filters.any(|&filter| self.may_be_selective(filter, 0))
    }

    /// A comparison with a value that varies picks out a few rows; one with a constant picks a category.
    fn may_be_selective(&self, filter: ExprId, depth: usize) -> bool {
        self.sources(filter).into_iter().any(|source| match self.call(source) {
            Some(call) if call.is(&["and", "or", "ignoreCase"]) && depth < 3 => {
                call.args.iter().any(|&inner| self.may_be_selective(inner, depth + 1))
            }
            Some(call) if call.is(&["eq", "in", "like"]) => {
                let property = call.args.first().and_then(|&it| self.string(it)).unwrap_or("id");
                let is_key = matches!(property, "id" | "name") && !call.is(&["like"]);
                let is_of_application = property.starts_with("application");
                is_key || !is_of_application && !call.args.iter().all(|&arg| self.is_constant(arg))
            }
            Some(call) => !call.is(&["ne", "not", "notnull", "isnull", "lt", "le", "gt", "ge"]),
            None => self.script[source].kind != ExprKind::Literal(Literal::Null),
        })
    }

    /// The loops that read an iterator to its end, unless they are left early.
    pub fn loops_over(&self, iterator: ExprId) -> Vec<StmtId> {
        let driven = |call: Call<'_>| {
            let innermost = self.loops_around(call.id).next()?;
            let (StmtKind::While { condition, .. }
            | StmtKind::Do { condition, .. }
            | StmtKind::For { condition: Some(condition), .. }) = self.script[innermost].kind
            else {
                return None;
            };
            self.script[condition].span.contains(call.name.span).then_some(innermost)
        };
        let loops = self.uses(iterator).into_iter().filter_map(|it| match it {
            Use::Iterated(stmt) => Some(stmt),
            Use::Receiver(call) if call.is(&["hasNext"]) => driven(call),
            _ => None,
        });
        loops.collect()
    }
}
