//! `check`: verifies files, folders or a project, and prints what it found.

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use analysis::run::{Plan, Planner, Run};
use anyhow::{Context, Result, anyhow, bail};
use deployment::ssb::Project;
use deployment::{BareScript, Document, Selection, Sources};
use files::File;

use crate::baseline::Baseline;
use crate::exit::Exit;
use crate::fix;
use crate::output::{self, DelayedBar, Format, Policy, Shown, counted, note, shown_path};
use crate::settings::{Denial, Flags, Settings};

const STANDARD_INPUT: &str = "-";
const WATCH_INTERVAL: Duration = Duration::from_millis(300);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files, folders, plugin zips or an SSB project; `-` is standard input [default: the current project]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Which findings to print, besides likely and denied ones; JSON has all [default: all but the vendor's,
    /// and in text only refuted when the rest are many]
    #[arg(long, value_enum, value_delimiter = ',')]
    show: Vec<Shown>,
    /// Also fail on these findings: check codes, `likely` or `advisory`
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    deny: Vec<String>,
    /// The rule type whose inputs a bare script receives
    #[arg(long, value_name = "TYPE")]
    rule_type: Option<String>,
    /// Check only what the include file of --target lists, as the SSB's subset build does
    #[arg(long)]
    subset: bool,
    /// Fail only on findings that this file does not list
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record the present findings in the baseline
    #[arg(long, conflicts_with_all = ["diff", "watch"])]
    write_baseline: bool,
    /// Report every finding, even when the settings name a baseline
    #[arg(long, conflicts_with_all = ["baseline", "write_baseline"])]
    no_baseline: bool,
    /// Apply the fixes that cannot change meaning, then report what is left
    #[arg(long, conflicts_with = "watch")]
    fix: bool,
    /// Print what --fix would change as a unified diff, and change nothing
    #[arg(long, conflicts_with_all = ["watch", "format"])]
    diff: bool,
    /// Check again whenever a file or a source changes, until interrupted
    #[arg(long)]
    watch: bool,
}

/// What the arguments and the settings come to.
struct Checker<'a> {
    arguments: &'a Arguments,
    planner: Planner,
    bare: BareScript,
    baseline: Option<PathBuf>,
    denial: Denial,
    settings_file: Option<PathBuf>,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let is_piped = arguments.paths.iter().any(|path| path == Path::new(STANDARD_INPUT));
    if is_piped && (arguments.fix || arguments.diff || arguments.watch || arguments.write_baseline) {
        bail!("--fix, --diff, --watch and --write-baseline work on files, not on standard input");
    }
    let mut checker = Checker::new(flags, arguments)?;
    if arguments.watch {
        return watch(flags, checker);
    }
    let mut plan = checker.planner.plan();
    if is_piped {
        plan.add(standard_input()?);
    }
    plan.load_ahead();
    let mut run = checker.check(&plan)?;
    if arguments.diff {
        preview(&run)?;
        checker.apply_baseline(&mut run)?;
        return Ok(checker.exit(&run));
    }
    if arguments.fix && apply_fixes(&run) {
        // From new sources: two writes within one tick of the clock can leave a file's time the same.
        checker = Checker::new(flags, arguments)?;
        plan = checker.planner.plan();
        run = checker.check(&plan)?;
    }
    if let Some(path) = checker.baseline.as_ref().filter(|_| arguments.write_baseline) {
        Baseline::write(path, &run)?;
        note(&format!("recorded {} in {}", counted(run.diagnostics().count(), "finding"), path.display()));
    }
    let exit = checker.report(&mut run)?;
    // The process is about to end, and freeing a large classpath piece by piece would only delay that.
    std::mem::forget((run, plan, checker));
    Ok(exit)
}

impl<'a> Checker<'a> {
    fn new(flags: &Flags, arguments: &'a Arguments) -> Result<Self> {
        let named = arguments.paths.iter().filter(|path| *path != Path::new(STANDARD_INPUT));
        let mut paths: Vec<_> = named.cloned().collect();
        if arguments.paths.is_empty() || !paths.is_empty() {
            paths = project_paths(flags, &paths)?;
        }
        let settings = Settings::resolve(flags, &paths)?;
        if paths.is_empty() && flags.target.is_some() {
            settings.sources.check_target_is_used()?;
        }
        if arguments.subset && settings.sources.target.is_none() {
            bail!("--subset needs --target, whose include file lists the subset");
        }
        let baseline = arguments.baseline.clone().or(settings.baseline).filter(|_| !arguments.no_baseline);
        match &baseline {
            None if arguments.write_baseline => {
                bail!(
                    "--write-baseline needs a file: pass --baseline FILE, or set `baseline` in the settings"
                )
            }
            // A wrong baseline is refused before --fix changes anything.
            Some(path) if arguments.fix && !arguments.write_baseline => drop(Baseline::read(path)?),
            _ => {}
        }
        let denial = match &arguments.deny[..] {
            [] => settings.denial,
            names => Denial::of(names.iter().map(|name| (name.clone(), "--deny".to_owned())))?,
        };
        Ok(Self {
            arguments,
            denial,
            planner: Planner::new(settings.sources, Selection { paths, is_subset: arguments.subset }),
            bare: BareScript { rule_type: arguments.rule_type.clone(), ..BareScript::default() },
            baseline,
            settings_file: settings.file,
        })
    }

