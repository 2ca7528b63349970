//! A class's bean properties, which are all that Hibernate can map.

use java::{Class, Classpath, Primitive, Type};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::tables::plain;
use super::{Content, PACKAGE, Property, Storage};

/// It is stored as one piece of XML.
const ATTRIBUTES: &str = "sailpoint.object.Attributes";

pub(super) struct Getter {
    /// The property's.
    pub name: SmolStr,
    pub plain: String,
    /// The simple name of the class of IdentityIQ's that it returns.
    pub class: Option<SmolStr>,
    /// Of a collection, that of its elements.
    pub ty: Type,
    pub is_many: bool,
    pub has_setter: bool,
    /// Every object has it, whether or not its class stores it.
    pub is_universal: bool,
}

pub(super) fn of(classpath: &Classpath, class: &Class) -> Vec<Getter> {
    let methods = classpath.all_methods(class);
    let methods =
        methods.iter().filter(|it| !it.member.modifiers.is_static() && it.class.name != java::OBJECT);
    let setters: FxHashSet<_> = methods.clone().filter_map(|it| it.member.name.strip_prefix("set")).collect();
    let getters = methods.filter(|it| it.member.params.is_empty()).filter_map(|it| {
        let (name, returns) = (&it.member.name, &it.member.returns);
        let rest = name.strip_prefix("get").or_else(|| name.strip_prefix("is"))?;
        let collection = classpath.as_supertype(returns, "java.util.Collection");
        let element = |it: &Type| it.args().first().cloned().map_or_else(Type::object, Type::upper_bound);
        let name = property_name(rest)?;
        let ty = collection.as_ref().map_or_else(|| returns.clone(), element);
        let is_an_object =
            |class: &&str| java::package_of(class) == PACKAGE && !class.contains('$') && *class != ATTRIBUTES;
        Some(Getter {
            plain: plain(&name),
            class: ty.class_name().filter(is_an_object).map(|class| java::simple_name_of(class).into()),
            name,
            ty,
            is_many: collection.is_some(),
            has_setter: setters.contains(rest),
            is_universal: it.class.simple_name() == "SailPointObject",
        })
    });
    getters.collect()
}

/// As JavaBeans has it: `Name` gives `name`, and `UIPreferences` stays.
fn property_name(after_prefix: &str) -> Option<SmolStr> {
    let (initial, rest) =
        after_prefix.split_at_checked(1).filter(|(it, _)| it.starts_with(char::is_uppercase))?;
    let is_acronym = rest.starts_with(char::is_uppercase);
    Some(if is_acronym { after_prefix.into() } else { (initial.to_lowercase() + rest).into() })
}

impl Getter {
    pub fn content(&self) -> Content {
        if let Some(class) = &self.class {
            return Content::Objects(class.clone());
        }
        match self.ty.class_name() {
            Some(ATTRIBUTES) => Content::Scalar,
            _ if self.is_many => Content::Unknown,
            Some("java.lang.String" | "java.util.Date") => Content::Scalar,
            Some(class) if Primitive::from_boxed(class).is_some() => Content::Scalar,
            None if matches!(self.ty, Type::Primitive(_)) => Content::Scalar,
            _ => Content::Unknown,
        }
    }

    pub fn property(&self, storage: Storage) -> Property {
        Property { storage, content: self.content(), is_many: self.is_many, ty: Some(self.ty.clone()) }
    }
}
