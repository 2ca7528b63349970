//! The position of a Rule's script: the inputs of its type, its signature and its libraries.

use std::sync::Arc;

use deployment::artifact::{is_set, libraries_in};
use deployment::contracts::Invoker;
use deployment::facts::WORKFLOWS;
use deployment::{BareScript, Snapshot};
use java::Type;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::Position;
use super::scope::value_type;
use crate::references::References;
use crate::scripts::{given, hint_of};

pub(super) fn of_rule(references: &References<'_>, rule: Element<'_>) -> Position {
    let declared = || arguments_of(rule).filter_map(|input| Some((input.attribute("name")?, input)));
    let mut position = position(references, rule.attribute("type"), declared().map(|(name, _)| name));
    for (name, input) in declared() {
        files::stop::check();
        if position.declared_only.contains(name)
            && let Some(ty) = argument_type(references.snapshot, input)
        {
            position.learn(name, &hint_of(ty));
        }
    }
    Position { rule: rule.attribute("name").map(SmolStr::from), libraries: libraries_in(rule), ..position }
}

pub(crate) fn of_bare_script(references: &References<'_>, script: &BareScript) -> Position {
    position(references, script.rule_type.as_deref(), script.declared_inputs.iter().map(String::as_str))
}

/// The inputs in the signature of a rule or a task.
pub(super) fn arguments_of(object: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    let inputs = object.child("Signature").and_then(|signature| signature.child("Inputs"));
    inputs.into_iter().flat_map(Element::children)
}

/// A rule gets the object itself, where a field holds an object's name.
fn argument_type(snapshot: &Snapshot, argument: Element<'_>) -> Option<Type> {
    let written = argument.attribute("type")?;
    let names = [written.to_owned(), format!("sailpoint.object.{written}")];
    let class = || names.iter().find_map(|name| snapshot.classpath().class(name).found());
    value_type(written, is_set(argument, "multi")).or_else(|| Some(Type::class(class()?.name.clone())))
}

fn position<'d>(
    references: &References<'_>,
    rule_type: Option<&str>,
    declared: impl Iterator<Item = &'d str>,
) -> Position {
    let contract = rule_type.and_then(|name| references.snapshot.contracts().get(name));
    let standard = (rule_type == Some("Workflow")).then(|| references.library(&WORKFLOWS.standard_library));
    let inputs: Vec<_> = match contract {
        Some(contract) => contract.injected().map(given).collect(),
        None => Invoker::RunRule.default_inputs().iter().map(given).collect(),
    };
    let declared_only = declared.filter(|name| inputs.iter().all(|input| input.name != *name));
    Position {
        label: match rule_type {
            Some(name) if name.starts_with(['A', 'E', 'I', 'O']) => format!("an {name} rule"),
            Some(name) => format!("a {name} rule"),
            None => "a rule with no type".to_owned(),
        },
        rule_type: rule_type.map(SmolStr::from),
        declared_only: declared_only.map(SmolStr::from).collect(),
        inputs,
        borrowed: standard.flatten().iter().map(|library| Arc::new(library.lent.borrowed())).collect(),
        is_closed: contract.is_some_and(|contract| contract.closed),
        borrows_code: contract.is_some_and(|contract| contract.borrows_libraries),
        has_no_type: rule_type.is_none(),
        ..Position::default()
    }
}
