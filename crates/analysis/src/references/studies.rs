//! What is worked out from one object, once for all the documents that ask. A workflow may name thousands of rules,
//! and each of them asks what it is given there.

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::ptr;
use std::sync::Arc;

use deployment::Definition;
use deployment::artifact::CALLED_CLASSES;
use deployment::ssb::Target;
use files::Memo;
use rustc_hash::FxHashMap;
use syntax::xml::{Element, ElementId};

use super::kept::Shared;
use super::{Cohort, References};

/// An element of the document under check, or of a saved object.
#[derive(Clone, Copy)]
pub(crate) struct Found<'t> {
    pub element: Element<'t>,
    pub(super) saved: Option<&'t Definition>,
}

impl<'t> Found<'t> {
    pub fn own(element: Element<'t>) -> Self {
        Self { element, saved: None }
    }

    /// Another element of the same object.
    pub fn other(self, id: ElementId) -> Self {
        Self { element: self.element.other(id), ..self }
    }
}

/// The type of the answer, the address of the definition, and the element.
type Topic = (TypeId, Option<usize>, ElementId);

/// Their addresses.
type Targets = Vec<usize>;

/// By topic and the targets that ask. Each answer comes with the targets that it holds for.
#[derive(Default)]
pub(super) struct SharedStudies(Memo<(Topic, Targets), (Shared, Targets)>);

#[derive(Default)]
pub(super) struct OwnStudies {
    answers: RefCell<FxHashMap<Topic, Shared>>,
    is_as_saved: OnceCell<bool>,
}

fn address(target: &Target) -> usize {
    ptr::from_ref(target).addr()
}

impl References<'_> {
    /// The type of the answer decides what `work_out` does. It reads other objects only through the references
    /// that it is given, and never asks for its own answer.
    pub fn study<V: Any + Send + Sync>(
        &self,
        of: Found<'_>,
        work_out: impl Fn(&References<'_>) -> V,
    ) -> Arc<V> {
        let topic = (TypeId::of::<V>(), of.saved.map(|it| ptr::from_ref(it).addr()), of.element.id());
        let known = self.studies.answers.borrow().get(&topic).cloned();
        let answer = known.unwrap_or_else(|| {
            let work_out = |references: &References<'_>| Arc::new(work_out(references)) as Shared;
            let is_shared = of.saved.is_some() && self.is_as_saved();
            let answer = if is_shared { self.shared_study(topic, work_out) } else { work_out(self) };
            self.studies.answers.borrow_mut().insert(topic, answer.clone());
            answer
        });
        answer.downcast().unwrap_or_else(|_| Arc::new(work_out(self)))
    }

    fn shared_study(&self, topic: Topic, work_out: impl FnOnce(&References<'_>) -> Shared) -> Shared {
        let asking = self.cohort.members();
        let key = (topic, asking.iter().copied().map(address).collect());
        let (answer, holding) = self.derived.studies.0.get_or(key, || {
            let cohort = Cohort::of(&asking);
            let answer =
                work_out(&References::new(self.snapshot, self.derived, "".as_ref(), &[], &cohort, None));
            (answer, cohort.members().into_iter().map(address).collect())
        });
        self.cohort.retain(|other| holding.contains(&address(other)));
        answer
    }

    /// Whether another object would read the same rules, forms and workflows without this document.
    fn is_as_saved(&self) -> bool {
        let target = self.cohort.target();
        let is_saved = |(&(class, key), own): (&(&str, &str), &Element<'_>)| {
            let definition = self.snapshot.objects().built_for(target).get(class, key);
            let built = definition.and_then(|it| self.derived.built.get(self.snapshot, it, target));
            built.is_some_and(|it| it.xml.text().starts_with(&own.tree().source()[own.span().range()]))
        };
        let mut readable = self.bundled.iter().filter(|((class, _), _)| CALLED_CLASSES.contains(class));
        *self.studies.is_as_saved.get_or_init(|| readable.all(is_saved))
    }
}
