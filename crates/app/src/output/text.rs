//! The default format: each finding under its source line, as a compiler shows it, then a summary.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io::{self, Write};

use analysis::run::{CheckedFile, Run};
use analysis::{Diagnostic, Rank};
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use syntax::Verdict;
use syntax::text::{LineIndex, Position};

use super::pointer::Pointer;
use super::policy::Loudness;
use super::repeats::{Placed, placed};
use super::{
    Fault, NAMED_PLACES, Policy, Shown, counted, printable, printable_line, shown_path, vendor_note,
};

/// Past this many, entries that are neither refuted nor likely are counted instead of printed.
const MANY_FAULTS: usize = 40;
/// A longer line is not shown: it would be masked and laid out again for each of its findings.
const MAX_LINE_BYTES: usize = 4 << 10;

pub(super) fn write(out: &mut impl Write, run: &Run, asked: Policy<'_>, is_coloured: bool) -> io::Result<()> {
    let is_minor = |(_, finding): &Placed<'_>| finding.rank() < Rank::Likely;
    let is_crowded =
        || Fault::all(placed(run, |file| &file.diagnostics).filter(is_minor)).len() > MANY_FAULTS;
    let is_cut = asked.shown.is_empty() && run.files.len() > 1 && is_crowded();
    let policy = if is_cut { Policy { shown: &[Shown::Refuted], ..asked } } else { asked };
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };
    let pages: Vec<OnceCell<Page<'_>>> = run.files.iter().map(|_| OnceCell::new()).collect();
    let page = |index: usize| pages[index].get_or_init(|| Page::of(&run.files[index]));
    let mut write_faults = |mut findings: Vec<Placed<'_>>, is_vendors: bool| {
        // Two stages may refute the same word. The later one knows more about it.
        findings.reverse();
        findings.dedup_by(|(file, earlier), (other, later)| {
            (*file, earlier.span, earlier.rank()) == (*other, later.span, later.rank())
                && earlier.stage != later.stage
                && !policy.denial.covers(earlier)
        });
        Fault::all(findings.into_iter().rev()).iter().try_for_each(|fault| {
            let (file, finding) = fault.first;
            let (loudness, standing) = match is_vendors {
                true => (Loudness::Note, "vendor's "),
                false => {
                    (policy.loudness(finding), if policy.denial.covers(finding) { "denied " } else { "" })
                }
            };
            let level = match loudness {
                Loudness::Error => Level::ERROR,
                Loudness::Warning => Level::WARNING,
                Loudness::Note => Level::INFO,
            };
            let level = level.with_name(format!("{standing}{}", finding.rank().as_str()));
            let named = if policy.shows_all() { usize::MAX } else { NAMED_PLACES };
            let repeats = repeats(fault, named, |(file, repeat)| page(file).place(repeat));
            writeln!(out, "{}\n", render(&renderer, level, page(file), finding, repeats))
        })
    };
    write_faults(placed(run, |file| &file.diagnostics).filter(|(_, it)| policy.shows(it)).collect(), false)?;
    let vendor: Vec<_> = placed(run, |file| &file.vendor).collect();
    if policy.shows_vendor() {
        write_faults(vendor, true)?;
    } else if !vendor.is_empty() {
        writeln!(out, "{}\n", vendor_note(vendor.len(), "--show vendor"))?;
    }
    write_hidden(out, run.diagnostics().filter(|diagnostic| !policy.shows(diagnostic)))?;
    write_summary(out, run, policy)
}

/// What it takes to show the findings of one file.
struct Page<'r> {
    file: &'r CheckedFile,
    lines: LineIndex<'r>,
}

impl<'r> Page<'r> {
    fn of(file: &'r CheckedFile) -> Self {
        Self { file, lines: LineIndex::new(&file.document.text) }
    }

    fn place(&self, finding: &Diagnostic) -> String {
        let Position { line, column } = self.lines.position(finding.span.start);
        format!("{}:{line}:{column}", printable(&shown_path(&self.file.document.path)))
    }
}

/// The count of a fault's other places, and the first of them on a line each.
fn repeats<'r>(fault: &Fault<'r>, named: usize, place: impl Fn(Placed<'r>) -> String) -> Option<String> {
    let count = fault.repeats.len();
    let mut lines = vec![format!("in {}", counted(count, "more place"))];
    lines.extend(fault.repeats.iter().copied().take(named).map(place));
    lines.extend((count > named).then(|| "… (use --show all)".to_owned()));
    (count > 0).then(|| lines.join("\n"))
}

fn render(
    renderer: &Renderer,
    level: Level<'_>,
    Page { file, lines }: &Page<'_>,
    diagnostic: &Diagnostic,
    repeats: Option<String>,
) -> String {
    let (path, message) = (printable(&shown_path(&file.document.path)), printable(&diagnostic.message));
    let title = level.primary_title(message).id(diagnostic.code);
    let fix = diagnostic.fixes.first().map(|fix| Level::HELP.with_name("fix").message(printable(&fix.title)));
    let see =
        Pointer::of(diagnostic).map(|it| Level::HELP.with_name("see").message(printable(&it.command())));
    let help = fix.into_iter().chain(see).chain(repeats.map(|it| Level::NOTE.with_name("also").message(it)));

    let Position { line, column } = lines.position(diagnostic.span.start);
    let whole = lines.line_span(line).unwrap_or_default();
    if whole.range().len() > MAX_LINE_BYTES {
        let place = Origin::path(&path).line(line as usize).char_column(column as usize);
        return renderer.render(&[title.element(place).elements(help)]);
    }
    let source = &printable_line(&file.secrets.masked_line(&file.document.text, whole));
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

pub(super) fn write_summary(out: &mut impl Write, run: &Run, policy: Policy<'_>) -> io::Result<()> {
    let summary = run.summary();
    let tally = |count: usize, noun: &str| match count {
        0 => String::new(),
        count => format!(" {}.", counted(count, noun)),
    };
    let (likely, denied) =
        (tally(summary.likely, "likely mistake"), tally(policy.denied_in(run), "denied finding"));
    let baselined = (summary.baselined > 0).then(|| counted(summary.baselined, "finding"));
    let baselined = baselined.map(|count| format!(" {count} in the baseline.")).unwrap_or_default();
    let dropped = (!run.dropped.is_empty()).then(|| counted(run.dropped.len(), "more file"));
    let dropped = dropped.map(|count| format!(" {count} dropped from the build.")).unwrap_or_default();
    writeln!(
        out,
        "{}: {} confirmed, {} refuted, {} unverifiable. {}, {} of {} resolved.{likely}{denied}{baselined}{dropped}",
        counted(summary.files, "file"),
        summary.confirmed,
        summary.refuted,
        summary.unverifiable,
        counted(summary.counts.scripts, "script"),
        summary.counts.calls_resolved,
        counted(summary.counts.calls, "call"),
    )
}
