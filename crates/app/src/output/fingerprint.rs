//! Names a finding so that it is recognised after its line has moved.

use analysis::run::CheckedFile;
use analysis::{Diagnostic, Subject, masked_line};
use sha2::{Digest, Sha256};
use syntax::text::LineIndex;

use super::findings_near;

/// One for each of the file's findings, from its code, its subject and the text of its line. Findings
/// that agree in all three share a fingerprint.
pub(crate) fn fingerprints(file: &CheckedFile) -> Vec<String> {
    let (text, lines) = (&file.document.text, LineIndex::new(&file.document.text));
    let all = file.all_findings();
    let mut latest = (0, String::new());
    let fingerprint = |finding: &Diagnostic| {
        let number = lines.position(finding.span.start).line;
        if latest.0 != number {
            // The digest of a short secret can be guessed, so neither a secret nor its length goes in.
            let span = lines.line_span(number).unwrap_or_default();
            let line = masked_line(text, span, findings_near(&all, span));
            latest = (number, digest(&[&line.replace(|c: char| c == '*' || c.is_whitespace(), "")]));
        }
        digest(&[finding.code, &finding.subject.as_ref().map(Subject::label).unwrap_or_default(), &latest.1])
    };
    file.diagnostics.iter().map(fingerprint).collect()
}

pub(super) fn digest(parts: &[&str]) -> String {
    Sha256::digest(parts.join("\0"))[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
