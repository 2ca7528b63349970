//! What a query may name on a class: its stored properties, and the attributes that its ObjectConfig adds.

use std::slice;
use std::sync::Arc;

use deployment::facts::QUERIES;
use deployment::model::{Defined, ObjectAttribute, ObjectConfig};
use deployment::stored::{Basis, Content, Property, Storage, StoredClass};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::Span;
use syntax::suggest::Lexicon;

use super::Deployment;

/// What HQL knows of every object or collection.
const BUILT_IN: [&str; 5] = ["id", "class", "size", "elements", "indices"];

/// Where a dotted path leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Followed {
    /// What it ends at. None when it breaks off.
    pub end: Option<Content>,
    /// The step at which it breaks off, or else the first that is in doubt.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// In the path.
    pub span: Span,
    /// The class on which the name was sought.
    pub class: SmolStr,
    pub reason: Reason,
    pub certainty: Certainty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Unknown,
    /// It exists, and is not known to be stored.
    Kept(Storage),
    /// The name before it is a scalar.
    PastScalar,
    /// An attribute, which HQL knows only by the name of this column.
    Numbered(SmolStr),
    /// Nothing is known of the class.
    UnknownClass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// The name may be an attribute in an ObjectConfig that is not at hand.
    Open,
    Inferred,
    Mapped,
}

/// Who reads a path. IdentityIQ translates attributes and joined classes in a filter, and hands HQL on as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Filter,
    Hql,
}

/// The properties of a class that a query can use.
#[derive(PartialEq, Eq)]
pub(super) struct Queryable {
    pub names: Lexicon,
    /// Those that lead to other objects, each with their class.
    pub links: Vec<(SmolStr, SmolStr)>,
}

impl<'a> Deployment<'a> {
    pub(super) fn queryable(self, class: &str) -> Arc<Queryable> {
        let config = self.config_of(class);
        let (origins, models) = config.map_or_else(Default::default, |it| (it.origins, vec![it.model]));
        self.kept_for(&origins).of(&format!("properties of {class}"), &models, || {
            let all = self.query_class(class).into_iter().flat_map(|it| it.properties);
            let stored: Vec<_> = all.filter(|(_, it)| it.storage == Storage::Stored).collect();
            let links = stored.iter().filter_map(|(name, it)| match &it.content {
                Content::Objects(class) => Some((name.clone(), class.clone())),
                _ => None,
            });
            Queryable { links: links.collect(), names: stored.into_iter().map(|(name, _)| name).collect() }
        })
    }

    /// The class with every property and attribute, whether or not a query can use it.
    pub fn query_class(self, class: &str) -> Option<StoredClass> {
        let mut all = Arc::unwrap_or_clone(self.snapshot().stored_class(class)?);
        for attribute in self.config_of(class).iter().flat_map(|config| &config.attributes) {
            let property = combined(all.properties.get(&attribute.name), Some(attribute));
            all.properties.extend(property.map(|it| (attribute.name.clone(), it)));
        }
        Some(all)
    }

    pub fn follow(self, class: &str, path: &str, reader: Reader) -> Followed {
        let (mut content, mut doubt) = (Content::Objects(class.into()), None);
        // A component's members are sought by their dotted name, which begins at `start`.
        let (mut class, mut start, mut at) = (SmolStr::from(class), 0, 0);
        for name in path.split('.') {
            let span = Span::new(at, at + name.len());
            let is_join = at == 0 && reader == Reader::Filter && name.starts_with(char::is_uppercase);
            if let Content::Objects(next) = &content {
                (class, start) = (next.clone(), at);
            }
            at += name.len() + 1;
            let step = match content {
                Content::Unknown => break,
                Content::Scalar => Err((Reason::PastScalar, Certainty::Inferred)),
                _ => self.step(&class, &path[start..span.end as usize], reader),
            };
            let obstacle =
                |(reason, certainty)| Some(Obstacle { span, class: class.clone(), reason, certainty });
            content = match step {
                Ok(property) if property.storage == Storage::Stored => property.content,
                Ok(property) => {
                    doubt = doubt.or_else(|| obstacle((Reason::Kept(property.storage), Certainty::Open)));
                    property.content
                }
                Err(_) if is_join && self.snapshot().stored_class(name).is_some() => {
                    Content::Objects(name.into())
                }
                Err(miss) => return Followed { end: None, obstacle: obstacle(miss) },
            };
        }
        Followed { end: Some(content), obstacle: doubt }
    }

