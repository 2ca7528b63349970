//! Tests of the built program, as its users run it.

mod call;
mod check;
mod check_index;
mod ci;
mod class_tools;
mod database;
mod dtd;
mod gate;
mod generated;
mod harness;
mod http;
mod init;
mod logging;
mod reference;
mod reference_files;
mod reviews;
mod rule_selection;
mod script_tools;
mod search;
mod settings;
mod stdio;
mod unusual_input;
mod upgrade;
mod usages;
mod workflow_graph;
mod xml_tools;
