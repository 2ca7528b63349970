//! Applies the fixes that cannot change meaning, until none is left.

use deployment::Kind;
use files::File;
use syntax::secrets::Secrets;
use syntax::{Edit, apply_edits};

use super::{CheckedFile, Progress, Run};
use crate::{Diagnostic, analyze};

/// XML shows one fault at a time, so a bundle takes a round for each script that lacks its CDATA.
const MAX_ROUNDS: usize = 2_000;

pub struct Repair<'r> {
    pub file: &'r CheckedFile,
    pub text: String,
    /// Those of `text`.
    pub secrets: Secrets,
    pub fixes: usize,
}

impl Run {
    /// Touches no file.
    pub fn repairs(&self, progress: &dyn Progress) -> Vec<Repair<'_>> {
        let fixable: Vec<_> = self.files.iter().filter(|file| safe_edits(&file.diagnostics).1 > 0).collect();
        progress.track(&fixable, |&file| repair(file)).into_iter().flatten().collect()
    }
}

fn repair(file: &CheckedFile) -> Option<Repair<'_>> {
    // A named file is checked whatever it is, but a pom.xml needs no DOCTYPE and Java keeps its generics.
    let is_ours = match file.document.kind {
        Kind::Xml => file.document.is_identityiq(&file.analyzer),
        Kind::Script(_) => File::on_disk(&file.document.path).has_extension("bsh"),
        Kind::Logging => false,
    };
    if !is_ours {
        return None;
    }
    let (mut document, mut remaining, mut fixes) = (file.document.clone(), file.diagnostics.clone(), 0);
    let mut secrets = file.secrets.clone();
    for _ in 0..MAX_ROUNDS {
        let (edits, count) = safe_edits(&remaining);
        if count == 0 {
            break;
        }
        document.text = apply_edits(&document.text, &edits);
        let analysis = analyze(&file.analyzer, &document);
        (secrets, remaining) = (analysis.secrets(&document.text).clone(), analysis.diagnostics);
        fixes += count;
    }
    Some(Repair { file, text: document.text, secrets, fixes })
}

/// The edits of one round, and how many fixes they make. A fix that touches an earlier one has to wait.
fn safe_edits(findings: &[Diagnostic]) -> (Vec<Edit>, usize) {
    let safe = findings.iter().filter_map(|finding| finding.fixes.iter().find(|fix| fix.safe));
    let mut fixes: Vec<_> = safe.map(|fix| &fix.edits).filter(|edits| !edits.is_empty()).collect();
    fixes.sort_by_key(|edits| edits[0].span.start);
    let (mut taken, mut count) = (Vec::<Edit>::new(), 0);
    for edits in fixes {
        if taken.last().is_none_or(|last| last.span.end < edits[0].span.start) {
            taken.extend_from_slice(edits);
            count += 1;
        }
    }
    (taken, count)
}
