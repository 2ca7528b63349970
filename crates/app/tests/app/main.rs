//! Tests of the built program, as its users run it.

mod call;
mod database;
mod dtd;
mod generated;
mod harness;
mod http;
mod init;
mod rule_selection;
mod search;
mod settings;
mod stdio;
