//! The classes that a script declares. One is left out, and its objects stay of unknown type, unless its name is
//! unique and all its ancestors are known.

use std::sync::Arc;

use java::{OBJECT, Type};
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::{self, ExprKind, Modifier, Script, StmtId, StmtKind, TypeRef};

use super::bindings::Bindings;
use super::classes::Classes;
use super::environment::Environment;
use super::imports::ClassName;
use super::names::Names;
use super::places::{FunctionId, Places};
use super::ty::{Actual, Candidate, Certainty, ScriptedType, Ty};

/// A script with more is not followed, as each question goes through them all.
const MAX_CLASSES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Concrete,
    Abstract,
    Interface,
    /// An anonymous class of an interface is a proxy, which answers just that interface's methods.
    Proxy,
}

pub(super) struct OwnClass {
    pub form: Form,
    pub body: StmtId,
    /// Its name, or the type after `new`.
    pub head: Span,
    /// Its body, then those of its scripted ancestors.
    pub lineage: Vec<FunctionId>,
    pub ty: Arc<ScriptedType>,
    /// Whether an object that is declared as this may be of another class.
    pub is_extended: bool,
}

impl OwnClass {
    pub fn name(&self) -> Option<&str> {
        self.ty.names.first().map(SmolStr::as_str)
    }

    pub fn instance(&self) -> Ty {
        let telling = self.ty.supertypes.iter().find(|it| *it != OBJECT);
        let mut candidate =
            Candidate::new(telling.cloned().map_or_else(Type::object, Type::class), Certainty::Exact);
        candidate.actual = Some(Actual::Scripted(self.ty.clone()));
        Ty::of(candidate)
    }
}

#[derive(Default)]
pub(super) struct OwnClasses(Vec<OwnClass>);

impl OwnClasses {
    pub fn of(
        script: &Script,
        bindings: &Bindings,
        names: &Names<'_>,
        environment: &Environment<'_>,
    ) -> Self {
        let mut own = Self::default();
        if !bindings.places.has_classes()
            || bindings.traits.sees_private_members
            || bindings.traits.defines_names
        {
            return own;
        }
        let named: Vec<&bsh::Class> = declared_in(script).take(MAX_CLASSES + 1).collect();
        let anonymous = script.exprs.iter().filter_map(|expr| match &expr.kind {
            ExprKind::New { ty, body: Some(body), .. } => Some((&**ty, *body)),
            _ => None,
        });
        let anonymous: Vec<_> = anonymous.take(MAX_CLASSES + 1).collect();
        if named.len() + anonymous.len() > MAX_CLASSES {
            return own;
        }
        let classes = Classes::new(environment.classpath);
        let java_class = |name: &bsh::QualifiedName| match names.class_named(name)? {
            ClassName::Found(class) if classes.ancestry_doubt(class).is_none() => Some(*class),
            _ => None,
        };
        let extended = named.iter().flat_map(|class| class.extends.iter().chain(&class.implements));
        let extended: Vec<_> = extended
            .chain(anonymous.iter().map(|(ty, _)| &ty.name))
            .filter_map(|it| it.parts.last())
            .collect();
        for class in &named {
            let name = &class.name.text;
            let is_unique = named.iter().filter(|other| other.name.text == *name).count() == 1
                && environment.libraries.iter().all(|library| !library.classes.contains(name));
            let (mut ty, mut lineage) = (
                ScriptedType { names: vec![name.clone()], supertypes: Vec::new() },
                vec![bindings.places.get(class.body).function],
            );
            let is_known = class.extends.iter().chain(&class.implements).all(|parent| {
                match (own.named(&parent.dotted()), java_class(parent)) {
                    (Some(parent), None) => {
                        add_new(&mut ty.names, &parent.ty.names);
                        add_new(&mut ty.supertypes, &parent.ty.supertypes);
                        add_new(&mut lineage, &parent.lineage);
                    }
                    (_, Some(parent)) => ty.supertypes.push(parent.name.clone()),
                    (None, None) => return false,
                }
                true
            });
            add_new(&mut ty.supertypes, &[OBJECT.into()]);
            let form = match class.modifiers.has(Modifier::Abstract) {
                _ if class.is_interface => Form::Interface,
                true => Form::Abstract,
                false => Form::Concrete,
            };
            let is_extended = form != Form::Concrete || extended.iter().any(|it| it.text == *name);
            let (body, head, ty) = (class.body, class.name.span, Arc::new(ty));
            own.0.extend((is_unique && is_known).then_some(OwnClass {
                form,
                body,
                head,
                lineage,
                ty,
                is_extended,
            }));
        }
        for (ty, body) in anonymous {
            let Some(parent) = java_class(&ty.name) else { continue };
            let (form, also) = if parent.is_interface() {
                (Form::Proxy, "java.lang.reflect.Proxy")
            } else {
                (Form::Concrete, OBJECT)
            };
            let made = ScriptedType { names: Vec::new(), supertypes: vec![parent.name.clone(), also.into()] };
            let lineage = vec![bindings.places.get(body).function];
            own.0.push(OwnClass {
                form,
                body,
                head: ty.name.span,
                lineage,
                ty: Arc::new(made),
                is_extended: false,
            });
        }
        own
    }

    pub fn iter(&self) -> impl Iterator<Item = &OwnClass> {
        self.0.iter()
    }

    pub fn named(&self, name: &str) -> Option<&OwnClass> {
        self.iter().find(|class| class.name() == Some(name))
    }

    pub fn written_as(&self, ty: &TypeRef) -> Option<&OwnClass> {
        match &ty.name.parts[..] {
            [only] if ty.dims == 0 => self.named(&only.text),
            _ => None,
        }
    }

    pub fn with_body(&self, body: StmtId) -> Option<&OwnClass> {
        self.iter().find(|class| class.body == body)
    }

    /// The class of a value that can be of no other.
    pub fn class_of(&self, value: &Ty) -> Option<&OwnClass> {
        let ([only], None) = (&value.candidates[..], value.unknown) else { return None };
        self.iter().find(|class| only.scripted().is_some_and(|ty| Arc::ptr_eq(ty, &class.ty)))
    }

    /// Whether a bare name in a function may be a member that a class around it inherits.
    pub fn may_inherit(
        &self,
        places: &Places,
        classes: Classes<'_>,
        function: FunctionId,
        name: &str,
    ) -> bool {
        let has_it = |supertype: &SmolStr| {
            classes.find(supertype).is_none_or(|it| {
                let mut nested = classes.ancestors(it).flat_map(|class| &class.nested);
                classes.has_field(it, name)
                    || classes.has_method(it, name)
                    || nested.any(|it| java::simple_name_of(it) == name)
            })
        };
        places.enclosing_functions(function).filter(|&id| places.is_class_body(id)).any(|body| {
            let own = self.iter().find(|class| class.lineage == [body]);
            matches!(name, "this" | "super") || own.is_none_or(|class| class.ty.supertypes.iter().any(has_it))
        })
    }
}

fn declared_in(script: &Script) -> impl Iterator<Item = &bsh::Class> {
    script.stmts.iter().filter_map(|stmt| match &stmt.kind {
        StmtKind::Class(class) => Some(&**class),
        _ => None,
    })
}

fn add_new<T: Clone + PartialEq>(all: &mut Vec<T>, more: &[T]) {
    for item in more {
        if !all.contains(item) {
            all.push(item.clone());
        }
    }
}
