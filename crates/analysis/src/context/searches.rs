//! Which property names a script's searches use, and on which class. What is not certain is left out.

use beanshell::{Call, Reach};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind};
use syntax::source_map::Mapped;

use super::ScriptContext;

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

pub(crate) struct PropertyMention<'a> {
    /// The simple name.
    pub class: &'a str,
    /// Maps into the script.
    pub path: Mapped,
}

impl<'a> ScriptContext<'a> {
    pub fn property_mentions(&self) -> Vec<PropertyMention<'a>> {
        // Options that serve several classes may be filled for each in turn. None marks those.
        let mut searched: FxHashMap<ExprId, Option<&str>> = FxHashMap::default();
        let mut mentions = Vec::new();
        for (class, args) in self.calls(&SEARCHES).filter_map(|call| self.search(&call)) {
            if let Some(options) = args.first().and_then(|&options| self.sole_source(options)) {
                let known = searched.entry(options).or_insert(class);
                *known = known.filter(|_| *known == class);
            }
            if let (Some(class), Some(projection)) = (class, args.get(1)) {
                let list = self.sole_call(*projection).filter(|call| call.is(&["asList"]));
                let items = list.map_or(std::slice::from_ref(projection), |list| list.args);
                mentions.extend(items.iter().flat_map(|&item| self.properties(class, item)));
            }
        }
        for (options, class) in searched.into_iter().filter_map(|(options, class)| Some((options, class?))) {
            let is_on_it =
                |call: &Call<'_>| call.receiver.and_then(|it| self.sole_source(it)) == Some(options);
            let mut pending: Vec<_> =
                self.call(options).into_iter().chain(self.calls_made_on(options).filter(is_on_it)).collect();
            let mut seen = FxHashSet::default();
            while let Some(call) = pending.pop() {
                let is_in = |names: &str| names.split(' ').any(|name| name == call.name.text);
                if !seen.insert(call.id) || !self.is_query_api(&call) {
                    continue;
                } else if is_in(TAKE_A_PROPERTY) {
                    mentions.extend(
                        call.args.first().into_iter().flat_map(|&first| self.properties(class, first)),
                    );
                } else if is_in(TAKE_FILTERS) {
                    pending.extend(call.args.iter().filter_map(|&filter| self.sole_call(filter)));
                }
            }
        }
        mentions
    }

    /// The simple name of the persistent class in `Identity.class`, or in a variable that holds just that.
    pub fn persistent_class(&self, id: ExprId) -> Option<&'a str> {
        let ExprKind::ClassLiteral(ty) = &self.script[self.sole_source(id)?].kind else { return None };
        let is_identityiqs =
            self.model.class_of(ty).is_none_or(|class| class.package() == "sailpoint.object");
        Some(ty.name.parts.last()?.text.as_str()).filter(|_| is_identityiqs)
    }

    fn sole_call(&self, id: ExprId) -> Option<Call<'a>> {
        self.call(self.sole_source(id)?)
    }

    /// The searched class where it is known, and the arguments after it.
    fn search(&self, call: &Call<'a>) -> Option<(Option<&'a str>, &'a [ExprId])> {
        // An iterator takes the context first.
        let (&class, rest) =
            call.args.get(usize::from(call.is_new)..)?.split_first().filter(|_| !call.is_bare())?;
        Some((self.persistent_class(class), rest))
    }

    fn is_query_api(&self, call: &Call<'_>) -> bool {
        let method = self.model.resolution(call.id).and_then(|resolution| resolution.methods().first());
        method.is_some_and(|it| {
            matches!(it.class.name.as_str(), "sailpoint.object.Filter" | "sailpoint.object.QueryOptions")
        })
    }

    /// The names in a string such as `"id, manager.name"`. Functions and other HQL are passed over.
    fn properties(&self, class: &'a str, id: ExprId) -> Vec<PropertyMention<'a>> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "_., ".contains(c);
        let list =
            self.constants(id).find(|it| it.reach == Reach::Only && it.mapped.text.chars().all(is_plain));
        let Some(list) = list.map(|list| list.mapped) else { return Vec::new() };
        let mut at = 0;
        let mention = |part: &str| {
            let (path, start) = (part.trim(), at + part.len() - part.trim_start().len());
            at += part.len() + 1;
            let is_path = path.starts_with(char::is_alphabetic) && !path.contains(' ');
            is_path.then(|| PropertyMention { class, path: list.slice(Span::new(start, start + path.len())) })
        };
        list.text.split(',').filter_map(mention).collect()
    }
}
