//! An object's XML as one target builds it, read and parsed once for all who ask.

use std::hash::{Hash, Hasher};
use std::ptr;
use std::sync::Arc;

use deployment::ssb::{Target, substitute};
use deployment::{Definition, Layer, Snapshot};
use files::Memo;
use syntax::xml;

/// Each edit of an object leaves its earlier text behind, so only so many texts are kept.
pub(super) const MAX_TEXTS: usize = 1024;

/// The addresses of a definition and a target, which one snapshot keeps.
pub(super) type Place = (usize, usize);

pub(super) fn place(definition: &Definition, target: Option<&Target>) -> Place {
    (ptr::from_ref(definition).addr(), target.map_or(0, |it| ptr::from_ref(it).addr()))
}

pub(super) struct Built {
    pub xml: xml::Kept,
    /// Its text as saved. None when no token gets a value.
    pub saved: Option<String>,
}

#[derive(Default)]
pub(super) struct BuiltObjects(Memo<Place, Option<Arc<Built>>, MAX_TEXTS>);

impl BuiltObjects {
    /// None when it cannot be read. Targets share an object that has no token.
    pub fn get(
        &self,
        snapshot: &Snapshot,
        definition: &Definition,
        target: Option<&Target>,
    ) -> Option<Arc<Built>> {
        self.0.get_or(place(definition, target), || {
            if let Some(target) = target {
                let plain = self.get(snapshot, definition, None)?;
                if !target.has_token_in(plain.xml.text()) {
                    return Some(plain);
                }
            }
            Built::read(snapshot, definition, target).map(Arc::new)
        })
    }
}

impl Built {
    fn read(snapshot: &Snapshot, definition: &Definition, target: Option<&Target>) -> Option<Self> {
        let (mut text, mut saved) = (definition.text().ok()?, None);
        let substituted = target.map(|target| substitute(&text, Some(target)));
        if let Some(substituted) = substituted.filter(|it| it.tokens.iter().any(|token| token.resolved)) {
            saved = Some(std::mem::replace(&mut text, substituted.mapped.text));
        }
        let path = definition.file().disk_path().filter(|_| definition.layer == Layer::Project);
        let stripped = path.and_then(|path| snapshot.project_of(path)?.strip_ids(path, &text));
        Some(Self { xml: xml::Kept::new(stripped.map_or(text, |stripped| stripped.mapped.text)), saved })
    }
}

impl PartialEq for Built {
    fn eq(&self, other: &Self) -> bool {
        self.xml.text() == other.xml.text() && self.saved == other.saved
    }
}

impl Eq for Built {}

impl Hash for Built {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.xml.text().hash(hasher);
    }
}
