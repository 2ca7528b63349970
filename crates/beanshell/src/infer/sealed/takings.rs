//! Each place where something is taken from a container whose fillings are all known.

use std::cell::LazyCell;

use syntax::bsh::{ExprId, ExprKind, Literal, Node, StmtKind};

use super::{Filling, Item, Part, Taken, is_among, one_of};
use crate::infer::contents::MAP;
use crate::infer::conversion::Fit;
use crate::infer::guards::outermost_wrapping;
use crate::infer::ty::{STRING, Ty};
use crate::infer::typing::Typing;
use crate::infer::variables::VariableId;

/// How many variables a view or an iterator is followed through, and how many uses each may have.
const MAX_ALIASES: usize = 3;
const MAX_ALIAS_USES: usize = 16;
/// The methods after which a container still has all that it had.
const KEEPERS: &str = "add addAll put putAll get size isEmpty contains containsAll containsKey containsValue \
    indexOf sort toArray toString";

/// A way into a container. With no part, it gives a map's entries.
#[derive(Clone, Copy)]
enum View {
    Items(Option<Part>),
    Iterator(Option<Part>),
    Entry,
}

enum Taking {
    /// The result of this call.
    One(ExprId),
    /// Each item of this collection.
    Each(ExprId),
}

impl Typing<'_, '_> {
    pub(super) fn note_takings(&self, container: VariableId, fillings: &[Filling], taken: &mut Taken) {
        let reads = self.variables.readers_of(self.script, container);
        let is_map = reads.first().is_some_and(|&read| {
            self.classes.fit(self.type_of(read), &java::Type::class(MAP)) == Fit::Always
        });
        let shrinks = LazyCell::new(|| {
            reads.iter().any(|&read| self.call_on(read).is_some_and(|(_, name, _)| !is_among(KEEPERS, name)))
        });
        let keys = LazyCell::new(|| one_of(fillings.iter().filter_map(|it| it.key.as_ref())));
        let values = LazyCell::new(|| one_of(fillings.iter().map(|it| &it.value)));
        let all_of = |part| if part == Part::Key { keys.clone() } else { values.clone() };
        let mut takings = Vec::new();
        for &read in reads {
            let mut follow = |view, part| _ = self.follow(view, View::Items(part), 0, &mut takings);
            match self.call_on(read) {
                Some((call, "get", &[key])) if is_map => {
                    let matching =
                        || fillings.iter().filter(|it| self.is_key(it.key.as_ref(), key) != Some(false));
                    let has_run = |it: &Filling| {
                        self.is_key(it.key.as_ref(), key) == Some(true) && self.has_added(it, call)
                    };
                    if matching().all(|it| self.is_null(&it.value))
                        && self.alone_asks_for(container, read, key)
                    {
                        taken.in_vain.insert(call);
                    }
                    let is_there = fillings.iter().any(has_run) && !*shrinks;
                    let found = one_of(matching().map(|it| &it.value));
                    taken
                        .by_calls
                        .extend(found.map(|ty| (call, Ty { nullable: ty.nullable || !is_there, ..ty })));
                }
                Some((view, "keySet", [])) => follow(view, Some(Part::Key)),
                Some((view, "values", [])) => follow(view, Some(Part::Value)),
                Some((view, "entrySet", [])) => follow(view, None),
                Some((call, name, _)) if self.part_given_by(call).is_some() => {
                    // The others give null for an empty container, or for a key that it lacks.
                    let may_miss = is_map || !is_among("get elementAt getFirst getLast first last pop", name);
                    let found = self
                        .part_given_by(call)
                        .and_then(all_of)
                        .map(|ty| Ty { nullable: ty.nullable || may_miss, ..ty });
                    taken.by_calls.extend(found.map(|ty| (call, ty)));
                }
                _ if !is_map => follow(read, Some(Part::Value)),
                _ => {}
            }
        }
        for (taking, part) in takings {
            let Some(ty) = all_of(part) else { continue };
            match taking {
                Taking::One(call) => taken.by_calls.insert(call, ty),
                Taking::Each(items) => {
                    if !is_map && !*shrinks {
                        self.note_sure_items(items, fillings, taken);
                    }
                    taken.by_loops.insert(items, ty)
                }
            };
        }
    }

    /// Whether nothing can set a value through a map's entries.
    pub(super) fn are_entries_only_read(&self, entries: ExprId) -> bool {
        self.follow(entries, View::Items(None), 0, &mut Vec::new())
    }

    fn part_given_by(&self, call: ExprId) -> Option<Part> {
        let mut parts = self.methods_of(call).iter().map(|it| Part::named_by(it, &it.returns));
        parts.next()?.filter(|&first| parts.all(|other| other == Some(first)))
    }

