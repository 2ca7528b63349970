//! What comes out of a collection or map that the script makes, fills and reads in one function, and shows to
//! nothing else. Unlike the hints of `contents`, this is certain.

mod fillings;
mod takings;

use java::{Member, Method, Type};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::bsh::{ExprId, ExprKind, Node, StmtKind};

use super::builtins::NAMES;
use super::classes::Classes;
use super::ty::Ty;
use super::typing::Typing;
use super::variables::{Variable, Written};

#[derive(Default)]
pub(super) struct Taken {
    by_calls: FxHashMap<ExprId, Ty>,
    /// By what is looped over, joined, sorted or copied.
    by_loops: FxHashMap<ExprId, Ty>,
    /// Of the same, the items that are surely there.
    sure_items: FxHashMap<ExprId, Ty>,
    /// Each `get` of a key for which its map is never given a value, where nothing else asks what keys the map has.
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

/// A key or a value that may go into a container.
#[derive(Default)]
struct Item {
    /// None for whatever another container holds.
    written: Option<ExprId>,
    ty: Ty,
}

struct Filling {
    call: ExprId,
    key: Option<Item>,
    value: Item,
    /// Whether the call always adds it.
    is_sure: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Key,
    Value,
}

impl Part {
    /// What a type in the signature of a container's method stands for.
    fn named_by(method: &Member<'_, Method>, ty: &Type) -> Option<Self> {
        let Type::Variable { name, .. } = ty else { return None };
        match &method.class.type_params[..] {
            [key, _] if key.name == *name => Some(Self::Key),
            [.., value] if value.name == *name => Some(Self::Value),
            _ => None,
        }
    }
}

impl<'a, 's> Typing<'a, 's> {
    /// Gives the expressions whose types this changes.
    pub(super) fn note_sealed(&mut self) -> Vec<ExprId> {
        let mut taken = Taken::default();
        for (id, _) in self.variables.iter() {
            if let Some(fillings) = self.fillings(id, &taken) {
                self.note_takings(id, &fillings, &mut taken);
            }
        }
        for made in self.script.expr_ids() {
            let items = self.listed_by(made).filter(|_| self.is_gone_through(made));
            if let Some(items) = items.filter(|items| items.iter().all(|it| it.key.is_none())) {
                taken.by_loops.extend(one_of(items.iter().map(|it| &it.value)).map(|ty| (made, ty)));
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

    /// Whether each item of the value is taken where it stands: by a loop, or by a method that joins, sorts or
    /// copies them.
    fn is_gone_through(&self, id: ExprId) -> bool {
        match self.script.parent(id) {
            Some(Node::Stmt(stmt)) => matches!(self.script[stmt].kind, StmtKind::ForEach { .. }),
            Some(Node::Expr(user)) => match &self.script[user].kind {
                ExprKind::Call { name, .. } => is_among("join toArray sort addAll", &name.text),
                kind => matches!(kind, ExprKind::New { .. }),
            },
            None => false,
        }
    }

    fn methods_of(&self, call: ExprId) -> &[Member<'s, Method>] {
        self.state.resolutions[call.index()].as_ref().map_or(&[], |it| it.methods())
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
}

fn one_of<'i>(items: impl Iterator<Item = &'i Item>) -> Option<Ty> {
    Some(items.fold(Ty::default(), |all, item| all.joined(&item.ty))).filter(Ty::is_known)
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it == name)
}
