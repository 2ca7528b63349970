//! What a script finds in its interpreter when it starts: inputs, and what libraries left there.

use std::sync::Arc;

use java::{Classpath, Type};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::suggest::Lexicon;

use super::Ty;
use super::imports::Import;

#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub name: SmolStr,
    pub ty: Ty,
    /// The type with which a library declares it, and the library's name.
    pub declared: Option<(Type, SmolStr)>,
    /// The one string that a library stores in it.
    pub(crate) constant: Option<SmolStr>,
}

impl Given {
    pub fn new(name: &str, ty: Ty) -> Self {
        Self { name: name.into(), ty, declared: None, constant: None }
    }
}

/// The habits of the application that runs the scripts.
#[derive(Clone, Copy, Debug)]
pub struct Host<'s> {
    /// Where nearly every class that its scripts import comes from.
    pub everyday_packages: &'s [String],
    /// Its methods that run other code or load classes, and so can return an object of any class.
    pub loaders: &'s [String],
}

pub struct Environment<'s> {
    pub host: Host<'s>,
    pub classpath: &'s Classpath,
    /// Whether a class that the classpath lacks is certainly missing in production.
    pub classpath_is_complete: bool,
    pub inputs: Vec<Given>,
    pub inputs_are_complete: bool,
    /// In the order in which they load.
    pub libraries: Vec<Arc<Library>>,
    /// Whether a library that should be there could not be read, so that any name may come from it.
    pub lacks_a_library: bool,
}

impl Environment<'_> {
    /// Whether a script has the same model in both, provided that the classes are the same.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.inputs_are_complete, self.lacks_a_library) == (other.inputs_are_complete, other.lacks_a_library)
            && self.libraries.iter().map(Arc::as_ptr).eq(other.libraries.iter().map(Arc::as_ptr))
            && self.inputs == other.inputs
    }
}

/// What one script leaves in the interpreter for the next.
#[derive(Debug, Default)]
pub struct Library {
    pub name: SmolStr,
    pub(super) imports: Vec<Import>,
    /// Sorted by name, as the methods are.
    pub(crate) variables: Vec<Given>,
    pub(super) methods: Vec<Signature>,
    pub(super) variable_names: Arc<Lexicon>,
    pub(super) method_names: Arc<Lexicon>,
    /// The methods that it would declare, had a `return` not ended it.
    pub(super) unreached: Vec<SmolStr>,
    pub(super) classes: Vec<SmolStr>,
    /// Names that its methods assign without a type. Such a write lands in a caller's variable.
    pub(super) loose_writes: FxHashSet<SmolStr>,
    pub(super) traits: Traits,
    /// By method, the names that it calls with no receiver.
    pub calls: FxHashMap<SmolStr, Vec<SmolStr>>,
}

impl Library {
    /// For a script that only some callers load it for. Others may load something else under the same names,
    /// so its types are hints, and its variables are neither declared nor constant.
    pub fn borrowed(&self) -> Self {
        let hinted = |it: &Signature| Signature { returns: it.returns.clone().hinted(), ..it.clone() };
        Self {
            name: self.name.clone(),
            imports: self.imports.clone(),
            variables: self.variables.iter().map(|it| Given::new(&it.name, it.ty.clone().hinted())).collect(),
            methods: self.methods.iter().map(hinted).collect(),
            variable_names: self.variable_names.clone(),
            method_names: self.method_names.clone(),
            classes: self.classes.clone(),
            loose_writes: self.loose_writes.clone(),
            traits: Traits { defines_names: false, ..self.traits },
            ..Self::default()
        }
    }

    pub fn defines_variable(&self, name: &str) -> bool {
        self.variable(name).is_some()
    }

    pub fn defines_method(&self, name: &str) -> bool {
        self.method_names.contains(name)
    }

    pub(super) fn variable(&self, name: &str) -> Option<&Given> {
        self.variables.get(self.variables.binary_search_by(|it| it.name.as_str().cmp(name)).ok()?)
    }

    pub(super) fn methods_named(&self, name: &str) -> impl Iterator<Item = &Signature> {
        let first = self.methods.partition_point(|it| it.name.as_str() < name);
        self.methods[first..].iter().take_while(move |it| it.name == name)
    }
}

/// A script method, as a caller sees it. A parameter with no type takes anything.
#[derive(Clone, Debug)]
pub(super) struct Signature {
    pub name: SmolStr,
    pub params: Vec<Option<Type>>,
    pub returns: Ty,
}

/// The ways in which a script puts itself beyond static reach.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// It defines names or loads classes at run time, as with `eval` or `this.namespace`.
    pub defines_names: bool,
    /// It removes variables, as with `unset`, so that a name can be declared anew.
    pub removes_names: bool,
    /// It can come by objects of classes that are not on the classpath.
    pub reflects: bool,
    /// It turns off access checks.
    pub sees_private_members: bool,
}

impl Traits {
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            defines_names: self.defines_names || other.defines_names,
            removes_names: self.removes_names || other.removes_names,
            reflects: self.reflects || other.reflects,
            sees_private_members: self.sees_private_members || other.sees_private_members,
        }
    }
}
