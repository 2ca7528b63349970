//! Compares every class of a Javadoc folder or jar with its bytecode: header, nested classes, and public
//! and protected members with their generics, exceptions and deprecation.
//!
//! Usage: `cargo run --example javadoc_agreement -- JAVADOC JAR`

#[path = "../tests/java/javadoc/agreement.rs"]
mod agreement;

use std::error::Error;
use std::process::ExitCode;

use files::{File, Folder};
use java::Classpath;
use java::javadoc::Javadoc;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let [javadoc, jar] = <[String; 2]>::try_from(std::env::args().skip(1).collect::<Vec<_>>())
        .map_err(|_| "usage: javadoc_agreement JAVADOC JAR")?;
    let javadoc = Javadoc::open(Folder::open(javadoc)?)?;
    let classpath = Classpath::builder().jar(File::on_disk(jar), "lib").build();
    let names = javadoc.class_names()?;
    let (mut declarations, mut differences) = (0, 0);
    for name in &names {
        let class = javadoc.class(name)?.ok_or_else(|| format!("{name} is listed but was not read"))?;
        declarations += agreement::declarations(&class).len();
        for difference in agreement::differences(&class, &classpath) {
            println!("{name}: {difference}");
            differences += 1;
        }
    }
    println!(
        "{}: {} classes, {declarations} declarations, {differences} differences",
        javadoc.folder(),
        names.len()
    );
    Ok(if differences == 0 && !names.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
