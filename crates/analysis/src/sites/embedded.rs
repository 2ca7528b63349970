//! The position of a script in a document: in a workflow, a form, a report or any other artifact.

use std::sync::Arc;

use deployment::artifact::workflow::{Storage, root_of};
use deployment::artifact::{children_named, comma_separated, libraries_in, object_around};
use deployment::facts::{POSITIONS, PositionFacts};
use syntax::xml::Element;

use super::position::MAX_LIBRARIES;
use super::scope::field_type;
use super::{Anchor, Position, Scope, Workflow};
use crate::references::{Found, References};
use crate::scripts::{given_at, hint_of, universal_inputs};

/// Shares the scopes of one document among its scripts.
pub(crate) struct Positions<'c, 't> {
    /// In document order.
    workflows: &'c [Workflow<'t>],
    references: &'c References<'t>,
    /// Any element of the tree.
    within: Found<'t>,
}

impl<'c, 't> Positions<'c, 't> {
    pub fn new(workflows: &'c [Workflow<'t>], references: &'c References<'t>, within: Found<'t>) -> Self {
        Self { workflows, references, within }
    }

    pub fn of(&self, anchor: Anchor<'t>) -> Position {
        match anchor {
            Anchor::Source(source) => self.at(source.parent().unwrap_or(source)),
            Anchor::Scriptlet(scriptlet) => {
                let mut position = self.position(scriptlet.holder, Some(scriptlet.attribute.name));
                position.result_variable.take_if(|_| scriptlet.is_interpolated);
                position
            }
            Anchor::Filter(_) | Anchor::Text(..) | Anchor::Constant => Position::default(),
        }
    }

    /// What a script in a rule, in a script element or in any other element would get.
    pub fn at(&self, owner: Element<'t>) -> Position {
        let position = match owner.name() {
            "Rule" => super::rule::of_rule(self.references, owner),
            _ => self.position(owner, None),
        };
        Position { searched_classes: super::queries::searched_through(owner), ..position }
    }

    /// `holder` is a script element, or the element whose `attribute` holds a scriptlet.
    fn position(&self, holder: Element<'t>, attribute: Option<&str>) -> Position {
        let path: Vec<_> = std::iter::once(holder).chain(holder.ancestors()).collect();
        let workflow = Workflow::around(self.workflows, holder);
        let form = path.iter().copied().find(|it| matches!(it.name(), "Form" | "Template"));
        let mut position = Position { inputs: universal_inputs(), ..Position::default() };
        if let Some(form) = form {
            self.in_form(&mut position, form, workflow.is_some());
        }
        match workflow {
            Some(workflow) => self.in_workflow(&mut position, workflow, &path, attribute),
            None if form.is_none() => self.elsewhere(&mut position, &path),
            None => {}
        }
        position.libraries.extend(libraries_in(holder));
        position
    }

    fn in_form(&self, position: &mut Position, form: Element<'t>, is_in_workflow: bool) {
        position.label.clone_from(&POSITIONS.form.label);
        position.shared.push(self.scope(form, fields_of));
        if !is_in_workflow && is_certainly_a_policy(form) {
            position.provide(&POSITIONS.certain_policy);
        }
        position.provide(&POSITIONS.form);
        if is_in_workflow {
            return;
        }
        // Any workflow can show the form or compile the policy, with its own libraries and arguments.
        position.borrows_code = true;
        position.has_unknown_caller = true;
        match form.attribute("type") {
            Some("Workflow" | "Report") => {}
            Some("WorkflowConfig") => position.provide(&POSITIONS.workflow_config),
            _ => {
                position.label.clone_from(&POSITIONS.policy.label);
                position.provide(&POSITIONS.policy);
            }
        }
    }

    fn in_workflow(
        &self,
        position: &mut Position,
        workflow: &Workflow<'t>,
        path: &[Element<'t>],
        attribute: Option<&str>,
    ) {
        for &owner in path.iter().filter(|it| matches!(it.name(), "Step" | "Approval")) {
            position.shared.push(self.scope(owner, |owner| arguments_of(owner, workflow)));
        }
        position.shared.push(workflow.variables.clone());
        // One more than are loaded shows that there are too many.
        position.libraries = workflow.libraries.iter().take(MAX_LIBRARIES + 1).cloned().collect();
        position.provide(&POSITIONS.workflow);
        if path[0].name() == "InterceptorScript" {
            position.provide(&POSITIONS.interceptor);
        }
        if path.iter().any(|it| it.name() == "Form") {
            return;
        }
        position.label.clone_from(&POSITIONS.workflow.label);
        position.storage = Some(workflow.storage.clone());
        let owner = if attribute.is_some() { path[0] } else { path[0].parent().unwrap_or(path[0]) };
        let variable = match (owner.name(), attribute.unwrap_or(path[0].name())) {
            ("Step", "action" | "Script") => owner.attribute("resultVariable"),
            ("Variable", _) => owner.attribute("name"),
            ("Return", _) => owner.attribute("to").or(owner.attribute("name")),
            _ => None,
        };
        position.result_variable = variable.map(Into::into);
    }

    fn elsewhere(&self, position: &mut Position, path: &[Element<'t>]) {
        let object = object_around(path[0]);
        let owner = path.get(1).map_or("", |owner| owner.name());
        let facts = POSITIONS.of(object.name(), owner, path[0].name());
        position.label.clone_from(&facts.label);
        position.provide(facts);
        if facts.has_input("value")
            && let Some(ty) = super::report::value_type_in(self.references.snapshot, path[0])
        {
            position.learn("value", &hint_of(ty));
        }
        position.has_unknown_caller = facts.gets_more;
        position.borrows_code = facts.gets_more;
        if object.name() == "QuickLink" {
            let key = path.iter().rfind(|it| it.name() == "entry").and_then(|it| it.attribute("key"));
            position.result_variable =
                key.filter(|key| POSITIONS.quicklink_labels.iter().all(|label| label != key)).map(Into::into);
            position.storage = position.result_variable.as_ref().and_then(|_| self.launched_by(object));
        }
    }

    fn launched_by(&self, quicklink: Element<'t>) -> Option<Arc<Storage>> {
        let entry = quicklink.descendants().find(|it| it.attribute("key") == Some("workflowName"))?;
        Some(self.references.workflow(entry.attribute("value")?)?.storage.clone())
    }

    /// `owner` is a form, a step or an approval.
    fn scope(&self, owner: Element<'t>, make: impl Fn(Element<'t>) -> Scope) -> Arc<Scope> {
        self.references.study(self.within.other(owner.id()), |_| make(owner))
    }
}

