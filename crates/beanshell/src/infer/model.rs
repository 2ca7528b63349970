//! Everything inferred about one script, as checks and tools read it.

use std::ops::Deref;
use std::sync::Arc;

use java::{Class, Type};
use smol_str::SmolStr;
use syntax::bsh::{ExprId, Script, StmtId, StmtKind, TypeRef};

use super::bindings::Bindings;
use super::callables::ScriptMethods;
use super::classes::Classes;
use super::conversion::Fit;
use super::environment::{Environment, Given, Library};
use super::imports::{ClassName, Imports};
use super::interfaces::Unimplemented;
use super::names::{ClassUse, Meaning, Names, Resolver};
use super::nulls::Typed;
use super::observed::Observed;
use super::order::Premature;
use super::own_classes::OwnClasses;
use super::places::{Extent, FunctionId, Place};
use super::resolution::Resolution;
use super::sealed::Taken;
use super::ty::{Certainty, Ty};
use super::typing::{State, Typing};
use super::variables::{Variable, Write, Written};

pub struct Model<'s> {
    pub classes: Classes<'s>,
    bindings: Bindings,
    names: Names<'s>,
    class_names: Vec<SmolStr>,
    types: Vec<Ty>,
    methods: ScriptMethods,
    taken: Taken,
    knows_every_class: bool,
    /// The methods that the script's classes owe their Java supertypes, and do not have.
    pub unimplemented: Vec<Unimplemented<'s>>,
    /// What methods need, and the script defines only after it has called them.
    pub premature: Vec<Premature>,
    resolutions: Vec<Option<Resolution<'s>>>,
}

impl Deref for Model<'_> {
    type Target = Bindings;

    fn deref(&self) -> &Bindings {
        &self.bindings
    }
}

impl<'s> Model<'s> {
    pub fn infer(source: &str, script: &Script, environment: &Environment<'s>) -> Self {
        Self::infer_with(source, script, environment, Extent::Whole, |typing| typing.settle_misses())
    }

    fn infer_with(
        source: &str,
        script: &Script,
        environment: &Environment<'s>,
        extent: Extent,
        finish: impl FnOnce(&mut Typing<'_, 's>),
    ) -> Self {
        files::stop::check();
        let classes = Classes::new(environment.classpath);
        let bindings = Bindings::to_extent(script, environment, extent);
        let Bindings { places, variables, .. } = &bindings;
        let imports = Imports::of(script, places, environment);
        let mut names =
            Resolver { script, places, variables, imports: &imports, classes, guarded: Default::default() }
                .resolve();
        names.own = OwnClasses::of(script, &bindings, &names, environment);
        let methods = ScriptMethods::of(script, places, environment);
        let mut typing = Typing {
            source,
            script,
            environment,
            bindings: &bindings,
            classes,
            traits: bindings.traits,
            places,
            variables,
            imports: &imports,
            names: &names,
            methods: &methods,
            state: State::default(),
        };
        typing.run();
        finish(&mut typing);
        let (unimplemented, premature) = match extent {
            Extent::Whole => (typing.unimplemented(), typing.premature()),
            Extent::Outline => Default::default(),
        };
        let knows_every_class = typing.knows_every_class();
        let State { types, resolutions, taken, .. } = typing.state;
        let class_names = imports.class_names().cloned().collect();
        Self {
            classes,
            bindings,
            names,
            class_names,
            types,
            methods,
            taken,
            knows_every_class,
            unimplemented,
            premature,
            resolutions,
        }
    }

    pub fn type_of(&self, expr: ExprId) -> &Ty {
        &self.types[expr.index()]
    }

    /// What a for-each loop over the expression stores in its variable, or a JDK method takes from it.
    pub fn element_of(&self, iterable: ExprId) -> Ty {
        self.taken.by_loop(self.classes, iterable, self.type_of(iterable))
    }

    /// Those of the same items that are surely among them.
    pub fn surely_in(&self, container: ExprId) -> Option<&Ty> {
        self.taken.surely_in(container)
    }

    /// How a value fits once every class has been searched for one that is of both types. For a far-fetched fit.
    pub fn final_fit(&self, value: &Ty, wanted: &Type) -> Fit {
        self.classes.searching(self.knows_every_class).fit(value, wanted)
    }

