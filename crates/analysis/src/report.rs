//! What an analysis yields.

use std::collections::BTreeSet;
use std::ops::AddAssign;
use std::sync::{Arc, OnceLock};

use beanshell::{Code, Library, Model};
use deployment::UncheckedNames;
use deployment::artifact::Role;
use deployment::facts::traits_of;
use serde::Serialize;
use syntax::bsh::Script;
use syntax::secrets::Secrets;
use syntax::source_map::Mapped;
use syntax::{Span, Verdict};

use crate::finding::{Diagnostic, Lack, Stage};
use crate::references::References;
use crate::scripts::Models;
use crate::sites::{Position, adapt};
use crate::templates::AnalysedTemplate;

#[derive(Default)]
pub struct Analysis<'s> {
    /// In file order, with spans in the document's text.
    pub diagnostics: Vec<Diagnostic>,
    /// The findings that the install's own copy of the object also has. They are not among `diagnostics`.
    pub vendor: Vec<Diagnostic>,
    pub counts: Counts,
    /// Whether the document is well-formed XML. If it is not, the rest is of what could be read.
    pub is_well_formed: bool,
    /// The objects that the document defines, alone or as a bundle.
    pub objects: Vec<DefinedObject>,
    /// The files that its `include` actions name.
    pub includes: Vec<String>,
    /// The BeanShell scripts, whether or not they parse.
    pub scripts: Vec<AnalysedScript<'s>>,
    /// The Velocity templates, whether or not they parse.
    pub templates: Vec<AnalysedTemplate>,
    pub(crate) secrets: OnceLock<Secrets>,
    /// The kinds of names that it gives, and that had nothing to be checked against.
    pub unchecked_names: BTreeSet<UncheckedNames>,
    /// For each stage, why it could not look at everything.
    pub(crate) skipped: [Option<String>; 7],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub scripts: usize,
    /// Method and constructor calls in scripts that parse.
    pub calls: usize,
    pub calls_resolved: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefinedObject {
    pub class: String,
    /// As saved, so with its tokens.
    pub name: Option<String>,
    /// The `type` attribute.
    pub kind: Option<String>,
    pub role: Role,
    /// Of the start tag.
    pub span: Span,
    /// Of the whole element.
    pub extent: Span,
}

pub struct AnalysedScript<'s> {
    /// The script as BeanShell gets it. It may hold token values, so it is never to be shown.
    /// Its map leads to the document's text.
    pub source: Mapped,
    pub script: Arc<Script>,
    pub position: Position,
    /// For a script with syntax errors, of what could be read.
    pub model: Arc<Model<'s>>,
    /// Those that load before it, in order.
    pub libraries: Vec<Arc<Library>>,
}

impl<'s> AnalysedScript<'s> {
    pub(crate) fn new(
        models: &Models<'s>,
        references: &References<'_>,
        source: Mapped,
        mut position: Position,
    ) -> Self {
        let script = models.parse(&source.text);
        adapt(&mut position, &script);
        let (model, libraries) = position.model_of(models, references, &source.text, &script);
        Self { source, script, position, model, libraries }
    }

    /// For after its position has changed.
    pub(crate) fn infer_again(&mut self, models: &Models<'s>, references: &References<'_>) {
        (self.model, self.libraries) =
            self.position.model_of(models, references, &self.source.text, &self.script);
    }

    pub fn code(&self) -> Code<'_> {
        Code::new(&self.source.text, &self.script, &self.model)
    }
}

impl Analysis<'_> {
    /// What must not be shown of `text`, which is the document's.
    pub fn secrets(&self, text: &str) -> &Secrets {
        self.secrets.get_or_init(|| Secrets::find(text))
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::fold(Stage::ALL.map(|stage| self.stage_verdict(stage)))
    }

    /// A stage that skipped something cannot confirm. Reviews are always advice.
    pub fn stage_verdict(&self, stage: Stage) -> Verdict {
        if stage == Stage::Reviews {
            return Verdict::Advisory;
        }
        self.verdict_of(&self.findings_of(stage).collect::<Vec<_>>(), &[stage])
    }

    /// The verdict of some of the findings, when these stages had to run in full for it to stand.
    pub fn verdict_of(&self, findings: &[&Diagnostic], stages: &[Stage]) -> Verdict {
        let is_open = stages.iter().any(|&stage| self.skip_reason(stage).is_some())
            || self.vendor_faults().any(|fault| stages.contains(&fault.stage));
        Verdict::fold(findings.iter().map(|it| it.verdict).chain(is_open.then_some(Verdict::Unverifiable)))
    }

    /// The vendor's refutations, which fail no run and let nothing be confirmed either.
    pub fn vendor_faults(&self) -> impl Iterator<Item = &Diagnostic> {
        self.vendor.iter().filter(|finding| finding.verdict == Verdict::Refuted)
    }

    pub fn findings_of(&self, stage: Stage) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(move |diagnostic| diagnostic.stage == stage)
    }

    pub fn object_at(&self, span: Span) -> Option<&DefinedObject> {
        let started = self.objects.partition_point(|object| object.extent.start <= span.start);
        self.objects[..started].last().filter(|object| object.extent.contains(span))
    }

    pub fn skip_reason(&self, stage: Stage) -> Option<&str> {
        self.skipped[stage as usize].as_deref()
    }

    /// The sources that a stage needed and did not have.
    pub fn lacks(&self) -> BTreeSet<Lack> {
        self.diagnostics.iter().filter_map(|diagnostic| diagnostic.lacks).collect()
    }

    pub(crate) fn skip(&mut self, stages: &[Stage], reason: &str) {
        for &stage in stages {
            self.skipped[stage as usize].get_or_insert_with(|| reason.to_owned());
        }
    }
}

impl DefinedObject {
    /// Whether it records a run, as a `WorkflowCase` does, and so is nobody's source.
    pub fn is_run_time_data(&self) -> bool {
        traits_of(&self.class).run_time
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.scripts += other.scripts;
        self.calls += other.calls;
        self.calls_resolved += other.calls_resolved;
    }
}
