//! Temporary folders and archives, filled from text or from the demo's stand-in install.

use std::path::{Path, PathBuf};

use deployment::{ObjectLookup, Snapshot, Sources};
use files::Folder;

use crate::writing;

pub type Entries = Vec<(String, Vec<u8>)>;

pub struct Fixture(tempfile::TempDir);

impl Fixture {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("dossier été ").tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let fixture = Self::new();
        files.iter().for_each(|(path, text)| drop(fixture.write(path, text)));
        fixture
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().components().chain(Path::new(relative).components()).collect()
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> PathBuf {
        writing::write(self.0.path(), relative, content.as_ref());
        self.path(relative)
    }

    /// Copies the demo's install, less its Javadoc.
    pub fn install(&self, relative: &str) -> PathBuf {
        for (name, bytes) in demo_entries(|name| !name.starts_with("doc/")) {
            self.write(&format!("{relative}/{name}"), bytes);
        }
        self.path(relative)
    }

    /// Takes the folders `iiq`, `export` and `project` where they exist.
    pub fn sources(&self) -> Sources {
        let folder = |name| Some(self.path(name)).filter(|path| path.exists());
        Sources {
            iiq: folder("iiq"),
            export: folder("export").into_iter().collect(),
            project: folder("project").into_iter().collect(),
            ..Sources::default()
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.sources())
    }
}

pub fn demo_install() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/demo/install")
}

pub fn demo_entries(wanted: impl Fn(&str) -> bool) -> Entries {
    let files = Folder::on_disk(demo_install()).walk().unwrap();
    files
        .into_iter()
        .filter(|(name, _)| wanted(name))
        .map(|(name, file)| (name, file.read().unwrap()))
        .collect()
}

pub fn entries(files: &[(&str, &str)]) -> Entries {
    files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
}

pub fn zip(entries: &Entries) -> Vec<u8> {
    let entries: Vec<_> = entries.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect();
    writing::zip(&entries, false)
}

pub fn on_install(path: PathBuf) -> Snapshot {
    let sources = Sources { iiq: Some(path), ..Sources::default() };
    sources.validate().unwrap();
    Snapshot::new(sources)
}

/// A resolution in a few words: the layer that confirms it, the doubt, `Absent`, or what is unknown.
pub fn resolve(snapshot: &Snapshot, class: &str, name: &str) -> String {
    match snapshot.objects().resolve(class, name) {
        ObjectLookup::Found(definition) => format!("{:?}", definition.layer),
        ObjectLookup::Doubtful(_, doubt) => format!("{doubt:?}"),
        ObjectLookup::Absent => "Absent".to_owned(),
        ObjectLookup::Unknown(why) => format!("{why:?}").split('(').next().unwrap().to_owned(),
    }
}
