//! What has been worked out from the deployment's objects, kept for as long as their text stays the same.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ptr;
use std::sync::{Arc, OnceLock};

use deployment::ssb::{Target, substitute};
use deployment::{Definition, Layer, Snapshot};
use files::Memo;
use smol_str::SmolStr;
use syntax::xml::{self, Element};

use super::deployed::AnyModel;
use super::kept::Kept;
use super::libraries::Loaded;
use super::schemas::Schemas;
use crate::scripts::Outcome;

/// Each edit of an object leaves its earlier text behind, so only so many texts are kept.
const MAX_TEXTS: usize = 1024;

#[derive(Default)]
pub(crate) struct Derived {
    pub(super) libraries: Derivation<Loaded>,
    /// An object's class decides the type of its model.
    pub(super) models: Derivation<AnyModel>,
    pub(super) outcomes: Derivation<Arc<Outcome>>,
    pub(super) schemas: OnceLock<Schemas>,
    pub(super) kept: Kept,
    digests: Memo<Place, Option<u64>>,
}

/// The addresses of a definition and a target, which one snapshot keeps.
type Place = (usize, usize);

#[derive(Default)]
pub(super) struct Derivation<V> {
    /// This spares reading the file.
    by_place: Memo<Place, V>,
    by_content: Arc<Memo<Content, V, MAX_TEXTS>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Content {
    key: SmolStr,
    built: Arc<str>,
    /// None when no token gets a value.
    saved: Option<Arc<str>>,
}

/// `saved`, the text of `definition`, as `target` builds it.
pub(super) fn built(
    snapshot: &Snapshot,
    definition: &Definition,
    saved: &str,
    target: Option<&Target>,
) -> String {
    let text = substitute(saved, target).mapped.text;
    let path = definition.file().disk_path().filter(|_| definition.layer == Layer::Project);
    let stripped = path.and_then(|path| snapshot.project_of(path)?.strip_ids(path, &text));
    stripped.map_or(text, |stripped| stripped.mapped.text)
}

fn place(definition: &Definition, target: Option<&Target>) -> Place {
    (ptr::from_ref(definition).addr(), target.map_or(0, |it| ptr::from_ref(it).addr()))
}

impl Derived {
    /// Equal for two targets that build the same text of the object.
    pub(super) fn digest(
        &self,
        snapshot: &Snapshot,
        definition: &Definition,
        target: Option<&Target>,
    ) -> Option<u64> {
        self.digests.get_or(place(definition, target), || {
            let text = built(snapshot, definition, &definition.text().ok()?, target);
            Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(text))
        })
    }

    /// For a later snapshot with the same classes.
    pub(crate) fn carried_over(&self) -> Self {
        Self {
            libraries: self.libraries.carried_over(),
            models: self.models.carried_over(),
            outcomes: self.outcomes.carried_over(),
            schemas: OnceLock::new(),
            kept: Kept::default(),
            digests: Memo::default(),
        }
    }
}

impl<V: Clone + Default> Derivation<V> {
    /// `derive` gets the object as the target builds it, and its text as saved where that differs. An object
    /// that cannot be read gives the default.
    pub(super) fn of(
        &self,
        snapshot: &Snapshot,
        key: &str,
        definition: &Definition,
        target: Option<&Target>,
        derive: impl FnOnce(Element<'_>, Option<&str>) -> V,
    ) -> V {
        self.by_place.get_or(place(definition, target), || {
            let Ok(saved) = definition.text() else { return V::default() };
            let built: Arc<str> = built(snapshot, definition, &saved, target).into();
            let has_values = substitute(&saved, target).tokens.iter().any(|token| token.resolved);
            let saved = has_values.then(|| Arc::<str>::from(saved));
            let content = Content { key: key.into(), built: built.clone(), saved: saved.clone() };
            self.by_content.get_or(content, || {
                xml::parse(&built).map(|tree| derive(tree.root(), saved.as_deref())).unwrap_or_default()
            })
        })
    }

    fn carried_over(&self) -> Self {
        Self { by_place: Memo::default(), by_content: self.by_content.clone() }
    }
}
