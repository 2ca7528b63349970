//! The names that a document's XML defines and uses.

use deployment::artifact::workflow::{declarations, root_of, scriptlets_of};
use deployment::artifact::{Artifact, Object, Role as ObjectRole, Scope, names_in};
use deployment::facts::{Evaluation, NAMES, NameKind};
use smol_str::SmolStr;
use syntax::Span;
use syntax::source_map::SourceMap;
use syntax::xml::Element;

use super::occurrence;
use crate::symbol::{Home, Kind, Member, Occurrence, Role, Symbol};

/// A workflow's extent, and the variables that it declares or its steps set.
pub(super) type Workflow = (Span, Vec<SmolStr>);

struct Search<'m> {
    /// From the tree's text to the document's.
    map: &'m SourceMap,
    found: Vec<Occurrence>,
}

pub(super) fn find(artifact: &Artifact<'_>, map: &SourceMap) -> (Vec<Occurrence>, Vec<Workflow>) {
    let mut search = Search { map, found: Vec::new() };
    artifact.objects.iter().for_each(|&object| search.in_object(object));
    for used in names_in(&NAMES, artifact.tree.root()) {
        let kind = match used.name.kind {
            NameKind::Class => Kind::Class,
            kind => Kind::Named(kind, used.name.scope),
        };
        search.add(used.span, Symbol::new(&used.name.text, kind), Role::Use);
    }
    let workflows = artifact.workflows().map(|workflow| search.in_workflow(workflow)).collect();
    (search.found, workflows)
}

impl Search<'_> {
    fn add(&mut self, span: Span, symbol: Symbol, role: Role) {
        self.found.push(occurrence(self.map.to_input(span), symbol, role));
    }

    fn add_value(&mut self, element: Element<'_>, attribute: &str, kind: &Kind, role: Role) {
        if let Some(it) = element.find_attribute(attribute).filter(|it| !it.value.is_empty()) {
            self.add(it.value_span, Symbol::new(it.value, kind.clone()), role);
        }
    }

    fn in_object(&mut self, object: Object<'_>) {
        let Some(name) = object.attribute("name") else { return };
        let role = if object.role == ObjectRole::Whole { Role::Definition } else { Role::Use };
        self.add_value(object.element, "name", &Symbol::object(object.class(), name).kind, role);
        let own = || Scope::Named(name.into());
        let (element, attribute, kind) = match object.class() {
            "ObjectConfig" => {
                ("ObjectAttribute", "name", Kind::Named(NameKind::Attribute(name.into()), Scope::Unknown))
            }
            "Application" => ("AttributeDefinition", "name", Kind::Named(NameKind::AccountAttribute, own())),
            "Custom" => ("entry", "key", Kind::Named(NameKind::CustomKey, own())),
            _ => return,
        };
        let is_outermost = |it: &Element<'_>| it.ancestors().all(|outer| outer.name() != element);
        for defining in object.descendants().filter(|it| it.name() == element && is_outermost(it)) {
            self.add_value(defining, attribute, &kind, Role::Definition);
        }
    }

    fn in_workflow(&mut self, workflow: Element<'_>) -> Workflow {
        let (extent, first) = (self.map.to_input(workflow.span()), self.found.len());
        let (variable, step) = (Kind::WorkflowVariable(extent), Kind::Step(extent));
        declarations(workflow).for_each(|(_, it)| self.add_value(it, "name", &variable, Role::Definition));
        for element in workflow.descendants() {
            let scriptlets = scriptlets_of(element);
            match element.name() {
                "Step" => {
                    self.add_value(element, "name", &step, Role::Definition);
                    self.add_value(element, "resultVariable", &variable, Role::Use);
                }
                "Transition" if scriptlets.iter().all(|it| it.attribute.name != "to") => {
                    self.add_value(element, "to", &step, Role::Use);
                }
                "Return" => self.add_value(element, "to", &variable, Role::Use),
                _ => {}
            }
            for scriptlet in scriptlets {
                let (name, kind, role) = match scriptlet.evaluation {
                    Evaluation::Ref if scriptlet.is_in_form() => {
                        (root_of(scriptlet.text()), variable.clone(), Role::Possible)
                    }
                    Evaluation::Ref => (root_of(scriptlet.text()), variable.clone(), Role::Use),
                    Evaluation::Call => (
                        scriptlet.text(),
                        Kind::Unresolved(Home::Script(usize::MAX), Member::Method),
                        Role::Possible,
                    ),
                    _ => continue,
                };
                self.add(scriptlet.span_of(name.len()), Symbol::new(name, kind), role);
            }
        }
        let variables = self.found[first..].iter().filter(|it| it.symbol.kind == variable);
        (extent, variables.map(|it| it.symbol.name.clone()).collect())
    }
}
