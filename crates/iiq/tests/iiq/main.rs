//! The integration tests of the `iiq` crate.

mod contracts;
mod schema;
mod schema_properties;
mod sql;
