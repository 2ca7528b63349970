//! The tools that answer with a verdict, in the envelope.

mod grounding_status;

use super::Tool;

pub(super) fn tools() -> Vec<Tool> {
    vec![grounding_status::tool()]
}
