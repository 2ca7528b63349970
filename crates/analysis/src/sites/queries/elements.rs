//! `<Filter>` elements, and the columns of the UIConfig.

use deployment::artifact::object_around;
use deployment::facts::QUERIES;
use syntax::query::Term;
use syntax::xml::Element;

use super::{Query, Strictness, projected, value_of};

/// None for a filter inside another.
pub(super) fn of_filter(filter: Element<'_>) -> Option<Query> {
    let class = QUERIES.filter_elements.get(filter.parent()?.name())?;
    Some(Query::new(Some(class), terms_in(filter), Strictness::Certain))
}

/// The XML parser has limited the depth.
fn terms_in(filter: Element<'_>) -> Vec<Term> {
    let within = |name| filter.child(name).into_iter().flat_map(Element::children).flat_map(terms_in);
    let path = |attribute| value_of(filter, attribute).map(Term::Path);
    match (filter.name(), value_of(filter, "property"), value_of(filter, "subqueryClass")) {
        ("CompositeFilter", ..) => filter.children().flat_map(terms_in).collect(),
        (_, None, _) => Vec::new(),
        (_, Some(property), Some(class)) => {
            let inner = path("subqueryProperty").into_iter().chain(within("SubqueryFilter"));
            vec![Term::Path(property), Term::Of(class, inner.collect())]
        }
        (_, Some(property), None) => {
            let own = Term::Through(property, within("CollectionCondition").collect());
            [own].into_iter().chain(path("joinProperty")).collect()
        }
    }
}

/// A page computes the columns that have an evaluator or start with `IIQ_`, and perhaps others.
pub(super) fn of_column(column: Element<'_>) -> Option<Query> {
    let entry = column.ancestors().find(|it| it.name() == "entry")?;
    let is_read = object_around(column).name() == "UIConfig" && column.attribute("evaluator").is_none();
    let class = QUERIES.class_of_grid(entry.attribute("key").filter(|_| is_read)?)?;
    let paths = ["property", "sortProperty"].into_iter().filter_map(|it| value_of(column, it));
    let terms = paths.filter(|it| !it.text.starts_with("IIQ_")).map(projected).collect();
    Some(Query::new(Some(class), terms, Strictness::Loose))
}
