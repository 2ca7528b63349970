//! What comes out of a collection or map that the script makes, fills and reads in one function, and shows to
//! nothing else. Unlike the hints of `contents`, this is certain.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::bsh::{ExprId, ExprKind, Node, StmtKind};

use super::builtins::NAMES;
use super::classes::Classes;
use super::contents::{COLLECTION, MAP};
use super::conversion::Fit;
use super::guards::outermost_wrapping;
use super::places::FunctionId;
use super::ty::{STRING, Ty};
use super::typing::Typing;
use super::variables::{Variable, VariableId, Written};

/// A container that is used more often is not followed, as each `get` goes through every `put`.
const MAX_USES: usize = 128;
/// The same for the variables that a view or an iterator passes through.
const MAX_ALIASES: usize = 3;
const MAX_ALIAS_USES: usize = 16;
/// The methods of a container that put nothing in it, and give no way to.
const HARMLESS: &str = "size isEmpty contains containsAll containsKey containsValue indexOf toString toArray \
    remove removeAll retainAll clear sort get iterator keySet values";
/// The JDK's methods and constructors that do no more than read or reorder a container that they are passed.
const READERS: &str = "addAll putAll containsAll removeAll retainAll sort reverse join valueOf println \
    ArrayList LinkedList HashSet LinkedHashSet TreeSet HashMap LinkedHashMap TreeMap";
/// The class and the methods that make a container of their arguments, and whether those are keys and values.
const MAKERS: [(&str, &[&str], bool); 11] = [
    ("java.util.Arrays", &["asList"], false),
    ("java.util.Collections", &["singleton", "singletonList"], false),
    ("java.util.Collections", &["singletonMap"], true),
    ("java.util.List", &["of"], false),
    ("java.util.Set", &["of"], false),
    ("java.util.Map", &["of"], true),
    ("com.google.common.collect.ImmutableList", &["of"], false),
    ("com.google.common.collect.ImmutableSet", &["of"], false),
    ("com.google.common.collect.ImmutableMap", &["of"], true),
    ("com.google.common.collect.Lists", &["newArrayList"], false),
    ("com.google.common.collect.Sets", &["newHashSet"], false),
];

#[derive(Default)]
pub(super) struct Taken {
    by_calls: FxHashMap<ExprId, Ty>,
    /// By what is looped over, joined or copied to an array.
    by_loops: FxHashMap<ExprId, Ty>,
    /// Of the same, the items that are surely there.
    sure_items: FxHashMap<ExprId, Ty>,
    /// Each `get` of a key that its map is never given, where nothing else asks what keys the map has.
    in_vain: FxHashSet<ExprId>,
}

impl Taken {
    pub fn by_call(&self, call: ExprId) -> Option<&Ty> {
        self.by_calls.get(&call)
    }

    pub fn surely_in(&self, container: ExprId) -> Option<&Ty> {
        self.sure_items.get(&container)
    }

    pub fn finds_nothing(&self, call: ExprId) -> bool {
        self.in_vain.contains(&call)
    }

    /// A for-each loop boxes what it takes from an array; indexing does not.
    pub fn by_loop(&self, classes: Classes<'_>, iterable: ExprId, ty: &Ty) -> Ty {
        self.by_loops.get(&iterable).cloned().unwrap_or_else(|| classes.elements(ty).boxed())
    }
}

/// One call that adds to a container.
struct Filling {
    call: ExprId,
    key: Option<ExprId>,
    value: ExprId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Key,
    Value,
}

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

