//! Checks that the classes, members and DTD elements which the analysis leans on exist in this install.

use java::Lookup;

use super::Snapshot;

/// Each names a class and the methods that it must have.
const CLASS_PINS: [(&str, &str, &[&str]); 7] = [
    (
        "context-lookups",
        "sailpoint.api.SailPointContext",
        &["getObjectByName", "getObjectById", "getObjects", "search"],
    ),
    (
        "context-transactions",
        "sailpoint.api.SailPointContext",
        &["saveObject", "commitTransaction", "decache"],
    ),
    ("context-rules", "sailpoint.api.SailPointContext", &["runRule"]),
    ("object-identity", "sailpoint.object.SailPointObject", &["getId", "getName"]),
    ("filter-builders", "sailpoint.object.Filter", &["eq", "and", "or"]),
    ("query-options", "sailpoint.object.QueryOptions", &["addFilter"]),
    ("script-log", "org.apache.commons.logging.Log", &["debug", "error"]),
];

/// Each names an element and the attributes that it must have.
const DTD_PINS: [(&str, &str, &[&str]); 6] = [
    ("rule-element", "Rule", &["name", "type", "language"]),
    ("script-source", "Source", &[]),
    ("rule-signature", "Argument", &["name", "type"]),
    ("rule-libraries", "ReferencedRules", &[]),
    ("object-reference", "Reference", &["class", "name", "id"]),
    ("import-action", "ImportAction", &["name", "value"]),
];

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Pin {
    pub name: &'static str,
    pub state: PinState,
    /// What is pinned; when it does not hold, the part that is in question.
    pub subject: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PinState {
    Holds,
    /// Its source is absent, or is Javadoc, which cannot prove an absence.
    Unknown,
    Broken,
}

impl Snapshot {
    pub fn pins(&self) -> &[Pin] {
        self.pins.get_or_init(|| {
            let classes = CLASS_PINS.map(|(name, class, methods)| {
                pin(name, class, methods, |method| self.class_state(class, method))
            });
            let elements = DTD_PINS.map(|(name, element, attributes)| {
                pin(name, element, attributes, |attribute| self.element_state(element, attribute))
            });
            classes.into_iter().chain(elements).collect()
        })
    }

    fn class_state(&self, class: &str, method: Option<&str>) -> PinState {
        let classpath = self.classpath();
        match (classpath.class(class), method) {
            (Lookup::Found(class), Some(method)) => match classpath.methods(class, method) {
                Lookup::Found(_) => PinState::Holds,
                Lookup::Absent => PinState::Broken,
                Lookup::Unknown(_) => PinState::Unknown,
            },
            (Lookup::Found(_), None) => PinState::Holds,
            (Lookup::Absent, _) if self.classpath_completeness().is_ok() => PinState::Broken,
            (Lookup::Absent | Lookup::Unknown(_), _) => PinState::Unknown,
        }
    }

    fn element_state(&self, element: &str, attribute: Option<&str>) -> PinState {
        let Some(dtd) = self.dtd() else { return PinState::Unknown };
        let holds = dtd
            .element(element)
            .is_some_and(|element| attribute.is_none_or(|name| element.attribute(name).is_some()));
        if holds { PinState::Holds } else { PinState::Broken }
    }
}

/// `state` judges the owner itself, and then each of its parts.
fn pin(name: &'static str, owner: &str, parts: &[&str], state: impl Fn(Option<&str>) -> PinState) -> Pin {
    let describe = |parts: &[&str]| {
        if parts.is_empty() { owner.to_owned() } else { format!("{owner}: {}", parts.join(", ")) }
    };
    let failure = [None]
        .into_iter()
        .chain(parts.iter().copied().map(Some))
        .map(|part| (state(part), part))
        .find(|(state, _)| *state != PinState::Holds);
    match failure {
        Some((state, part)) => Pin { name, state, subject: describe(part.as_slice()) },
        None => Pin { name, state: PinState::Holds, subject: describe(parts) },
    }
}
