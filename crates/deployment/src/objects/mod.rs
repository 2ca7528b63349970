//! Where each IdentityIQ object is defined: in the project, the export or the vendor's config.
//!
//! Each layer is read only when those before it have no answer. A class may be given by its simple
//! or its qualified name.

mod callers;
mod contents;
mod export;
mod imported;
mod index;
mod listing;
mod mentions;
mod projects;
mod scan;
mod search;
mod text;
mod vendor;
mod window;
mod writes;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::{fmt, ptr};

use smol_str::SmolStr;

use crate::facts::traits_of;
use crate::model::{Call, Connector};
use crate::ssb::{Target, has_token};
use index::ObjectIndex;

pub use crate::definition::{Definition, Layer};
pub(super) use export::Export;
pub(super) use mentions::{Mention, Usage};
pub(super) use projects::Projects;
pub(super) use vendor::Vendor;

const REGISTRY_CLASS: &str = "RuleRegistry";

/// What a reference comes to.
#[derive(Debug)]
pub enum ObjectLookup<'s> {
    /// Confirmed.
    Found(&'s Definition),
    /// Unverifiable: a definition exists, and the deployment may or may not have it under this name.
    Doubtful(&'s Definition, Caveat),
    /// Refuted: the export holds objects of this class, and no source has this one.
    Absent,
    /// Unverifiable.
    Unknown(Ignorance),
}

/// Displays as a clause about the definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    OtherVendorFile,
    NotImported,
    MergeFragment,
    LetterCase,
    TokenInName,
}

/// Displays as a clause that gives the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ignorance {
    #[error("no export is configured")]
    NoExport,
    #[error("the export holds no objects of that class")]
    ClassNotExported,
    #[error("its name holds a token that has no value")]
    Token,
    #[error("{0}")]
    Unreadable(files::Error),
}

#[derive(Clone, Copy)]
pub struct Objects<'s> {
    pub(super) projects: &'s Projects,
    pub(super) export: &'s Export,
    pub(super) vendor: Option<&'s Vendor>,
    /// With none, what any target imports counts.
    pub(super) target: Option<&'s str>,
}

impl<'s> Objects<'s> {
    /// The objects that one target's build leads to.
    pub fn built_for(self, target: Option<&'s Target>) -> Self {
        Self { target: target.map(Target::name), ..self }
    }

    /// Whether a lookup of this name or id comes to the same here and in `other`. Only the project's
    /// objects can differ between targets, so no other layer is read.
    pub fn agrees_with(self, other: Self, class: &str, name_or_id: &str) -> bool {
        let (index, class) = (self.projects.index(), java::simple_name_of(class));
        let outcomes = |target| {
            let found = index.find(class, name_or_id, target).into_iter();
            let found = found.map(move |it| (ptr::from_ref(it), caveat(it, name_or_id, target)));
            let unsettled = index.find_unsettled(class, name_or_id, target);
            found.chain(unsettled.map(|it| (ptr::from_ref(it), Some(Caveat::TokenInName))))
        };
        outcomes(self.target).eq(outcomes(other.target))
    }

