//! What comes out of a collection or map that the script makes, fills and reads in one function, and shows to
//! nothing else. Unlike the hints of `contents`, this is certain.

use rustc_hash::FxHashMap;
use syntax::bsh::{ExprId, ExprKind, Literal, Node, StmtKind};

use super::builtins::NAMES;
use super::classes::Classes;
use super::contents::{COLLECTION, MAP};
use super::places::FunctionId;
use super::ty::Ty;
use super::typing::Typing;
use super::variables::{Variable, VariableId, Written};

/// A container that is used more often is not followed, as each `get` goes through every `put`.
const MAX_USES: usize = 128;
/// The methods of a container that put nothing in it, and give no way to.
const HARMLESS: &str = "size isEmpty contains containsAll containsKey containsValue indexOf toString toArray \
    remove removeAll retainAll clear sort get iterator keySet values";
/// The JDK's methods and constructors that do no more than read or reorder a container that they are passed.
const READERS: &str = "addAll putAll containsAll removeAll retainAll sort reverse join valueOf println \
    ArrayList LinkedList HashSet LinkedHashSet TreeSet HashMap LinkedHashMap TreeMap";

#[derive(Default)]
pub(super) struct Taken {
    by_calls: FxHashMap<ExprId, Ty>,
    /// By what is looped over.
    by_loops: FxHashMap<ExprId, Ty>,
}

impl Taken {
    pub fn by_call(&self, call: ExprId) -> Option<&Ty> {
        self.by_calls.get(&call)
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

impl<'a> Typing<'a, '_> {
    /// Gives the expressions whose types this changes.
    pub(super) fn note_sealed(&mut self) -> Vec<ExprId> {
        let mut taken = Taken::default();
        for (id, variable) in self.variables.iter() {
            if let Some(fillings) = self.first_fillings(variable).and_then(|first| self.fillings(id, first)) {
                self.note_takings(id, &fillings, &mut taken);
            }
        }
        let names_a_namespace =
            |id: ExprId| matches!(&self.script[id].kind, ExprKind::Name(it) if NAMES.contains(&&*it.text));
        if taken.by_calls.is_empty() && taken.by_loops.is_empty()
            || self.script.expr_ids().any(names_a_namespace)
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

    /// None unless the variable only ever holds one container, which the script makes.
    fn first_fillings(&self, variable: &Variable) -> Option<Vec<Filling>> {
        let [write] = &variable.writes[..] else { return None };
        let Written::Value(made) = write.value else { return None };
        let items = match &self.script[made].kind {
            ExprKind::New { args, body: None, .. } if args.is_empty() => &[],
            ExprKind::New { args, body: None, .. } if args.len() == 1 => self.listed_by(args[0])?,
            _ => self.listed_by(made)?,
        };
        let is_container = |ty: &java::Type| {
            ty.class_name().is_some_and(|name| {
                name.starts_with("java.util.")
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
        is_private.then(|| items.iter().map(|&value| Filling { call: made, key: None, value }).collect())
    }

    /// The items of `Arrays.asList(a, b)`. A single argument may be an array of them.
    fn listed_by(&self, call: ExprId) -> Option<&'a [ExprId]> {
        let ExprKind::Call { args, .. } = &self.script[call].kind else { return None };
        let method = self.state.resolutions[call.index()].as_ref()?.methods().first()?;
        (method.name == "asList" && method.class.name == "java.util.Arrays" && args.len() > 1).then_some(args)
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
        let is_map = fillings.iter().any(|it| it.key.is_some());
        let shrinks = || {
            reads.iter().any(|&read| {
                self.call_on(read)
                    .is_some_and(|(_, name, _)| !matches!(name, "put" | "get" | "size" | "containsKey"))
            })
        };
        let values = || self.one_of(fillings.iter().map(|it| it.value));
        for &read in reads {
            match self.call_on(read) {
                Some((call, "get", &[key])) if is_map => {
                    let may_match = |it: &&Filling| self.are_same_key(it.key, key) != Some(false);
                    let has_run = |it: &Filling| {
                        it.call < call
                            && self.are_same_key(it.key, key) == Some(true)
                            && self.places.get(it.call).has_run_by(self.script[call].span)
                    };
                    let is_there = fillings.iter().any(has_run) && !shrinks();
                    let found = self.one_of(fillings.iter().filter(may_match).map(|it| it.value));
                    taken
                        .by_calls
                        .extend(found.map(|ty| (call, Ty { nullable: ty.nullable || !is_there, ..ty })));
                }
                Some((call, "get", [_])) => taken.by_calls.extend(values().map(|ty| (call, ty))),
                Some((view, "keySet", [])) => {
                    self.note_items(view, &|| self.one_of(fillings.iter().filter_map(|it| it.key)), taken)
                }
                Some((view, "values", [])) => self.note_items(view, &values, taken),
                _ if !is_map => self.note_items(read, &values, taken),
                _ => {}
            }
        }
    }

    /// For a collection that is looped over, or whose iterator is kept in a variable of its own.
    fn note_items(&self, collection: ExprId, items: &dyn Fn() -> Option<Ty>, taken: &mut Taken) {
        if matches!(self.script.parent(collection), Some(Node::Stmt(stmt)) if matches!(self.script[stmt].kind, StmtKind::ForEach { .. }))
        {
            taken.by_loops.extend(items().map(|ty| (collection, ty)));
        } else if let Some((iterator, "iterator", [])) = self.call_on(collection) {
            let holders =
                self.holder_of(iterator).map_or(&[][..], |it| self.variables.readers_of(self.script, it));
            let steps = holders
                .iter()
                .chain([&iterator])
                .filter_map(|&it| self.call_on(it))
                .filter(|(_, name, _)| *name == "next");
            taken.by_calls.extend(steps.take(MAX_USES).filter_map(|(call, ..)| Some((call, items()?))));
        }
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

    /// None unless both are written out.
    fn are_same_key(&self, one: Option<ExprId>, other: ExprId) -> Option<bool> {
        match (&self.script[one?].kind, &self.script[other].kind) {
            (ExprKind::Literal(Literal::String(one)), ExprKind::Literal(Literal::String(other))) => {
                Some(one == other)
            }
            _ => None,
        }
    }

    fn one_of(&self, values: impl Iterator<Item = ExprId>) -> Option<Ty> {
        Some(values.fold(Ty::default(), |all, value| all.joined(&self.type_of(value).clone().boxed())))
            .filter(Ty::is_known)
    }
}
