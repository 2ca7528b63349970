//! Tests of the built program, as its users run it.

mod call;
mod database;
mod generated;
mod harness;
mod rule_selection;
mod search;
mod settings;
mod stdio;
