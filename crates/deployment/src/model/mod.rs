//! The deployment's configuration as types, each read from the element of one object.
//!
//! A model holds names and types. It never holds the value of a setting or of a Custom entry.

mod application;
mod call;
mod connector;
mod form;
mod keys;
mod object_config;
mod signature;
mod workflow;

use std::ops::Deref;
use std::sync::Arc;

use smol_str::SmolStr;
use syntax::xml::Element;

pub use application::{Application, RuleInSlot, Schema, SchemaAttribute};
pub use call::Call;
pub use connector::Connector;
pub use form::{Field, Form};
pub(crate) use keys::keys_given_to;
pub use keys::{Configuration, Custom, Keys};
pub use object_config::{AttributeFlow, ObjectAttribute, ObjectConfig, RoleType, numbered_column};
pub use signature::{Argument, EmailTemplate, Signature, Task};
pub use workflow::Interface;

use crate::artifact::key_of;
use crate::definition::{Definition, Layer};

/// The model of one class of objects. No two models have the same class.
pub trait Model: Clone + PartialEq + Send + Sync + 'static {
    const CLASS: &'static str;

    fn read(object: Element<'_>) -> Self;

    /// Applies fragments as the importer does, which for most classes is to skip them. They come as in
    /// [`Defined::origins`], from its second on.
    fn merge(&mut self, _fragments: &[Arc<Self>]) {}
}

/// An object as it is stored once everything has been imported.
#[derive(Clone, Debug, PartialEq)]
pub struct Defined<T> {
    pub model: Arc<T>,
    /// The whole object, if there is one, and then each fragment. Never empty.
    pub origins: Arc<[Origin]>,
    /// The layer of the whole object. None when only fragments are known.
    pub base: Option<Layer>,
    /// That layer defines the object differently elsewhere, and which of the two is imported last is unknown.
    pub is_contested: bool,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Saved(Arc<Definition>),
    /// The document that is being checked.
    Document,
}

impl<T> Defined<T> {
    /// Whether any part of it comes from the project or the export.
    pub fn is_customised(&self) -> bool {
        self.origins.iter().any(|origin| origin.layer() != Layer::Stock)
    }

    /// Whether a name that it lacks is missing from the deployment. Teams add to stock objects in the UI,
    /// and a fragment says nothing of what else is stored.
    pub fn is_complete(&self) -> bool {
        matches!(self.base, Some(Layer::Project | Layer::Export)) && !self.is_contested
    }
}

impl<T> Deref for Defined<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.model
    }
}

impl Origin {
    pub fn layer(&self) -> Layer {
        match self {
            Self::Saved(definition) => definition.layer,
            Self::Document => Layer::Project,
        }
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Saved(one), Self::Saved(other)) => {
                Arc::ptr_eq(&one.source, &other.source) && one.range == other.range
            }
            (Self::Document, Self::Document) => true,
            _ => false,
        }
    }
}

fn text(element: Element<'_>, attribute: &str) -> Option<SmolStr> {
    element.attribute(attribute).filter(|value| !value.is_empty()).map(SmolStr::from)
}

/// The name or id in `<Wrapper><Reference …/></Wrapper>`.
fn referred(owner: Element<'_>, wrapper: &str) -> Option<SmolStr> {
    Some(key_of(owner.child(wrapper)?.child("Reference")?)?.value.into())
}

fn descendants_named<'t>(element: Element<'t>, name: &str) -> impl Iterator<Item = Element<'t>> {
    element.descendants().filter(move |it| it.name() == name)
}

/// Puts each of `later` in the place of its namesake, or else at the end.
fn replace_by_name<T>(items: &mut Vec<T>, later: impl IntoIterator<Item = T>, name: fn(&T) -> &SmolStr) {
    let mut places: rustc_hash::FxHashMap<_, _> = items.iter().map(name).cloned().zip(0..).collect();
    for item in later {
        let place = *places.entry(name(&item).clone()).or_insert(items.len());
        match items.get_mut(place) {
            Some(earlier) => *earlier = item,
            None => items.push(item),
        }
    }
}
