//! The position of a `<Script>` inside another artifact.

use syntax::xml::Element;

use super::{Position, Site, given, libraries_in};
use crate::contracts::Invoker;

pub(super) fn site<'t>(script: Element<'t>, source: Element<'t>) -> Site<'t> {
    let workflow = script.ancestors().find(|ancestor| ancestor.name() == "Workflow");
    let mut libraries = workflow.map_or_else(Vec::new, |workflow| libraries_in(workflow, "RuleLibraries"));
    libraries.extend(libraries_in(script, "Includes"));
    let position = Position {
        label: "a script here".to_owned(),
        inputs: Invoker::Connector.default_inputs().iter().map(given).collect(),
        borrows_code: true,
        libraries,
        ..Position::default()
    };
    Site::in_source(source, position)
}