impl<'a> Typing<'a, '_> {
    /// Gives the expressions whose types this changes.
    pub(super) fn note_sealed(&mut self) -> Vec<ExprId> {
        let mut taken = Taken::default();
        for (id, variable) in self.variables.iter() {
            if let Some(fillings) = self.first_fillings(variable).and_then(|first| self.fillings(id, first)) {
                self.note_takings(id, &fillings, &mut taken);
            }
        }
        for made in self.script.expr_ids().filter(|&id| self.is_gone_through(id)) {
            if let Some(items) = self.listed_by(made).filter(|items| items.iter().all(|it| it.key.is_none()))
            {
                taken.by_loops.extend(self.one_of(items.iter().map(|it| it.value)).map(|ty| (made, ty)));
                self.note_sure_items(made, &items, &mut taken);
            }
        }
        if taken.by_calls.is_empty() && taken.by_loops.is_empty() && taken.in_vain.is_empty()
            || self.script.expr_ids().any(|id| self.exposes_variables(id))
        {
            return Vec::new();
        }
        let is_filled = |it: &Variable| {
            it.writes
                .iter()
                .any(|it| matches!(it.value, Written::ElementOf(from) if taken.by_loops.contains_key(&from)))
        };
        let looping = self.variables.iter().filter(|(_, variable)| is_filled(variable));
        let reads = looping.flat_map(|(id, _)| self.variables.readers_of(self.script, id));
        let stale = reads.chain(taken.by_calls.keys()).copied().collect();
        self.state.taken = taken;
        stale
    }

    /// Whether this names a namespace, other than to get at a field of the script's own class.
    fn exposes_variables(&self, id: ExprId) -> bool {
        let ExprKind::Name(name) = &self.script[id].kind else { return false };
        let is_member = |it: &Variable| {
            self.places.is_class_body(it.function) || matches!(it.writes[0].value, Written::Parameter { .. })
        };
        let is_a_field = |name: &str| {
            let mut namesakes = self.variables.named(name).peekable();
            namesakes.peek().is_some() && namesakes.all(is_member)
        };
        NAMES.contains(&&*name.text)
            && !matches!(self.script.parent(id), Some(Node::Expr(parent))
                if matches!(&self.script[parent].kind, ExprKind::Field { name, .. } if is_a_field(&name.text)))
    }

    /// None unless the variable only ever holds one container, which the script makes.
    fn first_fillings(&self, variable: &Variable) -> Option<Vec<Filling>> {
        let [write] = &variable.writes[..] else { return None };
        let Written::Value(made) = write.value else { return None };
        let items = match &self.script[made].kind {
            ExprKind::New { args, body: None, .. } if args.is_empty() => Vec::new(),
            ExprKind::New { args, body: None, .. } if args.len() == 1 => self.listed_by(args[0])?,
            ExprKind::Call { .. } => self.listed_by(made)?,
            _ => return None,
        };
        let is_container = |ty: &java::Type| {
            ty.class_name().is_some_and(|name| {
                (name.starts_with("java.util.") || name.starts_with("com.google.common.collect.Immutable"))
                    && [COLLECTION, MAP].iter().any(|it| self.classes.is_subtype(name, it) == Some(true))
            })
        };
        // A library's methods can see the variables of the script that loads it.
        let is_shown = variable.function == FunctionId::TOP
            && !variable.is_block_local
            && !self.environment.libraries.is_empty();
        let is_private = !matches!(self.script.parent(made), Some(Node::Expr(assignment)) if !self.is_a_statement(assignment))
            && !is_shown
            && !self.bindings.has_unseen_names
            && !self.places.is_class_body(variable.function)
            && !self.bindings.skipped.contains(&variable.name)
            && self.type_of(made).is_surely(is_container);
        is_private.then_some(items)
    }

    /// The items of `Arrays.asList(a, b)` and its like, or of an array that is written out.
    fn listed_by(&self, call: ExprId) -> Option<Vec<Filling>> {
        let each = |items: &[ExprId]| items.iter().map(|&value| Filling { call, key: None, value }).collect();
        let args = match &self.script[call].kind {
            ExprKind::Call { args, .. } => args,
            ExprKind::NewArray { ty, init: Some(init), .. } if ty.dims == 1 && ty.primitive.is_none() => {
                // BeanShell converts a number to the wrapper that the array holds.
                let keeps_them = self.names.class_of(ty)?.class()?.name == java::OBJECT;
                let ExprKind::ArrayInit(items) = &self.script[*init].kind else { return None };
                return keeps_them.then(|| each(items));
            }
            _ => return None,
        };
        let method = self.state.resolutions[call.index()].as_ref()?.methods().first()?;
        let is_it = |(class, names, _): &&(&str, &[&str], bool)| {
            method.class.name == *class && names.contains(&&*method.name)
        };
        // A single argument may be an array or a collection of them.
        let is_one_item = |ty: &java::Type| ty.unboxed().is_some() || ty.class_name() == Some(STRING);
        match (MAKERS.iter().find(is_it)?, &args[..]) {
            ((.., true), _) => Some(
                args.chunks_exact(2).map(|it| Filling { call, key: Some(it[0]), value: it[1] }).collect(),
            ),
            (_, &[only]) if !self.type_of(only).is_surely(is_one_item) => None,
            _ => Some(each(args)),
        }
    }

    /// Whether each item of the value is taken where it stands: by a loop, `join`, `toArray` or `sort`.
    fn is_gone_through(&self, id: ExprId) -> bool {
        match self.script.parent(id) {
            Some(Node::Stmt(stmt)) => matches!(self.script[stmt].kind, StmtKind::ForEach { .. }),
            Some(Node::Expr(user)) => {
                matches!(&self.script[user].kind, ExprKind::Call { name, .. } if matches!(&*name.text, "join" | "toArray" | "sort"))
            }
            None => false,
        }
    }

    fn is_a_statement(&self, id: ExprId) -> bool {
        matches!(self.script.parent(id), Some(Node::Stmt(stmt)) if matches!(self.script[stmt].kind, StmtKind::Expr(_)))
    }

    /// None when anything else may add to it.
    fn fillings(&self, container: VariableId, mut fillings: Vec<Filling>) -> Option<Vec<Filling>> {
        let reads =
            Some(self.variables.readers_of(self.script, container)).filter(|it| it.len() <= MAX_USES)?;
        let is_among = |names: &str, name: &str| names.split(' ').any(|it| it == name);
        for &read in reads {
            if self.places.get(read).function != self.variables.get(container).function {
                return None;
            }
            let is_harmless = match (self.call_on(read), self.script.parent(read)?) {
                (Some((call, "add", &[.., value])), _) => {
                    fillings.push(Filling { call, key: None, value });
                    true
                }
                (Some((call, "put", &[key, value])), _) => {
                    fillings.push(Filling { call, key: Some(key), value });
                    true
                }
                (Some((view, "entrySet", [])), _) => self.follow(view, View::Items(None), 0, &mut Vec::new()),
                (Some((_, name, _)), _) => is_among(HARMLESS, name),
                (None, Node::Stmt(stmt)) => {
                    matches!(self.script[stmt].kind, StmtKind::Return(_) | StmtKind::ForEach { .. })
                }
                (None, Node::Expr(user)) => match &self.state.resolutions[user.index()] {
                    Some(resolution) => {
                        // `Collections.addAll` fills its first argument.
                        let only_reads = |it: &java::Member<'_, java::Method>| {
                            it.class.releases.is_some()
                                && is_among(READERS, &it.name)
                                && !(it.name == "addAll" && it.varargs)
                        };
                        !resolution.methods().is_empty() && resolution.methods().iter().all(only_reads)
                    }
                    None => matches!(self.script[user].kind, ExprKind::Binary { .. }),
                },
            };
            is_harmless.then_some(())?;
        }
        Some(fillings)
    }

    fn note_takings(&self, container: VariableId, fillings: &[Filling], taken: &mut Taken) {
        let reads = self.variables.readers_of(self.script, container);
        let is_map = reads.first().is_some_and(|&read| {
            self.classes.fit(self.type_of(read), &java::Type::class(MAP)) == Fit::Always
        });
        let keys = || self.one_of(fillings.iter().filter_map(|it| it.key));
        // Any other look at the keys may be a guard.
        let is_only_asked_by = |asking: ExprId, key: ExprId| {
            reads.iter().all(|&read| match self.call_on(read) {
                Some((call, "get", &[other])) => {
                    call == asking || self.are_same_key(Some(other), key) == Some(false)
                }
                Some((_, name, _)) => name == "put",
                None => matches!(self.script.parent(read), Some(Node::Stmt(_))),
            })
        };
        let shrinks = || {
            reads.iter().any(|&read| {
                self.call_on(read).is_some_and(|(_, name, _)| {
                    matches!(
                        name,
                        "remove"
                            | "removeAll"
                            | "retainAll"
                            | "clear"
                            | "iterator"
                            | "keySet"
                            | "values"
                            | "entrySet"
                    )
                })
            })
        };
        let values = || self.one_of(fillings.iter().map(|it| it.value));
        let mut takings = Vec::new();
        for &read in reads {
            match self.call_on(read) {
                Some((call, "get", &[key])) if is_map => {
                    let may_match = |it: &&Filling| self.are_same_key(it.key, key) != Some(false);
                    let has_run = |it: &Filling| {
                        it.call < call
                            && self.are_same_key(it.key, key) == Some(true)
                            && self.places.get(it.call).has_run_by(self.script[call].span)
                    };
                    if !fillings.iter().any(|it| may_match(&it))
                        && self.variables.read_by(read).is_some_and(|it| it.is_assigned)
                        && is_only_asked_by(call, key)
                    {
                        taken.in_vain.insert(call);
                    }
                    let is_there = fillings.iter().any(has_run) && !shrinks();
                    let found = self.one_of(fillings.iter().filter(may_match).map(|it| it.value));
                    taken
                        .by_calls
                        .extend(found.map(|ty| (call, Ty { nullable: ty.nullable || !is_there, ..ty })));
                }
                Some((call, "get", [_])) => taken.by_calls.extend(values().map(|ty| (call, ty))),
                Some((view, "keySet", [])) => {
                    _ = self.follow(view, View::Items(Some(Part::Key)), 0, &mut takings)
                }
                Some((view, "values", [])) => {
                    _ = self.follow(view, View::Items(Some(Part::Value)), 0, &mut takings)
                }
                Some((view, "entrySet", [])) => _ = self.follow(view, View::Items(None), 0, &mut takings),
                _ if !is_map => _ = self.follow(read, View::Items(Some(Part::Value)), 0, &mut takings),
                _ => {}
            }
        }
        let (keys, values) = (LazyCell::new(keys), LazyCell::new(values));
        for (taking, part) in takings {
            let Some(ty) = (if part == Part::Key { keys.clone() } else { values.clone() }) else { continue };
            match taking {
                Taking::One(call) => taken.by_calls.insert(call, ty),
                Taking::Each(items) => {
                    if !is_map && !shrinks() {
                        self.note_sure_items(items, fillings, taken);
                    }
                    taken.by_loops.insert(items, ty)
                }
            };
        }
    }

    /// A loop may stop before it comes to an item, and a JDK method does not.
    fn note_sure_items(&self, items: ExprId, fillings: &[Filling], taken: &mut Taken) {
        let span = self.script[items].span;
        let has_run = |it: &&Filling| it.call <= items && self.places.get(it.call).has_run_by(span);
        let is_exact = |it: &&Filling| self.type_of(it.value).candidates.len() == 1;
        if matches!(self.script.parent(items), Some(Node::Expr(_))) {
            let sure = fillings.iter().filter(has_run).filter(is_exact).map(|it| it.value);
            taken.sure_items.extend(self.one_of(sure).map(|ty| (items, ty)));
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

    fn call_on(&self, value: ExprId) -> Option<(ExprId, &'a str, &'a [ExprId])> {
        let Node::Expr(call) = self.script.parent(value)? else { return None };
        match &self.script[call].kind {
            ExprKind::Call { receiver, name, args } if *receiver == Some(value) => {
                Some((call, &name.text, args))
            }
            _ => None,
        }
    }

    /// None unless both are written out, or one is text and the other cannot be.
    fn are_same_key(&self, one: Option<ExprId>, other: ExprId) -> Option<bool> {
        let one = one?;
        let is_unlike = |text: ExprId, other: ExprId| {
            let (text, other) = (self.type_of(text), self.type_of(other));
            text.is_string()
                && other.is_known()
                && !(text.nullable && other.nullable)
                && self.classes.fit(other, &java::Type::class(STRING)) < Fit::Maybe
        };
        match (&self.script[one].kind, &self.script[other].kind) {
            (ExprKind::Literal(one), ExprKind::Literal(other)) => Some(one == other),
            _ => (is_unlike(one, other) || is_unlike(other, one)).then_some(false),
        }
    }

    fn one_of(&self, values: impl Iterator<Item = ExprId>) -> Option<Ty> {
        Some(values.fold(Ty::default(), |all, value| all.joined(&self.type_of(value).clone().boxed())))
            .filter(Ty::is_known)
    }
}
