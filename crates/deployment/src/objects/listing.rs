//! The objects and includes of a file, in a form that is kept between runs.

use std::ops::Range;
use std::sync::Arc;

use files::WatchedFile;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::contents::FileObjects;
use crate::definition::{Definition, Layer};

#[derive(Serialize, Deserialize)]
pub(super) struct Listing {
    objects: Vec<Listed>,
    includes: Vec<SmolStr>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Listed {
    class: SmolStr,
    name: Option<SmolStr>,
    id: Option<SmolStr>,
    kind: Option<SmolStr>,
    merge: bool,
    workgroup: bool,
    range: Range<u64>,
    line: u32,
}

impl Listing {
    /// None for a file that could not be read to its end.
    pub(super) fn of(file: FileObjects) -> Option<Self> {
        let listed = |Definition { class, name, id, kind, merge, workgroup, range, line, .. }| Listed {
            class,
            name,
            id,
            kind,
            merge,
            workgroup,
            range,
            line,
        };
        let objects = file.definitions.into_iter().map(listed).collect();
        file.problem.is_none().then_some(Self { objects, includes: file.includes })
    }

    pub(super) fn objects_in(&self, file: &Arc<WatchedFile>, layer: Layer) -> FileObjects {
        let defined = |Listed { class, name, id, kind, merge, workgroup, range, line }| {
            let (imported, builds, source) = (true, Box::default(), file.clone());
            Definition {
                class,
                name,
                id,
                kind,
                layer,
                merge,
                workgroup,
                imported,
                range,
                line,
                builds,
                source,
            }
        };
        let definitions = self.objects.iter().cloned().map(defined).collect();
        FileObjects { definitions, includes: self.includes.clone(), ..FileObjects::default() }
    }
}
