//! The objects that a document can refer to: its own first, then the project's, export's and vendor's.
//!
//! They are read as one target builds them. Every lookup goes through `objects_named`, and every reading
//! through `derive_from`, `read` or `ask`, which is how the [`Cohort`] learns where the targets differ.

mod built;
mod callers;
mod cohort;
mod deployed;
mod derived;
mod kept;
mod libraries;
mod name_set;
mod properties;
mod queries;
mod schemas;
mod studies;
mod token_values;
mod vocabulary;

use std::cell::{LazyCell, OnceCell, RefCell};
use std::path::Path;
use std::sync::Arc;

use deployment::artifact::{Object, Role};
use deployment::model::Interface;
use deployment::ssb::has_token;
use deployment::{Definition, Layer, ObjectLookup, Objects, Snapshot};
use rustc_hash::FxHashMap;
use syntax::suggest::{Budget, Lexicon};
use syntax::xml::Element;

pub(crate) use cohort::Cohort;
pub use deployed::Deployment;
use deployed::{OwnObjects, read_as};
pub(crate) use derived::Derived;
use libraries::Loaded;
pub(crate) use libraries::RuleLibrary;
pub use properties::{Certainty, Followed, Obstacle, Reader, Reason};
pub(crate) use queries::Fault;
pub(crate) use studies::Found;
use studies::OwnStudies;
pub(crate) use token_values::TokenValues;
use vocabulary::Vocabularies;
pub(crate) use vocabulary::is_identityiq;

const MAX_COPIES: usize = 16;

pub(crate) struct References<'a> {
    pub snapshot: &'a Snapshot,
    derived: &'a Derived,
    /// By class, and by both name and id.
    bundled: FxHashMap<(&'a str, &'a str), Element<'a>>,
    /// The same objects' names, by class.
    bundled_names: OnceCell<FxHashMap<String, Lexicon>>,
    own: OwnObjects<'a>,
    cohort: &'a Cohort<'a>,
    /// The document's text before its tokens got their values, when it has any.
    saved: Option<&'a str>,
    /// For every suggestion in the document.
    pub budget: Budget,
    libraries: RefCell<FxHashMap<String, Loaded>>,
    vocabularies: Vocabularies,
    studies: OwnStudies,
}

impl<'a> References<'a> {
    pub(crate) fn new(
        snapshot: &'a Snapshot,
        derived: &'a Derived,
        path: &'a Path,
        objects: &[Object<'a>],
        cohort: &'a Cohort<'a>,
        saved: Option<&'a str>,
    ) -> Self {
        let keyed = objects.iter().filter(|object| object.role == Role::Whole).flat_map(|&object| {
            let keys = ["name", "id"].into_iter().filter_map(move |key| object.attribute(key));
            keys.map(move |key| ((object.class(), key), object.element))
        });
        Self {
            snapshot,
            derived,
            bundled: keyed.collect(),
            bundled_names: OnceCell::new(),
            own: OwnObjects::new(path, objects),
            cohort,
            saved,
            budget: Budget::default(),
            libraries: RefCell::default(),
            vocabularies: Vocabularies::default(),
            studies: OwnStudies::default(),
        }
    }

    /// None when the document itself defines the object. `class` is a simple or a qualified name.
    pub fn outside(&self, class: &str, key: &str) -> Option<ObjectLookup<'a>> {
        self.in_bundle(class, key).is_none().then(|| self.objects_named(class, key).resolve(class, key))
    }

