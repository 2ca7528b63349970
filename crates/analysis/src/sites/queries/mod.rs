//! The queries that a document's XML holds, and the filter strings among them as sites.

mod elements;
mod report;
mod strings;

use deployment::facts::QUERIES;
use smol_str::SmolStr;
use syntax::Span;
use syntax::query::{Term, hql};
use syntax::source_map::Mapped;
use syntax::xml::Element;

use crate::references::Reader;

pub(crate) use report::parameters_of;
pub(super) use report::searched_by;
pub(super) use strings::{filter_in, filters_in_script};
pub(crate) use strings::{filter_texts, terms_of};

/// What one search names, however it is written. Its texts map into the document or the script.
pub(crate) struct Query {
    /// It is over one of these. Empty when the class is not known, or each term brings its own.
    pub classes: Vec<SmolStr>,
    pub terms: Vec<Term>,
    /// What a path may start with besides a property.
    pub other_names: Vec<SmolStr>,
    pub reader: Reader,
    pub strictness: Strictness,
    /// Where a part of it was not read, with a message that says so.
    pub unread: Option<(Span, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strictness {
    /// A name may also be something other than a property, so only a near miss looks like a slip.
    Loose,
    /// A name is a property, which may be read through its getter.
    Readable,
    /// It probably reaches the database as it stands.
    Probable,
    Certain,
}

impl Query {
    pub fn new(class: Option<&str>, terms: Vec<Term>, strictness: Strictness) -> Self {
        Self {
            classes: class.map(SmolStr::from).into_iter().collect(),
            terms,
            other_names: Vec::new(),
            reader: Reader::Filter,
            strictness,
            unread: None,
        }
    }

    /// `parts` are as for [`hql::parse`].
    pub fn of_hql<'t>(parts: impl IntoIterator<Item = &'t Mapped>, strictness: Strictness) -> [Self; 2] {
        let hql::Parsed { terms, unqualified, aliases, unread } = hql::parse(parts);
        let query = |terms, strictness| Self { reader: Reader::Hql, ..Self::new(None, terms, strictness) };
        [
            Self {
                unread: unread.map(|(span, why)| (span, format!("the HQL was not checked in full: {why}"))),
                ..query(terms, strictness)
            },
            Self { other_names: aliases, ..query(unqualified, Strictness::Loose) },
        ]
    }
}

/// Those that start at this element.
pub(crate) fn queries_at(element: Element<'_>) -> Vec<Query> {
    match element.name() {
        "LiveReport" => report::queries(element),
        "Filter" | "CompositeFilter" => elements::of_filter(element).into_iter().collect(),
        "ColumnConfig" => elements::of_column(element).into_iter().collect(),
        _ => strings::query_at(element).into_iter().collect(),
    }
}

/// The classes that the search may be over for which a script makes options or a filter.
pub(super) fn searched_through(script: Element<'_>) -> Vec<SmolStr> {
    let kind = script.attribute("type").filter(|_| script.name() == "Rule");
    let of_element = |element: Element<'_>| match element.name() {
        "ValueScript" => Some(Vec::new()),
        "DataSource" => Some(report::classes_behind(element)),
        "Field" => Some(strings::class_of_field(element).map(SmolStr::from).into_iter().collect()),
        name => QUERIES.filter_scripts.get(kind.unwrap_or(name)).cloned(),
    };
    [script].into_iter().chain(script.ancestors()).find_map(of_element).unwrap_or_default()
}

/// A projection can pick an entry out of the `attributes` that it loads, which a condition cannot.
pub(crate) fn projected(path: Mapped) -> Term {
    let mut ends =
        path.text.match_indices("attributes.").filter(|&(at, _)| at == 0 || path.text[..at].ends_with('.'));
    Term::Path(match ends.next() {
        Some((at, name)) => path.slice(Span::new(0, at + name.len() - 1)),
        None => path,
    })
}

/// An attribute's value, without the space around it. None when nothing is left.
fn value_of(element: Element<'_>, attribute: &str) -> Option<Mapped> {
    let value = element.find_attribute(attribute)?.mapped_value();
    let (start, end) = (value.text.len() - value.text.trim_start().len(), value.text.trim_end().len());
    (start < end).then(|| value.slice(Span::new(start, end)))
}
