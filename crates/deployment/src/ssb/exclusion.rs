//! The files that the SSB leaves out of an import, most of them without a word.

use std::fmt;

use super::pattern::matches;
use super::recipe::Recipe;
use super::switches::SwitchedOff;
use super::target::Target;

const IMPORTED_EXTENSIONS: [&str; 3] = [".xml", ".XML", ".jrxml"];

/// Displays as a clause that gives the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub cause: Cause,
    /// The file still reaches the web application, where an `include` action can import it.
    pub copied: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A pattern in the SSB's own scripts, which its users seldom know.
    BuildPattern(String),
    /// The named property does not ask for the component.
    Switch(String),
    /// The ignore file of the named target.
    IgnoreFile(String),
    /// The include file of the named target, in a subset build.
    IncludeFile(String),
    Extension,
    OutsideConfig,
}

impl Exclusion {
    /// `path` is relative to `config`.
    pub(super) fn in_config(
        path: &str,
        recipe: &Recipe,
        off: &[SwitchedOff],
        target: Option<&Target>,
    ) -> Option<Self> {
        let by_script = |patterns: &[String]| {
            patterns.iter().find(|pattern| matches(pattern, path)).cloned().map(Cause::BuildPattern)
        };
        let by_switch =
            || off.iter().find(|it| matches(&it.pattern, path)).map(|it| Cause::Switch(it.property.clone()));
        let by_target = |path: &str| {
            target
                .filter(|target| target.ignores(path))
                .map(|target| Cause::IgnoreFile(target.name().to_owned()))
        };
        if let Some(cause) = by_target(path).or_else(|| by_script(&recipe.dropped)).or_else(by_switch) {
            return Some(Self { cause, copied: false });
        }
        // The same ignore file is applied again after the copy, one folder further up.
        let cause =
            by_target(&format!("custom/{path}")).or_else(|| by_script(&recipe.not_imported)).or_else(
                || (!IMPORTED_EXTENSIONS.iter().any(|end| path.ends_with(end))).then_some(Cause::Extension),
            )?;
        Some(Self { cause, copied: true })
    }
}

impl fmt::Display for Exclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::BuildPattern(pattern) => write!(f, "the SSB does not import files that match `{pattern}`"),
            Cause::Switch(property) => write!(f, "`{property}` in the build's properties switches it off"),
            Cause::IgnoreFile(target) => write!(f, "{target}.ignorefiles.properties leaves it out"),
            Cause::IncludeFile(target) => write!(f, "{target}.includefiles.properties does not list it"),
            Cause::Extension => {
                write!(f, "the SSB imports only files that end in {}", IMPORTED_EXTENSIONS.join(", "))
            }
            Cause::OutsideConfig => f.write_str("the SSB imports only what is under config"),
        }
    }
}
