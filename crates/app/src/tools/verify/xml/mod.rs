//! The tools that take XML, or ask about the DTD.

mod element;
mod verify_references;
mod verify_xml;

use crate::tools::Tool;

pub(super) fn tools() -> Vec<Tool> {
    vec![element::schema_for(), element::attributes(), verify_xml::tool(), verify_references::tool()]
}
