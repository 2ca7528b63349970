//! Every usage of a name in the project and in the export's configuration.

use analysis::Analyzer;
use anyhow::Result;
use deployment::{Document, Layer};
use serde::Serialize;
use syntax::text::LineIndex;
use views::usages::{self, Query, UsageKind};

use super::{project_inputs, short_path};
use crate::run;

#[derive(Serialize)]
pub(crate) struct Usage {
    pub source: Layer,
    pub path: String,
    pub line: u32,
    pub kind: UsageKind,
    pub role: String,
    /// The class and name of the object that holds it.
    pub object_class: Option<String>,
    pub object_name: Option<String>,
}

#[derive(Default, Serialize)]
pub(crate) struct Usages {
    pub files_searched: usize,
    pub exported_objects_searched: usize,
    /// The project's first, each in file order.
    pub usages: Vec<Usage>,
    /// What could not be read, each with the reason.
    pub unread: Vec<String>,
}

impl Usages {
    pub(crate) fn of(snapshot: &Analyzer, query: &Query) -> Result<Self> {
        let search = |document: &Document, source, first_line: u32| {
            let path = short_path(snapshot, &document.path);
            let found =
                usages::find(snapshot, document, query).map_err(|cause| format!("{path}: {cause}"))?;
            let lines = LineIndex::new(if found.is_empty() { "" } else { &document.text });
            let placed = found.into_iter().map(|usage| Usage {
                source,
                path: path.clone(),
                line: first_line + lines.position(usage.span.start).line - 1,
                kind: usage.kind,
                role: usage.role,
                object_class: usage.within.as_ref().map(|object| object.class.clone()),
                object_name: usage.within.and_then(|object| object.name),
            });
            Ok::<Vec<_>, String>(placed.collect())
        };
        let files =
            run::each_document(snapshot, &project_inputs(snapshot), |it| search(&it, Layer::Project, 1))?;
        let exported: Vec<_> = snapshot.objects().exported_configuration().collect();
        let objects = run::in_parallel(&exported, |definition| {
            let path = definition.file().to_string();
            let document = match definition.text() {
                Ok(text) => Document::new(path, text),
                Err(error) => Document::unreadable(path, error.cause.to_string()),
            };
            search(&document, Layer::Export, definition.line)
        })?;

        let mut all =
            Self { files_searched: files.len(), exported_objects_searched: objects.len(), ..Self::default() };
        for outcome in files.into_iter().chain(objects) {
            match outcome {
                Ok(found) => all.usages.extend(found),
                Err(problem) => all.unread.push(problem),
            }
        }
        let problems = snapshot.objects().exported_configuration_problems().iter();
        all.unread
            .extend(problems.map(|it| format!("{}: {}", short_path(snapshot, it.path.as_ref()), it.cause)));
        Ok(all)
    }

    /// How many are not definitions.
    pub(crate) fn uses(&self) -> usize {
        self.usages.iter().filter(|usage| usage.kind != UsageKind::Definition).count()
    }
}
