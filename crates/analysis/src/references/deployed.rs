//! The typed model of the deployment as one target builds it, with every merge applied in import order.

use std::any::Any;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::{Arc, OnceLock};

use deployment::artifact::{Object, Role};
use deployment::model::{Configuration, Connector, Defined, Model, Origin, Signature, Task};
use deployment::ssb::Target;
use deployment::{Definition, Layer, Objects, Snapshot};
use files::Memo;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::xml::Element;

use super::kept::Kept;
use super::{Derived, References};

/// What a later layer imports replaces what an earlier one did, or is merged into it.
const LATEST_FIRST: [Layer; 3] = [Layer::Project, Layer::Export, Layer::Stock];

/// Real tasks have one or two parents.
const MAX_LINEAGE: usize = 16;

/// Each object is read when it is first asked for. The export's bulk data is never read.
#[derive(Clone, Copy)]
pub struct Deployment<'a> {
    snapshot: &'a Snapshot,
    derived: &'a Derived,
    target: Option<&'a Target>,
    document: Option<&'a OwnObjects<'a>>,
    keeps_tokens: bool,
}

/// The objects of the document under check, which take the place of those in its saved copy.
pub(super) struct OwnObjects<'a> {
    path: &'a Path,
    absolute: OnceCell<PathBuf>,
    by_name: FxHashMap<(&'a str, &'a str), Vec<OwnObject<'a>>>,
    kept: Kept,
}

type OwnObject<'a> = (Object<'a>, OnceCell<AnyModel>);

pub(super) type AnyModel = Option<Arc<dyn Any + Send + Sync>>;

pub(super) fn read_as<T: Model>(object: Element<'_>, _saved: Option<&str>) -> AnyModel {
    Some(Arc::new(T::read(object)))
}

/// None when the object cannot be read.
pub(super) fn saved_model<T: Model>(
    snapshot: &Snapshot,
    derived: &Derived,
    name: &str,
    definition: &Definition,
    target: Option<&Target>,
) -> Option<Arc<T>> {
    derived.of(&derived.models, snapshot, name, definition, target, read_as::<T>)?.downcast().ok()
}

impl<'a> OwnObjects<'a> {
    pub(super) fn new(path: &'a Path, objects: &[Object<'a>]) -> Self {
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for &object in objects.iter().filter(|object| object.role != Role::Argument) {
            let Some(name) = object.attribute("name") else { continue };
            by_name.entry((object.class(), name)).or_default().push((object, OnceCell::new()));
        }
        Self { path, absolute: OnceCell::new(), by_name, kept: Kept::default() }
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = Element<'a>> {
        self.by_name.values().flatten().map(|(object, _)| object.element)
    }

    fn absolute(&self) -> &Path {
        self.absolute.get_or_init(|| files::absolute(self.path))
    }

    fn replaces(&self, saved: &Definition) -> bool {
        let is_own = |path: &Path| {
            path.file_name() == self.path.file_name() && files::absolute(path) == self.absolute()
        };
        saved.file().disk_path().is_some_and(is_own)
    }
}

