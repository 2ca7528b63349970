//! Which attributes and keys exist, for a name that the deployment's own objects define.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::slice;
use std::sync::Arc;

use deployment::UncheckedNames;
use deployment::artifact::{Name, Scope, Store, Writes};
use deployment::facts::{NAMES, NameKind, SETTINGS};
use deployment::model::{Application, Custom, Model, ObjectConfig};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::text::listed;

use super::References;
use super::name_set::NameSet;
use super::schemas::{Schemas, attributes_of};

/// The names of one kind in one scope.
pub(crate) struct Vocabulary {
    /// What has them, as a message names it.
    pub owner: String,
    /// False when objects that are not at hand may have more.
    pub is_complete: bool,
    sets: Vec<Arc<NameSet>>,
    /// The few that IdentityIQ adds.
    built_in: Vec<&'static str>,
}

type Question = (NameKind, Scope);

/// What one pass has asked so far.
#[derive(Default)]
pub(super) struct Vocabularies {
    known: RefCell<FxHashMap<Question, Option<Rc<Vocabulary>>>>,
    unchecked: RefCell<BTreeSet<UncheckedNames>>,
    own_writes: OnceCell<Writes>,
}

impl Vocabulary {
    fn new(owner: impl Into<String>, names: impl Into<Arc<NameSet>>) -> Self {
        Self { owner: owner.into(), is_complete: true, sets: vec![names.into()], built_in: Vec::new() }
    }

    fn with(mut self, built_in: impl IntoIterator<Item = &'static SmolStr>) -> Self {
        self.built_in.extend(built_in.into_iter().map(SmolStr::as_str));
        self
    }

    pub fn has(&self, name: &str) -> bool {
        self.sets.iter().any(|set| set.all.contains(name)) || self.built_in.contains(&name)
    }

    /// Whether a name whose token has no value could come out as this one.
    pub fn may_have(&self, name: &str) -> bool {
        self.sets.iter().any(|set| set.may_have(name))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sets.iter().flat_map(|set| set.all.iter()).chain(self.built_in.iter().copied())
    }

    /// Those that are worth comparing with a name that it lacks.
    pub fn names_around(&self, name: &str) -> Vec<&str> {
        self.sets.iter().flat_map(|set| set.all.around(name)).chain(self.built_in.iter().copied()).collect()
    }
}

/// Whether a plan means IdentityIQ itself by this application.
pub(crate) fn is_identityiq(application: &str) -> bool {
    NAMES.built_in.applications.iter().any(|own| own == application)
}

