//! The type of `value` in a report's scripts, from the column's property or the parameter's argument.

use deployment::Snapshot;
use deployment::artifact::{is_set, object_around};
use java::Type;
use syntax::xml::Element;

use super::rule::arguments_of;
use super::scope::value_type;

pub(super) fn value_type_in(snapshot: &Snapshot, script: Element<'_>) -> Option<Type> {
    let owner = script.parent()?;
    if owner.name() == "Parameter" {
        let name = owner.attribute("argument")?;
        let argument = arguments_of(object_around(owner)).find(|it| it.attribute("name") == Some(name))?;
        return value_type(argument.attribute("type").unwrap_or_default(), is_set(argument, "multi"));
    }
    // A subquery collects the values of many rows.
    let path = owner.attribute("property").filter(|_| owner.attribute("subQueryKey").is_none())?;
    let report = owner.ancestors().find(|it| it.name() == "LiveReport")?;
    let root = Type::class(super::queries::searched_by(report.child("DataSource")?)?);
    path.split('.').try_fold(root, |holder, property| {
        snapshot
            .stored_class(java::simple_name_of(holder.class_name()?))?
            .properties
            .get(property)?
            .ty
            .clone()
    })
}
