//! Every usage of a name in the project and in the export's configuration.

use deployment::{Document, Layer, PendingDocument};
use serde::Serialize;
use syntax::Verdict;
use syntax::text::LineIndex;

use super::{Query, UsageKind, find};
use crate::Survey;

#[derive(Serialize)]
pub struct PlacedUsage {
    pub source: Layer,
    pub path: String,
    pub line: u32,
    pub kind: UsageKind,
    pub role: String,
    /// What the name is known to be there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_kind: Option<String>,
    /// The class and name of the object that holds it.
    pub object_class: Option<String>,
    pub object_name: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Usages {
    pub files_searched: usize,
    pub exported_objects_searched: usize,
    /// The project's first, each in file order.
    pub usages: Vec<PlacedUsage>,
    /// What could not be read, each with the reason.
    pub unread: Vec<String>,
}

impl Usages {
    pub fn of(survey: &Survey<'_>, query: &Query) -> Self {
        let analyzer = survey.analyzer;
        let search = |document: &Document, source, first_line: u32| {
            let path = survey.name_of(&document.path);
            let found = find(analyzer, document, query).map_err(|cause| format!("{path}: {cause}"))?;
            let lines = LineIndex::new(if found.is_empty() { "" } else { &document.text });
            let placed = found.into_iter().map(|usage| PlacedUsage {
                source,
                path: path.clone(),
                line: first_line + lines.position(usage.span.start).line - 1,
                kind: usage.kind,
                role: usage.role,
                name_kind: usage.name_kind,
                object_class: usage.within.as_ref().map(|object| object.class.clone()),
                object_name: usage.within.and_then(|object| object.name),
            });
            Ok::<Vec<_>, String>(placed.collect())
        };
        let files = survey
            .each_document(&PendingDocument::all_in_project(analyzer), |it| search(it, Layer::Project, 1));
        let exported: Vec<_> = analyzer.objects().exported_configuration().collect();
        let objects = survey.progress.track(&exported, |definition| {
            let path = definition.file().to_string();
            let document = match definition.text() {
                Ok(text) => Document::new(path, text),
                Err(error) => Document::unreadable(path, &error.cause),
            };
            document.despite_faults(|it| search(it, Layer::Export, definition.line))
        });

        let mut all =
            Self { files_searched: files.len(), exported_objects_searched: objects.len(), ..Self::default() };
        for outcome in files.into_iter().chain(objects) {
            match outcome {
                Ok(found) => all.usages.extend(found),
                Err(problem) => all.unread.push(problem),
            }
        }
        let problems = analyzer.objects().exported_configuration_problems().iter();
        all.unread.extend(problems.map(|it| format!("{}: {}", survey.name_of(it.path.as_ref()), it.cause)));
        all
    }

    /// Finding no use does not prove that there is none.
    pub fn verdict(&self) -> Verdict {
        let is_use = |it: &PlacedUsage| !matches!(it.kind, UsageKind::Definition | UsageKind::Possible);
        if self.usages.iter().any(is_use) { Verdict::Confirmed } else { Verdict::Unverifiable }
    }

    /// How many are not definitions.
    pub fn uses(&self) -> usize {
        self.usages.iter().filter(|usage| usage.kind != UsageKind::Definition).count()
    }
}
