//! A template's text as the install reads it: with its own release of Velocity, or without Velocity.

use deployment::Snapshot;
use deployment::facts::TextKind;
use syntax::velocity::{self, Name, Template, Version};
use syntax::{ParseError, Span};

pub(crate) struct Reading {
    /// By the newest release that accepts it, or else by the newest that may read it.
    pub template: Template,
    pub version: Version,
    /// Whether the install's release is known, and reads this text. If not, every release was tried.
    pub is_certain: bool,
    /// Those that were tried and refuse it, each with its first error.
    pub refusals: Vec<(Version, ParseError)>,
    /// Whether IdentityIQ fills in `$(name)` itself, and prints the rest as it is.
    pub is_simple: bool,
}

impl Reading {
    pub fn of(snapshot: &Snapshot, text: &str, kind: TextKind) -> Self {
        // A connector may bring a Velocity of its own.
        let release = snapshot.library_release(&["velocity", "velocity-engine-core"]);
        let known = release.and_then(Version::numbered).filter(|_| kind != TextKind::Setting);
        let version = known.unwrap_or(Version::V2_3);
        let mut reading = Self {
            template: velocity::parse(text, version),
            version,
            is_certain: known.is_some(),
            refusals: Vec::new(),
            is_simple: kind == TextKind::Message && text.contains("$("),
        };
        reading.refusals.extend(reading.template.errors.first().map(|error| (version, error.clone())));
        for older in Version::ALL.into_iter().rev().filter(|&other| known.is_none() && other != version) {
            let template = velocity::parse(text, older);
            match template.errors.first() {
                Some(error) => reading.refusals.push((older, error.clone())),
                None if reading.template.errors.is_empty() => {}
                None => (reading.template, reading.version) = (template, older),
            }
        }
        reading
    }

    /// Whether all of the text was read, so that a name which it does not set is not set.
    pub fn is_whole(&self) -> bool {
        self.is_simple || self.template.errors.is_empty()
    }
}

/// The names that start each `$(name)` or `$(name.path)`.
pub(crate) fn simple_names(text: &str) -> impl Iterator<Item = Name> {
    text.match_indices("$(").filter_map(|(at, opener)| {
        let start = at + opener.len();
        let rest = text[start..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let span = Span::new(start, text.len() - rest.len());
        (!span.is_empty() && rest.starts_with([')', '.']))
            .then(|| Name { text: text[span.range()].into(), span })
    })
}
