//! The signs that an undefined name is the author's slip, and not something that an unseen caller passes.

use beanshell::{Variable, Written};
use deployment::facts::{POSITIONS, WORKFLOWS};
use syntax::bsh::{ExprId, ExprKind, Ident, Node, StmtKind};

use super::ScriptContext;
use super::siblings::compared;

/// A workflow with more undefined names than this evidently leaves its inputs undeclared.
const MAX_UNDECLARED_INPUTS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) enum Slip {
    BeforeItsDeclaration,
    InAnEndedBlock,
    InAnotherMethod,
    BareCaseLabel,
    /// `catch (Exception)` makes a variable named `Exception`.
    UnnamedException,
    InAnotherScript,
    InAnotherStep,
}

impl<'a> ScriptContext<'a> {
    /// What the code around an undefined name shows to have gone wrong.
    pub fn slip_at(&self, id: ExprId, name: &Ident) -> Option<Slip> {
        let (model, position, text) = (self.model, self.position, name.text.as_str());
        let function = model.places.get(id).function;
        if let Some(read) = model.variables.read_by(id) {
            // A script may replace an input, or declare it anew from its own value.
            let variable = model.variables.get(read.variable);
            let is_declared = variable.writes.first().is_some_and(|write| write.declaration.is_some());
            return (position.is_closed || is_declared && !self.is_made_from(variable, text))
                .then_some(Slip::BeforeItsDeclaration);
        }
        let namesakes = || model.variables.named(text);
        let is_parameter = |it: &Variable| matches!(it.writes[0].value, Written::Parameter { .. });
        let is_above = |it: &Variable| it.writes[0].span.start < name.span.start;
        if self.is_in_unnamed_catch(id) {
            Some(Slip::UnnamedException)
        } else if namesakes().any(|it| it.function == function && (position.is_closed || is_above(it))) {
            Some(Slip::InAnEndedBlock)
        } else if position.is_closed && namesakes().any(|it| !is_parameter(it)) {
            Some(Slip::InAnotherMethod)
        } else if self.is_case_label(id) {
            Some(Slip::BareCaseLabel)
        } else if self.siblings.is_local_elsewhere(position, self.script, text) {
            Some(Slip::InAnotherScript)
        } else {
            position.shared.last().filter(|it| it.step_arguments.contains(text)).map(|_| Slip::InAnotherStep)
        }
    }

    /// In `getObject.equals(operation)`, where another script of the workflow or form has `"Import".equals(operation)`.
    pub fn lacks_its_quotes(&self, id: ExprId, name: &str) -> bool {
        let Some(Node::Expr(parent)) = self.script.parent(id) else { return false };
        let Some((_, variable)) =
            self.call(parent).and_then(|call| compared(self.script, &call)).filter(|it| it.0 == id)
        else {
            return false;
        };
        let siblings = self.siblings;
        siblings.is_compared_with_text(self.position, variable)
            && self.position.type_of(variable).is_some()
            && !siblings.is_undefined_elsewhere(self.position, self.script, name)
    }

    /// The names in scope that an undefined one probably stands for, best first.
    pub fn names_meant_by(&self, id: ExprId, name: &str) -> Vec<&'a str> {
        let (model, position) = (self.model, self.position);
        // Such a name is spelt as its author meant it, whatever stands near it.
        if position.has_no_type && WORKFLOWS.conventional_types.contains_key(name)
            || !position.is_closed && POSITIONS.workflow.has_input(name)
        {
            return Vec::new();
        }
        // Authors often name an input after its class, as in `resourceObject` for `account`. A `map` may be any.
        let is_namesake = |ty: &java::Type| {
            let class = ty.class_name().filter(|class| !class.starts_with("java.util."));
            class.is_some_and(|class| java::simple_name_of(class).eq_ignore_ascii_case(name))
        };
        let of_that_class = position.inputs.iter().filter(|input| input.ty.is_surely(is_namesake));
        let mut near: Vec<&str> = of_that_class.map(|input| input.name.as_str()).collect();
        if near.is_empty() {
            let visible = || model.variables.visible_around(name, model.places.get(id), &model.places);
            let shared = position.shared.iter().flat_map(|scope| scope.names().around(name));
            let all = || visible().into_iter().chain(shared).chain(["null", "true", "false"]);
            near = self.references.budget.nearest(name, all, 3);
        }
        // In `int iStart = Integer.parseInt(start)`, the author means two variables.
        near.retain(|other| !model.variables.named(other).any(|variable| self.is_made_from(variable, name)));
        near
    }

    /// Whether what the script receives is known well enough for a name outside it to be suspect.
    pub fn is_unlikely_to_be_passed(&self, name: &str) -> bool {
        let position = self.position;
        if let Some(scope) = position.shared.last() {
            // A form's model brings names of its own, and a name that several scripts agree on is no slip.
            return scope.lists_inputs
                && position.storage.is_some()
                && !self.siblings.is_undefined_elsewhere(position, self.script, name)
                && self.siblings.undefined_names(position) <= MAX_UNDECLARED_INPUTS;
        }
        // A rule that a workflow's step runs may get that step's inputs.
        if position.borrows_code && POSITIONS.workflow.has_input(name) {
            return false;
        }
        if position.has_no_type || position.borrows_code {
            return position.callers_are_known;
        }
        if position.rule_type.is_none() {
            return !position.has_unknown_caller;
        }
        // A type is only a label, and these names give away another caller.
        let is_anothers =
            [&POSITIONS.rule_of_a_task, &POSITIONS.workflow].iter().any(|it| it.has_input(name));
        let is_documented = self.contract().is_some_and(|it| it.doc_covered && !it.has_configured_inputs);
        position.callers_are_known || is_documented && !is_anothers
    }

    fn is_made_from(&self, variable: &Variable, name: &str) -> bool {
        let reads_it =
            |id: ExprId| matches!(&self.script[id].kind, ExprKind::Name(read) if read.text == name);
        variable.writes.iter().any(|write| match write.value {
            Written::Value(value) | Written::ElementOf(value) => self.expressions_in(value).any(reads_it),
            _ => false,
        })
    }

    /// Only a name as short as exceptions get is taken for one.
    fn is_in_unnamed_catch(&self, id: ExprId) -> bool {
        let span = self.script[id].span;
        let mut catches = self.enclosing(id).flat_map(|stmt| match &self.script[stmt].kind {
            StmtKind::Try { catches, .. } => &catches[..],
            _ => &[],
        });
        matches!(self.last_name(id), Some("e" | "ex" | "exception" | "t"))
            && catches.any(|it| {
                it.span.contains(span)
                    && it.param.ty.is_none()
                    && it.param.name.text.starts_with(char::is_uppercase)
            })
    }

    fn is_case_label(&self, id: ExprId) -> bool {
        matches!(self.script.parent(id), Some(Node::Stmt(parent))
            if matches!(self.script[parent].kind, StmtKind::Switch { value, .. } if value != id))
    }
}