    /// A property that is stored, or may be.
    fn step(self, class: &str, name: &str, reader: Reader) -> Result<Property, (Reason, Certainty)> {
        let stored = self.snapshot().stored_class(class).ok_or((Reason::UnknownClass, Certainty::Open))?;
        let own = stored.properties.get(name);
        match own.filter(|it| it.storage == Storage::Stored) {
            Some(property) => return Ok(property.clone()),
            None if BUILT_IN.contains(&name) => return Ok(opaque(Storage::Stored)),
            None => {}
        }
        let config = self.config_of(class);
        let attribute = config.as_ref().and_then(|it| self.attribute_of(it, name));
        let column = attribute.and_then(|it| it.column.clone()).filter(|column| column != name);
        if let Some(column) = column.filter(|_| reader == Reader::Hql) {
            return Err((Reason::Numbered(column), Certainty::Inferred));
        }
        let reason = match combined(own, attribute) {
            Some(property) if matches!(property.storage, Storage::Stored | Storage::Unsure) => {
                return Ok(property);
            }
            Some(property) => Reason::Kept(property.storage),
            None => Reason::Unknown,
        };
        let is_whole = !QUERIES.extended_by.contains_key(class) || config.is_some_and(|it| it.is_complete());
        let certainty = match reason {
            _ if is_whole && stored.basis == Basis::Mapping && !self.has_column(class, name) => {
                Certainty::Mapped
            }
            _ if is_whole => Certainty::Inferred,
            Reason::Unknown if !self.snapshot().objects().export_holds("ObjectConfig") => Certainty::Open,
            _ => Certainty::Inferred,
        };
        Err((reason, certainty))
    }

    fn attribute_of<'c>(self, config: &'c Defined<ObjectConfig>, name: &str) -> Option<&'c ObjectAttribute> {
        let positions =
            self.kept_for(&config.origins).of("positions", slice::from_ref(&config.model), || {
                // Of two with one name, the first stands.
                FxHashMap::from_iter(
                    config.attributes.iter().enumerate().rev().map(|(at, it)| (it.name.clone(), at)),
                )
            });
        config.attributes.get(*positions.get(name)?)
    }

    /// A mapping that disagrees with the DDL may have been misread.
    fn has_column(self, class: &str, name: &str) -> bool {
        let inferred = self.snapshot().inferred_class(class);
        inferred.is_some_and(|it| it.properties.get(name).is_some_and(|it| it.storage == Storage::Stored))
    }

    fn config_of(self, class: &str) -> Option<Defined<ObjectConfig>> {
        self.get(QUERIES.extended_by.get(class)?)
    }
}

fn opaque(storage: Storage) -> Property {
    Property { storage, content: Content::Unknown, is_many: false, ty: None }
}

/// IdentityIQ's own attributes are only labels for its getters, and so say nothing of how those are stored.
fn combined(own: Option<&Property>, attribute: Option<&ObjectAttribute>) -> Option<Property> {
    let Some(attribute) = attribute else { return own.cloned() };
    match (own, &attribute.column) {
        (Some(own), _) if own.storage == Storage::Stored => Some(own.clone()),
        (_, Some(_)) => {
            let is_identity = attribute
                .ty
                .as_deref()
                .is_some_and(|it| java::simple_name_of(it).eq_ignore_ascii_case("identity"));
            let content = if is_identity { Content::Objects("Identity".into()) } else { Content::Scalar };
            Some(Property { content, ..opaque(Storage::Stored) })
        }
        (Some(own), None) if attribute.is_built_in || own.storage == Storage::Unsure => Some(own.clone()),
        _ if attribute.is_searchable() => {
            Some(Property { is_many: attribute.is_multi, ..opaque(Storage::Unsure) })
        }
        _ => Some(opaque(Storage::Unsearchable)),
    }
}
