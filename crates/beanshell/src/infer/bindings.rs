//! The variables of a script and the writes that reach each read. No class is looked up for these.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::bsh::{ExprId, ExprKind, Modifier, Script, StmtKind};

use super::builtins::traits_of;
use super::environment::{Environment, Given, Traits};
use super::places::{Extent, FunctionId, Places};
use super::variables::{Read, VariableId, Variables, Write};

pub struct Bindings {
    pub places: Places,
    pub variables: Variables,
    /// Inputs, then those of the libraries' variables that the script mentions.
    pub given: Vec<Given>,
    /// Whether names can come from somewhere that was not read: `eval`, or a missing library.
    pub has_unseen_names: bool,
    /// The script's own, with those of its libraries.
    pub(super) traits: Traits,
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
            environment.inputs.iter().chain(lent_to(script, environment)).cloned().collect();
        let traits = libraries().map(|it| it.traits).fold(traits_of(script, environment.host), Traits::union);
        let places = Places::of(script, extent);
        let variables =
            Variables::bind(script, &places, given.iter().map(|given| &given.name), &environment.libraries);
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
            || is_global && self.variables.libraries.iter().any(|it| it.loose_writes.contains(&variable.name))
    }
}

/// Binding only the variables that a script mentions keeps a large library cheap.
fn lent_to<'e>(script: &Script, environment: &'e Environment<'_>) -> Vec<&'e Given> {
    let mut lent = Vec::new();
    let lenders: Vec<_> = environment.libraries.iter().filter(|it| !it.variables.is_empty()).collect();
    if lenders.is_empty() {
        return lent;
    }
    let mut seen = FxHashSet::default();
    let mut mention = |name: &SmolStr| {
        if seen.insert(name.clone()) {
            lent.extend(lenders.iter().filter_map(|library| library.variable(name)));
        }
    };
    for expr in &script.exprs {
        if let ExprKind::Name(name) | ExprKind::Field { name, .. } = &expr.kind {
            mention(&name.text);
        }
    }
    for stmt in &script.stmts {
        match &stmt.kind {
            StmtKind::Variables { declarators, .. } => {
                declarators.iter().for_each(|it| mention(&it.name.text))
            }
            StmtKind::ForEach { name, .. } => mention(&name.text),
            _ => {}
        }
    }
    lent
}
