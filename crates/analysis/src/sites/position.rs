//! What a script finds in place when it starts.

use std::sync::Arc;

use beanshell::{Environment, Given, Library, Model, Ty};
use deployment::artifact::workflow::Storage;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use smol_str::SmolStr;
use syntax::bsh::{ExprKind, Include, Script, Stmt, StmtKind};

use super::Scope;
use crate::references::References;
use crate::scripts::{Models, open_environment};

/// Each name of a script is looked up in every one, so the rest count as unreadable.
pub(super) const MAX_LIBRARIES: usize = 64;

/// What IdentityIQ sets up before it runs a script.
#[derive(Clone, Debug, Default)]
pub struct Position {
    /// As a message names it: "a Correlation rule".
    pub label: String,
    pub rule_type: Option<SmolStr>,
    /// The name of the rule whose script this is.
    pub rule: Option<SmolStr>,
    pub inputs: Vec<Given>,
    /// Inputs that only the author declares. They are in scope, on the author's word.
    pub declared_only: IndexSet<SmolStr, FxBuildHasher>,
    /// Inputs that one of several possible callers passes, and whose names give that caller away.
    pub(crate) implied: IndexMap<SmolStr, Ty, FxBuildHasher>,
    /// Whether `inputs` is known to be complete.
    pub is_closed: bool,
    /// Whether libraries that are not named here may be loaded first, with their imports and methods.
    pub borrows_code: bool,
    /// A rule with no type that only declares things, for other scripts to load.
    pub is_library: bool,
    /// Whether the script shows that some other caller runs it than the one that its type names.
    pub(crate) is_mistyped: bool,
    /// Whether it reads none of its type's inputs and fetches its own data, as a job for the console does.
    pub(crate) is_self_contained: bool,
    /// Set for a rule that has no type, and so may turn out to be a library.
    pub(crate) has_no_type: bool,
    /// The names or ids of the rules that load first, in order.
    pub libraries: Vec<SmolStr>,
    /// The libraries of its callers, which load before its own.
    pub(crate) borrowed: Vec<Arc<Library>>,
    /// Fields, arguments and workflow variables, innermost first. Those that a script reads become `implied`.
    pub(crate) shared: Vec<Arc<Scope>>,
    /// Whether broken XML may have held more inputs or libraries.
    pub(crate) is_in_doubt: bool,
    /// Whether callers that cannot be seen pass arguments of their own choosing.
    pub(crate) has_unknown_caller: bool,
    /// Whether some object names it, and what each of those passes could be read.
    pub(crate) callers_are_known: bool,
    /// Which variables are saved, for a script that can set a workflow's.
    pub(crate) storage: Option<Arc<Storage>>,
    /// The search that the script makes options or a filter for is over one of these classes.
    pub(crate) searched_classes: Vec<SmolStr>,
    /// The workflow variable that takes the script's result.
    pub(crate) result_variable: Option<SmolStr>,
}

impl Position {
    /// Every name that is in scope when the script starts, libraries aside.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let given = self.inputs.iter().map(|input| &input.name).chain(self.implied.keys());
        given.chain(&self.declared_only).map(SmolStr::as_str)
    }

    /// Whether it is among [`Self::names`].
    pub fn has(&self, name: &str) -> bool {
        self.bound(name).is_some() || self.declared_only.contains(name)
    }

    fn bound(&self, name: &str) -> Option<&Ty> {
        self.inputs.iter().find(|it| it.name == name).map(|it| &it.ty).or_else(|| self.implied.get(name))
    }

    /// With the fields, arguments and workflow variables that the script does not read yet.
    pub fn available_names(&self) -> impl Iterator<Item = &str> {
        self.names().chain(self.shared.iter().flat_map(|scope| scope.names().iter()))
    }

    /// The includes that IdentityIQ ignores, of rules that nothing else loads.
    pub(crate) fn lost_includes<'a>(&'a self, script: &'a Script) -> impl Iterator<Item = &'a Include> {
        script.ignored_includes.iter().filter(|it| self.libraries_of(script).all(|key| *key != it.name))
    }

    /// Those of the position, then those that the script includes itself.
    pub fn libraries_of<'a>(&'a self, script: &'a Script) -> impl Iterator<Item = &'a SmolStr> {
        self.libraries.iter().chain(script.includes.iter().map(|include| &include.name)).take(MAX_LIBRARIES)
    }

    /// The type under which a name is in scope, libraries aside.
    pub fn type_of(&self, name: &str) -> Option<Ty> {
        let shared = || Some(self.shared.iter().find_map(|scope| scope.given(name))?.ty);
        let declared = || self.declared_only.contains(name).then(Ty::untyped);
        self.bound(name).cloned().or_else(shared).or_else(declared)
    }

    /// Brings a name into scope, or adds to what it may hold. False when that is no news.
    pub(crate) fn learn(&mut self, name: &str, hint: &Ty) -> bool {
        let input = self.inputs.iter_mut().find(|it| it.name == name).map(|it| &mut it.ty);
        let Some(ty) = input.or_else(|| self.implied.get_mut(name)) else {
            self.implied.insert(name.into(), hint.clone());
            return true;
        };
        let is_news = hint.candidates.iter().any(|new| ty.candidates.iter().all(|it| it.ty != new.ty));
        if is_news {
            *ty = ty.clone().joined(hint);
        }
        is_news
    }

    /// With the libraries that could be loaded for it.
    pub(crate) fn model_of<'s>(
        &self,
        models: &Models<'s>,
        references: &References<'_>,
        source: &str,
        script: &Script,
    ) -> (Arc<Model<'s>>, Vec<Arc<Library>>) {
        let loaded: Vec<_> = self.libraries_of(script).map(|key| references.library(key)).collect();
        let own = || loaded.iter().flatten().map(|it| &it.lent);
        let borrowed = self.borrowed.iter().filter(|it| own().all(|own| own.name != it.name));
        let is_a_hole = |stmt: &Stmt| matches!(stmt.kind, StmtKind::Expr(id) if matches!(script[id].kind, ExprKind::Hole(_)));
        let implied = self.implied.iter().map(|(name, ty)| Given::new(name, ty.clone()));
        let declared = self.declared_only.iter().filter(|&name| !self.implied.contains_key(name));
        let declared = declared.map(|name| Given::new(name, Ty::untyped()));
        let inputs = self.inputs.iter().cloned().chain(implied).chain(declared).collect();
        let environment = Environment {
            inputs_are_complete: self.is_closed,
            lacks_a_library: self.is_in_doubt
                || loaded.iter().any(Option::is_none)
                || self.libraries.len() + script.includes.len() > MAX_LIBRARIES
                || self.lost_includes(script).next().is_some()
                || script.stmts.iter().any(is_a_hole),
            ..open_environment(models.snapshot, inputs, borrowed.chain(own()).cloned().collect())
        };
        let libraries = environment.libraries.clone();
        (models.infer(source, environment), libraries)
    }
}