impl References<'_> {
    /// None when the defining object is not at hand, which [`Self::unchecked_names`] then tells.
    pub fn vocabulary(&self, kind: &NameKind, scope: &Scope) -> Option<Rc<Vocabulary>> {
        let key = (kind.clone(), scope.clone());
        if let Some(known) = self.vocabularies.known.borrow().get(&key) {
            return known.clone();
        }
        let vocabulary = self.gather(kind, scope).map(Rc::new);
        self.vocabularies.known.borrow_mut().insert(key, vocabulary.clone());
        vocabulary
    }

    pub fn note_unchecked(&self, Name { kind, scope, .. }: &Name) {
        let names = match (kind, scope) {
            (NameKind::Attribute(class), _) => UncheckedNames::Attributes(class.clone()),
            (NameKind::CorrelationAttribute, _) => UncheckedNames::Attributes("Identity".into()),
            // Which object a script is handed may not be known, whatever is exported.
            (NameKind::CustomKey, Scope::Unknown) => return,
            (NameKind::CustomKey, _) => UncheckedNames::CustomKeys,
            (_, Scope::Named(name)) if is_identityiq(name) => UncheckedNames::Attributes("Identity".into()),
            _ => UncheckedNames::AccountAttributes,
        };
        self.vocabularies.unchecked.borrow_mut().insert(names);
    }

    pub fn unchecked_names(&self) -> BTreeSet<UncheckedNames> {
        self.vocabularies.unchecked.take()
    }

    /// Whether a script of the document, the project or the export may give the name a value. The first
    /// call reads them all, so ask only before a finding.
    pub fn is_written(&self, store: Store, name: &str, by_the_script: &Writes) -> bool {
        let own = self.vocabularies.own_writes.get_or_init(|| {
            let mut writes = Writes::default();
            self.own.elements().for_each(|object| writes.add_object(object));
            writes
        });
        self.snapshot.objects().is_written(store, name, &[by_the_script, own])
    }

    fn gather(&self, kind: &NameKind, scope: &Scope) -> Option<Vocabulary> {
        let built_in = &NAMES.built_in;
        match (kind, scope) {
            (NameKind::Attribute(class), _) => self.of_class(class),
            (NameKind::CorrelationAttribute, _) => {
                let searchable = self.names_in("Identity", "searchable", |config: &ObjectConfig| {
                    config
                        .attributes
                        .iter()
                        .filter(|it| it.is_searchable())
                        .map(|it| it.name.clone())
                        .collect()
                })?;
                Some(Vocabulary::new("Identity", searchable).with(&built_in.correlated_by))
            }
            (NameKind::CustomKey, Scope::Named(name)) => {
                let keys = self.names_in(name, "keys", |it: &Custom| it.keys.names().collect())?;
                Some(Vocabulary::new(format!("the Custom object `{name}`"), keys))
            }
            (NameKind::RequestedAttribute, Scope::Named(name)) if is_identityiq(name) => {
                Some(self.of_class("Identity")?.with(&built_in.identity_requests))
            }
            (NameKind::AccountAttribute | NameKind::RequestedAttribute, _) => {
                let promoted = self.configured("Link");
                let mut all = self.of_accounts(scope)?.with(&built_in.account_attributes);
                all.sets.extend(promoted);
                if *kind == NameKind::RequestedAttribute && *scope == Scope::Unknown {
                    all = all.with(&built_in.identity_requests);
                    if let Some(identity) = self.of_class("Identity") {
                        all.sets.extend(identity.sets);
                        all.built_in.extend(identity.built_in);
                    }
                }
                Some(all)
            }
            (NameKind::RoleType, _) => {
                let (types, is_complete) = self.ask(|deployment| {
                    let config = deployment.get::<ObjectConfig>("Bundle")?;
                    let types: NameSet = config.role_types.iter().map(|it| it.name.clone()).collect();
                    (!types.all.is_empty()).then(|| (types, config.is_complete()))
                })?;
                Some(Vocabulary { is_complete, ..Vocabulary::new("the ObjectConfig `Bundle`", types) })
            }
            (NameKind::Value(set), _) => {
                let set = SETTINGS.values.get(set)?;
                let installed =
                    set.constants.values(self.snapshot.classpath()).into_iter().map(SmolStr::from);
                Some(Vocabulary::new(
                    "IdentityIQ",
                    set.known.iter().cloned().chain(installed).collect::<NameSet>(),
                ))
            }
            _ => None,
        }
    }

    fn of_class(&self, class: &str) -> Option<Vocabulary> {
        let built_in = NAMES.built_in.attributes.get(class).into_iter().flatten();
        Some(Vocabulary::new(class, self.configured(class)?).with(built_in))
    }

    fn configured(&self, class: &str) -> Option<Arc<NameSet>> {
        self.names_in(class, "attributes", |config: &ObjectConfig| {
            config.attributes.iter().map(|it| it.name.clone()).collect()
        })
    }

    fn of_accounts(&self, scope: &Scope) -> Option<Vocabulary> {
        let of_application =
            |name: &str| self.names_in(name, "attributes", |it: &Application| attributes_of(it).collect());
        if let Scope::Named(name) = scope {
            // A schema that is left empty is discovered, or comes from the connector.
            let attributes = of_application(name).filter(|it| !it.all.is_empty())?;
            return Some(Vocabulary::new(format!("the application `{name}`"), attributes));
        }
        let schemas = self.derived.schemas.get_or_init(|| Schemas::of(self.snapshot, self.derived));
        let of_users = match scope {
            Scope::UsersOf(class, name) => schemas.of_users(class, name).map(|found| (class, found)),
            _ => None,
        };
        let mut vocabulary = match of_users {
            Some((class, (users, attributes))) => {
                Vocabulary::new(format!("what uses this {class} ({})", listed(users, 3)), attributes)
            }
            None => Vocabulary {
                is_complete: schemas.is_complete,
                ..Vocabulary::new("any application", schemas.attributes.clone())
            },
        };
        let own = self.own.elements().filter(|it| it.name() == Application::CLASS);
        let own: Vec<_> = own.filter_map(|it| of_application(it.attribute("name")?)).collect();
        if !own.is_empty() {
            vocabulary.sets.push(Arc::new(own.iter().flat_map(|it| it.all.iter()).collect()));
        }
        Some(vocabulary)
    }

    fn names_in<T: Model>(
        &self,
        object: &str,
        view: &str,
        names: impl Fn(&T) -> NameSet,
    ) -> Option<Arc<NameSet>> {
        self.ask(|deployment| {
            let it = deployment.get_complete::<T>(object)?;
            Some(deployment.kept_for(&it.origins).of(view, slice::from_ref(&it.model), || names(&it)))
        })
    }
}
