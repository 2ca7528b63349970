//! The meaning of every name that is not a variable: a class, a package, a static import, or nothing.

use std::cell::OnceCell;

use java::{Class, Primitive, Type};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::Span;
use syntax::bsh::{self, ExprId, ExprKind, Ident, Node, QualifiedName, Script, StmtKind, TypeRef};

use super::builtins;
use super::classes::Classes;
use super::imports::{ClassName, Imports, MissingClass};
use super::own_classes::OwnClasses;
use super::places::{Place, Places};
use super::ty::{Ty, Unchecked, Unknown};
use super::variables::Variables;

const PACKAGE_ROOTS: [&str; 10] =
    ["com", "connector", "io", "jakarta", "java", "javax", "net", "openconnector", "org", "sailpoint"];

/// Names further along a dotted chain than this are not tried as a package and class.
const MAX_NAME_PARTS: usize = 24;

#[derive(Clone, Debug)]
pub(super) enum Meaning<'s> {
    /// A variable, or any expression that is not a name.
    Value,
    Class(&'s Class),
    /// The name of a class that the script or a library declares.
    ScriptedClass,
    Package,
    Typed(Ty),
}

/// One mention of a class outside an import.
#[derive(Clone, Debug)]
pub struct ClassUse<'s> {
    /// As far as it was read: up to the class, or to the part that failed.
    pub written: String,
    pub span: Span,
    /// Of the last part of `written`.
    pub last_part: Span,
    pub class: ClassName<'s>,
    pub place: Place,
    /// Whether it stands in an expression, where a variable of the same name would do as well.
    pub is_in_expression: bool,
    /// Whether its only import stands in a branch that may not have run.
    pub may_lack_import: bool,
}

pub(super) struct Names<'s> {
    pub meanings: Vec<Meaning<'s>>,
    pub class_uses: Vec<ClassUse<'s>>,
    /// Reads of a name that has no value there.
    pub undefined: Vec<ExprId>,
    /// Indexes into `class_uses`, by where a type is written.
    by_offset: FxHashMap<u32, usize>,
    /// The class of a type's argument, by where the type is written.
    arguments: FxHashMap<u32, Type>,
    pub own: OwnClasses,
}

pub(super) struct Resolver<'a, 's> {
    pub script: &'a Script,
    pub places: &'a Places,
    pub variables: &'a Variables,
    pub imports: &'a Imports<'a, 's>,
    pub classes: Classes<'s>,
    /// The names that are tested against `void`.
    pub guarded: OnceCell<FxHashSet<&'a str>>,
}

impl<'s> Names<'s> {
    pub fn class_of(&self, ty: &TypeRef) -> Option<&ClassName<'s>> {
        self.class_named(&ty.name)
    }

    pub fn class_named(&self, name: &QualifiedName) -> Option<&ClassName<'s>> {
        self.by_offset.get(&name.span.start).map(|&index| &self.class_uses[index].class)
    }

    /// The Java type that is written, if it is certain.
    pub fn java_type(&self, ty: &TypeRef) -> Option<Type> {
        match (ty.primitive, self.class_of(ty)) {
            (Some(keyword), _) => Some(with_dims(primitive_type(keyword), ty)),
            (_, Some(ClassName::Found(class))) => Some(self.parameterised(class, ty)),
            _ => None,
        }
    }

    /// What a value must fit to be stored as this type, which may be one of the script's own classes.
    pub fn wanted_type(&self, ty: &TypeRef) -> Option<Type> {
        self.java_type(ty).or_else(|| {
            let own =
                self.own.written_as(ty).filter(|_| matches!(self.class_of(ty), Some(ClassName::Scripted)));
            Some(Type::class(own?.name()?))
        })
    }

    /// What a value declared with this type is.
    pub fn declared(&self, ty: &TypeRef) -> Ty {
        match (self.java_type(ty), self.class_of(ty)) {
            (Some(known), _) if ty.argument.is_some() => {
                Ty::declared(known).with_unchecked_args(Unchecked::All)
            }
            (Some(known), _) => Ty::declared(known),
            (_, Some(ClassName::Likely(class))) => Ty::declared(self.parameterised(class, ty)).hinted(),
            (_, Some(ClassName::Scripted)) => match self.own.written_as(ty).filter(|it| !it.is_extended) {
                Some(class) => Ty { nullable: true, ..class.instance() },
                None => Ty::unknown(Unknown::Scripted),
            },
            (_, Some(_)) => Ty::unknown(Unknown::Reported),
            (_, None) => Ty::untyped(),
        }
    }

    fn parameterised(&self, class: &Class, ty: &TypeRef) -> Type {
        let argument = self.arguments.get(&ty.name.span.start).filter(|_| class.type_params.len() == 1);
        with_dims(Type::Class { name: class.name.clone(), args: argument.cloned().into_iter().collect() }, ty)
    }

    fn record(&mut self, parts: &[&Ident], class: ClassName<'s>, place: Place, is_in_expression: bool) {
        let last_part = parts[parts.len() - 1].span;
        let written = parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(".");
        self.by_offset.insert(parts[0].span.start, self.class_uses.len());
        self.class_uses.push(ClassUse {
            written,
            span: parts[0].span.cover(last_part),
            last_part,
            class,
            place,
            is_in_expression,
            may_lack_import: false,
        });
    }
}

