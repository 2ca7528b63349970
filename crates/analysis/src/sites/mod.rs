//! The places where code stands, each with its language, and what each place gives the code in it.
//!
//! A site is found in a document's XML, or in a string of a script.

mod embedded;
mod evidence;
mod language;
mod position;
mod queries;
mod report;
mod rule;
mod scope;
mod sql;
mod texts;
mod workflow;

use beanshell::Code;
use deployment::Snapshot;
use deployment::artifact::workflow::{Scriptlet, scriptlets_of};
use deployment::facts::{Evaluation, TextKind};
use syntax::Span;
use syntax::source_map::Mapped;
use syntax::xml::Element;

pub(crate) use embedded::Positions;
pub(crate) use evidence::adapt;
pub(crate) use language::other_language_of;
pub use position::Position;
pub(crate) use queries::{Query, Strictness, filter_texts, parameters_of, projected, queries_at, terms_of};
pub(crate) use rule::of_bare_script;
pub(crate) use scope::{Scope, field_type, value_type};
pub(crate) use sql::{RUN_SQL, stand_in as sql_stand_in};
pub(crate) use workflow::{Producer, Workflow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    BeanShell,
    Filter,
    Sql,
    Velocity,
    Cron,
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
    /// An element whose attribute or text is a filter string.
    Filter(Element<'t>),
    /// A template or a schedule, with the element that it is a part of.
    Text(Element<'t>, TextKind),
    /// A string of a script.
    Constant,
}

impl<'t> Anchor<'t> {
    /// None for a string of a script.
    pub fn element(self) -> Option<Element<'t>> {
        match self {
            Self::Source(element) | Self::Filter(element) => Some(element),
            Self::Scriptlet(scriptlet) => Some(scriptlet.holder),
            Self::Text(owner, _) => Some(owner),
            Self::Constant => None,
        }
    }
}

impl<'t> Site<'t> {
    /// None where the anchor holds no code.
    pub fn at(snapshot: &Snapshot, anchor: Anchor<'t>) -> Option<Self> {
        let site = match anchor {
            Anchor::Source(source) => in_source(snapshot, source)?,
            Anchor::Scriptlet(it) if it.evaluation == Evaluation::Script => {
                Self { language: Language::BeanShell, text: it.mapped(), anchor }
            }
            Anchor::Filter(element) => {
                Self { language: Language::Filter, text: queries::filter_in(element)?, anchor }
            }
            Anchor::Scriptlet(_) | Anchor::Text(..) | Anchor::Constant => return None,
        };
        Some(site).filter(|site| !site.text.text.trim().is_empty())
    }
}

/// In the order of the elements, without the blank ones.
pub(crate) fn among<'t>(snapshot: &Snapshot, elements: impl Iterator<Item = Element<'t>>) -> Vec<Site<'t>> {
    let anchors = elements.flat_map(|element| {
        [Anchor::Source(element), Anchor::Filter(element)]
            .into_iter()
            .chain(scriptlets_of(element).into_iter().map(Anchor::Scriptlet))
    });
    anchors.filter_map(|anchor| Site::at(snapshot, anchor)).collect()
}

/// Those of the things that start inside an element. They are in document order.
pub(crate) fn within<'a, T>(all: &'a [T], element: Element<'_>, start_of: impl Fn(&T) -> u32) -> &'a [T] {
    let before = |offset| all.partition_point(|it| start_of(it) < offset);
    &all[before(element.span().start)..before(element.span().end)]
}

pub(crate) fn scriptlets_in<'a, 't>(all: &'a [Scriptlet<'t>], element: Element<'_>) -> &'a [Scriptlet<'t>] {
    within(all, element, |it| it.holder.span().start)
}

/// In the order of the elements.
pub(crate) fn texts_among<'t>(elements: impl Iterator<Item = Element<'t>>) -> impl Iterator<Item = Site<'t>> {
    elements.flat_map(texts::at)
}

pub(crate) fn in_script(code: &Code<'_>) -> impl Iterator<Item = Site<'static>> {
    let found =
        [(Language::Sql, sql::statements(code)), (Language::Filter, queries::filters_in_script(code))];
    found.into_iter().flat_map(|(language, texts)| {
        texts.into_iter().map(move |text| Site { language, text, anchor: Anchor::Constant })
    })
}

fn in_source<'t>(snapshot: &Snapshot, source: Element<'t>) -> Option<Site<'t>> {
    let owner = source.parent().filter(|_| source.name() == "Source")?;
    if owner.name() != "Rule" && !owner.name().ends_with("Script") {
        return None;
    }
    if language::is_velocity_value(owner) {
        let anchor = Anchor::Text(source, TextKind::Setting);
        return Some(Site { language: Language::Velocity, text: source.mapped_text(), anchor });
    }
    let language =
        if other_language_of(snapshot, owner).is_some() { Language::Other } else { Language::BeanShell };
    // IdentityIQ trims a script, which matters to a closing `//` comment.
    let text = source.mapped_text();
    let length = text.text.trim_end_matches(|c| c <= ' ').len();
    Some(Site { language, text: text.slice(Span::new(0, length)), anchor: Anchor::Source(source) })
}