    fn check(&self, plan: &Plan) -> Result<Run> {
        self.bare.check_rule_type(plan.analyzer()).map_err(|problem| {
            anyhow!("--rule-type {problem} (`iiq-ground call iiq_rule_catalog` lists them)")
        })?;
        plan.analyzer().overrides().map_or(Ok(()), |team| self.denial.refuse_idle(team))?;
        Ok(Run::of(plan, &self.bare, &DelayedBar::start())?)
    }

    /// Returns how many entries are stale.
    fn apply_baseline(&self, run: &mut Run) -> Result<usize> {
        self.baseline.as_ref().map_or(Ok(0), |path| Ok(Baseline::read(path)?.apply(run)))
    }

    fn report(&self, run: &mut Run) -> Result<Exit> {
        let stale = self.apply_baseline(run)?;
        output::write(self.arguments.format, run, self.policy())?;
        if stale > 0 {
            let stale = counted(stale, "finding");
            note(&format!("the baseline lists {stale} no longer found; --write-baseline prunes it"));
        }
        Ok(self.exit(run))
    }

    fn policy(&self) -> Policy<'_> {
        Policy { shown: &self.arguments.show, denial: &self.denial }
    }

    fn exit(&self, run: &Run) -> Exit {
        if self.policy().denied_in(run) > 0 { Exit::Refuted } else { Exit::from(run) }
    }
}

/// Whether any file was changed. A file that cannot be fixed keeps its refutation, which fails the run.
fn apply_fixes(run: &Run) -> bool {
    let mut has_changed = false;
    let repairs = run.repairs(&DelayedBar::start());
    for repair in repairs {
        let (path, saved) = (shown_path(&repair.file.document.path), fix::save(&repair));
        has_changed |= saved.is_ok();
        note(&match saved {
            Ok(()) => format!("{path}: applied {}", counted(repair.fixes, "fix")),
            Err(cause) => format!("{path} is not fixed: {cause:#}"),
        });
    }
    has_changed
}

fn preview(run: &Run) -> Result<()> {
    let (mut files, mut fixes) = (0, 0);
    let repairs = run.repairs(&DelayedBar::start());
    for repair in repairs {
        let path = shown_path(&repair.file.document.path);
        match fix::original(repair.file) {
            Ok((_, decoded)) => {
                let diff = output::diff::of(&repair, decoded.bom);
                output::to_standard_output(|out| out.write_all(diff.text.as_bytes()))?;
                (files, fixes) = (files + 1, fixes + repair.fixes);
                if diff.is_masked {
                    note(&format!("{path}: the diff hides what may be secret, so it is no patch; use --fix"));
                }
            }
            Err(cause) => note(&format!("{path} would not be fixed: {cause:#}")),
        }
    }
    note(&format!("--fix would apply {} to {}", counted(fixes, "fix"), counted(files, "file")));
    Ok(())
}

/// Ends only with the process. A fault while files are being edited is printed, and waited out.
fn watch(flags: &Flags, mut checker: Checker<'_>) -> Result<Exit> {
    let stamp = |path: &Option<PathBuf>| File::on_disk(path.as_ref()?).stamp().ok();
    let mut settings_stamp = stamp(&checker.settings_file);
    let mut shown = None;
    loop {
        let now = stamp(&checker.settings_file);
        if std::mem::replace(&mut settings_stamp, now) != now {
            match Checker::new(flags, checker.arguments) {
                Ok(next) => checker = next,
                Err(error) => note(&format!("keeping the old settings: {error:#}")),
            }
        }
        let plan = checker.planner.plan();
        let state = (plan.state(), stamp(&checker.baseline));
        if shown.as_ref().is_none_or(|(_, earlier)| *earlier != state) {
            if checker.arguments.format == Format::Text && io::stdout().is_terminal() {
                output::to_standard_output(|out| out.write_all(CLEAR_SCREEN.as_bytes()))?;
            }
            if let Err(error) = checker.check(&plan).and_then(|mut run| checker.report(&mut run)) {
                let _ = writeln!(io::stderr(), "error: {error:#}");
            }
            note("watching for changes; press Ctrl+C to stop");
            shown = Some((plan, state));
        }
        thread::sleep(WATCH_INTERVAL);
    }
}

/// The paths that were named, which must exist, or else the current project.
pub(super) fn project_paths(flags: &Flags, named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    if let Some(missing) = named.iter().find(|path| matches!(path.try_exists(), Ok(false))) {
        bail!("{} does not exist", missing.display());
    }
    Ok(match named {
        [] => vec![current_project(&Settings::resolve(flags, &[])?.sources)?],
        named => named.iter().map(|path| files::as_on_disk(path)).collect(),
    })
}

/// Relative when possible, so that findings carry short paths.
fn current_project(sources: &Sources) -> Result<PathBuf> {
    let here = files::working_folder().context("cannot read the working folder")?;
    let root = Project::around(sources.project.first().unwrap_or(&here), None).root().to_owned();
    Ok(match here.ancestors().position(|ancestor| ancestor == root) {
        Some(0) => PathBuf::from("."),
        Some(levels) => std::iter::repeat_n("..", levels).collect(),
        None => root,
    })
}

fn standard_input() -> Result<Document> {
    let mut bytes = Vec::new();
    let limit = deployment::MAX_DOCUMENT_BYTES + 1;
    io::stdin().take(limit).read_to_end(&mut bytes).context("cannot read standard input")?;
    Ok(Document::from_bytes("", bytes))
}
