//! Tests of the syntax crate.

mod beanshell;
mod markup;
mod secrets;
