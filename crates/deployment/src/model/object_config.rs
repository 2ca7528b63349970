//! The attributes that an ObjectConfig gives its class, and the role types.

use std::sync::Arc;

use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Model, descendants_named, referred, replace_by_name, text};
use crate::artifact::{children_named, is_set};

#[derive(Clone, Debug, PartialEq)]
pub struct ObjectConfig {
    pub attributes: Vec<ObjectAttribute>,
    pub role_types: Vec<RoleType>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ObjectAttribute {
    pub name: SmolStr,
    pub ty: Option<SmolStr>,
    pub is_multi: bool,
    /// IdentityIQ's own: `standard` or `system`.
    pub is_built_in: bool,
    /// The mapped property that holds it: `extended2`, `extendedIdentity1`, or its own name.
    pub column: Option<SmolStr>,
    pub sources: Vec<AttributeFlow>,
    pub targets: Vec<AttributeFlow>,
    /// Its place in `Defined::origins`.
    pub origin: usize,
}

/// An `AttributeSource` or an `AttributeTarget`.
#[derive(Clone, Debug, PartialEq)]
pub struct AttributeFlow {
    pub application: Option<SmolStr>,
    /// The application's attribute. Beside a rule, it may be no more than a label.
    pub name: Option<SmolStr>,
    pub rule: Option<SmolStr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoleType {
    pub name: SmolStr,
    /// The flags that are set, such as `noProfiles`.
    pub flags: Vec<SmolStr>,
    /// Its place in `Defined::origins`.
    pub origin: usize,
}

impl ObjectConfig {
    pub fn attribute(&self, name: &str) -> Option<&ObjectAttribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }
}

impl Model for ObjectConfig {
    const CLASS: &'static str = "ObjectConfig";

    fn read(config: Element<'_>) -> Self {
        Self {
            attributes: children_named(config, "ObjectAttribute").filter_map(ObjectAttribute::read).collect(),
            role_types: descendants_named(config, "RoleTypeDefinition").filter_map(RoleType::read).collect(),
        }
    }

    fn merge(&mut self, fragments: &[Arc<Self>]) {
        let placed = || fragments.iter().zip(1..);
        let attributes = placed().flat_map(|(of, origin)| {
            of.attributes.iter().map(move |it| ObjectAttribute { origin, ..it.clone() })
        });
        replace_by_name(&mut self.attributes, attributes, |it| &it.name);
        let role_types = placed()
            .flat_map(|(of, origin)| of.role_types.iter().map(move |it| RoleType { origin, ..it.clone() }));
        replace_by_name(&mut self.role_types, role_types, |it| &it.name);
    }
}

impl ObjectAttribute {
    fn read(attribute: Element<'_>) -> Option<Self> {
        let name = text(attribute, "name")?;
        let flows = |element| descendants_named(attribute, element).map(AttributeFlow::read).collect();
        let named_column = is_set(attribute, "namedColumn").then(|| name.clone());
        Some(Self {
            name,
            ty: text(attribute, "type"),
            is_multi: is_set(attribute, "multi"),
            is_built_in: is_set(attribute, "standard") || is_set(attribute, "system"),
            column: named_column.or_else(|| numbered_column(attribute).map(SmolStr::from)),
            sources: flows("AttributeSource"),
            targets: flows("AttributeTarget"),
            origin: 0,
        })
    }

    /// An attribute with many values is searched through a table of its own.
    pub fn is_searchable(&self) -> bool {
        self.column.is_some() || self.is_multi || self.is_built_in
    }
}

impl AttributeFlow {
    fn read(flow: Element<'_>) -> Self {
        Self {
            application: referred(flow, "ApplicationRef"),
            name: text(flow, "name"),
            rule: referred(flow, "RuleRef"),
        }
    }
}

impl RoleType {
    fn read(definition: Element<'_>) -> Option<Self> {
        let flags = definition.attributes().filter(|it| it.value == "true").map(|it| it.name.into());
        Some(Self { name: text(definition, "name")?, flags: flags.collect(), origin: 0 })
    }
}

/// The mapped property that holds a numbered attribute.
pub fn numbered_column(attribute: Element<'_>) -> Option<String> {
    let number = attribute.attribute("extendedNumber")?.parse::<u32>().ok().filter(|&number| number > 0)?;
    let is_identity =
        matches!(attribute.attribute("type"), Some("sailpoint.object.Identity" | "Identity" | "identity"));
    Some(format!("extended{}{number}", if is_identity { "Identity" } else { "" }))
}
