//! What a command reads: files still to be opened, and documents that it already has.

use analysis::Analyzer;
use anyhow::Result;
use deployment::{Document, ssb};

use super::in_parallel;

pub(crate) enum Input {
    File(ssb::FoundFile),
    Loaded(Document),
}

impl Input {
    /// None for XML that a walk found and that is not IdentityIQ's.
    pub(super) fn load(&self, snapshot: &Analyzer) -> Option<Document> {
        match self {
            Self::Loaded(document) => Some(document.clone()),
            Self::File(input) => Some(Document::read(input.path(), &input.file))
                .filter(|document| input.named || document.is_identityiq(&snapshot)),
        }
    }
}

/// A folder that cannot be listed is reported like a file that cannot be read.
pub(crate) fn inputs(found: ssb::FoundFiles) -> Vec<Input> {
    let unlisted = found.problems.iter().map(|problem| Document::unreadable(&problem.path, &problem.cause));
    let unlisted: Vec<Input> = unlisted.map(Input::Loaded).collect();
    found.files.into_iter().map(Input::File).chain(unlisted).collect()
}

/// Works on each document that is IdentityIQ's, in the order of the inputs.
pub(crate) fn each_document<T: Send>(
    snapshot: &Analyzer,
    inputs: &[Input],
    work: impl Fn(Document) -> T + Sync,
) -> Result<Vec<T>> {
    Ok(in_parallel(inputs, |input| input.load(snapshot).map(&work))?.into_iter().flatten().collect())
}
