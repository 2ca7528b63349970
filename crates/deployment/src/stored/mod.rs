//! The properties of a persistent class, from its Hibernate mapping, or else from its getters and its table.
//!
//! What an ObjectConfig adds depends on the target, and is not here.

mod getters;
mod inference;
mod tables;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use database::schema::Schema;
use files::Memo;
use java::{Classpath, Type};
use smol_str::SmolStr;

use crate::mappings::{ClassMapping, Mappings, PropertyKind};
use getters::Getter;
use tables::Tables;

pub const PACKAGE: &str = "sailpoint.object";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredClass {
    /// The simple name.
    pub name: SmolStr,
    pub basis: Basis,
    /// The members of a mapped component are dotted.
    pub properties: BTreeMap<SmolStr, Property>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Basis {
    /// A whole mapping, so that a name which it lacks cannot be searched.
    Mapping,
    /// The getters, and this table.
    Table(SmolStr),
    /// The getters alone: it is a part of another object, or its table was not found.
    Getters,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub storage: Storage,
    pub content: Content,
    pub is_many: bool,
    /// What its getter returns, or of a collection each element.
    pub ty: Option<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Stored,
    /// Without the mapping, there is no telling.
    Unsure,
    /// It has a getter, and nothing in the database.
    Computed,
    /// An attribute of the ObjectConfig that has no column.
    Unsearchable,
}

/// What a dot after a property leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// Of the class with this simple name.
    Objects(SmolStr),
    /// The dotted properties of the same class.
    Members,
    /// One value in one column, into which no query can look.
    Scalar,
    Unknown,
}

/// Each class is worked out when it is first asked for.
#[derive(Default)]
pub(crate) struct StoredClasses {
    classes: Memo<SmolStr, Option<Arc<StoredClass>>>,
    inferred: Memo<SmolStr, Option<Arc<StoredClass>>>,
    tables: OnceLock<Tables>,
}

/// What they are worked out from.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub classpath: &'a Classpath,
    pub mappings: &'a Mappings,
    pub schema: &'a Schema,
}

impl StoredClasses {
    pub fn get(&self, evidence: Evidence<'_>, name: &str) -> Option<Arc<StoredClass>> {
        self.classes.get_or(name.into(), || self.work_out(evidence, name, true).map(Arc::new))
    }

    /// As if no whole mapping were at hand.
    pub fn inferred(&self, evidence: Evidence<'_>, name: &str) -> Option<Arc<StoredClass>> {
        self.inferred.get_or(name.into(), || self.work_out(evidence, name, false).map(Arc::new))
    }

    /// The classes that have a whole mapping or a table, sorted.
    pub fn names(&self, evidence: Evidence<'_>) -> Vec<SmolStr> {
        let mapped = evidence.mappings.classes().filter(|it| it.complete).map(|it| it.class.clone());
        let mut names: Vec<_> = mapped.chain(self.tables(evidence).classes().cloned()).collect();
        names.sort();
        names.dedup();
        names
    }

    fn tables(&self, evidence: Evidence<'_>) -> &Tables {
        self.tables.get_or_init(|| Tables::of(evidence.schema, evidence.classpath))
    }

    fn work_out(&self, evidence: Evidence<'_>, name: &str, trusts_mapping: bool) -> Option<StoredClass> {
        let Evidence { classpath, mappings, .. } = evidence;
        let class = classpath.class(&format!("{PACKAGE}.{name}")).found();
        let getters = class.map(|class| getters::of(classpath, class)).unwrap_or_default();
        let mapping = mappings.class(name).filter(|it| trusts_mapping || !it.complete);
        let (basis, mut properties) = if mapping.is_some_and(|it| it.complete) {
            let computed = getters.iter().map(|it| (it.name.clone(), it.property(Storage::Computed)));
            (Basis::Mapping, computed.collect())
        } else {
            inference::infer(self.tables(evidence), classpath, class?, &getters)
        };
        // Hibernate lets a query name what only a subclass has.
        for mapping in mapping.into_iter().flat_map(|it| mappings.sharing_table_with(it).chain([it])) {
            properties.extend(mapped(mapping, &getters));
        }
        Some(StoredClass { name: name.into(), basis, properties })
    }
}

fn mapped<'a>(
    mapping: &'a ClassMapping,
    getters: &'a [Getter],
) -> impl Iterator<Item = (SmolStr, Property)> + 'a {
    mapping.properties.iter().map(|mapped| {
        let getter = getters.iter().find(|it| it.name == mapped.name);
        let content = match &mapped.kind {
            PropertyKind::ToOne(Some(class)) | PropertyKind::ToMany(Some(class)) => {
                Content::Objects(class.clone())
            }
            PropertyKind::Component => Content::Members,
            PropertyKind::Value(Some(ty)) if ty == "string" => Content::Scalar,
            _ => getter.map_or(Content::Unknown, Getter::content),
        };
        let (is_many, ty) = (matches!(mapped.kind, PropertyKind::ToMany(_)), getter.map(|it| it.ty.clone()));
        (mapped.name.clone(), Property { storage: Storage::Stored, content, is_many, ty })
    })
}
