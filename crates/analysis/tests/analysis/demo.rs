//! The demo install, on which most tests stand.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use analysis::Analyzer;
use deployment::Sources;

pub fn repository() -> PathBuf {
    files::absolute(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
}

pub fn optional_reviews() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/optional.reviews.toml")
}

pub fn snapshot() -> &'static Analyzer {
    static SNAPSHOT: LazyLock<Analyzer> = LazyLock::new(|| {
        let demo = repository().join("examples/demo");
        Analyzer::new(Sources {
            iiq: Some(demo.join("install")),
            export: vec![demo.join("export")],
            project: vec![demo.join("config")],
            reviews: Some(optional_reviews()),
            ..Sources::default()
        })
    });
    &SNAPSHOT
}
