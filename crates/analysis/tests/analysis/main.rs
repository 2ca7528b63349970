//! The integration tests of the `analysis` crate.

mod demo;
mod edits;
mod interpreter_cases;
mod limits;
mod model;
mod names;
mod pages;
mod reviews;
mod templates;
mod vendor;
