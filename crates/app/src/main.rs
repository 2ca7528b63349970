//! The `iiq-ground` command.

fn main() {}
