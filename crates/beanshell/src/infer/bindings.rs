//! The variables of a script and the writes that reach each read. No class is looked up for these.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::bsh::{ExprId, Modifier, Script};

use super::builtins::traits_of;
use super::environment::{Environment, Given, Traits};
use super::places::{Extent, FunctionId, Places};
use super::variables::{Read, VariableId, Variables, Write};

pub struct Bindings {
    pub places: Places,
    pub variables: Variables,
    /// Inputs, then the libraries' variables.
    pub given: Vec<Given>,
    /// Whether names can come from somewhere that was not read: `eval`, or a missing library.
    pub has_unseen_names: bool,
    /// The script's own, with those of its libraries.
    pub(super) traits: Traits,
    /// The top-level variables that a library's method may assign.
    shared_with_libraries: FxHashSet<SmolStr>,
    /// Nothing outside their class can assign these.
    private_fields: FxHashSet<VariableId>,
    /// The names that broken text may declare or assign.
    pub(super) skipped: FxHashSet<SmolStr>,
}

impl Bindings {
    pub fn of(script: &Script, environment: &Environment<'_>) -> Self {
        Self::to_extent(script, environment, Extent::Whole)
    }

    pub(super) fn to_extent(script: &Script, environment: &Environment<'_>, extent: Extent) -> Self {
        let libraries = || environment.libraries.iter();
        let given: Vec<Given> =
            environment.inputs.iter().chain(libraries().flat_map(|it| &it.variables)).cloned().collect();
        let traits = libraries().map(|it| it.traits).fold(traits_of(script, environment.host), Traits::union);
        let places = Places::of(script, extent);
        let variables = Variables::bind(script, &places, given.iter().map(|given| &given.name));
        let fields = variables
            .iter()
            .filter(|(_, it)| places.is_class_body(it.function) && !traits.sees_private_members);
        let private = fields.filter(|(_, it)| it.modifiers(script).has(Modifier::Private));
        Self {
            private_fields: private.map(|(id, _)| id).collect(),
            variables,
            places,
            given,
            has_unseen_names: traits.defines_names || environment.lacks_a_library,
            traits,
            skipped: script.skipped_names.iter().cloned().collect(),
            shared_with_libraries: libraries().flat_map(|library| &library.loose_writes).cloned().collect(),
        }
    }

    /// Whether a declaration may have been undone by the time of the next.
    pub fn may_remove_names(&self) -> bool {
        self.traits.removes_names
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

    /// Whether a read may see a value that none of its reaching writes stored.
    pub(crate) fn has_unseen_writes(&self, read: &Read) -> bool {
        let variable = self.variables.get(read.variable);
        let is_global = variable.function == FunctionId::TOP && !variable.is_block_local;
        read.partial
            || self.skipped.contains(&variable.name)
            || self.traits.defines_names
            || self.places.is_class_body(variable.function) && !self.private_fields.contains(&read.variable)
            || is_global && self.shared_with_libraries.contains(&variable.name)
    }
}
