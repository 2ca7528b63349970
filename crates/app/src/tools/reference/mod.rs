//! The tools that answer with Markdown read from the install.

mod schema;
mod verify_sql;

use super::Tool;

pub(super) fn tools() -> Vec<Tool> {
    vec![schema::tool(), verify_sql::tool()]
}
