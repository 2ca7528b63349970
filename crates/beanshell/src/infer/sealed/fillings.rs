//! Everything that may go into a container. The signatures of its methods say which of them can add to it.

use java::{Member, Method, OBJECT, Type};
use syntax::bsh::{ExprId, ExprKind, Node, StmtKind};

use super::{Filling, Item, Part, Taken, is_among};
use crate::infer::contents::{COLLECTION, MAP};
use crate::infer::overloads::mentions_variable;
use crate::infer::places::FunctionId;
use crate::infer::ty::{STRING, Ty};
use crate::infer::typing::Typing;
use crate::infer::variables::{Variable, VariableId, Written};

/// A container that is used more often is not followed, as each `get` goes through every `put`.
const MAX_USES: usize = 128;
/// The methods of a container that add nothing and give no way to, though their signatures leave that open.
const HARMLESS: &str = "iterator keySet values sort toArray";
/// The JDK's methods and constructors that do no more than read or reorder a container that they are passed.
const JDK_READERS: &str = "addAll putAll containsAll removeAll retainAll equals sort reverse shuffle swap max min \
    frequency disjoint valueOf println ArrayList LinkedList HashSet LinkedHashSet TreeSet HashMap LinkedHashMap TreeMap";
/// The same in any library.
const READERS: &str = "isEmpty isNotEmpty size join toJson writeValueAsString trace debug info warn error";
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

impl Typing<'_, '_> {
    /// None unless the variable only ever holds one container, which the script makes and nothing else adds to.
    pub(super) fn fillings(&self, container: VariableId, taken: &Taken) -> Option<Vec<Filling>> {
        let variable = self.variables.get(container);
        let made = self.sole_container(variable)?;
        let mut fillings = match &self.script[made].kind {
            ExprKind::New { args, body: None, .. } => self.added_by(made, args, taken)?,
            _ => self.listed_by(made)?,
        };
        let reads =
            Some(self.variables.readers_of(self.script, container)).filter(|it| it.len() <= MAX_USES)?;
        for &read in reads {
            let function = self.places.get(read).function;
            let is_at_home = function == variable.function;
            // A script that loads this one may fill the container before it calls a method.
            if !is_at_home && variable.function == FunctionId::TOP && !self.places.is_within_class(function) {
                return None;
            }
            let is_harmless = match (self.call_on(read), self.script.parent(read)?) {
                (Some((view, "entrySet", [])), _) => self.are_entries_only_read(view),
                (Some((call, name, args)), _) => {
                    if !(is_among(HARMLESS, name) && (args.is_empty() || name != "keySet")) {
                        fillings.extend(self.added_by(call, args, taken)?);
                    }
                    true
                }
                (None, Node::Stmt(stmt)) => match self.script[stmt].kind {
                    StmtKind::Return(_) => is_at_home,
                    ref kind => matches!(kind, StmtKind::ForEach { .. }),
                },
                (None, Node::Expr(user)) => match self.methods_of(user) {
                    [] => matches!(self.script[user].kind, ExprKind::Binary { .. }),
                    methods => methods.iter().all(only_reads),
                },
            };
            is_harmless.then_some(())?;
        }
        Some(fillings)
    }

    fn sole_container(&self, variable: &Variable) -> Option<ExprId> {
        let [write] = &variable.writes[..] else { return None };
        let Written::Value(made) = write.value else { return None };
        let is_container = |ty: &Type| {
            ty.class_name().is_some_and(|name| {
                (name.starts_with("java.util.") || name.starts_with("com.google.common.collect.Immutable"))
                    && [COLLECTION, MAP].iter().any(|it| self.classes.is_subtype(name, it) == Some(true))
            })
        };
        // A library's methods can see the variables of the script that loads it.
        let is_shown = variable.function == FunctionId::TOP
            && !variable.is_block_local
            && !self.environment.libraries.is_empty();
        let is_private = matches!(self.script[made].kind, ExprKind::New { .. } | ExprKind::Call { .. })
            && !matches!(self.script.parent(made), Some(Node::Expr(assignment)) if !self.is_a_statement(assignment))
            && !is_shown
            && !self.bindings.has_unseen_names
            && !self.places.is_class_body(variable.function)
            && !self.bindings.skipped.contains(&variable.name)
            && self.type_of(made).is_surely(is_container);
        is_private.then_some(made)
    }

