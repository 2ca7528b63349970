//! The fixture jars.

use std::path::{Path, PathBuf};

use files::{File, Folder};
use java::{Class, Classpath, ClasspathBuilder};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java/fixtures").join(name)
}

pub fn jar_bytes(name: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("bytecode/{name}.jar"))).unwrap()
}

pub fn class_bytes(path: &str) -> Vec<u8> {
    Folder::open(fixture("bytecode/zoo.jar")).unwrap().file(path).read().unwrap()
}

/// Every fixture jar, in a group of its own name.
pub fn zoo_sources() -> ClasspathBuilder {
    let mut builder = Classpath::builder();
    for name in ["zoo", "farm", "library", "jaxb"] {
        builder.jar(File::on_disk(fixture(&format!("bytecode/{name}.jar"))), name);
    }
    builder
}

pub fn zoo() -> Classpath {
    zoo_sources().build()
}

pub fn class<'c>(classpath: &'c Classpath, name: &str) -> &'c Class {
    classpath.class(name).found().unwrap_or_else(|| panic!("{name} is not found"))
}
