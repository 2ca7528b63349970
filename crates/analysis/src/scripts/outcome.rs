//! The types of what a script leaves for the rest of its workflow: its result, and the variables that it sets.

use beanshell::{Code, Model, Ty};
use java::Type;
use rustc_hash::FxHashMap;
use syntax::bsh::StmtKind;

use super::variables_set;

/// Any other step may store something else in the same variable, so each type is a hint.
#[derive(Default)]
pub(crate) struct Outcome {
    pub result: Ty,
    variables: FxHashMap<String, Ty>,
}

impl Outcome {
    pub fn of(code: &Code<'_>, model: &Model<'_>) -> Self {
        let script = code.script;
        let last = script.body.iter().copied().rfind(|&id| script[id].kind != StmtKind::Empty);
        let results = script.stmt_ids().filter_map(|id| match script[id].kind {
            StmtKind::Return(value) if !model.places.get(id).is_in_method() => value,
            StmtKind::Expr(value) if Some(id) == last => Some(value),
            _ => None,
        });
        let result = results.fold(Ty::untyped(), |all, value| all.joined(&as_hint(model.type_of(value))));
        let mut variables = FxHashMap::<_, Ty>::default();
        for (name, value) in variables_set(code) {
            let held = variables.entry(name).or_default();
            *held = as_hint(model.type_of(value)).joined(held);
        }
        Self { result, variables }
    }

    pub fn stored_in(&self, variable: &str) -> Ty {
        self.variables.get(variable).cloned().unwrap_or_default()
    }
}

/// The type of a value once it has been stored in a map, from which another script gets it.
pub(crate) fn as_hint(ty: &Ty) -> Ty {
    ty.candidates.iter().fold(Ty::untyped(), |all, candidate| all.joined(&hint_of(candidate.ty.clone())))
}

pub(crate) fn hint_of(ty: Type) -> Ty {
    match ty {
        Type::Primitive(primitive) => Ty::declared(Type::class(primitive.boxed())).hinted(),
        ty => Ty::declared(ty).hinted(),
    }
}
