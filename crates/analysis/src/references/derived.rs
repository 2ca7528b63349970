//! What has been worked out from the deployment's objects, kept for as long as their text stays the same.

use std::ptr;
use std::sync::Arc;

use deployment::Definition;
use deployment::artifact::workflow::Interface;
use deployment::ssb::{Target, substitute};
use files::Memo;
use smol_str::SmolStr;
use syntax::xml::{self, Element};

use super::attributes::ConfiguredAttribute;
use super::libraries::Loaded;

/// Each edit of an object leaves its earlier text behind, so only so many texts are kept.
const MAX_TEXTS: usize = 1024;

#[derive(Default)]
pub(crate) struct Derived {
    pub(super) libraries: Derivation<Loaded>,
    pub(super) workflows: Derivation<Option<Arc<Interface>>>,
    pub(super) attributes: Derivation<Arc<[ConfiguredAttribute]>>,
}

#[derive(Default)]
pub(super) struct Derivation<V> {
    /// By the addresses of a definition and a target, which one snapshot keeps. This spares reading the file.
    by_place: Memo<(usize, usize), V>,
    by_content: Arc<Memo<Content, V, MAX_TEXTS>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Content {
    key: SmolStr,
    built: Arc<str>,
    /// None when the build changes nothing.
    saved: Option<Arc<str>>,
}

impl Derived {
    /// For a later snapshot with the same classes.
    pub(crate) fn carried_over(&self) -> Self {
        Self {
            libraries: self.libraries.carried_over(),
            workflows: self.workflows.carried_over(),
            attributes: self.attributes.carried_over(),
        }
    }
}

impl<V: Clone + Default> Derivation<V> {
    /// `derive` gets the object as the target builds it, and its text as saved where that differs. An object
    /// that cannot be read gives the default.
    pub(super) fn of(
        &self,
        key: &str,
        definition: &Definition,
        target: Option<&Target>,
        derive: impl FnOnce(Element<'_>, Option<&str>) -> V,
    ) -> V {
        let place = (ptr::from_ref(definition).addr(), target.map_or(0, |it| ptr::from_ref(it).addr()));
        self.by_place.get_or(place, || {
            let Ok(saved) = definition.text() else { return V::default() };
            let built: Arc<str> = substitute(&saved, target).mapped.text.into();
            let saved = (*saved != *built).then(|| Arc::<str>::from(saved));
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
