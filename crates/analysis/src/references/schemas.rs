//! The schemas of all applications together, for an attribute whose application is not named beside it.

use std::sync::Arc;

use deployment::model::{Application, Model, ObjectConfig};
use deployment::{Layer, Snapshot};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::Derived;
use super::deployed::saved_model;
use super::name_set::NameSet;

type Names = FxHashSet<SmolStr>;

/// Every definition counts, whichever target imports it, so that no target needs a pass of its own.
#[derive(Default)]
pub(super) struct Schemas {
    pub attributes: Arc<NameSet>,
    /// Whether the export holds applications, and all could be read.
    pub is_complete: bool,
    by_name: FxHashMap<SmolStr, Names>,
    /// By the class and name of an object, the applications that use it. None stands for a use by any.
    users: FxHashMap<(SmolStr, SmolStr), FxHashSet<Option<SmolStr>>>,
}

pub(super) fn attributes_of(application: &Application) -> impl Iterator<Item = SmolStr> {
    let defined = application.schemas.iter().flat_map(|schema| &schema.attributes);
    defined.map(|attribute| attribute.name.clone())
}

impl Schemas {
    pub(super) fn of(snapshot: &Snapshot, derived: &Derived) -> Self {
        let is_exported = !snapshot.objects().imported_names(Layer::Export, "Application").is_empty();
        let (mut all, mut attributes) =
            (Self { is_complete: is_exported, ..Self::default() }, Names::default());
        for (name, application) in every::<Application>(snapshot, derived) {
            let Some(application) = application else {
                all.is_complete = false;
                continue;
            };
            attributes.extend(attributes_of(&application));
            all.by_name.entry(name.into()).or_default().extend(attributes_of(&application));
            application.rules.iter().for_each(|slot| all.add_user("Rule", &slot.rule, Some(name.into())));
            application
                .correlation
                .iter()
                .for_each(|it| all.add_user("CorrelationConfig", it, Some(name.into())));
        }
        for config in every::<ObjectConfig>(snapshot, derived).into_iter().filter_map(|(_, config)| config) {
            for flow in config.attributes.iter().flat_map(|it| it.sources.iter().chain(&it.targets)) {
                flow.rule.iter().for_each(|rule| all.add_user("Rule", rule, flow.application.clone()));
            }
        }
        Self { attributes: Arc::new(attributes.into_iter().collect()), ..all }
    }

    fn add_user(&mut self, class: &str, name: &str, application: Option<SmolStr>) {
        self.users.entry((class.into(), name.into())).or_default().insert(application);
    }

    /// The applications that use an object, sorted, and their attributes. None unless each has a known schema.
    pub(super) fn of_users(&self, class: &str, name: &str) -> Option<(Vec<&str>, NameSet)> {
        let users = self.users.get(&(class.into(), name.into()))?;
        let mut users = users.iter().map(Option::as_deref).collect::<Option<Vec<_>>>()?;
        users.sort_unstable();
        let schemas = users.iter().map(|&user| self.by_name.get(user).filter(|it| !it.is_empty()));
        let attributes = schemas.collect::<Option<Vec<_>>>()?.into_iter().flatten().cloned().collect();
        Some((users, attributes))
    }
}

fn every<'s, T: Model>(snapshot: &'s Snapshot, derived: &Derived) -> Vec<(&'s str, Option<Arc<T>>)> {
    let objects = snapshot.objects();
    let of_layer = |layer| {
        let names = objects.imported_names(layer, T::CLASS).into_iter();
        names.flat_map(move |name| {
            objects.imported(layer, T::CLASS, name).into_iter().map(move |it| (name, it))
        })
    };
    let definitions: Vec<_> = [Layer::Project, Layer::Export].into_iter().flat_map(of_layer).collect();
    files::parallel::map_in_runs(&definitions, |&(name, it)| {
        (name, saved_model(snapshot, derived, name, it, None))
    })
}
