//! `serve --http`.

mod issuer;
mod limits;
mod signed_tokens;
mod static_tokens;
mod transport;

use std::process::Command;

use crate::harness::{demo, program};

fn serve(options: &[&str]) -> Command {
    let mut command = program(demo());
    command.arg("serve").args(options);
    command
}
