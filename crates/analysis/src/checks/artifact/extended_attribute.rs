//! A searchable attribute of an ObjectConfig that has no column to be stored in.

use std::cell::LazyCell;

use deployment::artifact::Role;
use deployment::model::{ObjectConfig, numbered_column};
use deployment::ssb::has_token;
use deployment::{ClassMapping, Snapshot};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::suggest::nearest;
use syntax::text::listed;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const EXTENDED: Check =
    Check::new("extended-attribute", Stage::References).on(&[Hook::Artifact(check)]);

/// Reserved on at least one of the supported databases, and plausible as an attribute's name.
const SQL_KEYWORDS: &str = "access check column comment condition current date default desc end file from \
    function grant group groups index key level limit lock mode number option order primary public range rank \
    resource row select session size start system table to uid union unique user values view";

const MANY_COLUMNS: usize = 4;

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for config in cx.artifact.objects_of("ObjectConfig") {
        let Some(class) = config.attribute("name") else { continue };
        let mut slots = FxHashMap::default();
        let taken = LazyCell::new(|| holders_elsewhere(cx, *config, class));
        let stranger = widely_unmapped(cx, *config, class);
        let is_the_teams_mapping = stranger.is_none();
        out.extend(stranger);
        for attribute in config.children().filter(|it| it.name() == "ObjectAttribute") {
            let Some(name) = attribute.find_attribute("name").filter(|it| !has_token(it.value)) else {
                continue;
            };
            let mapping = || cx.snapshot.mappings().class(class);
            let fault = if attribute.attribute("namedColumn") == Some("true") {
                keyword_name(name.value)
                    .or_else(|| unmapped_name(mapping().filter(|_| is_the_teams_mapping)?, name.value))
            } else if let Some(slot) = numbered_column(attribute) {
                let beside = slots.insert(slot.clone(), name.value).filter(|&other| other != name.value);
                let merged = || (config.role == Role::Fragment).then(|| taken.get(name.value).cloned())?;
                match beside.map(SmolStr::from).or_else(merged) {
                    Some(other) => Some((
                        format!("shares the column `{slot}` with `{other}`"),
                        "give it a free number".to_owned(),
                    )),
                    None => mapping().and_then(|mapping| unmapped_slot(cx.snapshot, mapping, &slot)),
                }
            } else {
                None
            };
            out.extend(fault.map(|(problem, advice)| {
                let message = format!("the searchable attribute `{}` {problem}", name.value);
                EXTENDED
                    .advisory(name.value_span, message)
                    .about(Subject::Property(name.value.to_string()))
                    .with_advice(advice)
            }));
        }
    }
}

/// For each attribute of a fragment, one from outside it that has the same column once all is merged.
fn holders_elsewhere(
    cx: &ArtifactContext<'_>,
    fragment: Element<'_>,
    class: &str,
) -> FxHashMap<SmolStr, SmolStr> {
    let own: FxHashSet<_> = fragment.children().filter_map(|it| it.attribute("name")).collect();
    cx.references.ask(|deployment| {
        let config = deployment.get::<ObjectConfig>(class).filter(|it| !it.is_contested);
        let stored = config
            .iter()
            .flat_map(|it| &it.attributes)
            .filter_map(|it| Some((it.column.as_ref()?, &it.name)));
        let (inside, outside): (Vec<_>, Vec<_>) = stored.partition(|(_, name)| own.contains(name.as_str()));
        let holders: FxHashMap<_, _> = outside.into_iter().collect();
        inside
            .into_iter()
            .filter_map(|(column, name)| Some((name.clone(), (*holders.get(column)?).clone())))
            .collect()
    })
}

/// When many named columns are not mapped, the mapping that was read is not the team's, and it can judge none.
fn widely_unmapped(cx: &ArtifactContext<'_>, config: Element<'_>, class: &str) -> Option<Diagnostic> {
    let named = config.children().filter(|it| it.attribute("namedColumn") == Some("true"));
    let mut names: Vec<_> =
        named.filter_map(|it| it.find_attribute("name")).filter(|it| !has_token(it.value)).collect();
    let all = Some(names.len()).filter(|&count| count >= MANY_COLUMNS)?;
    let mapping = cx.snapshot.mappings().class(class)?;
    names.retain(|name| mapping.property(name.value).is_none());
    let first = names.first().filter(|_| names.len() >= MANY_COLUMNS)?;
    let message = match names.len() == all {
        true => format!("{class}Extended.hbm.xml maps none of the {all} named columns here"),
        false => {
            let names = listed(names.iter().map(|it| it.value), 12);
            format!("{class}Extended.hbm.xml does not map the named columns {names}")
        }
    };
    let advice =
        "map them, or put the deployed mapping in the project's `web/WEB-INF/classes/sailpoint/object`";
    let finding = EXTENDED.unverifiable(first.value_span, message + ", so it may not be the deployed one");
    Some(finding.about(Subject::Property(first.value.to_string())).with_advice(advice))
}

/// The rest of the message, and advice.
type Fault = (String, String);

fn keyword_name(name: &str) -> Option<Fault> {
    SQL_KEYWORDS.split(' ').any(|word| word.eq_ignore_ascii_case(name)).then(|| {
        let problem = "is named like an SQL keyword, which some databases refuse as a column";
        (problem.to_owned(), "rename it, or use a numbered column".to_owned())
    })
}

fn unmapped_name(mapping: &ClassMapping, name: &str) -> Option<Fault> {
    let file = format!("{}Extended.hbm.xml", mapping.class);
    mapping.property(name).is_none().then(|| {
        let extended = mapping.properties.iter().filter(|it| it.extended).map(|it| it.name.as_str());
        let advice = match nearest(name, extended, 1).first() {
            Some(near) => format!("the mapping has `{near}`: use one spelling in both, or map this one too"),
            None => {
                format!("add a `<property name=\"{name}\">` to it, and its column with `iiq extendedSchema`")
            }
        };
        (format!("has a named column that {file} does not map"), advice)
    })
}

fn unmapped_slot(snapshot: &Snapshot, mapping: &ClassMapping, slot: &str) -> Option<Fault> {
    mapping.property(slot).is_none().then(|| {
        let table = format!("spt_{}", mapping.table);
        let advice = match snapshot.schema().column_length(&table, slot) {
            Some(_) => format!("map it: `{table}` has the column already"),
            None => format!("use a free number or a named column, or map it and add the column to `{table}`"),
        };
        (format!("is stored in `{slot}`, which {}Extended.hbm.xml does not map", mapping.class), advice)
    })
}
