//! Turns the tables of facts into JSON, which a short run reads several times faster than TOML.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const TABLES: &str = "src/facts/data";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={TABLES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    for entry in fs::read_dir(TABLES)? {
        let name = entry?.file_name();
        let path = PathBuf::from(TABLES).join(&name);
        if path.extension().is_some_and(|it| it == "toml") {
            let table: toml::Table =
                fs::read_to_string(&path)?.parse().map_err(|error| format!("{}: {error}", path.display()))?;
            fs::write(out.join(name).with_extension("json"), serde_json::to_vec(&table)?)?;
        }
    }
    Ok(())
}