impl<'s> Resolver<'_, 's> {
    pub fn resolve(&self) -> Names<'s> {
        let script = self.script;
        let mut names = Names {
            meanings: vec![Meaning::Value; script.exprs.len()],
            class_uses: Vec::new(),
            undefined: Vec::new(),
            by_offset: FxHashMap::default(),
            arguments: FxHashMap::default(),
            own: OwnClasses::default(),
        };
        for id in script.expr_ids().filter(|&id| self.places.is_wanted(id)) {
            match &script[id].kind {
                ExprKind::Name(name) => self.resolve_name(id, name, &mut names),
                ExprKind::New { ty, .. }
                | ExprKind::NewArray { ty, .. }
                | ExprKind::ClassLiteral(ty)
                | ExprKind::Cast { ty, .. }
                | ExprKind::InstanceOf { ty, .. } => self.resolve_type(ty, self.places.get(id), &mut names),
                _ => {}
            }
        }
        for id in script.stmt_ids().filter(|&id| self.places.is_wanted(id)) {
            let place = self.places.get(id);
            match &script[id].kind {
                StmtKind::Variables { ty, .. } | StmtKind::ForEach { ty: Some(ty), .. } => {
                    self.resolve_type(ty, place, &mut names);
                }
                StmtKind::Method(method) => {
                    let params = method.params.iter().flat_map(|param| &param.ty);
                    params.chain(&method.return_type).for_each(|ty| self.resolve_type(ty, place, &mut names));
                    method.throws.iter().for_each(|name| self.resolve_class(&name.parts, place, &mut names));
                }
                StmtKind::Class(class) => {
                    let supertypes = class.extends.iter().chain(&class.implements);
                    supertypes.for_each(|name| self.resolve_class(&name.parts, place, &mut names));
                }
                // A static import may name its class by a simple name, which another import must supply.
                StmtKind::Import { name: Some(name), wildcard: true, is_static: true }
                    if name.parts.len() == 1 =>
                {
                    self.resolve_class(&name.parts, place, &mut names);
                }
                StmtKind::Try { catches, .. } => {
                    for catch in catches {
                        let place = self.places.get(catch.body);
                        catch.param.ty.iter().for_each(|ty| self.resolve_type(ty, place, &mut names));
                    }
                }
                _ => {}
            }
        }
        for used in &mut names.class_uses {
            used.may_lack_import = matches!(used.class, ClassName::Found(class)
                if self.imports.may_be_skipped(class, used.span) && used.written == class.simple_name());
        }
        names.undefined.sort_by_key(|&id| script[id].span.start);
        names
    }

    fn resolve_type(&self, ty: &TypeRef, place: Place, names: &mut Names<'s>) {
        let is_loose = matches!(&ty.name.parts[..], [only] if only.text == "var");
        if ty.primitive.is_some() || is_loose {
            return;
        }
        self.resolve_class(&ty.name.parts, place, names);
        let argument =
            ty.argument.as_ref().and_then(|name| self.imports.shortest_prefix(&[name], place).0.class());
        names.arguments.extend(argument.map(|class| (ty.name.span.start, Type::class(class.name.clone()))));
    }

    fn resolve_class(&self, parts: &[Ident], place: Place, names: &mut Names<'s>) {
        let (class, taken) = match self.imports.whole(parts, place) {
            (ClassName::Missing(MissingClass::NotImported), _)
                if is_lowercase(&parts[0]) && parts.len() > 1 =>
            {
                (ClassName::Missing(MissingClass::NotOnClasspath), parts.len())
            }
            resolved => resolved,
        };
        names.record(&parts[..taken].iter().collect::<Vec<_>>(), class, place, false);
    }

    fn resolve_name(&self, id: ExprId, name: &Ident, names: &mut Names<'s>) {
        let has_value = self.variables.read_by(id).is_some_and(|read| {
            read.partial || !read.reaching.is_empty() && !self.variables.starves(self.script, self.places, id)
        });
        if builtins::NAMES.contains(&name.text.as_str()) {
            names.meanings[id.index()] = Meaning::Typed(Ty::unknown(Unknown::Scripted));
            return;
        }
        if has_value || self.is_only_assigned(id) {
            return;
        }
        let place = self.places.get(id);
        if let Some(ty) = self.imported_static(name, place) {
            names.meanings[id.index()] = Meaning::Typed(ty);
            return;
        }
        let (nodes, parts) = self.dotted_chain(id, name);
        let (mut class, mut taken) = self.imports.shortest_prefix(&parts, place);
        while let (ClassName::Found(outer), Some(part)) = (&class, parts.get(taken)) {
            let is_field =
                !part.text.starts_with(char::is_uppercase) || self.classes.has_field(outer, &part.text);
            let Some(nested) = (!is_field).then(|| self.imports.nested(outer, &part.text)).flatten() else {
                break;
            };
            (class, taken) = (ClassName::Found(nested), taken + 1);
        }
        if !self.means_a_class(id, &parts[..taken], &class) {
            names.meanings[id.index()] = Meaning::Typed(Ty::unknown(Unknown::Reported));
            names.undefined.push(id);
            return;
        }
        nodes[..taken].iter().for_each(|node| names.meanings[node.index()] = Meaning::Package);
        names.meanings[nodes[taken - 1].index()] = match class {
            ClassName::Found(class) => Meaning::Class(class),
            // Static members are found through an instance too.
            ClassName::Likely(class) => {
                Meaning::Typed(Ty::declared(Type::class(class.name.clone())).hinted())
            }
            ClassName::Scripted => Meaning::ScriptedClass,
            ClassName::Missing(_) => Meaning::Typed(Ty::unknown(Unknown::Reported)),
        };
        names.record(&parts[..taken], class, place, true);
    }

    fn is_only_assigned(&self, id: ExprId) -> bool {
        let Some(Node::Expr(parent)) = self.script.parent(id) else { return false };
        matches!(self.script[parent].kind, ExprKind::Assign { op: None, target, .. } if target == id)
    }

    fn imported_static(&self, name: &Ident, place: Place) -> Option<Ty> {
        self.imports.static_sources(place).into_iter().find_map(|class| match class {
            Some(class) => {
                self.classes.public_field(class, &name.text).map(|it| Ty::declared(it.member.ty.clone()))
            }
            None => Some(Ty::unknown(Unknown::Reported)),
        })
    }

    /// `a`, `a.b`, `a.b.c` and so on, each with the name that it adds.
    fn dotted_chain<'n>(&'n self, root: ExprId, name: &'n Ident) -> (Vec<ExprId>, Vec<&'n Ident>) {
        let extended = |&(id, _): &(ExprId, &Ident)| match self.script.parent(id)? {
            Node::Expr(parent) => match &self.script[parent].kind {
                ExprKind::Field { name, .. } => Some((parent, name)),
                _ => None,
            },
            Node::Stmt(_) => None,
        };
        std::iter::successors(Some((root, name)), extended).take(MAX_NAME_PARTS).unzip()
    }

    /// BeanShell cannot tell a missing class from a missing variable. The author's spelling can.
    fn means_a_class(&self, root: ExprId, parts: &[&Ident], class: &ClassName<'_>) -> bool {
        let first = parts[0];
        match class {
            ClassName::Missing(MissingClass::NotImported) => {
                let is_receiver = matches!(self.script.parent(root), Some(Node::Expr(parent)) if matches!(
                    self.script[parent].kind,
                    ExprKind::Field { target, .. } | ExprKind::Call { receiver: Some(target), .. } if target == root
                ));
                let is_constant =
                    || !first.text.contains(char::is_lowercase) && !self.imports.is_importable(&first.text);
                let is_guarded = || {
                    self.guarded
                        .get_or_init(|| super::tested_against_void(self.script))
                        .contains(first.text.as_str())
                };
                is_receiver
                    && !is_lowercase(first)
                    && self.variables.read_by(root).is_none()
                    && !is_constant()
                    && !is_guarded()
            }
            ClassName::Missing(MissingClass::NotOnClasspath) => {
                parts.len() > 2 || PACKAGE_ROOTS.contains(&first.text.as_str())
            }
            _ => true,
        }
    }
}

fn is_lowercase(name: &Ident) -> bool {
    !name.text.starts_with(char::is_uppercase)
}

fn with_dims(element: Type, ty: &TypeRef) -> Type {
    // The JVM allows no more, and a deeper type would be dropped recursively.
    (0..ty.dims.min(255)).fold(element, |element, _| Type::array_of(element))
}

fn primitive_type(keyword: bsh::Primitive) -> Type {
    Type::Primitive(match keyword {
        bsh::Primitive::Void => return Type::Void,
        bsh::Primitive::Boolean => Primitive::Boolean,
        bsh::Primitive::Char => Primitive::Char,
        bsh::Primitive::Byte => Primitive::Byte,
        bsh::Primitive::Short => Primitive::Short,
        bsh::Primitive::Int => Primitive::Int,
        bsh::Primitive::Long => Primitive::Long,
        bsh::Primitive::Float => Primitive::Float,
        bsh::Primitive::Double => Primitive::Double,
    })
}
