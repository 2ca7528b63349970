//! The position of a Rule's script: the inputs of its type, its signature and its libraries.

use deployment::artifact::libraries_in;
use deployment::contracts::{Contract, Invoker};
use deployment::{BareScript, Snapshot};
use smol_str::SmolStr;
use syntax::xml::Element;

use super::Position;
use crate::scripts::given;

pub(super) fn of_rule(snapshot: &Snapshot, rule: Element<'_>) -> Position {
    let inputs = rule.child("Signature").and_then(|signature| signature.child("Inputs"));
    let declared = inputs.into_iter().flat_map(Element::children).filter_map(|input| input.attribute("name"));
    Position { libraries: libraries_in(rule), ..position(snapshot, rule.attribute("type"), declared) }
}

pub(crate) fn of_bare_script(snapshot: &Snapshot, script: &BareScript) -> Position {
    position(snapshot, script.rule_type.as_deref(), script.declared_inputs.iter().map(String::as_str))
}

fn contract<'s>(snapshot: &'s Snapshot, rule_type: Option<&str>) -> Option<&'s Contract> {
    snapshot.contracts().get(rule_type?)
}

fn position<'d>(
    snapshot: &Snapshot,
    rule_type: Option<&str>,
    declared: impl Iterator<Item = &'d str>,
) -> Position {
    let contract = contract(snapshot, rule_type);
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
        is_closed: contract.is_some_and(|contract| contract.closed),
        borrows_code: contract.is_some_and(|contract| contract.borrows_libraries),
        has_no_type: rule_type.is_none(),
        ..Position::default()
    }
}