/// By class, name, the number of layers, the address of the target, and whether tokens are kept.
type MergeKey = (&'static str, SmolStr, usize, Option<usize>, bool);

#[derive(Default)]
pub(super) struct MergedObjects(Memo<MergeKey, Arc<SavedObject>>);

struct SavedObject {
    /// Of the files that hold its parts.
    paths: FxHashSet<PathBuf>,
    defined: OnceLock<Option<Box<dyn Any + Send + Sync>>>,
}

/// A whole object or a fragment. Its model is None when it cannot be read.
struct Part<T> {
    origin: Origin,
    is_fragment: bool,
    model: Option<Arc<T>>,
}

impl<'a> Deployment<'a> {
    pub(crate) fn new(snapshot: &'a Snapshot, derived: &'a Derived, target: Option<&'a Target>) -> Self {
        Self { snapshot, derived, target, document: None, keeps_tokens: false }
    }

    /// The objects that the target imports, with their tokens unreplaced, and so fit to be shown.
    pub fn keeping_tokens(self) -> Self {
        Self { keeps_tokens: true, ..self }
    }

    /// None when nothing imports such an object, or a part of it cannot be read.
    pub fn get<T: Model>(self, name: &str) -> Option<Defined<T>> {
        self.merged(name, &LATEST_FIRST)
    }

    /// The object only if it [is complete](Defined::is_complete), which spares reading the stock config.
    pub fn get_complete<T: Model>(self, name: &str) -> Option<Defined<T>> {
        self.merged(name, &[Layer::Project, Layer::Export]).filter(Defined::is_complete)
    }

    /// Most documents have no part in an object, and for them it is merged once.
    fn merged<T: Model>(self, name: &str, latest_first: &[Layer]) -> Option<Defined<T>> {
        let Some(document) = self.document else { return self.merge(name, latest_first) };
        let target = self.target.map(|it| ptr::from_ref(it).addr());
        let key = (T::CLASS, name.into(), latest_first.len(), target, self.keeps_tokens);
        let saved = self.derived.merged.0.get_or(key, || {
            let parts = latest_first.iter().flat_map(|&layer| self.objects().imported(layer, T::CLASS, name));
            Arc::new(SavedObject {
                paths: parts.filter_map(|it| it.file().disk_path()).map(files::absolute).collect(),
                defined: OnceLock::new(),
            })
        });
        if saved.paths.contains(document.absolute()) || document.by_name.contains_key(&(T::CLASS, name)) {
            return self.merge(name, latest_first);
        }
        let merge = || Some(Box::new(self.merge::<T>(name, latest_first)?) as Box<dyn Any + Send + Sync>);
        saved.defined.get_or_init(merge).as_ref()?.downcast_ref().cloned()
    }

    fn merge<T: Model>(self, name: &str, latest_first: &[Layer]) -> Option<Defined<T>> {
        let (mut fragments, mut wholes) = (Vec::new(), Vec::new());
        for &layer in latest_first {
            let merged: Vec<_>;
            (merged, wholes) = self.parts::<T>(layer, name).into_iter().partition(|part| part.is_fragment);
            fragments.splice(..0, merged);
            if !wholes.is_empty() {
                break;
            }
        }
        let whole = wholes.pop();
        let is_contested = whole.as_ref().is_some_and(|whole| {
            whole.origin != Origin::Document && wholes.iter().any(|other| other.model != whole.model)
        });
        let base = whole.as_ref().map(|whole| whole.origin.layer());
        let parts = whole.into_iter().chain(fragments).map(|part| Some((part.model?, part.origin)));
        let (models, origins): (Vec<_>, Vec<_>) = parts.collect::<Option<_>>()?;
        let model = match models.split_first()? {
            (only, []) => only.clone(),
            (first, later) => self.kept_for(&origins).of("merged", &models, || {
                let mut model = T::clone(first);
                model.merge(later);
                model
            }),
        };
        Some(Defined { model, origins: origins.into(), base, is_contested })
    }

    /// What comes of the document's own objects lasts only as long as they do.
    pub(super) fn kept_for(self, origins: &[Origin]) -> &'a Kept {
        let document = self.document.filter(|_| origins.contains(&Origin::Document));
        document.map_or(&self.derived.kept, |document| &document.kept)
    }

    /// The names of a class's objects, sorted. Without a target, tokens stand unreplaced.
    pub fn names(self, class: &str) -> BTreeSet<&'a str> {
        let spelt = self.snapshot.objects().built_for(self.values());
        let saved = LATEST_FIRST.into_iter().flat_map(|layer| {
            let is_imported = move |name: &&str| {
                !self.keeps_tokens || !self.objects().imported(layer, class, name).is_empty()
            };
            spelt.imported_names(layer, class).into_iter().filter(is_imported)
        });
        let own = self.document.into_iter().flat_map(|document| document.by_name.keys());
        saved.chain(own.filter(|(of, _)| *of == class).map(|&(_, name)| name)).collect()
    }

    /// The task of that name and then its parents, as far as they are found.
    pub fn task_lineage(self, name: &str) -> Vec<Defined<Task>> {
        let (mut lineage, mut seen) = (Vec::new(), BTreeSet::from([SmolStr::from(name)]));
        let mut next = self.get::<Task>(name);
        while let Some(task) = next.filter(|_| lineage.len() < MAX_LINEAGE) {
            next = task
                .parent
                .as_ref()
                .filter(|&parent| seen.insert(parent.clone()))
                .and_then(|it| self.get(it));
            lineage.push(task);
        }
        lineage
    }

    /// What a task and its parents declare together.
    pub fn task_signature(self, name: &str) -> Signature {
        let mut signature = Signature::default();
        signature.merge(self.task_lineage(name).iter().rev().map(|task| &task.signature));
        signature
    }

    /// The target whose values take the place of tokens.
    fn values(self) -> Option<&'a Target> {
        self.target.filter(|_| !self.keeps_tokens)
    }

    /// The template of a type of application: the install's, or else one that the team has registered.
    pub fn connector(self, ty: &str) -> Option<Arc<Connector>> {
        let among = |all: &[Arc<Connector>]| all.iter().rfind(|it| it.ty == ty).cloned();
        among(&self.objects().connectors_near(ty))
            .or_else(|| among(&self.get::<Configuration>("ConnectorRegistry")?.connectors))
    }

    pub(super) fn snapshot(self) -> &'a Snapshot {
        self.snapshot
    }

    fn objects(self) -> Objects<'a> {
        self.snapshot.objects().built_for(self.target)
    }

    /// In import order, the document's last.
    fn parts<T: Model>(self, layer: Layer, name: &str) -> Vec<Part<T>> {
        let mut saved = self.objects().imported(layer, T::CLASS, name);
        saved.retain(|definition| !self.document.is_some_and(|document| document.replaces(definition)));
        let saved = saved.into_iter().map(|definition| Part {
            origin: Origin::Saved(Arc::new(definition.clone())),
            is_fragment: definition.merge,
            model: saved_model(self.snapshot, self.derived, name, definition, self.values()),
        });
        let document = self.document.filter(|_| layer == Layer::Project);
        let own = document.and_then(|document| document.by_name.get(&(T::CLASS, name))).into_iter().flatten();
        let own = own.map(|(object, model)| Part {
            origin: Origin::Document,
            is_fragment: object.role == Role::Fragment,
            model: model
                .get_or_init(|| read_as::<T>(object.element, None))
                .clone()
                .and_then(|it| it.downcast().ok()),
        });
        saved.chain(own).collect()
    }
}

impl References<'_> {
    /// Puts a question to the deployment. Only the targets that answer it differently need a pass of their
    /// own, so ask for no more than the check needs.
    pub fn ask<'r, A: PartialEq>(&'r self, question: impl Fn(Deployment<'r>) -> A) -> A {
        let document = Some(&self.own);
        let of = |target| {
            question(Deployment { document, ..Deployment::new(self.snapshot, self.derived, target) })
        };
        let answer = of(self.cohort.target());
        self.cohort.retain(|other| of(Some(other)) == answer);
        answer
    }
}
