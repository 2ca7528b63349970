//! The integration tests of the `iiq` crate.

mod contracts;
mod demo;
mod grounding;
mod interpreter_cases;
mod limits;
mod pages;
mod reviews;
mod schema;
mod schema_properties;
mod sql;