    /// For a call, a `new` or a field access.
    pub fn resolution(&self, expr: ExprId) -> Option<&Resolution<'s>> {
        self.resolutions[expr.index()].as_ref()
    }

    /// The class that an expression names, as `Util` does in `Util.otoa(x)`.
    pub fn class_named_by(&self, expr: ExprId) -> Option<&'s Class> {
        match self.names.meanings[expr.index()] {
            Meaning::Class(class) => Some(class),
            _ => None,
        }
    }

    pub fn class_of(&self, ty: &TypeRef) -> Option<&'s Class> {
        self.names.class_of(ty).and_then(ClassName::class)
    }

    /// The Java type that is written, if it is certain.
    pub fn java_type(&self, ty: &TypeRef) -> Option<Type> {
        self.names.java_type(ty)
    }

    /// What a value must fit to be stored as this type, which may be one of the script's own classes.
    pub fn wanted_type(&self, ty: &TypeRef) -> Option<Type> {
        self.names.wanted_type(ty)
    }

    /// Whether the expression is the name of a class, of Java's or of the script's.
    pub fn names_a_class(&self, expr: ExprId) -> bool {
        matches!(self.names.meanings[expr.index()], Meaning::Class(_) | Meaning::ScriptedClass)
    }

    /// For a name that reads a parameter on every call of its method, what the script's calls pass for it.
    pub fn arguments_for(&self, script: &Script, name: ExprId) -> Vec<ExprId> {
        self.methods
            .passed_for(script, &self.bindings, name)
            .map_or_else(Vec::new, |(_, passed)| passed.collect())
    }

    /// Whether the script or a library declares a class of this simple name.
    pub fn may_be_scripted(&self, name: &str) -> bool {
        self.class_names.iter().any(|it| it == name)
    }

    /// Whether a name inside a class may be a member that the class inherits.
    pub fn may_inherit(&self, place: Place, name: &str) -> bool {
        self.names.own.may_inherit(&self.places, self.classes, place.function, name)
    }

    /// What each method that a call may reach was seen to do. None unless that is known of them all.
    pub fn observed(&self, call: ExprId, receiver: Option<ExprId>) -> Option<Vec<Observed>> {
        self.classes.observed_on(self.resolution(call)?.methods(), self.typed().object(receiver))
    }

    /// Whether the value is null whenever it is reached, and nothing on the way can have tested for that.
    pub fn is_only_null(&self, script: &Script, id: ExprId) -> bool {
        self.typed().is_only_null(script, id)
    }

    /// Whether a name is the first look at a parameter, for which one of the script's calls passes only null.
    pub fn is_passed_null(&self, script: &Script, name: ExprId) -> bool {
        let passed = self.methods.passed_for(script, &self.bindings, name);
        passed.is_some_and(|(_, mut passed)| passed.any(|it| self.is_only_null(script, it)))
            && !self.places.get(name).is_in_loop()
            && self.typed().is_unguarded(script, name)
    }

    /// Whether the value is an argument of a JDK method that throws on null.
    pub fn is_rejected_if_null(&self, script: &Script, id: ExprId) -> bool {
        self.typed().is_rejected_if_null(script, id)
    }

    /// The same for any one of the overloads that it may reach.
    pub fn may_be_rejected_if_null(&self, script: &Script, id: ExprId) -> bool {
        self.typed().may_be_rejected_if_null(script, id)
    }

    /// Whether a name is also used in a way that fails on null, whenever it is read here.
    pub fn fails_elsewhere_if_null(&self, script: &Script, name: ExprId) -> bool {
        self.typed().fails_elsewhere_if_null(script, name)
    }

    fn typed(&self) -> Typed<'_, 's> {
        let Self { classes, bindings, names, types, resolutions, taken, .. } = self;
        Typed { classes: *classes, bindings, names, types, resolutions, taken }
    }

    /// Every mention of a class outside an import.
    pub fn class_uses(&self) -> &[ClassUse<'s>] {
        &self.names.class_uses
    }

    /// The names that are read where they have no value, in source order.
    pub fn undefined_names(&self) -> &[ExprId] {
        &self.names.undefined
    }

    /// The methods of the script and of its libraries.
    pub fn method_names(&self) -> impl Iterator<Item = &str> {
        self.methods
            .names()
            .iter()
            .chain(self.variables.libraries.iter().flat_map(|it| it.method_names.iter()))
    }

    /// Those of them that are worth comparing with a name that none has.
    pub fn method_names_around(&self, name: &str) -> impl Iterator<Item = &str> {
        let lent = self.variables.libraries.iter().map(|library| &*library.method_names);
        lent.chain([self.methods.names()]).flat_map(move |names| names.around(name))
    }

    pub fn has_method(&self, name: &str) -> bool {
        !self.methods.named(name).is_empty()
            || self.variables.libraries.iter().any(|it| it.defines_method(name))
    }

    /// Whether the value is known to be an instance of the class, by binary name.
    pub fn is_instance_of(&self, expr: ExprId, class: &str) -> bool {
        let is_instance = |ty: &Type| ty.class_name().is_some_and(|name| self.is_subtype(name, class));
        let candidates = &self.type_of(expr).candidates;
        !candidates.is_empty() && candidates.iter().all(|candidate| is_instance(&candidate.ty))
    }

    pub fn is_subtype(&self, class: &str, ancestor: &str) -> bool {
        self.classes.is_subtype(class, ancestor) == Some(true)
    }
}

