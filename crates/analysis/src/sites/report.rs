//! The type of `value` in a report's scripts, from the column's property or the parameter's argument.

use deployment::artifact::{is_set, object_around};
use java::{Classpath, Type};
use syntax::xml::Element;

use super::rule::arguments_of;
use super::scope::value_type;

pub(super) fn value_type_in(classpath: &Classpath, script: Element<'_>) -> Option<Type> {
    let owner = script.parent()?;
    if owner.name() == "Parameter" {
        let name = owner.attribute("argument")?;
        let argument = arguments_of(object_around(owner)).find(|it| it.attribute("name") == Some(name))?;
        return value_type(argument.attribute("type").unwrap_or_default(), is_set(argument, "multi"));
    }
    // A subquery collects the values of many rows.
    let path = owner.attribute("property").filter(|_| owner.attribute("subQueryKey").is_none())?;
    let report = owner.ancestors().find(|it| it.name() == "LiveReport")?;
    let searched = java::simple_name_of(report.child("DataSource")?.attribute("objectType")?);
    let root = Type::class(format!("sailpoint.object.{searched}"));
    path.split('.').try_fold(root, |holder, property| property_type(classpath, &holder, property))
}

/// A query that goes through a collection yields its elements.
fn property_type(classpath: &Classpath, holder: &Type, property: &str) -> Option<Type> {
    let class = classpath.class(holder.class_name()?).found()?;
    let (initial, rest) = property.split_at_checked(1)?;
    let getter = ["get", "is"].into_iter().find_map(|prefix| {
        let overloads =
            classpath.methods(class, &format!("{prefix}{}{rest}", initial.to_uppercase())).found()?;
        overloads.methods.into_iter().find(|it| it.member.params.is_empty())
    })?;
    let returns = &getter.member.returns;
    match classpath.as_supertype(returns, "java.util.Collection") {
        Some(collection) => collection.args().first().cloned(),
        None => Some(returns.clone()),
    }
}
