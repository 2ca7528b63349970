//! The default format: each finding under its source line, as a compiler shows it, then a summary.

use std::collections::BTreeMap;
use std::io::{self, Write};

use analysis::run::{CheckedFile, Run};
use analysis::{Diagnostic, masked_line};
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use clap::ValueEnum;
use syntax::Verdict;
use syntax::text::{LineIndex, Position};

use super::pointer::Pointer;
use super::{counted, findings_near, printable, printable_line, shown_path};

/// Past this many, findings that refute nothing are counted instead of printed.
const MANY_FINDINGS: usize = 40;
/// A longer line is not shown: it would be masked and laid out again for each of its findings.
const MAX_LINE_BYTES: usize = 4 << 10;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Shown {
    All,
    Refuted,
    Unverifiable,
    Advisory,
}

impl Shown {
    pub(super) fn covers(self, verdict: Verdict) -> bool {
        matches!(
            (self, verdict),
            (Self::All, _)
                | (Self::Refuted, Verdict::Refuted)
                | (Self::Unverifiable, Verdict::Unverifiable)
                | (Self::Advisory, Verdict::Advisory)
        )
    }
}

pub(super) fn write(out: &mut impl Write, run: &Run, asked: &[Shown], is_coloured: bool) -> io::Result<()> {
    let is_crowded =
        run.diagnostics().filter(|it| it.verdict != Verdict::Refuted).nth(MANY_FINDINGS).is_some();
    let by_default = [if is_crowded && run.files.len() > 1 { Shown::Refuted } else { Shown::All }];
    let shown = if asked.is_empty() { &by_default } else { asked };
    let is_shown = |diagnostic: &&Diagnostic| shown.iter().any(|shown| shown.covers(diagnostic.verdict));
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };

    for file in &run.files {
        let mut findings: Vec<&Diagnostic> = file.diagnostics.iter().filter(is_shown).collect();
        // Two stages may refute the same word. The later one knows more about it.
        findings.reverse();
        findings.dedup_by(|earlier, later| {
            earlier.span == later.span && earlier.verdict == later.verdict && earlier.stage != later.stage
        });
        let lines = LineIndex::new(if findings.is_empty() { "" } else { &file.document.text });
        let all = if findings.is_empty() { Vec::new() } else { file.all_findings() };
        for diagnostic in findings.into_iter().rev() {
            writeln!(out, "{}\n", render(&renderer, file, &lines, &all, diagnostic))?;
        }
    }
    write_hidden(out, run.diagnostics().filter(|diagnostic| !is_shown(diagnostic)))?;
    write_summary(out, run)
}

fn render(
    renderer: &Renderer,
    file: &CheckedFile,
    lines: &LineIndex<'_>,
    all: &[Diagnostic],
    diagnostic: &Diagnostic,
) -> String {
    let level = match diagnostic.verdict {
        Verdict::Refuted => Level::ERROR,
        Verdict::Unverifiable => Level::INFO,
        Verdict::Advisory | Verdict::Confirmed => Level::WARNING,
    };
    let (path, message) = (printable(&shown_path(&file.document.path)), printable(&diagnostic.message));
    let title = level.with_name(diagnostic.verdict.as_str()).primary_title(message).id(diagnostic.code);
    let fix = diagnostic.fixes.first().map(|fix| Level::HELP.with_name("fix").message(printable(&fix.title)));
    let see =
        Pointer::of(diagnostic).map(|it| Level::HELP.with_name("see").message(printable(&it.command())));
    let help = fix.into_iter().chain(see);

    let Position { line, column } = lines.position(diagnostic.span.start);
    let whole = lines.line_span(line).unwrap_or_default();
    if whole.range().len() > MAX_LINE_BYTES {
        let place = Origin::path(&path).line(line as usize).char_column(column as usize);
        return renderer.render(&[title.element(place).elements(help)]);
    }
    let source = &printable_line(&masked_line(&file.document.text, whole, findings_near(all, whole)));
    // Masking keeps the number of characters, not of bytes.
    let within = |offset: u32| {
        let before = &file.document.text[whole.start as usize..offset.clamp(whole.start, whole.end) as usize];
        source.char_indices().nth(before.chars().count()).map_or(source.len(), |(at, _)| at)
    };
    let marked = within(diagnostic.span.start)..within(diagnostic.span.end);
    let snippet = Snippet::source(source).path(&path).line_start(line as usize);
    renderer.render(&[title.element(snippet.annotation(AnnotationKind::Primary.span(marked))).elements(help)])
}

fn write_hidden<'a>(out: &mut impl Write, hidden: impl Iterator<Item = &'a Diagnostic>) -> io::Result<()> {
    let mut counts: BTreeMap<Verdict, BTreeMap<&str, usize>> = BTreeMap::new();
    hidden.for_each(|it| *counts.entry(it.verdict).or_default().entry(it.code).or_default() += 1);
    for (verdict, by_code) in counts.into_iter().rev() {
        let total: usize = by_code.values().sum();
        writeln!(out, "{total} {verdict}, not shown (use --show {verdict}):")?;
        let mut by_count: Vec<_> = by_code.into_iter().collect();
        by_count.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        by_count.into_iter().try_for_each(|(code, count)| writeln!(out, "{count:>7}  {code}"))?;
        writeln!(out)?;
    }
    Ok(())
}

pub(super) fn write_summary(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let summary = run.summary();
    let baselined = (summary.baselined > 0).then(|| counted(summary.baselined, "finding"));
    let baselined = baselined.map(|count| format!(" {count} in the baseline.")).unwrap_or_default();
    let dropped = (!run.dropped.is_empty()).then(|| counted(run.dropped.len(), "more file"));
    let dropped = dropped.map(|count| format!(" {count} dropped from the build.")).unwrap_or_default();
    writeln!(
        out,
        "{}: {} confirmed, {} refuted, {} unverifiable. {}, {} of {} resolved.{baselined}{dropped}",
        counted(summary.files, "file"),
        summary.confirmed,
        summary.refuted,
        summary.unverifiable,
        counted(summary.counts.scripts, "script"),
        summary.counts.calls_resolved,
        counted(summary.counts.calls, "call"),
    )
}
