//! The tools that answer with a verdict, in the envelope.

mod gate;
mod grounding_status;
mod reviews;
mod rule_catalog;
mod rule_signature;
mod verify_rule_artifact;

use super::Tool;

pub(super) fn tools() -> Vec<Tool> {
    vec![
        grounding_status::tool(),
        verify_rule_artifact::tool(),
        rule_catalog::tool(),
        rule_signature::tool(),
        reviews::best_practices(),
        reviews::security(),
        reviews::performance(),
    ]
}
