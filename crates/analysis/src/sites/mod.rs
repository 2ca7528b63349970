//! The places where code stands, each with its language, and what each place gives the code in it.
//!
//! A site is found in a document's XML, or in a string of a script.

mod embedded;
mod evidence;
mod position;
mod rule;
mod scope;
mod sql;
mod workflow;

use beanshell::Code;
use deployment::Snapshot;
use deployment::artifact::Artifact;
use deployment::artifact::workflow::{Scriptlet, scriptlets_of};
use deployment::facts::Evaluation;
use syntax::Span;
use syntax::source_map::Mapped;
use syntax::xml::Element;

pub(crate) use embedded::Positions;
pub(crate) use evidence::adapt;
pub use position::Position;
pub(crate) use rule::of_bare_script;
pub(crate) use scope::Scope;
pub(crate) use sql::RUN_SQL;
pub(crate) use workflow::Workflow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    BeanShell,
    Sql,
    /// One that nothing here reads.
    Other,
}

pub(crate) struct Site<'t> {
    pub language: Language,
    /// Maps into the text that holds it.
    pub text: Mapped,
    pub anchor: Anchor<'t>,
}

/// Where a site stands, which decides its [`Position`].
#[derive(Clone, Copy)]
pub(crate) enum Anchor<'t> {
    /// The `<Source>` of a rule or of a script element.
    Source(Element<'t>),
    Scriptlet(Scriptlet<'t>),
    /// A string of a script.
    Constant,
}

/// In document order, without the blank ones.
pub(crate) fn in_artifact<'t>(snapshot: &Snapshot, artifact: &Artifact<'t>) -> Vec<Site<'t>> {
    let mut sites = Vec::new();
    for &element in &artifact.elements {
        sites.extend(in_source(snapshot, element));
        let scripts = scriptlets_of(element).into_iter().filter(|it| it.evaluation == Evaluation::Script);
        sites.extend(scripts.map(|it| Site {
            language: Language::BeanShell,
            text: it.mapped(),
            anchor: Anchor::Scriptlet(it),
        }));
    }
    sites.retain(|site| !site.text.text.trim().is_empty());
    sites
}

pub(crate) fn in_script(code: &Code<'_>) -> impl Iterator<Item = Site<'static>> {
    sql::statements(code).into_iter().map(|text| Site {
        language: Language::Sql,
        text,
        anchor: Anchor::Constant,
    })
}

fn in_source<'t>(snapshot: &Snapshot, source: Element<'t>) -> Option<Site<'t>> {
    let owner = source.parent().filter(|_| source.name() == "Source")?;
    if owner.name() != "Rule" && !owner.name().ends_with("Script") {
        return None;
    }
    let language =
        if other_language_of(snapshot, owner).is_some() { Language::Other } else { Language::BeanShell };
    // IdentityIQ trims a script, which matters to a closing `//` comment.
    let text = source.mapped_text();
    let length = text.text.trim_end_matches(|c| c <= ' ').len();
    Some(Site { language, text: text.slice(Span::new(0, length)), anchor: Anchor::Source(source) })
}

/// The language of a rule or script element, as a message names it. None for BeanShell.
pub(crate) fn other_language_of<'t>(snapshot: &Snapshot, owner: Element<'t>) -> Option<&'t str> {
    let rule_type = owner.attribute("type").filter(|_| owner.name() == "Rule");
    match rule_type.and_then(|rule_type| snapshot.contracts().get(rule_type)) {
        Some(contract) if !contract.is_beanshell() => Some("PowerShell or batch, which IQService runs"),
        _ => owner.attribute("language").filter(|name| !name.eq_ignore_ascii_case("beanshell")),
    }
}
