//! Names that many scripts share: a workflow's variables, a step's arguments, a form's fields.

use std::sync::OnceLock;

use beanshell::{Given, STRING, Ty};
use deployment::artifact::is_set;
use deployment::facts::WORKFLOWS;
use java::Type;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::bsh::{ExprKind, Script};
use syntax::suggest::Lexicon;
use syntax::xml::Element;

use super::Position;

#[derive(Debug, Default)]
pub(crate) struct Scope {
    /// Nothing enforces a variable's type, so each is only a hint.
    hints: FxHashMap<SmolStr, Option<Type>>,
    names: OnceLock<Lexicon>,
    /// Of a workflow: the names that one step or approval gets as an argument, and no other sees.
    pub step_arguments: FxHashSet<SmolStr>,
    /// Of a workflow: whether it marks any variable as an input, and so says what its callers pass.
    pub lists_inputs: bool,
}

impl Scope {
    /// The first hint for a name stands.
    pub fn add(&mut self, name: &str, hint: Option<Type>) {
        self.names.take();
        let known = self.hints.entry(name.into()).or_default();
        if known.is_none() {
            *known = hint.filter(|ty| *ty != Type::Void && ty.class_name() != Some(java::OBJECT));
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.hints.contains_key(name)
    }

    pub fn hint(&self, name: &str) -> Option<&Type> {
        self.hints.get(name)?.as_ref()
    }

    pub fn names(&self) -> &Lexicon {
        self.names.get_or_init(|| self.hints.keys().cloned().collect())
    }

    pub fn given(&self, name: &str) -> Option<Given> {
        let conventional = || WORKFLOWS.conventional_types.get(name).map(Type::class);
        let hint = self.hints.get(name)?.clone().or_else(conventional);
        Some(Given::new(name, hint.map_or_else(Ty::untyped, |ty| Ty::declared(ty).hinted())))
    }
}

pub(crate) fn field_type(field: Element<'_>) -> Option<Type> {
    value_type(field.attribute("type").unwrap_or("string"), is_set(field, "multi"))
}

/// The class of a value, by the `type` of its Variable or Field.
pub(crate) fn value_type(declared: &str, is_multi: bool) -> Option<Type> {
    let class = match declared.to_ascii_lowercase().as_str() {
        _ if is_multi => "java.util.List",
        "string" | "secret" => STRING,
        "boolean" => "java.lang.Boolean",
        "int" | "integer" => "java.lang.Integer",
        "long" => "java.lang.Long",
        "date" => "java.util.Date",
        "map" => "java.util.Map",
        "list" => "java.util.List",
        _ if declared.starts_with("java.") => declared,
        // A value of an object's type is as often the object's name or id.
        _ => return None,
    };
    Some(Type::class(class))
}

/// The shared names that a script mentions. Binding no others keeps a large workflow cheap.
pub(super) fn mentioned(position: &Position, script: &Script) -> Vec<Given> {
    let mut seen: FxHashSet<&str> = position.inputs.iter().map(|input| input.name.as_str()).collect();
    let names = script.exprs.iter().filter_map(|expr| match &expr.kind {
        ExprKind::Name(name) => Some(name.text.as_str()),
        _ => None,
    });
    let names = names.filter(|name| seen.insert(name));
    names.filter_map(|name| position.shared.iter().find_map(|scope| scope.given(name))).collect()
}
