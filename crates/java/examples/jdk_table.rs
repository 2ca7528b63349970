//! Rebuilds the embedded JDK table from a JDK 25:
//!
//! ```text
//! cargo run --example jdk_table -- "$JAVA_HOME/lib/ct.sym" crates/java/data/jdk.bin
//! ```

use std::error::Error;
use std::{env, fs};

use files::Folder;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [ct_sym, output] = &arguments[..] else { return Err("usage: jdk_table CT_SYM OUTPUT".into()) };
    let table = java::build_jdk_table(&Folder::open(ct_sym)?)?;
    fs::write(output, &table)?;
    println!("wrote {} bytes", table.len());
    Ok(())
}
