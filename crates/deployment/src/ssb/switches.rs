//! The components that a build leaves out unless a `deploy…` property asks for them.

use files::{Folder, Watch};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::properties::parse;
use syntax::xml::Element;

use super::properties::read_optional;

const SHARED: &str = "build.properties";

/// One `<if>` of a script, which gives an exclusion its pattern.
#[derive(Hash)]
pub(super) struct Switch {
    /// The property that holds the pattern. In Ant, the first value that it gets stays.
    holder: String,
    pattern: String,
    when: Condition,
}

#[derive(Hash)]
enum Condition {
    Equals {
        property: String,
        value: String,
    },
    /// The property is set, and not to `true`.
    Declined(&'static str),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
    Unknown,
}

/// A component that is certainly left out.
#[derive(Hash)]
pub(super) struct SwitchedOff {
    /// Relative to `config`.
    pub(super) pattern: String,
    pub(super) property: String,
}

impl Switch {
    /// What every release agrees on, for a project whose scripts are not at hand.
    pub(super) fn standard() -> Vec<Self> {
        let switch = |(property, pattern): (&'static str, &str)| Self {
            holder: pattern.to_owned(),
            pattern: pattern.to_owned(),
            when: Condition::Declined(property),
        };
        [
            ("deploySSF", "SSF_Features/**"),
            ("deploySSF", "SSF_Frameworks/**"),
            ("deploySSPTools", "SSP_Tools/**"),
        ]
        .map(switch)
        .into()
    }

    /// `excludes` are the exclusions that are written as `${property}`.
    pub(super) fn in_choice(choice: Element<'_>, excludes: &[&str]) -> Vec<Self> {
        let switch = |property: Element<'_>| {
            let holder = property.attribute("name").filter(|_| property.name() == "property")?;
            excludes.iter().find(|exclude| property_in(exclude) == Some(holder))?;
            // Inside another task, it depends on more than its own condition.
            let test =
                choice.children().next().filter(|_| choice.parent().is_some_and(|it| it.name() == "target"));
            Some(Self {
                holder: holder.to_owned(),
                pattern: property.attribute("value")?.to_owned(),
                when: test.map_or(Condition::Unknown, Condition::of),
            })
        };
        choice.child("then").into_iter().flat_map(Element::children).filter_map(switch).collect()
    }
}

impl Condition {
    fn of(test: Element<'_>) -> Self {
        let parts = || test.children().map(Self::of).collect();
        let equals = || {
            let property = property_in(test.attribute("arg1")?)?.to_owned();
            let value =
                test.attribute("arg2").filter(|it| !it.contains("${") && test.attributes().count() == 2)?;
            Some(Self::Equals { property, value: value.to_owned() })
        };
        match test.name() {
            "equals" => equals().unwrap_or(Self::Unknown),
            "not" => Self::Not(Box::new(Self::All(parts()))),
            "and" => Self::All(parts()),
            "or" => Self::Any(parts()),
            _ => Self::Unknown,
        }
    }

    /// None when that cannot be known.
    fn holds(&self, properties: &BuildProperties) -> Option<bool> {
        let decided_by = |parts: &[Self], decisive: bool| {
            let outcomes: Vec<_> = parts.iter().map(|part| part.holds(properties)).collect();
            let is_decided = outcomes.contains(&Some(decisive));
            if is_decided { Some(decisive) } else { (!outcomes.contains(&None)).then_some(!decisive) }
        };
        match self {
            Self::Equals { property, value } => properties.decide(property, |it| it == Some(value)),
            Self::Declined(property) => properties.decide(property, |it| it.is_some_and(|it| it != "true")),
            Self::Not(inner) => inner.holds(properties).map(|holds| !holds),
            Self::All(parts) => decided_by(parts, false),
            Self::Any(parts) => decided_by(parts, true),
            Self::Unknown => None,
        }
    }

    /// The scripts test the version of IdentityIQ first, and the switch last.
    fn switch(&self) -> Option<&str> {
        match self {
            Self::Equals { property, .. } => Some(property),
            Self::Declined(property) => Some(property),
            Self::Not(inner) => inner.switch(),
            Self::All(parts) | Self::Any(parts) => parts.last()?.switch(),
            Self::Unknown => None,
        }
    }
}

fn property_in(text: &str) -> Option<&str> {
    text.strip_prefix("${")?.strip_suffix('}')
}

type Values = FxHashMap<String, String>;

/// A host's file beats the target's, which beats the shared one.
struct BuildProperties {
    /// Any of these machines may be the one that builds.
    hosts: Vec<Values>,
    target: Option<Values>,
    shared: Option<Values>,
}

impl BuildProperties {
    /// What `test` says of the property's value, if it says the same on every host.
    fn decide(&self, property: &str, test: impl Fn(Option<&str>) -> bool) -> Option<bool> {
        let own = self.target.as_ref().and_then(|values| values.get(property));
        let usual = if own.is_some() { own } else { self.shared.as_ref()?.get(property) };
        let judge = |value: Option<&String>| {
            value.is_none_or(|it| !it.contains("${")).then(|| test(value.map(String::as_str)))
        };
        let mut elsewhere = self.hosts.iter().filter_map(|host| host.get(property));
        judge(usual).filter(|&outcome| elsewhere.all(|value| judge(Some(value)) == Some(outcome)))
    }
}

/// What the build for `target` certainly leaves out. `targets` are all that the project has, and files that
/// cannot be read go to `problems`.
pub(super) fn switched_off(
    switches: &[Switch],
    root: &Folder,
    target: Option<&str>,
    targets: &[String],
    watch: &Watch,
    problems: &mut Vec<files::Error>,
) -> Vec<SwitchedOff> {
    if switches.is_empty() {
        return Vec::new();
    }
    let known_problems = problems.len();
    let mut read = |name: &str| {
        let text = read_optional(root, name, watch, problems)?;
        Some(parse(&text.for_ant).into_iter().map(|it| (it.key, it.value)).collect::<Values>())
    };
    let is_of_a_host = |name: &&str| {
        let owner = name.strip_suffix(".build.properties").or(name.strip_prefix("build.properties."));
        owner.is_some_and(|owner| Some(owner) != target && targets.iter().all(|other| other != owner))
    };
    let files = watch.files_in(root).unwrap_or_default();
    let properties = BuildProperties {
        hosts: files.iter().map(|file| file.name()).filter(is_of_a_host).filter_map(&mut read).collect(),
        target: target
            .and_then(|it| read(&format!("{it}.{SHARED}")).or_else(|| read(&format!("{SHARED}.{it}")))),
        shared: read(SHARED),
    };
    if problems.len() > known_problems {
        return Vec::new();
    }
    let mut given = FxHashSet::default();
    let certain = switches.iter().filter(|switch| {
        let holds = switch.when.holds(&properties);
        holds != Some(false) && given.insert(&switch.holder) && holds == Some(true)
    });
    certain
        .filter_map(|it| {
            Some(SwitchedOff { pattern: it.pattern.clone(), property: it.when.switch()?.to_owned() })
        })
        .collect()
}
