//! Everything inferred about one script, as checks and tools read it.

use java::{Class, Type};
use smol_str::SmolStr;
use syntax::bsh::{ExprId, Script, TypeRef};

use super::builtins::traits_of;
use super::callables::ScriptMethods;
use super::classes::Classes;
use super::environment::{Environment, Given, Library, Traits};
use super::imports::{ClassName, Imports};
use super::names::{ClassUse, Meaning, Names, Resolver};
use super::places::{Extent, FunctionId, Places};
use super::resolution::Resolution;
use super::ty::{Certainty, Ty};
use super::typing::{State, Typing};
use super::variables::{Variable, VariableId, Variables, Write, Written};

pub struct Model<'s> {
    pub classes: Classes<'s>,
    pub places: Places,
    pub variables: Variables,
    /// Inputs, then the libraries' variables.
    pub given: Vec<Given>,
    /// Whether names can come from somewhere that was not read: `eval`, or a missing library.
    pub has_unseen_names: bool,
    names: Names<'s>,
    method_names: Vec<SmolStr>,
    types: Vec<Ty>,
    resolutions: Vec<Option<Resolution<'s>>>,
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
        let libraries = || environment.libraries.iter();
        let given: Vec<Given> =
            environment.inputs.iter().chain(libraries().flat_map(|it| &it.variables)).cloned().collect();
        let traits = libraries()
            .map(|library| library.traits)
            .fold(traits_of(script, environment.host), Traits::union);
        let classes = Classes::new(environment.classpath);
        let places = Places::of(script, extent);
        let variables = Variables::bind(script, &places, given.iter().map(|given| &given.name));
        let imports = Imports::of(script, &places, environment);
        let names =
            Resolver { script, places: &places, variables: &variables, imports: &imports, classes }.resolve();
        let methods = ScriptMethods::of(script, &places);
        let mut typing = Typing {
            source,
            script,
            environment,
            given: &given,
            classes,
            traits,
            places: &places,
            variables: &variables,
            imports: &imports,
            names: &names,
            methods: &methods,
            state: State::default(),
        };
        typing.run();
        finish(&mut typing);
        let State { types, resolutions, .. } = typing.state;
        let lent = libraries().flat_map(|library| &library.methods).map(|method| method.name.clone());
        let method_names = methods.names().map(SmolStr::from).chain(lent).collect();
        let has_unseen_names = traits.defines_names || environment.lacks_a_library;
        Self { classes, places, variables, given, has_unseen_names, names, method_names, types, resolutions }
    }

    pub fn type_of(&self, expr: ExprId) -> &Ty {
        &self.types[expr.index()]
    }

    /// What a for-each loop over the expression stores in its variable.
    pub fn element_of(&self, iterable: ExprId) -> Ty {
        self.classes.elements(self.type_of(iterable)).boxed()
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
        self.method_names.iter().map(SmolStr::as_str)
    }

    /// The variable that a name reads or is assigned to.
    pub fn variable_of(&self, name: ExprId) -> Option<VariableId> {
        self.variables.target_of(name).or(self.variables.read_by(name).map(|read| read.variable))
    }

    /// The writes whose value a name may read.
    pub fn writes_reaching(&self, name: ExprId) -> impl Iterator<Item = &Write> {
        let read = self.variables.read_by(name).into_iter();
        read.flat_map(|read| {
            read.reaching.iter().map(|&index| &self.variables.get(read.variable).writes[index])
        })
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

/// What a script leaves behind for those that load it as a library.
pub fn library_of(name: &str, source: &str, script: &Script, environment: &Environment<'_>) -> Library {
    let mut library =
        Library { name: name.into(), traits: traits_of(script, environment.host), ..Library::default() };
    Model::infer_with(source, script, environment, Extent::Outline, |typing| {
        (library.imports, library.classes) = typing.imports.exported();
        let top_level = script.stmt_ids().filter(|&id| typing.places.get(id).function == FunctionId::TOP);
        library.methods = top_level.filter_map(|id| typing.signature(id)).collect();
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
                library.loose_writes.push(variable.name.clone());
            }
        }
    });
    library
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
    Given { name: variable.name.clone(), ty, declared }
}
