//! The tools that answer with a verdict, in the envelope.

mod callers;
mod check_project;
mod classes;
mod find_usages;
mod gate;
mod grounding_status;
mod reviews;
mod rule_catalog;
mod rule_signature;
mod scripts;
mod upgrade_impact;
mod verify_artifact;
mod verify_rule_artifact;
mod view;
mod workflow_graph;
mod xml;

use super::Tool;

pub(super) fn tools() -> Vec<Tool> {
    let mut tools = vec![
        grounding_status::tool(),
        verify_rule_artifact::tool(),
        verify_artifact::tool(),
        check_project::tool(),
        rule_catalog::tool(),
        rule_signature::tool(),
    ];
    tools.push(workflow_graph::tool());
    tools.extend(classes::tools());
    tools.extend([find_usages::tool(), upgrade_impact::tool()]);
    tools.extend(xml::tools());
    tools.extend(scripts::tools());
    tools.extend([reviews::best_practices(), reviews::security(), reviews::performance()]);
    tools
}
