//! The integration tests of the `database` crate.

mod schema;
mod schema_properties;
mod sql;
