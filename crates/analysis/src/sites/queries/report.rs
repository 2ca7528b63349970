//! What a report asks of the database.

use deployment::artifact::children_named;
use deployment::facts::{DataSourceFacts, QUERIES};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::query::{Term, listed};
use syntax::source_map::Mapped;
use syntax::xml::Element;

use super::{Query, Strictness, projected, value_of};

/// The simple name of a `<DataSource>`'s class.
pub(crate) fn searched_by(source: Element<'_>) -> Option<&str> {
    source.attribute("objectType").map(java::simple_name_of)
}

fn columns_of(report: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    report.child("Columns").into_iter().flat_map(|it| children_named(it, "ReportColumnConfig"))
}

pub(crate) fn parameters_of(source: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    source.child("QueryParameters").into_iter().flat_map(|it| children_named(it, "Parameter"))
}

pub(super) fn queries(report: Element<'_>) -> Vec<Query> {
    let Some(source) = report.child("DataSource") else { return Vec::new() };
    let queries = match source.attribute("type") {
        Some("Filter") => of_filter_source(report, source),
        Some("Hql") => of_hql_source(report, source),
        _ => return of_java_source(report, source).into_iter().collect(),
    };
    queries.into_iter().flatten().collect()
}

fn of_filter_source(report: Element<'_>, source: Element<'_>) -> Option<[Query; 2]> {
    let class = value_of(source, "objectType")?;
    let (mut certain, mut loose) = (Vec::new(), Vec::new());
    for column in columns_of(report) {
        certain
            .extend(lists(column, &["property", "ifEmpty", "scriptArguments", "subQueryKey"]).map(projected));
        loose.extend(lists(column, &["sortExpression"]).map(Term::Path));
    }
    for parameter in parameters_of(source).filter(|it| it.attribute("externalAttributeClass").is_none()) {
        // A script makes its own filter, for which the property is at most a label.
        let is_scripted = parameter.child("QueryScript").or(parameter.child("QueryRule")).is_some();
        if is_scripted { &mut loose } else { &mut certain }
            .extend(value_of(parameter, "property").map(Term::Path));
    }
    let joins = children_named(source, "Join").flat_map(|it| lists(it, &["property", "joinProperty"]));
    certain.extend(joins.map(Term::Path));
    // These name a column by its field, or else a property.
    let fields: FxHashSet<_> = columns_of(report).filter_map(|it| it.attribute("field")).collect();
    let sorts = source
        .child("SortOrder")
        .into_iter()
        .flat_map(Element::children)
        .flat_map(|it| lists(it, &["field"]));
    let orderings = lists(source, &["defaultSort", "groupBy", "gridGrouping"]).chain(sorts);
    loose.extend(orderings.filter(|it| !fields.contains(it.text.as_str())).map(Term::Path));
    Some([
        Query::new(None, vec![Term::Of(class, certain)], Strictness::Certain),
        Query::new(searched_by(source), loose, Strictness::Loose),
    ])
}

/// Most such classes project their columns from the `objectType`, but each may give them any meaning.
fn of_java_source(report: Element<'_>, source: Element<'_>) -> Option<Query> {
    let columns: Vec<_> = columns_of(report).flat_map(|it| lists(it, &["property"])).map(projected).collect();
    let stock = stock_source(source);
    let classes = stock.map_or_else(
        || searched_by(source).map(SmolStr::from).into_iter().collect(),
        |it| it.classes.clone(),
    );
    let other_names = stock.map(|it| it.fields.clone()).unwrap_or_default();
    let strictness =
        if stock.is_some() && other_names.is_empty() { Strictness::Readable } else { Strictness::Loose };
    let message =
        "the columns were not checked: only the data source's class knows what they are properties of";
    let unread = classes.is_empty().then(|| (source.name_span(), message.to_owned()));
    (!columns.is_empty()).then(|| Query {
        classes,
        unread,
        other_names,
        ..Query::new(None, columns, strictness)
    })
}

fn stock_source(source: Element<'_>) -> Option<&'static DataSourceFacts> {
    QUERIES
        .data_sources
        .get(source.attribute("dataSourceClass")?.strip_prefix("sailpoint.reporting.datasource.")?)
}

/// The classes that a data source is known to search.
pub(super) fn classes_behind(source: Element<'_>) -> Vec<SmolStr> {
    match source.attribute("type") {
        Some("Filter") => searched_by(source).map(SmolStr::from).into_iter().collect(),
        _ => stock_source(source).map(|it| it.classes.clone()).unwrap_or_default(),
    }
}

fn lists(element: Element<'_>, attributes: &[&str]) -> impl Iterator<Item = Mapped> {
    attributes.iter().filter_map(move |it| value_of(element, it)).flat_map(|it| listed(&it))
}

/// The columns are the statement's select list. A `QueryScript` may change the statement before it is run.
fn of_hql_source(report: Element<'_>, source: Element<'_>) -> Option<[Query; 2]> {
    let statement = source.child("Query")?.mapped_text();
    let columns: Vec<_> = columns_of(report).filter_map(|it| value_of(it, "property")).collect();
    let strictness =
        if source.child("QueryScript").is_some() { Strictness::Probable } else { Strictness::Certain };
    Some(Query::of_hql([&statement].into_iter().chain(&columns), strictness))
}
