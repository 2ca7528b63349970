//! Filter strings, in XML and in scripts.

use beanshell::{Call, Code};
use deployment::artifact::key_of;
use deployment::facts::QUERIES;
use syntax::query::{Term, filter};
use syntax::source_map::Mapped;
use syntax::xml::Element;

use super::{Query, Strictness, searched_by, value_of};

/// What makes a value something to evaluate first.
const SCRIPTLETS: [&str; 5] = ["call:", "ref:", "rule:", "script:", "string:"];

/// The filter string that an element holds.
pub(in crate::sites) fn filter_in(element: Element<'_>) -> Option<Mapped> {
    filter_and_class(element).map(|(text, _)| text)
}

pub(super) fn query_at(element: Element<'_>) -> Option<Query> {
    let (text, class) = filter_and_class(element)?;
    // Stock reports filter an argument by a property that no version has, so that filter may go unused.
    let strictness = if element.name() == "Argument" { Strictness::Probable } else { Strictness::Certain };
    Some(Query::new(class.as_deref(), terms_of(&text), strictness))
}

pub(crate) fn terms_of(filter: &Mapped) -> Vec<Term> {
    let parsed = filter::parse(&filter.text);
    // Between directives, a word may be anything.
    let terms = if parsed.has_holes && !parsed.errors.is_empty() { Vec::new() } else { parsed.terms };
    terms.into_iter().map(|term| term.compose(&filter.map)).collect()
}

fn filter_and_class(element: Element<'_>) -> Option<(Mapped, Option<String>)> {
    let (text, class) = match element.name() {
        "Field" | "Argument" => (value_of(element, "filterString")?, class_of_field(element)),
        "MatchConfig" => (value_of(element, "customControl")?, Some("Identity".to_owned())),
        "Query" if element.parent()?.attribute("type") == Some("Filter") => {
            (element.mapped_text(), searched_by(element.parent()?).map(str::to_owned))
        }
        "entry" => in_entry(element)?,
        _ => return None,
    };
    (!SCRIPTLETS.iter().any(|it| text.text.starts_with(it))).then_some((text, class))
}

/// A type may be a class's simple name in either case. One of Java's own names no stored class.
pub(super) fn class_of_field(field: Element<'_>) -> Option<String> {
    let (initial, rest) = java::simple_name_of(field.attribute("type")?).split_at_checked(1)?;
    // Permissions are offered from the catalog, and are no objects of their own.
    Some(initial.to_uppercase() + rest).filter(|class| class != "Permission")
}

fn in_entry(entry: Element<'_>) -> Option<(Mapped, Option<String>)> {
    let key = entry.attribute("key").filter(|key| *key == "filter" || key.ends_with("ilterString"))?;
    let owner = entry.ancestors().nth(2)?;
    let class = match (owner.name(), key) {
        ("TaskDefinition", "filter") if is_identity_task(owner) => Some("Identity".to_owned()),
        ("TaskDefinition", _) => Some(QUERIES.task_filters.get(key)?.to_string()),
        ("Field", "filterString") => class_of_field(owner),
        // The connector tests it on each account or group.
        ("Application", _) if key.rsplit('.').next() == Some("filterString") => None,
        _ => return None,
    };
    let nested = || Some(entry.child("value")?.child("String")?.mapped_text());
    Some((value_of(entry, "value").or_else(nested)?, class))
}

fn is_identity_task(task: Element<'_>) -> bool {
    let parent = || Some(key_of(task.child("Parent")?.child("Reference")?)?.value);
    task.attribute("executor")
        .or_else(parent)
        .is_some_and(|it| QUERIES.identity_tasks.iter().any(|own| own == it))
}

pub(in crate::sites) fn filters_in_script(code: &Code<'_>) -> Vec<Mapped> {
    code.calls(&["compile", "setFilterString"]).flat_map(|call| filter_texts(code, &call)).collect()
}

/// The filter strings that a call can be given. Each maps into the script.
pub(crate) fn filter_texts(code: &Code<'_>, call: &Call<'_>) -> Vec<Mapped> {
    let (Some(receiver), &[text]) = (call.receiver, call.args) else { return Vec::new() };
    if call.is(&["compile"]) && code.last_name(receiver) != Some("Filter") {
        return Vec::new();
    }
    code.texts(text).iter().filter_map(|text| code.render(text, stand_in)).collect()
}

/// None where something other than a value is pasted in, since that may be any condition.
fn stand_in(before: &str) -> Option<&'static str> {
    let is_in_string = before.replace("\\\\", "").replace("\\\"", "").matches(['"', '\'']).count() % 2 == 1;
    if is_in_string { Some("…") } else { before.trim_end().ends_with(['=', '<', '>']).then_some("$…") }
}