    /// Resolves a reference by name or by id.
    pub fn resolve(self, class: &str, name_or_id: &str) -> ObjectLookup<'s> {
        let class = java::simple_name_of(class);
        let mut doubtful = None;
        for index in self.indexes(class) {
            // A later definition in a file replaces an earlier one.
            for definition in index.find(class, name_or_id, self.target).into_iter().rev() {
                match caveat(definition, name_or_id, self.target) {
                    None => return ObjectLookup::Found(definition),
                    Some(caveat) => doubtful = doubtful.or(Some((definition, caveat))),
                }
            }
        }
        let unsettled = || {
            Some((self.projects.index().find_unsettled(class, name_or_id, self.target)?, Caveat::TokenInName))
        };
        if let Some((definition, caveat)) = doubtful.or_else(unsettled) {
            return ObjectLookup::Doubtful(definition, caveat);
        }
        ObjectLookup::Unknown(if has_token(name_or_id) {
            Ignorance::Token
        } else if !self.export.is_configured() {
            Ignorance::NoExport
        } else if let Some(problem) = self.indexes(class).find_map(|index| index.problems.first()) {
            Ignorance::Unreadable(problem.clone())
        } else if !self.export_holds(class) {
            Ignorance::ClassNotExported
        } else {
            return ObjectLookup::Absent;
        })
    }

    /// The whole object to read for this name: the one that confirms a reference, else the best there is.
    pub fn get(self, class: &str, name_or_id: &str) -> Option<&'s Definition> {
        match self.resolve(class, name_or_id) {
            ObjectLookup::Found(definition) => Some(definition),
            ObjectLookup::Doubtful(
                definition,
                Caveat::OtherVendorFile | Caveat::NotImported | Caveat::LetterCase,
            ) => Some(definition),
            ObjectLookup::Doubtful(..) | ObjectLookup::Absent | ObjectLookup::Unknown(_) => None,
        }
    }

    /// Every definition of this exact name or id in one layer, merge fragments too, in file order. A target
    /// has only those that it imports.
    pub fn definitions(self, layer: Layer, class: &str, name_or_id: &str) -> Vec<&'s Definition> {
        let class = java::simple_name_of(class);
        let found =
            self.layer(layer, Some(class)).flat_map(|index| index.find(class, name_or_id, self.target));
        let found =
            found.filter(|definition| self.target.is_none() || definition.is_imported_by(self.target));
        found.filter(|definition| definition.keys(self.target).any(|key| key == name_or_id)).collect()
    }

    /// Every object of one layer, in file order.
    pub fn in_layer(self, layer: Layer) -> impl Iterator<Item = &'s Definition> {
        self.layer(layer, None).flat_map(ObjectIndex::definitions)
    }

    /// The export's objects without its identities, audit events and the like, whose folders are not read.
    pub fn exported_configuration(self) -> impl Iterator<Item = &'s Definition> {
        let is_bulk = |it: &Definition| traits_of(&it.class).bulk && !it.workgroup;
        self.export.configuration().definitions().filter(move |definition| !is_bulk(definition))
    }

    /// What could not be read of [`Self::exported_configuration`].
    pub fn exported_configuration_problems(self) -> &'s [files::Error] {
        &self.export.configuration().problems
    }

    /// The names that a reference to this class can resolve to, sorted.
    pub fn names(self, class: &str) -> Vec<&'s str> {
        let class = java::simple_name_of(class);
        let definitions = self.indexes(class).flat_map(|index| index.of_class(class));
        let real = definitions.filter(|definition| {
            definition.layer != Layer::OtherVendor && definition.is_imported_by(self.target)
        });
        real.filter_map(|definition| definition.name.as_deref())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// Whether a name that the export lacks is missing from the deployment, and not merely left out.
    pub fn export_holds(self, class: &str) -> bool {
        let class = java::simple_name_of(class);
        self.layer(Layer::Export, Some(class)).any(|index| index.held_classes.contains(class))
    }

    /// The classes of which [`Self::export_holds`] is true, sorted.
    pub(crate) fn export_classes(self) -> BTreeSet<&'s str> {
        self.layer(Layer::Export, None)
            .flat_map(|index| &index.held_classes)
            .map(|class| class.as_str())
            .collect()
    }

    /// What could not be read of one layer.
    pub(crate) fn problems(self, layer: Layer) -> impl Iterator<Item = &'s files::Error> {
        self.layer(layer, None).flat_map(|index| &index.problems)
    }

    /// The install's rule registry. Only `config/rules.xml` is read.
    pub fn install_registry(self) -> Option<&'s Definition> {
        self.vendor?.rules().of_class(REGISTRY_CLASS).next()
    }

    /// The export's rule registry. Its folders of identities, audit events and the like are not read.
    pub fn export_registry(self) -> Option<&'s Definition> {
        self.export.registries(REGISTRY_CLASS).next()
    }

    /// The install's connector templates.
    pub fn connectors(self) -> &'s [Arc<Connector>] {
        self.vendor.map(Vendor::connectors).unwrap_or_default()
    }

    /// At least those of [`Self::connectors`] that have this name as their type or as a key.
    pub fn connectors_near(self, name: &str) -> Arc<[Arc<Connector>]> {
        self.vendor.map(|vendor| vendor.connectors_near(name)).unwrap_or_default()
    }

    /// What the install's workflows can `call:`, as far as its registry and its own steps show.
    pub fn calls(self) -> Option<&'s BTreeMap<SmolStr, Call>> {
        self.vendor.map(Vendor::calls)
    }

    /// The keys and arguments that the vendor's files give to any element of this name.
    pub fn vendor_keys(self, holder: &str) -> Arc<BTreeSet<SmolStr>> {
        self.vendor.map(|vendor| vendor.keys(holder)).unwrap_or_default()
    }

    /// Whether any of the vendor's files has the name in quotes, which makes it a word in use and no typo.
    pub fn vendor_quotes(self, name: &str) -> bool {
        self.vendor.is_some_and(|vendor| vendor.quotes(name))
    }

    /// Where the vendor's files name a class, or a method that a workflow calls.
    pub(crate) fn vendor_mentions(self, name: &str) -> Vec<Mention<'s>> {
        self.vendor.map(|vendor| vendor.mentions(name)).unwrap_or_default()
    }

    /// Whether `init.xml` imports this file of the vendor's.
    pub(crate) fn is_stock_file(self, file: &files::File) -> bool {
        self.vendor.is_some_and(|vendor| vendor.is_stock(file))
    }

    /// Every index that may hold the class, each loaded when it is reached.
    fn indexes(self, class: &str) -> impl Iterator<Item = &'s ObjectIndex> {
        let of = move |layer| lazily(move || self.configuration(layer));
        let bulk = lazily(move || Some(self.export.bulk(Some(class)))).flatten();
        of(Layer::Project)
            .chain(of(Layer::Export))
            .chain(of(Layer::Stock))
            .chain(bulk)
            .chain(of(Layer::OtherVendor))
    }

    /// With a class, only the indexes that may hold it.
    fn layer<'c>(
        self,
        layer: Layer,
        class: Option<&'c str>,
    ) -> impl Iterator<Item = &'s ObjectIndex> + use<'s, 'c> {
        let bulk = lazily(move || (layer == Layer::Export).then(|| self.export.bulk(class))).flatten();
        lazily(move || self.configuration(layer)).chain(bulk)
    }

    /// A layer without its bulk data.
    fn configuration(self, layer: Layer) -> Option<&'s ObjectIndex> {
        match layer {
            Layer::Project => Some(self.projects.index()),
            Layer::Export => Some(self.export.configuration()),
            Layer::Stock => self.vendor.map(Vendor::stock),
            Layer::OtherVendor => self.vendor.map(Vendor::other),
        }
    }
}

fn lazily<T>(load: impl FnOnce() -> Option<T>) -> impl Iterator<Item = T> {
    std::iter::once_with(load).flatten()
}

fn caveat(definition: &Definition, key: &str, target: Option<&str>) -> Option<Caveat> {
    let caveats = [
        (definition.layer == Layer::OtherVendor && !definition.merge, Caveat::OtherVendorFile),
        (definition.merge, Caveat::MergeFragment),
        (!definition.is_imported_by(target), Caveat::NotImported),
        (!definition.keys(target).any(|own| own == key), Caveat::LetterCase),
    ];
    caveats.into_iter().find_map(|(applies, caveat)| applies.then_some(caveat))
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherVendorFile => "init.xml does not import that vendor file",
            Self::NotImported => "the build does not import that file",
            Self::MergeFragment => "that is only a fragment to merge into a stored object",
            Self::LetterCase => "its name differs in letter case, which only some databases forgive",
            Self::TokenInName => "its name depends on a token that has no value",
        })
    }
}
