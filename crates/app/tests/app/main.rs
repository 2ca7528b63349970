//! Tests of the built program, as its users run it.

mod call;
mod generated;
mod harness;
mod settings;
mod stdio;
