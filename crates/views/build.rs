//! Rebuilds when a file is added to a folder that the library embeds.

fn main() {
    println!("cargo::rerun-if-changed=patterns");
}
