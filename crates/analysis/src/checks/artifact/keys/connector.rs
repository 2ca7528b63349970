//! An application's settings, against those of its connector.

use std::collections::BTreeSet;

use deployment::artifact::{entries_of, is_set, listed_maps};
use deployment::facts::{SLOTS, constants_of};
use deployment::model::Connector;
use smol_str::SmolStr;
use syntax::suggest::is_misspelling_in_series;
use syntax::xml::Element;

use super::{OpenMap, literal};
use crate::checks::Findings;
use crate::checks::artifact::unknown_value::wrong_setting;
use crate::context::ArtifactContext;

/// How the connectors' classes name the constants that are keys.
const KEY_CONSTANTS: [&str; 2] = ["CONFIG_", "ATTR_"];

pub(super) fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for application in cx.artifact.objects_of("Application").filter(|it| !is_set(it.element, "template")) {
        let entries: Vec<_> = entries_of(*application).collect();
        let Some(ty) = application.attribute("type").filter(|_| !entries.is_empty()) else { continue };
        let Some(connector) = cx.references.ask(|deployment| deployment.connector(ty)) else { continue };
        let class = application.attribute("connector").or(connector.template.connector.as_deref());
        let mut known: BTreeSet<_> = connector.settings.keys().map(SmolStr::as_str).collect();
        for class in class.into_iter().chain(["sailpoint.object.Application"]) {
            known.extend(constants_of(cx.snapshot.classpath(), class, &KEY_CONSTANTS));
        }
        known.extend(SLOTS.entries().filter(|slot| slot.owner == "Application").map(|slot| slot.name));
        // Connectors share code, and one's template often leaves out what another's has.
        let is_meant = |key: &str| {
            cx.snapshot.objects().connectors_near(key).iter().any(|it| it.settings.contains_key(key))
        };
        let owner = format!("the connector `{ty}`");
        let nested = entries.iter().flat_map(|&it| listed_maps(it)).map(|map| map.children().collect());
        for entries in nested.chain([entries.clone()]) {
            let place = application.name_span();
            OpenMap {
                owner: &owner,
                holder: *application,
                place,
                entries: &entries,
                known: &known,
                needed: &[],
            }
            .judge(cx, is_meant, out);
            entries.iter().for_each(|&entry| check_value(&connector, entry, out));
        }
    }
}

/// A form offers fewer values than its connector takes, so only one that is nearly among them is reported.
fn check_value(connector: &Connector, entry: Element<'_>, out: &mut Findings<'_>) {
    let Some((key, value)) = literal(entry) else { return };
    let Some(choices) = connector.settings.get(key) else { return };
    let choices: Vec<_> = choices.iter().map(SmolStr::as_str).collect();
    if !choices.iter().any(|it| it.eq_ignore_ascii_case(value.value))
        && choices.iter().any(|it| is_misspelling_in_series(value.value, it))
    {
        out.push(wrong_setting(key, &value, &choices));
    }
}
