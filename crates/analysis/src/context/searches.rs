//! The queries that a script makes, each with the class that it is over. What has no known class is left out.

use beanshell::{Call, Reach};
use syntax::bsh::{ExprId, ExprKind};
use syntax::query::{Term, is_path, listed};
use syntax::source_map::Mapped;

use super::ScriptContext;
use super::filter_flow::Purpose;
use crate::sites::{Query, Strictness, filter_texts, projected, sql_stand_in, terms_of};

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
const TAKE_A_PROPERTY: &[&str] = &[
    "addGroupBy",
    "addOrdering",
    "collectionCondition",
    "contains",
    "containsAll",
    "eq",
    "ge",
    "gt",
    "in",
    "isempty",
    "isnull",
    "le",
    "like",
    "lt",
    "ne",
    "notnull",
    "setOrderBy",
    "subquery",
];

/// The inputs of a report's scripts that hold the options of its search.
const REPORT_OPTIONS: [&str; 2] = ["queryOptions", "options"];

impl<'a> ScriptContext<'a> {
    pub fn queries(&self) -> Vec<Query> {
        let (mut queries, mut used) = (self.hql_queries(), Vec::new());
        for (class, args) in self.calls(&SEARCHES).filter_map(|call| self.search(&call)) {
            used.extend(args.first().map(|&options| (options, Purpose::new(class, Strictness::Certain))));
            let projection = args.get(1).into_iter().flat_map(|&it| self.projection(it)).map(projected);
            queries.push(Query::new(class, projection.collect(), Strictness::Certain));
        }
        for call in self.calls(&["subquery"]).filter(|call| self.is_query_api(call)) {
            let &[_, class, selected, condition] = call.args else { continue };
            let (class, selected) =
                (self.persistent_class(class), self.paths(selected).into_iter().map(Term::Path));
            queries.push(Query::new(class, selected.collect(), Strictness::Certain));
            used.push((condition, Purpose::new(class, Strictness::Certain)));
        }
        let purpose = Purpose::new(self.position.searched_classes.iter().cloned(), Strictness::Probable);
        if purpose.root.is_some() {
            let given = REPORT_OPTIONS.iter().flat_map(|input| self.input_reads(input));
            let returned = self.results_by_method().remove(&None).into_iter().flatten();
            let is_on_the_field =
                |call: &Call<'_>| call.receiver.and_then(|it| self.last_name(it)) == Some("field");
            let set = self.calls(&["setFilterString"]).filter(is_on_the_field).map(|call| call.id);
            used.extend(given.chain(returned).chain(set).map(|it| (it, purpose.clone())));
        }
        for (id, Purpose { root, strictness }) in self.trace(used) {
            let Some((root, call)) = root.zip(self.call(id)) else { continue };
            let terms =
                root.through.into_iter().rfold(self.terms(&call), |inner, it| vec![Term::Through(it, inner)]);
            queries.push(Query { classes: root.classes, ..Query::new(None, terms, strictness) });
        }
        queries
    }

    /// What one call names by itself.
    fn terms(&self, call: &Call<'_>) -> Vec<Term> {
        if call.is(&["compile", "setFilterString"]) {
            return filter_texts(self, call).iter().flat_map(terms_of).collect();
        }
        let count = if call.is(&["join", "leftJoin"]) { 2 } else { usize::from(call.is(TAKE_A_PROPERTY)) };
        let names = call.args.iter().take(count).filter(|_| self.is_query_api(call));
        names.flat_map(|&it| self.paths(it)).map(Term::Path).collect()
    }

    /// A string, or a list that is filled with strings.
    fn projection(&self, id: ExprId) -> Vec<Mapped> {
        let Some(list) = self
            .sole_source(id)
            .and_then(|it| self.call(it))
            .filter(|it| it.is_new || it.is(&["asList", "csvToList"]))
        else {
            return self.paths(id);
        };
        let is_added =
            |call: &Call<'_>| call.is(&["add"]) && call.name.span.start < self.script[id].span.start;
        let added: Vec<_> = self.calls_made_on(list.id).collect();
        // A list that is emptied in between may serve another class.
        let added =
            added.iter().filter(|it| is_added(it) && !added.iter().any(|it| it.is(&["clear", "remove"])));
        added.chain([&list]).flat_map(|call| call.args).flat_map(|&it| self.paths(it)).collect()
    }

    /// The paths in a string such as `"id, max(manager.created)"`. Other HQL is passed over.
    fn paths(&self, id: ExprId) -> Vec<Mapped> {
        let items = self.only_constant(id).map(|list| listed(&list)).unwrap_or_default();
        items.into_iter().filter(|it| is_path(&it.text)).collect()
    }

    pub(super) fn only_constant(&self, id: ExprId) -> Option<Mapped> {
        self.constants(id).find(|it| it.reach == Reach::Only).map(|it| it.mapped)
    }

    fn hql_queries(&self) -> Vec<Query> {
        let takes_hql = |call: &Call<'_>| {
            let class = self.declaring_class(call).unwrap_or_default();
            class.starts_with("org.hibernate.") || java::package_of(class) == "sailpoint.api"
        };
        let calls = self.calls(&["search", "update", "createQuery"]).filter(takes_hql);
        let texts = calls.flat_map(|call| call.args.first()).flat_map(|&it| self.texts(it));
        let statements = texts
            .filter_map(|text| self.render(&text, sql_stand_in))
            .filter(|it| !it.text.starts_with("sql:"));
        statements.flat_map(|it| Query::of_hql([&it], Strictness::Certain)).collect()
    }

    /// The simple name of the persistent class in `Identity.class`, or in a variable that holds just that.
    pub fn persistent_class(&self, id: ExprId) -> Option<&'a str> {
        let ExprKind::ClassLiteral(ty) = &self.script[self.sole_source(id)?].kind else { return None };
        let is_identityiqs =
            self.model.class_of(ty).is_none_or(|class| class.package() == "sailpoint.object");
        Some(ty.name.parts.last()?.text.as_str()).filter(|_| is_identityiqs)
    }

    /// The searched class where it is known, and the arguments after it.
    fn search(&self, call: &Call<'a>) -> Option<(Option<&'a str>, &'a [ExprId])> {
        // An iterator takes the context first.
        let (&class, rest) =
            call.args.get(usize::from(call.is_new)..)?.split_first().filter(|_| !call.is_bare())?;
        Some((self.persistent_class(class), rest))
    }

    fn declaring_class(&self, call: &Call<'_>) -> Option<&str> {
        Some(&self.model.resolution(call.id)?.methods().first()?.class.name)
    }

    pub(super) fn is_query_api(&self, call: &Call<'_>) -> bool {
        matches!(
            self.declaring_class(call),
            Some("sailpoint.object.Filter" | "sailpoint.object.QueryOptions")
        )
    }
}
