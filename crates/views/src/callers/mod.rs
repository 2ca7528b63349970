//! What an edit does to the objects that use the edited one.
//!
//! Each caller is analysed as things are, and again as they would be with the draft saved. A finding that only
//! the second has is the edit's doing, whichever check made it.

mod reach;
mod saving;

use std::sync::Arc;

use analysis::{Analysis, Analyzer, DefinedObject, Diagnostic, Stage, analyze};
use deployment::{Document, Layer};
use files::parallel;
use rustc_hash::FxHashMap;

use crate::Workspace;
use saving::{Unsaved, unsaved_files};

/// The classes whose callers the reverse index knows.
const CALLED: [&str; 5] = ["Rule", "Workflow", "Form", "EmailTemplate", "Custom"];

/// A file of the project, or an object of the export or the install.
#[derive(Clone)]
pub struct Caller {
    pub document: Document,
    /// The line of its file on which the document starts.
    pub first_line: u32,
}

pub struct Broken {
    pub caller: Caller,
    /// As `Class/name`.
    pub object: Option<String>,
    pub findings: Vec<Diagnostic>,
}

pub struct Callers {
    /// How many documents were compared.
    pub checked: usize,
    pub broken: Vec<Broken>,
    /// The callers that could not be read.
    pub unread: Vec<Document>,
}

impl Callers {
    /// None unless the draft changes a saved object that something else names.
    pub fn of(workspace: &Workspace, draft: &Document, analysis: &Analysis<'_>) -> Option<Self> {
        let called =
            analysis.objects.iter().filter(|it| analysis.is_well_formed && CALLED.contains(&&*it.class));
        let copies =
            called.filter_map(|it| Some((&it.class, it.name.as_ref()?))).flat_map(|(class, name)| {
                let layers = [Layer::Project, Layer::Export, Layer::Stock].into_iter();
                layers.flat_map(|layer| workspace.objects().imported(layer, class, name))
            });
        let edited = Some(copies.collect::<Vec<_>>()).filter(|it| !it.is_empty())?;
        let unsaved = Some(unsaved_files(workspace, draft, &analysis.objects)).filter(|it| !it.is_empty())?;
        let callers = Some(reach::callers_of(workspace, &edited)).filter(|it| !it.is_empty())?;
        let (unread, callers): (Vec<_>, Vec<_>) =
            callers.into_iter().partition(|it| it.document.unreadable.is_some());
        let snapshot =
            workspace.with_unsaved(unsaved.iter().map(|it| (it.path.as_path(), it.text.as_str())))?;
        let edit = Edit {
            before: workspace,
            after: &workspace.analyzer.following(Arc::new(snapshot)),
            unsaved: &unsaved,
            objects: &analysis.objects,
        };
        Some(Self {
            checked: callers.len(),
            broken: parallel::map(&callers, |caller| edit.breaks(caller)).into_iter().flatten().collect(),
            unread: unread.into_iter().map(|it| it.document).collect(),
        })
    }
}

struct Edit<'a> {
    before: &'a Analyzer,
    after: &'a Analyzer,
    unsaved: &'a [Unsaved],
    /// The draft's, whose findings the gate has already given.
    objects: &'a [DefinedObject],
}

impl Edit<'_> {
    fn breaks(&self, saved: &Caller) -> Vec<Broken> {
        let path = files::absolute(&saved.document.path);
        let edited = self.unsaved.iter().find(|it| it.is_whole_document && files::absolute(&it.path) == path);
        let document = edited.map(|it| Document::new(&saved.document.path, &*it.text));
        let caller = Caller { document: document.unwrap_or_else(|| saved.document.clone()), ..*saved };
        let mut found = self.findings(self.after, &caller.document);
        if found.is_empty() {
            return Vec::new();
        }
        let mut known = FxHashMap::<_, usize>::default();
        for (object, finding) in self.findings(self.before, &saved.document) {
            *known.entry((object, finding.code, finding.message)).or_default() += 1;
        }
        found.retain(|(object, finding)| {
            let left = known.get_mut(&(object.clone(), finding.code, finding.message.clone()));
            left.filter(|left| **left > 0).map(|left| *left -= 1).is_none()
        });
        let of_object = |findings: &[(Option<String>, Diagnostic)]| Broken {
            caller: caller.clone(),
            object: findings[0].0.clone(),
            findings: findings.iter().map(|(_, finding)| finding.clone()).collect(),
        };
        found.chunk_by(|a, b| a.0 == b.0).map(of_object).collect()
    }

    /// Each with the object that holds it. Reviews are left out: they are no breakage.
    fn findings(&self, analyzer: &Analyzer, document: &Document) -> Vec<(Option<String>, Diagnostic)> {
        let analysis = document.despite_faults(|document| analyze(analyzer, document));
        let is_drafted = |holder: &DefinedObject| {
            self.objects.iter().any(|it| it.class == holder.class && it.name == holder.name)
        };
        let placed =
            analysis.diagnostics.iter().filter(|it| it.stage != Stage::Reviews).filter_map(|finding| {
                let holder = analysis.object_at(finding.span);
                let label =
                    holder.map(|it| format!("{}/{}", it.class, it.name.as_deref().unwrap_or_default()));
                (!holder.is_some_and(is_drafted)).then(|| (label, finding.clone()))
            });
        placed.collect()
    }
}
