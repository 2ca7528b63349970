//! What a raw collection or map holds, going by what the script puts in it. This is only ever a hint.

use java::Type;
use rustc_hash::FxHashMap;
use syntax::bsh::{ExprId, ExprKind};

use super::classes::Classes;
use super::ty::{Ty, Unchecked};
use super::typing::Typing;
use super::variables::{VariableId, Written};

pub(super) const COLLECTION: &str = "java.util.Collection";
pub(super) const MAP: &str = "java.util.Map";

/// One type for each of a container's type parameters; `Object` where nothing is known.
type Arguments = Vec<Type>;

/// For each variable that is given only new containers, the type arguments on which all its fillings agree.
#[derive(Default)]
pub(super) struct Contents(FxHashMap<VariableId, Arguments>);

impl Typing<'_, '_> {
    /// Gives the names whose types this changes.
    pub(super) fn note_contents(&mut self) -> Vec<ExprId> {
        let mut found = FxHashMap::<VariableId, Arguments>::default();
        for (variable, put_in) in self.script.expr_ids().filter_map(|id| self.filling(id)) {
            let agreed = found.entry(variable).or_insert_with(|| put_in.clone());
            for (index, ty) in agreed.iter_mut().enumerate() {
                if put_in.get(index) != Some(ty) {
                    *ty = Type::object();
                }
            }
        }
        found.retain(|&variable, agreed| {
            agreed.iter().any(|ty| *ty != Type::object()) && self.starts_empty(variable)
        });
        let is_filled =
            |&id: &ExprId| self.variables.read_by(id).is_some_and(|it| found.contains_key(&it.variable));
        let names = self.script.expr_ids().filter(is_filled).collect();
        self.state.contents = Contents(found);
        names
    }

    pub(super) fn with_contents(&self, name: ExprId, mut ty: Ty) -> Ty {
        let read = self.variables.read_by(name);
        let Some(contents) = read.and_then(|read| self.state.contents.0.get(&read.variable)) else {
            return ty;
        };
        for candidate in &mut ty.candidates {
            if self.classes.raw_container(&candidate.ty).map(type_params_of) == Some(contents.len())
                && let Type::Class { args, .. } = &mut candidate.ty
            {
                args.clone_from(contents);
                candidate.unchecked_args = Unchecked::All;
            }
        }
        ty
    }

    /// The variable that a call fills, and what it puts in.
    fn filling(&self, call: ExprId) -> Option<(VariableId, Arguments)> {
        let ExprKind::Call { receiver: Some(receiver), name, args } = &self.script[call].kind else {
            return None;
        };
        let variable = self.variables.read_by(*receiver)?.variable;
        let sole = |value: ExprId| match &self.type_of(value).clone().boxed().candidates[..] {
            [only] if only.ty != Type::Void => only.ty.clone(),
            _ => Type::object(),
        };
        let put_in = match (name.text.as_str(), &args[..]) {
            ("add" | "addFirst" | "addLast" | "offer" | "push" | "set", &[.., value]) => vec![sole(value)],
            ("put" | "putIfAbsent", &[key, value]) => vec![sole(key), sole(value)],
            ("addAll", &[.., other]) => self.classes.contents_of(self.type_of(other), COLLECTION),
            ("putAll", &[other]) => self.classes.contents_of(self.type_of(other), MAP),
            _ => return None,
        };
        Some((variable, put_in))
    }

    /// A container that comes from elsewhere may hold anything besides what this script adds.
    fn starts_empty(&self, variable: VariableId) -> bool {
        self.variables.get(variable).writes.iter().all(|write| match write.value {
            Written::Default => true,
            Written::Value(value) => match &self.script[value].kind {
                ExprKind::New { args, body, .. } => args.is_empty() && body.is_none(),
                kind => matches!(kind, ExprKind::Literal(_)),
            },
            _ => false,
        })
    }
}

impl Classes<'_> {
    /// `new ArrayList(links)` holds what `links` holds.
    pub(super) fn as_copy_of(self, mut made: Type, args: &[&Ty]) -> Type {
        if let [original] = args
            && let Some(container) = self.raw_container(&made)
            && let Type::Class { args, .. } = &mut made
        {
            *args = self.contents_of(original, container).iter().map(Type::erasure).collect();
        }
        made
    }

    /// Which of `Collection` and `Map` a raw type is, when its type parameters are theirs.
    fn raw_container(self, ty: &Type) -> Option<&'static str> {
        let class = self.find(ty.class_name().filter(|_| ty.args().is_empty())?)?;
        [COLLECTION, MAP].into_iter().find(|&container| {
            class.type_params.len() == type_params_of(container)
                && self.is_subtype(&class.name, container) == Some(true)
        })
    }

    fn contents_of(self, value: &Ty, container: &str) -> Arguments {
        let [only] = &value.candidates[..] else { return Vec::new() };
        self.viewed_as(&only.ty, container).map(|viewed| viewed.args().to_vec()).unwrap_or_default()
    }
}

fn type_params_of(container: &str) -> usize {
    if container == MAP { 2 } else { 1 }
}