/// The types that a script leaves behind for those that load it as a library.
pub(crate) fn outline<'s>(
    name: &str,
    source: &str,
    script: &Script,
    environment: &Environment<'s>,
) -> (Library, Model<'s>) {
    let mut library = Library { name: name.into(), ..Library::default() };
    let model = Model::infer_with(source, script, environment, Extent::Outline, |typing| {
        library.traits = typing.traits;
        (library.imports, library.classes) = typing.imports.exported();
        let top_level = script.stmt_ids().filter(|&id| typing.places.get(id).function == FunctionId::TOP);
        let ends_it = |&&id: &&StmtId| matches!(script[id].kind, StmtKind::Return(_));
        let end = script.body.iter().find(ends_it).map_or(u32::MAX, |&id| script[id].span.start);
        for (id, method) in top_level.filter_map(|id| Some((id, typing.signature(id)?))) {
            if script[id].span.start < end {
                library.methods.push(method);
            } else {
                library.unreached.push(method.name);
            }
        }
        for (_, variable) in typing.variables.iter() {
            let is_loose = |write: &Write| {
                write.place.function != FunctionId::TOP
                    && write.declaration.is_none()
                    && matches!(write.value, Written::Value(_) | Written::ElementOf(_))
            };
            let is_global = variable.function == FunctionId::TOP && !variable.is_block_local;
            let is_own = |write: &Write| !matches!(write.value, Written::Given(_));
            if is_global && variable.writes.iter().any(is_own) {
                library.variables.push(lent_variable(typing, variable, name));
            }
            let reaches_callers = is_global || variable.writes.first().is_some_and(is_loose);
            if reaches_callers && variable.writes.iter().any(is_loose) {
                library.loose_writes.insert(variable.name.clone());
            }
        }
    });
    library.variables.sort_by(|one, other| one.name.cmp(&other.name));
    library.methods.sort_by(|one, other| one.name.cmp(&other.name));
    library.variable_names = Arc::new(library.variables.iter().map(|it| it.name.clone()).collect());
    library.method_names = Arc::new(library.methods.iter().map(|it| it.name.clone()).collect());
    (library, model)
}

fn lent_variable(typing: &Typing<'_, '_>, variable: &Variable, library: &str) -> Given {
    let own = (0..variable.writes.len())
        .filter(|&index| !matches!(variable.writes[index].value, Written::Given(_)));
    let held = typing.held(variable, own);
    let certain =
        variable.writes.iter().rfind(|write| write.declaration.is_some() && write.place.is_unconditional());
    let declared = certain.and_then(|write| write.declaration?.type_ref(typing.script));
    let ty = match declared {
        Some(declared) if held.is_nothing() => typing.names.declared(declared),
        // Another library may assign it too.
        Some(_) => {
            let mut held = Ty { nullable: true, ..held };
            held.candidates.iter_mut().for_each(|it| it.certainty = it.certainty.min(Certainty::Bounded));
            held
        }
        None => held.hinted(),
    };
    let declared = declared.and_then(|ty| typing.names.java_type(ty)).map(|ty| (ty, library.into()));
    Given { name: variable.name.clone(), ty, declared, constant: None }
}