    /// Whether a `get` is the map's only look at this key. Any other may be a guard.
    fn alone_asks_for(&self, map: VariableId, asking: ExprId, key: ExprId) -> bool {
        let is_no_guard = |&read: &ExprId| match self.call_on(read) {
            _ if read == asking => true,
            Some((_, "get", &[other])) => self.is_key(Some(&self.item(other)), key) == Some(false),
            Some((_, name, _)) => name == "put",
            None => matches!(self.script.parent(read), Some(Node::Stmt(_))),
        };
        self.variables.read_by(asking).is_some_and(|it| it.is_assigned)
            && self.variables.readers_of(self.script, map).iter().all(is_no_guard)
    }

    fn is_null(&self, item: &Item) -> bool {
        item.written.is_some_and(|it| self.script[it].kind == ExprKind::Literal(Literal::Null))
    }

    fn has_added(&self, filling: &Filling, by: ExprId) -> bool {
        filling.is_sure
            && filling.call <= by
            && self.places.get(filling.call).has_run_by(self.script[by].span)
    }

    /// A loop may stop before it comes to an item, and a JDK method does not.
    pub(super) fn note_sure_items(&self, items: ExprId, fillings: &[Filling], taken: &mut Taken) {
        if matches!(self.script.parent(items), Some(Node::Expr(_))) {
            let sure =
                fillings.iter().filter(|it| self.has_added(it, items) && it.value.ty.candidates.len() == 1);
            taken.sure_items.extend(one_of(sure.map(|it| &it.value)).map(|ty| (items, ty)));
        }
    }

    /// Follows a view or an iterator through variables, to each place where something is taken from it. Says
    /// whether it goes nowhere else.
    fn follow(&self, value: ExprId, view: View, depth: usize, takings: &mut Vec<(Taking, Part)>) -> bool {
        let value = outermost_wrapping(self.script, value);
        let mut through = |variable: VariableId, view| {
            let reads = self.variables.readers_of(self.script, variable);
            let each = reads.iter().map(|&read| self.follow(read, view, depth + 1, takings));
            depth < MAX_ALIASES
                && reads.len() <= MAX_ALIAS_USES
                && each.filter(|is_kept| !is_kept).count() == 0
        };
        if let Some(holder) = self.holder_of(value) {
            return through(holder, view);
        }
        let (call, name) = self.call_on(value).map_or((value, ""), |(call, name, _)| (call, name));
        let taking = match (view, name) {
            (View::Items(Some(part)), _) if self.is_gone_through(value) => (Taking::Each(value), part),
            (View::Items(None), "") => {
                return self.loop_variable(value).is_some_and(|it| through(it, View::Entry));
            }
            (View::Items(part), "iterator") => {
                return self.follow(call, View::Iterator(part), depth, takings);
            }
            (View::Iterator(Some(part)), "next") => (Taking::One(call), part),
            (View::Iterator(None), "next") => return self.follow(call, View::Entry, depth, takings),
            (View::Entry, "getKey") => (Taking::One(call), Part::Key),
            (View::Entry, "getValue") => (Taking::One(call), Part::Value),
            _ => return matches!(name, "hasNext" | "remove" | "size" | "isEmpty"),
        };
        takings.push(taking);
        true
    }

    /// The variable that a for-each loop over the value declares, if it never has another value.
    fn loop_variable(&self, value: ExprId) -> Option<VariableId> {
        let Node::Stmt(stmt) = self.script.parent(value)? else { return None };
        let StmtKind::ForEach { ty: Some(_), name, body, .. } = &self.script[stmt].kind else { return None };
        self.variables
            .declared_at(name, self.places.get(*body))
            .filter(|&it| self.variables.get(it).writes.len() == 1)
    }

    /// The variable that is declared with this value, and never has another.
    fn holder_of(&self, value: ExprId) -> Option<VariableId> {
        let Node::Stmt(stmt) = self.script.parent(value)? else { return None };
        let StmtKind::Variables { declarators, .. } = &self.script[stmt].kind else { return None };
        let name = &declarators.iter().find(|it| it.init == Some(value))?.name;
        let id = self.variables.declared_at(name, self.places.get(stmt))?;
        let is_read_only = |&read: &ExprId| {
            self.variables.read_by(read).is_some_and(|it| !self.bindings.has_unseen_writes(it))
        };
        (self.variables.get(id).writes.len() == 1
            && self.variables.readers_of(self.script, id).first().is_some_and(is_read_only))
        .then_some(id)
    }

    /// None unless both are written out, or one is text and the other cannot be.
    fn is_key(&self, key: Option<&Item>, asked: ExprId) -> Option<bool> {
        let (key, asked_ty) = (key?, self.type_of(asked));
        let is_unlike = |text: &Ty, other: &Ty| {
            text.is_string()
                && other.is_known()
                && !(text.nullable && other.nullable)
                && self.classes.fit(other, &java::Type::class(STRING)) < Fit::Maybe
        };
        match (key.written.map(|it| &self.script[it].kind), &self.script[asked].kind) {
            (Some(ExprKind::Literal(one)), ExprKind::Literal(other)) => Some(one == other),
            _ => (is_unlike(&key.ty, asked_ty) || is_unlike(asked_ty, &key.ty)).then_some(false),
        }
    }
}
