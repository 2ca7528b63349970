//! Names a finding so that it is recognised after its line has moved.

mod first_release;

use std::collections::HashMap;

use analysis::run::CheckedFile;
use analysis::{Diagnostic, Subject};
use sha2::{Digest, Sha256};
use syntax::Span;
use syntax::text::LineIndex;

/// One for each of these findings of the file, from its code, its subject and the text of its line. Findings
/// that agree in all three share a fingerprint.
pub(crate) fn fingerprints(file: &CheckedFile, findings: &[Diagnostic]) -> Vec<String> {
    let (lines, mut digests) = (LineIndex::new(&file.document.text), HashMap::new());
    let of = |finding: &Diagnostic| {
        let line = lines.line_span(lines.position(finding.span.start).line).unwrap_or_default();
        let digest = digests
            .entry(line)
            .or_insert_with(|| line_digest(&file.document.text, line, file.secrets.at(line)));
        fingerprint(finding.code, &finding.subject.as_ref().map(Subject::label).unwrap_or_default(), digest)
    };
    findings.iter().map(of).collect()
}

pub(crate) fn fingerprint(code: &str, subject: &str, line_digest: &str) -> String {
    digest(&[code, subject, line_digest])
}

/// The digest of a short secret can be guessed, so neither a secret nor its length goes in.
pub(crate) fn line_digest(text: &str, line: Span, secrets: &[Span]) -> String {
    let source = &text[line.range()];
    let within = |offset: u32| (offset.clamp(line.start, line.end) - line.start) as usize;
    let secrets = secrets.iter().map(|secret| within(secret.start)..within(secret.end));
    let mut is_kept = vec![true; source.len()];
    for range in first_release::left_out(text, line).into_iter().chain(secrets) {
        is_kept[range.start..range.end.min(source.len())].fill(false);
    }
    let kept = source.char_indices().filter(|&(at, c)| is_kept[at] && c != '*' && !c.is_whitespace());
    digest(&[&kept.map(|(_, c)| c).collect::<String>()])
}

pub(super) fn digest(parts: &[&str]) -> String {
    Sha256::digest(parts.join("\0"))[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
