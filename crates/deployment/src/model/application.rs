//! An application: its schemas, its provisioning policies and the rules that it runs.

use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Form, Keys, Model, referred, text};
use crate::artifact::{children_named, comma_separated, is_set, rules_in_slot};

#[derive(Clone, Debug, PartialEq)]
pub struct Application {
    pub ty: Option<SmolStr>,
    pub connector: Option<SmolStr>,
    pub features: Vec<SmolStr>,
    pub is_authoritative: bool,
    pub schemas: Vec<Schema>,
    pub policies: Vec<Form>,
    pub rules: Vec<RuleInSlot>,
    /// The CorrelationConfig that matches its accounts to identities.
    pub correlation: Option<SmolStr>,
    pub settings: Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Schema {
    /// `account`, `group` and so on.
    pub object_type: SmolStr,
    pub identity_attribute: Option<SmolStr>,
    pub display_attribute: Option<SmolStr>,
    pub attributes: Vec<SchemaAttribute>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SchemaAttribute {
    pub name: SmolStr,
    pub ty: Option<SmolStr>,
    pub is_multi: bool,
    pub is_entitlement: bool,
    /// The object type of the schema that its values are objects of.
    pub refers_to: Option<SmolStr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RuleInSlot {
    /// The element or map key, such as `CorrelationRule` or `buildMapRule`.
    pub slot: &'static str,
    /// The object type, when the slot is a schema's.
    pub schema: Option<SmolStr>,
    pub rule: SmolStr,
}

impl Application {
    pub fn schema(&self, object_type: &str) -> Option<&Schema> {
        self.schemas.iter().find(|schema| schema.object_type == object_type)
    }
}

impl Model for Application {
    const CLASS: &'static str = "Application";

    fn read(application: Element<'_>) -> Self {
        let listed_in = |wrapper| children_named(application, wrapper).flat_map(Element::children);
        let features = comma_separated(application.attribute("featuresString").unwrap_or_default());
        Self {
            ty: text(application, "type"),
            connector: text(application, "connector"),
            features: features.map(SmolStr::from).collect(),
            is_authoritative: is_set(application, "authoritative"),
            schemas: listed_in("Schemas").map(Schema::read).collect(),
            policies: listed_in("ProvisioningForms").chain(listed_in("Templates")).map(Form::read).collect(),
            rules: application.descendants().flat_map(RuleInSlot::all_at).collect(),
            correlation: referred(application, "AccountCorrelationConfig"),
            settings: Keys::of(application),
        }
    }
}

impl Schema {
    pub fn read(schema: Element<'_>) -> Self {
        let attribute = |attribute| {
            Some(SchemaAttribute {
                name: text(attribute, "name")?,
                ty: text(attribute, "type"),
                is_multi: is_set(attribute, "multi"),
                is_entitlement: is_set(attribute, "entitlement"),
                refers_to: text(attribute, "schemaObjectType"),
            })
        };
        Self {
            object_type: text(schema, "objectType").unwrap_or_default(),
            identity_attribute: text(schema, "identityAttribute"),
            display_attribute: text(schema, "displayAttribute"),
            attributes: children_named(schema, "AttributeDefinition").filter_map(attribute).collect(),
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&SchemaAttribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }
}

impl RuleInSlot {
    fn all_at(element: Element<'_>) -> impl Iterator<Item = Self> {
        rules_in_slot(element).into_iter().flat_map(move |(slot, rules)| {
            let schema = element.ancestors().find(|it| it.name() == "Schema");
            let schema = schema.and_then(|schema| text(schema, "objectType"));
            rules.into_iter().map(move |(rule, _)| Self { slot: slot.name, schema: schema.clone(), rule })
        })
    }
}