    /// For a constructor or a method of the container. None if it may add more, or lets something else.
    fn added_by(&self, call: ExprId, args: &[ExprId], taken: &Taken) -> Option<Vec<Filling>> {
        let mut fillings = Vec::new();
        for method in Some(self.methods_of(call)).filter(|all| !all.is_empty())? {
            let gives_no_way_in = match &method.returns {
                Type::Class { name, .. } => name == STRING,
                _ => true,
            };
            let is_generic = !method.class.type_params.is_empty() || method.class.name == OBJECT;
            (is_generic && gives_no_way_in && !method.varargs).then_some(())?;
            let passed = || method.params.iter().map(|it| &it.ty).zip(args.iter().copied());
            let key = || {
                let mut keys = passed().filter(|(ty, _)| Part::named_by(method, ty) == Some(Part::Key));
                keys.next().map(|(_, key)| self.item(key))
            };
            let is_sure = is_among("add put", &method.name);
            for (ty, arg) in passed().filter(|(ty, _)| mentions_variable(ty)) {
                let unknown = || Item { written: None, ty: Ty::untyped() };
                let (key, value, is_sure) = match (Part::named_by(method, ty), ty.class_name()) {
                    (Some(Part::Value), _) => (key(), self.item(arg), is_sure),
                    (Some(Part::Key), _) if args.len() == 1 => (key(), Item::default(), false),
                    (Some(Part::Key), _)
                        if method.params.iter().skip(1).any(|it| mentions_variable(&it.ty)) =>
                    {
                        continue;
                    }
                    (None, Some(COLLECTION | MAP)) => match self.listed_by(arg) {
                        Some(listed) => {
                            fillings.extend(listed.into_iter().map(|it| Filling { call, ..it }));
                            continue;
                        }
                        None if ty.class_name() == Some(MAP) => (Some(unknown()), unknown(), false),
                        None => {
                            let ty = taken.by_loop(self.classes, arg, self.type_of(arg));
                            (None, Item { written: None, ty }, false)
                        }
                    },
                    _ => return None,
                };
                fillings.push(Filling { call, key, value, is_sure });
            }
        }
        Some(fillings)
    }

    /// The items of `Arrays.asList(a, b)` and its like, or of an array that is written out.
    pub(super) fn listed_by(&self, call: ExprId) -> Option<Vec<Filling>> {
        let filling = |key: Option<ExprId>, value| Filling {
            call,
            key: key.map(|it| self.item(it)),
            value: self.item(value),
            is_sure: true,
        };
        let each = |items: &[ExprId]| items.iter().map(|&value| filling(None, value)).collect();
        let args = match &self.script[call].kind {
            ExprKind::Call { args, .. } => args,
            ExprKind::NewArray { ty, init: Some(init), .. } if ty.dims == 1 && ty.primitive.is_none() => {
                // BeanShell converts a number to the wrapper that the array holds.
                let keeps_them = self.names.class_of(ty)?.class()?.name == OBJECT;
                let ExprKind::ArrayInit(items) = &self.script[*init].kind else { return None };
                return keeps_them.then(|| each(items));
            }
            _ => return None,
        };
        let method = self.methods_of(call).first().filter(|it| it.modifiers.is_static())?;
        let is_it = |(class, names, _): &&(&str, &[&str], bool)| {
            method.class.name == *class && names.contains(&&*method.name)
        };
        // A single argument may be an array or a collection of them.
        let is_one_item = |ty: &Type| ty.unboxed().is_some() || ty.class_name() == Some(STRING);
        let is_spread = |ty: &Type| matches!(ty, Type::Array(item) if item.class_name().is_some());
        match (MAKERS.iter().find(is_it)?, &args[..]) {
            ((.., true), _) => Some(args.chunks_exact(2).map(|it| filling(Some(it[0]), it[1])).collect()),
            (_, &[array]) if method.name == "asList" && self.type_of(array).is_surely(is_spread) => {
                let value = Item { written: None, ty: self.classes.elements(self.type_of(array)) };
                Some(vec![Filling { call, key: None, value, is_sure: false }])
            }
            (_, &[only]) if !self.type_of(only).is_surely(is_one_item) => None,
            _ => Some(each(args)),
        }
    }

    pub(super) fn item(&self, written: ExprId) -> Item {
        Item { written: Some(written), ty: self.type_of(written).clone().boxed() }
    }

    fn is_a_statement(&self, id: ExprId) -> bool {
        matches!(self.script.parent(id), Some(Node::Stmt(stmt)) if matches!(self.script[stmt].kind, StmtKind::Expr(_)))
    }
}

fn only_reads(method: &Member<'_, Method>) -> bool {
    // `Collections.addAll` fills its first argument.
    let fills_it = method.name == "addAll" && method.varargs;
    is_among(READERS, &method.name)
        || method.class.releases.is_some() && is_among(JDK_READERS, &method.name) && !fills_it
}
