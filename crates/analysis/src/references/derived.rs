//! What has been worked out from the deployment's objects, kept for as long as their text stays the same.

use std::sync::{Arc, OnceLock};

use deployment::ssb::Target;
use deployment::{Definition, Snapshot};
use files::Memo;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::built::{Built, BuiltObjects, MAX_TEXTS, Place, place};
use super::deployed::{AnyModel, MergedObjects};
use super::kept::Kept;
use super::libraries::Loaded;
use super::schemas::Schemas;
use super::studies::SharedStudies;
use crate::scripts::Outcome;

#[derive(Default)]
pub(crate) struct Derived {
    pub(super) libraries: Derivation<Loaded>,
    /// An object's class decides the type of its model.
    pub(super) models: Derivation<AnyModel>,
    pub(super) outcomes: Derivation<Arc<Outcome>>,
    pub(super) schemas: OnceLock<Schemas>,
    pub(super) kept: Kept,
    pub(super) built: BuiltObjects,
    pub(super) studies: SharedStudies,
    pub(super) merged: MergedObjects,
}

#[derive(Default)]
pub(super) struct Derivation<V> {
    /// This spares reading the file.
    by_place: Memo<Place, V>,
    /// With the name or id that it was asked for by.
    by_content: Arc<Memo<(SmolStr, Arc<Built>), V, MAX_TEXTS>>,
}

impl Derived {
    /// For a later snapshot with the same classes.
    pub(crate) fn carried_over(&self) -> Self {
        Self {
            libraries: self.libraries.carried_over(),
            models: self.models.carried_over(),
            outcomes: self.outcomes.carried_over(),
            ..Self::default()
        }
    }

    /// `derive` gets the object as the target builds it, and its text as saved where that differs. An object
    /// that cannot be read gives the default.
    pub(super) fn of<V: Clone + Default>(
        &self,
        kept: &Derivation<V>,
        snapshot: &Snapshot,
        key: &str,
        definition: &Definition,
        target: Option<&Target>,
        derive: impl FnOnce(Element<'_>, Option<&str>) -> V,
    ) -> V {
        kept.by_place.get_or(place(definition, target), || {
            let Some(built) = self.built.get(snapshot, definition, target) else { return V::default() };
            kept.by_content.get_or((key.into(), built.clone()), || {
                built.xml.tree().map(|tree| derive(tree.root(), built.saved.as_deref())).unwrap_or_default()
            })
        })
    }
}

impl<V> Derivation<V> {
    fn carried_over(&self) -> Self {
        Self { by_place: Memo::default(), by_content: self.by_content.clone() }
    }
}
