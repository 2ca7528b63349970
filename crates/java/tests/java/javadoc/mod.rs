//! The Javadoc reader, on the pages that JDK 8, 11, 17 and 25 write for `fixtures/javadoc/src`.

mod agreement;
mod bad_input;
mod classes;
mod prose;

use files::Folder;
use java::javadoc::{Docs, Javadoc};
use java::{Class, Method};

const LAYOUTS: [&str; 4] = ["jdk8", "jdk11", "jdk17", "jdk25"];

fn fixture(name: &str) -> String {
    format!("{}/tests/java/fixtures/javadoc/{name}.jar", env!("CARGO_MANIFEST_DIR"))
}

fn open(layout: &str) -> Javadoc {
    Javadoc::open(Folder::open(fixture(layout)).unwrap()).unwrap()
}

fn docs(layout: &str, class: &str) -> Docs {
    open(layout).docs(class).unwrap().unwrap()
}

fn method<'a>(class: &'a Class, name: &str, arity: usize) -> &'a Method {
    class.methods.iter().find(|method| method.name == name && method.params.len() == arity).unwrap()
}
