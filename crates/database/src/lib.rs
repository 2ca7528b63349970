//! Database schemas as DDL scripts define them, and SQL checked against them. Knows nothing of XML or scripts.

pub mod schema;
pub mod sql;
