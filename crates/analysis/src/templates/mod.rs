//! The names and types of a Velocity template, given what its place supplies. Nothing here writes a finding.

mod flow;
mod inputs;
mod members;
mod reading;
mod value;

use std::sync::Arc;

use deployment::Snapshot;
use deployment::facts::TextKind;
use smol_str::SmolStr;
use syntax::Span;
use syntax::source_map::Mapped;
use syntax::velocity::Name;

pub(crate) use inputs::{Inputs, models_of, needs_of};
pub use members::Members;
pub(crate) use members::{Doubt, Outcome};
pub(crate) use reading::{Reading, simple_names};
pub(crate) use value::Trust;
pub use value::Value;

/// One template of a document. Every span of the model is in `source.text`.
pub struct AnalysedTemplate {
    /// It may hold token values, so it is never to be shown. Its map leads to the document's text.
    pub source: Mapped,
    pub(crate) kind: TextKind,
    pub(crate) reading: Reading,
    pub(crate) inputs: Arc<Inputs>,
    pub(crate) uses: Uses,
}

#[derive(Default)]
pub(crate) struct Uses {
    pub reads: Vec<Read>,
    pub members: Vec<MemberUse>,
    /// What `#set`, `#foreach`, `#define` and macros introduce.
    declarations: Vec<Declaration>,
    /// The variable and the body of each `#foreach`.
    loops: Vec<(Name, Span)>,
    pub macros: Vec<SmolStr>,
    /// The directives that are neither Velocity's own nor a macro of the template.
    pub strangers: Vec<Name>,
    /// Where the text of each `#else` starts.
    pub else_bodies: Vec<Span>,
    /// Whether `#parse` or `#evaluate` can bring in names and macros.
    pub loads_more: bool,
}

/// The `name` of a `$name`.
pub(crate) struct Read {
    pub name: Name,
    pub origin: Origin,
    /// Whether the template allows for its absence: it is quiet, has a fallback, or is tested somewhere.
    pub is_optional: bool,
    /// Whether it stands in a block that may not run.
    is_in_branch: bool,
    value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Input,
    /// The template itself, or Velocity.
    Template,
    Missing,
}

pub(crate) struct MemberUse {
    pub name: Name,
    /// None for a property.
    pub arguments: Option<usize>,
    /// The name that the reference starts with.
    pub root: SmolStr,
    pub receiver: Value,
    pub outcome: Outcome,
    /// Whether it stands in a condition or a quiet reference, where a miss shows nothing.
    pub is_optional: bool,
    value: Value,
}

struct Declaration {
    name: SmolStr,
    value: Value,
    visible: Span,
    /// False for one that ends with its loop or macro.
    is_assigned: bool,
}

impl AnalysedTemplate {
    pub(crate) fn new(snapshot: &Snapshot, source: Mapped, kind: TextKind, inputs: Arc<Inputs>) -> Self {
        let reading = Reading::of(snapshot, &source.text, kind);
        let mut template = Self { source, kind, reading, inputs: inputs.clone(), uses: Uses::default() };
        template.infer(snapshot, inputs);
        template
    }

    fn infer(&mut self, snapshot: &Snapshot, inputs: Arc<Inputs>) {
        self.uses = flow::follow(Members::of(snapshot), &self.source.text, &self.reading, &inputs);
        self.inputs = inputs;
    }

    /// The reads of names that nobody is seen to supply. A `$` inside a word or before a currency is text, and
    /// broken text may have set any name.
    pub(crate) fn missing_names(&self) -> impl Iterator<Item = &Read> {
        let is_text = |name: &Name| {
            let before = self.source.text[..name.span.start as usize].strip_suffix('$');
            let is_in_a_word =
                before.is_some_and(|it| it.ends_with(|c: char| c.is_alphanumeric() || c == '$'));
            before.is_some() && (is_in_a_word || !name.text.contains(char::is_lowercase))
        };
        let reads = self.uses.reads.iter().filter(|_| self.reading.is_whole());
        reads.filter(move |read| read.origin == Origin::Missing && !is_text(&read.name))
    }

    /// The variable of the innermost loop around a span, when the loop never reads it.
    pub(crate) fn unread_loop_variable(&self, span: Span) -> Option<&Name> {
        let (variable, body) = self.uses.loops.iter().rfind(|(_, body)| body.contains(span))?;
        let reads_it = |read: &Read| read.name.text == variable.text && body.contains(read.name.span);
        (!self.uses.reads.iter().any(reads_it)).then_some(variable)
    }

    /// The names that a reference at this offset can start with, sorted.
    pub fn names_at(&self, offset: u32) -> Vec<(&str, &Value)> {
        let visible =
            self.uses.declarations.iter().filter(|it| it.visible.contains(Span::empty_at(offset as usize)));
        let mut names: Vec<_> = visible.rev().map(|it| (it.name.as_str(), &it.value)).collect();
        names.extend(self.inputs.values.iter().map(|(name, value)| (name.as_str(), value)));
        names.sort_by_key(|&(name, _)| name);
        names.dedup_by_key(|&mut (name, _)| name);
        names
    }

    /// The value of a reference up to the name, property or method at this offset.
    pub fn value_at(&self, offset: u32) -> Option<&Value> {
        let reads = self.uses.reads.iter().map(|it| (&it.name, &it.value));
        let mut all = reads.chain(self.uses.members.iter().map(|it| (&it.name, &it.value)));
        all.find(|(name, _)| name.span.contains(Span::empty_at(offset as usize))).map(|(_, value)| value)
    }
}
