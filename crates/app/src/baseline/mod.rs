//! The baseline: findings that a team has accepted for now, so that only new ones fail a run.

mod inherited;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use analysis::Diagnostic;
use analysis::run::{CheckedFile, Run};
use anyhow::{Context, Result, bail};
use syntax::Verdict;

use crate::output::{counted, fingerprints, note, printable, relative_path, shown_path};
use crate::save;

const TITLE: &str = "# iiq-ground baseline, version ";
const VERSION: &str = "2";
/// Ends an entry that was written in version 1, and has not been written again since.
const INHERITED: &str = "v1";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    code: String,
    verdict: String,
    fingerprint: String,
    is_inherited: bool,
}

/// How many findings each entry accepts.
type Entries = BTreeMap<Entry, usize>;

#[derive(Default)]
pub(crate) struct Tally {
    /// Entries that matched nothing.
    stale: usize,
    /// Refutations that an entry with a milder verdict accepts.
    sharpened: usize,
}

pub(crate) struct Baseline {
    path: PathBuf,
    /// By file.
    entries: BTreeMap<String, Entries>,
}

impl Baseline {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (mut baseline, name) = (Self::empty(path), path.display());
        if !path.exists() {
            bail!("the baseline {name} does not exist; --write-baseline makes it");
        }
        let text = save::read_text(path).with_context(|| format!("cannot read the baseline {name}"))?;
        let Some(decoded) = text else { return Ok(baseline) };
        let text = decoded.text.replace("\r\n", "\n");
        let mut lines = text.split(['\r', '\n']).map(str::trim_end).zip(1..);
        let is_first_version = match lines.next().and_then(|(first, _)| first.strip_prefix(TITLE)) {
            Some(version @ ("1" | VERSION)) => version != VERSION,
            Some(_) => bail!("{name} is a baseline of another version; delete it and use --write-baseline"),
            None => bail!("{name} is not a baseline: its first line is not `{TITLE}{VERSION}`"),
        };
        for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
            let fields: Vec<_> = line.split('\t').collect();
            let ([file, code, verdict, fingerprint] | [file, code, verdict, fingerprint, INHERITED]) =
                fields[..]
            else {
                bail!("{name}:{number}: this is not a baseline entry; after a merge, keep both sides' lines");
            };
            let [file, code, verdict, fingerprint] = [file, code, verdict, fingerprint].map(str::to_owned);
            let is_inherited = is_first_version || fields.ends_with(&[INHERITED]);
            baseline.add(file, Entry { code, verdict, fingerprint, is_inherited });
        }
        Ok(baseline)
    }

    /// Records the run's findings. Entries stay for files that still exist and that the run did not check.
    pub(crate) fn write(path: &Path, run: &Run) -> Result<()> {
        let _turn = save::take_turn(path)?;
        let mut baseline = if path.exists() { Self::read(path)? } else { Self::empty(path) };
        let unread = baseline.unread_in(run);
        let checked: BTreeSet<_> = run.files.iter().map(|file| baseline.name_of(file)).collect();
        let folder = baseline.folder().to_owned();
        let exists = |name: &str| folder.join(name.split("!/").next().unwrap_or(name)).exists();
        baseline.entries.retain(|name, _| unread.contains(name) || !checked.contains(name) && exists(name));
        let mut found = Self::empty(path);
        for file in &run.files {
            let name = found.name_of(file);
            entries_of(file, &file.diagnostics).into_iter().for_each(|entry| found.add(name.clone(), entry));
        }
        for (name, entries) in found.entries {
            baseline.entries.entry(name).or_default().extend(entries);
        }
        let mut text = format!("{TITLE}{VERSION}\n");
        for (file, entries) in &baseline.entries {
            for (Entry { code, verdict, fingerprint, is_inherited }, &count) in entries {
                let mark = if *is_inherited { format!("\t{INHERITED}") } else { String::new() };
                text += &format!("{file}\t{code}\t{verdict}\t{fingerprint}{mark}\n").repeat(count);
            }
        }
        save::write(path, text.as_bytes())
    }

    /// Sets the accepted findings aside. Returns how many entries of the checked files matched nothing.
    pub(crate) fn apply(&self, run: &mut Run) -> usize {
        let (mut stale, mut sharpened, unread) = (0, 0, self.unread_in(run));
        for file in &mut run.files {
            let tally = self.accept_in(file);
            sharpened += tally.sharpened;
            if !unread.contains(&self.name_of(file)) {
                stale += tally.stale;
            }
        }
        if sharpened > 0 {
            let count = counted(sharpened, "refutation");
            note(&format!(
                "the baseline accepts {count} that version 1 recorded with a milder verdict; see --no-baseline"
            ));
        }
        stale
    }

    pub(crate) fn accept_in(&self, file: &mut CheckedFile) -> Tally {
        let Some(mut entries) = self.entries.get(&self.name_of(file)).cloned() else {
            return Tally::default();
        };
        // The vendor's findings need no entry, but one that they have is not stale.
        let findings = [&file.diagnostics[..], &file.vendor].concat();
        let exact = |entry: Entry| {
            take(&mut entries, &entry).or_else(|| take(&mut entries, &Entry { is_inherited: true, ..entry }))
        };
        let mut matched: Vec<_> = entries_of(file, &findings).into_iter().map(exact).collect();
        inherited::match_rest(file, &findings, &mut entries, &mut matched);

        let accepted =
            file.diagnostics.iter().zip(&matched).filter_map(|(it, entry)| Some((it, entry.as_ref()?)));
        let sharpened = accepted
            .filter(|(it, entry)| it.verdict == Verdict::Refuted && entry.verdict != it.verdict.as_str())
            .count();
        file.accept(|index| matched[index].is_some());
        Tally { stale: entries.values().sum(), sharpened }
    }

    fn empty(path: &Path) -> Self {
        Self { path: files::as_on_disk(path), entries: BTreeMap::new() }
    }

    fn add(&mut self, file: String, entry: Entry) {
        *self.entries.entry(file).or_default().entry(entry).or_default() += 1;
    }

    /// The files whose entries stay: their findings may stand in the text that was not read.
    fn unread_in(&self, run: &Run) -> BTreeSet<String> {
        run.unread().map(|(file, _)| self.name_of(file)).collect()
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Relative to the baseline, so that the working folder and the place of the clone do not matter.
    fn name_of(&self, file: &CheckedFile) -> String {
        if file.document.path.as_os_str().is_empty() {
            return shown_path(&file.document.path);
        }
        printable(&shown_path(&relative_path(&file.document.path, self.folder())))
    }
}

fn entries_of(file: &CheckedFile, findings: &[Diagnostic]) -> Vec<Entry> {
    let entry = |(it, fingerprint): (&Diagnostic, String)| Entry {
        code: it.code.to_owned(),
        verdict: it.verdict.to_string(),
        fingerprint,
        is_inherited: false,
    };
    findings.iter().zip(fingerprints(file, findings)).map(entry).collect()
}

/// Uses up one of the findings that an entry accepts.
fn take(entries: &mut Entries, entry: &Entry) -> Option<Entry> {
    let left = entries.get_mut(entry).filter(|left| **left > 0)?;
    *left -= 1;
    Some(entry.clone())
}
