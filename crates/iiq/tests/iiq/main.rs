//! The integration tests of the `iiq` crate.

mod contracts;
mod grounding;
mod schema;
mod schema_properties;
mod sql;
mod demo;
mod interpreter_cases;
mod pages;
