//! The objects that a document can refer to: its own first, then the project's, export's and vendor's.

use std::cell::RefCell;
use std::sync::Arc;

use deployment::artifact::workflow::Interface;
use deployment::artifact::{Object, Role};
use deployment::ssb::{Target, has_token, substitute};
use deployment::{Definition, ObjectLookup};
use files::Memo;
use rustc_hash::FxHashMap;
use syntax::suggest::Budget;
use syntax::xml::{self, Element};

use super::libraries::{self, Loaded};
use crate::Analyzer;

pub(crate) struct References<'a> {
    snapshot: &'a Analyzer,
    /// By class, and by both name and id.
    bundled: FxHashMap<(&'a str, &'a str), Element<'a>>,
    target: Option<&'a Target>,
    /// For every suggestion in the document.
    pub budget: Budget,
    libraries: RefCell<FxHashMap<String, Loaded>>,
}

impl<'a> References<'a> {
    pub(crate) fn new(snapshot: &'a Analyzer, objects: &[Object<'a>], target: Option<&'a Target>) -> Self {
        let keyed = objects.iter().filter(|object| object.role == Role::Whole).flat_map(|&object| {
            let keys = ["name", "id"].into_iter().filter_map(move |key| object.attribute(key));
            keys.map(move |key| ((object.class(), key), object.element))
        });
        Self {
            snapshot,
            bundled: keyed.collect(),
            target,
            budget: Budget::default(),
            libraries: RefCell::default(),
        }
    }

    /// None when the document itself defines the object. `class` is a simple or a qualified name.
    pub fn outside(&self, class: &str, key: &str) -> Option<ObjectLookup<'a>> {
        self.in_bundle(class, key).is_none().then(|| self.snapshot.objects().resolve(class, key))
    }

    /// The names nearest to one that does not resolve, unless suggestions are switched off.
    pub fn suggestions(&self, class: &str, name: &str) -> Vec<&'a str> {
        if !self.snapshot.sources().suggestions {
            return Vec::new();
        }
        let siblings = self.bundled.values().filter(|object| object.name() == java::simple_name_of(class));
        let siblings = siblings.filter_map(|object| object.attribute("name"));
        self.budget.nearest(name, || self.snapshot.objects().names(class).into_iter().chain(siblings), 3)
    }

    /// What a rule leaves in the interpreter for the script that loads it.
    pub fn library(&self, key: &str) -> Loaded {
        if let Some(loaded) = self.libraries.borrow().get(key) {
            return loaded.clone();
        }
        let load = |rule: Element<'_>| libraries::load(self.snapshot, key, rule);
        let loaded = self.load(&self.snapshot.libraries, "Rule", key, load);
        self.libraries.borrow_mut().insert(key.to_owned(), loaded.clone());
        loaded
    }

    /// Whether the rule exists, and BeanShell certainly cannot parse it.
    pub fn is_broken_library(&self, key: &str) -> bool {
        if self.library(key).is_some() {
            return false;
        } else if let Some(rule) = self.in_bundle("Rule", key) {
            return libraries::is_broken(rule);
        }
        self.snapshot.objects().get("Rule", key).is_some_and(|definition| {
            let judge = || self.read(definition, libraries::is_broken).unwrap_or_default();
            self.snapshot.broken_libraries.get_or(self.place_of(definition), judge)
        })
    }

    /// None for a rule that is not found, or whose type is absent or a token.
    pub fn rule_type(&self, key: &str) -> Option<&'a str> {
        let rule_type = match self.in_bundle("Rule", key) {
            Some(rule) => rule.attribute("type"),
            None => self.snapshot.objects().get("Rule", key)?.kind.as_deref(),
        };
        rule_type.filter(|rule_type| !has_token(rule_type))
    }

    /// Empty when there is no target.
    pub fn target_name(&self) -> &str {
        self.target.map_or("", Target::name)
    }

    /// Keys what is worked out from a definition.
    fn place_of(&self, definition: &Definition) -> String {
        format!("{definition} {} {}", definition.range.start, self.target_name())
    }

    pub fn workflow(&self, key: &str) -> Option<Arc<Interface>> {
        self.load(&self.snapshot.workflows, "Workflow", key, |it| Some(Arc::new(Interface::of(it))))
    }

    fn load<T>(
        &self,
        cache: &Memo<String, Option<Arc<T>>>,
        class: &str,
        key: &str,
        load: impl FnOnce(Element<'_>) -> Option<Arc<T>>,
    ) -> Option<Arc<T>> {
        if let Some(object) = self.in_bundle(class, key) {
            return load(object);
        }
        let definition = self.snapshot.objects().get(class, key)?;
        cache.get_or(self.place_of(definition), || self.read(definition, load).flatten())
    }

    fn in_bundle(&self, class: &str, key: &str) -> Option<Element<'a>> {
        self.bundled.get(&(java::simple_name_of(class), key)).copied()
    }

    /// Hands over a definition as this target builds it. None when it cannot be read.
    pub fn read<T>(&self, definition: &Definition, use_it: impl FnOnce(Element<'_>) -> T) -> Option<T> {
        let text = substitute(&definition.text().ok()?, self.target).mapped.text;
        xml::parse(&text).ok().map(|tree| use_it(tree.root()))
    }
}
