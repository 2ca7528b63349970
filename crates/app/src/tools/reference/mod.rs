//! The tools that answer with Markdown read from the install.

use super::Tool;

pub(super) fn tools() -> Vec<Tool> {
    Vec::new()
}