impl Position {
    /// An input that shares its name with a field or variable may hold either.
    fn provide(&mut self, facts: &PositionFacts) {
        for mut input in facts.inputs.iter().map(given_at) {
            if self.inputs.iter().any(|earlier| earlier.name == input.name) {
                continue;
            }
            if let Some(namesake) = self.shared.iter().find_map(|scope| scope.given(&input.name)) {
                input.ty = input.ty.hinted().joined(&namesake.ty);
            }
            self.inputs.push(input);
        }
    }
}

fn is_certainly_a_policy(form: Element<'_>) -> bool {
    let has_policy_type =
        form.attribute("type").is_some_and(|it| !matches!(it, "Workflow" | "Report" | "WorkflowConfig"));
    has_policy_type
        || form.name() == "Template"
        || form.parent().is_some_and(|parent| parent.name() == "ProvisioningForms")
}

fn fields_of(form: Element<'_>) -> Scope {
    let mut scope = Scope::default();
    for field in form.descendants().filter(|it| it.name() == "Field") {
        let Some(name) = field.attribute("name") else { continue };
        scope.add(root_of(name), field_type(field).filter(|_| root_of(name) == name));
        field
            .attribute("dependencies")
            .into_iter()
            .flat_map(comma_separated)
            .for_each(|it| scope.add(it, None));
    }
    scope
}

/// What a step or approval adds to the workflow's variables.
fn arguments_of(owner: Element<'_>, workflow: &Workflow<'_>) -> Scope {
    let mut scope = Scope::default();
    for arg in children_named(owner, "Arg") {
        let Some(name) = arg.attribute("name") else { continue };
        let passed = arg.attribute("value").and_then(|value| value.strip_prefix("ref:")).unwrap_or(name);
        scope.add(name, workflow.variables.hint(passed).cloned());
    }
    let replicated = owner.child("Replicator").and_then(|replicator| replicator.attribute("arg"));
    replicated.into_iter().for_each(|name| scope.add(name, None));
    scope
}