    /// The deployment's objects, to be asked about this one name or id.
    pub fn objects_named(&self, class: &str, key: &str) -> Objects<'a> {
        let objects = self.snapshot.objects().built_for(self.cohort.target());
        self.cohort.retain(|other| objects.agrees_with(objects.built_for(Some(other)), class, key));
        objects
    }

    /// [`Snapshot::nearest_objects`], with the objects of this document among the candidates.
    pub fn suggestions(&self, class: &str, name: &str) -> Vec<String> {
        let by_class = self.bundled_names.get_or_init(|| {
            let mut by_class = FxHashMap::<_, Vec<_>>::default();
            for object in self.bundled.values() {
                by_class.entry(object.name()).or_default().extend(object.attribute("name"));
            }
            by_class.into_iter().map(|(class, names)| (class.to_owned(), Lexicon::from_iter(names))).collect()
        });
        let siblings = by_class.get(java::simple_name_of(class)).into_iter().flat_map(|it| it.around(name));
        self.snapshot.nearest_objects(class, name, siblings, &self.budget)
    }

    /// None when the rule cannot be found or read, does not parse, or has copies that declare different things.
    pub fn library(&self, key: &str) -> Option<Arc<RuleLibrary>> {
        match self.loaded(key) {
            Loaded::Usable(library) => Some(library),
            Loaded::Broken | Loaded::Unknown => None,
        }
    }

    /// Whether the rule exists, and BeanShell certainly cannot parse it.
    pub fn is_broken_library(&self, key: &str) -> bool {
        matches!(self.loaded(key), Loaded::Broken)
    }

    fn loaded(&self, key: &str) -> Loaded {
        if let Some(loaded) = self.libraries.borrow().get(key) {
            return loaded.clone();
        }
        let load = |rule: Element<'_>, saved: Option<&str>| libraries::load(self.snapshot, key, rule, saved);
        let mut loaded = self.derive(&self.derived.libraries, "Rule", key, load);
        // The order of import decides which of several copies runs.
        if let Loaded::Usable(library) = &loaded
            && self.in_bundle("Rule", key).is_none()
        {
            let mut copies = self.objects_named("Rule", key).definitions(Layer::Project, "Rule", key);
            copies.retain(|it| it.imported && !it.merge);
            let differs = |copy| match self.derive_from(&self.derived.libraries, key, copy, load) {
                Loaded::Usable(other) => other.outline != library.outline,
                Loaded::Broken | Loaded::Unknown => true,
            };
            if copies.len() > 1 && copies.into_iter().take(MAX_COPIES).any(differs) {
                loaded = Loaded::Unknown;
            }
        }
        self.libraries.borrow_mut().insert(key.to_owned(), loaded.clone());
        loaded
    }

    /// None for an object that is not found, or whose type is absent or a token.
    pub fn type_of(&self, class: &str, key: &str) -> Option<&'a str> {
        let ty = match self.in_bundle(class, key) {
            Some(object) => object.attribute("type"),
            None => self.objects_named(class, key).get(class, key)?.kind.as_deref(),
        };
        ty.filter(|ty| !has_token(ty))
    }

    pub fn workflow(&self, key: &str) -> Option<Arc<Interface>> {
        self.derive(&self.derived.models, "Workflow", key, read_as::<Interface>)?.downcast().ok()
    }

    fn derive<V: Clone + Default>(
        &self,
        kept: &derived::Derivation<V>,
        class: &str,
        key: &str,
        derive: impl FnOnce(Element<'_>, Option<&str>) -> V,
    ) -> V {
        if let Some(object) = self.in_bundle(class, key) {
            return derive(object, self.saved);
        }
        let definition = self.objects_named(class, key).get(class, key);
        definition.map(|definition| self.derive_from(kept, key, definition, derive)).unwrap_or_default()
    }

    fn derive_from<V: Clone + Default>(
        &self,
        kept: &derived::Derivation<V>,
        key: &str,
        definition: &Definition,
        derive: impl FnOnce(Element<'_>, Option<&str>) -> V,
    ) -> V {
        self.depend_on(definition);
        self.derived.of(kept, self.snapshot, key, definition, self.cohort.target(), derive)
    }

    fn depend_on(&self, definition: &Definition) {
        let built = |target| self.derived.built.get(self.snapshot, definition, target);
        let own = LazyCell::new(|| built(self.cohort.target()));
        self.cohort.retain(|other| built(Some(other)) == *own);
    }

    fn in_bundle(&self, class: &str, key: &str) -> Option<Element<'a>> {
        self.bundled.get(&(java::simple_name_of(class), key)).copied()
    }

    /// Hands over a definition as this target builds it. None when it cannot be read.
    pub fn read<T>(&self, definition: &Definition, use_it: impl FnOnce(Found<'_>) -> T) -> Option<T> {
        self.depend_on(definition);
        let built = self.derived.built.get(self.snapshot, definition, self.cohort.target())?;
        built.xml.tree().map(|tree| use_it(Found { element: tree.root(), saved: Some(definition) }))
    }
}
