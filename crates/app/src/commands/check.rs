//! `check`: verifies files, folders or a project, and prints what it found.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use iiq::grounding::{Snapshot, Sources};
use iiq::ssb::{self, Project};
use iiq::{BareScript, Document};

use crate::exit::Exit;
use crate::output::{self, Format, Shown};
use crate::run::{self, Run};
use crate::settings::{Flags, Settings};

const STANDARD_INPUT: &str = "-";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files, folders or an SSB project; `-` is standard input [default: the current project]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Which findings the text format prints in full [default: all, or only refuted when the rest are many]
    #[arg(long, value_enum, value_delimiter = ',')]
    show: Vec<Shown>,
    /// The rule type whose inputs a bare script receives
    #[arg(long, value_name = "TYPE")]
    rule_type: Option<String>,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let (piped, mut paths): (Vec<_>, Vec<_>) =
        arguments.paths.iter().cloned().partition(|path| path == Path::new(STANDARD_INPUT));
    if piped.is_empty() || !paths.is_empty() {
        paths = project_paths(flags, &paths)?;
    }
    let snapshot = Snapshot::new(Settings::resolve(flags, &paths)?.sources);
    let bare = BareScript { rule_type: arguments.rule_type.clone(), ..BareScript::default() };
    bare.check_rule_type(&snapshot).map_err(|problem| anyhow!("--rule-type {problem}"))?;

    let mut inputs = run::inputs(ssb::files(&paths, &snapshot.sources().export));
    if !piped.is_empty() {
        inputs.push(run::Input::Loaded(standard_input()?));
    }
    let run = Run::of(&snapshot, &inputs, &bare)?;
    if run.files.is_empty() {
        let places: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        bail!("nothing to check: there is no IdentityIQ XML and no .bsh script in {}", places.join(", "));
    }
    output::write(arguments.format, &run, &snapshot, &arguments.show)?;
    let exit = run.exit();
    // The process is about to end, and freeing a large classpath piece by piece would only delay that.
    std::mem::forget((run, snapshot));
    Ok(exit)
}

/// The paths that were named, which must exist, or else the current project.
pub(super) fn project_paths(flags: &Flags, named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    if let Some(missing) = named.iter().find(|path| !path.exists()) {
        bail!("{} does not exist", missing.display());
    }
    Ok(match named {
        [] => vec![current_project(&Settings::resolve(flags, &[])?.sources)?],
        named => named.to_vec(),
    })
}

/// Relative when possible, so that findings carry short paths.
fn current_project(sources: &Sources) -> Result<PathBuf> {
    let here = std::env::current_dir().context("cannot read the working folder")?;
    let root = Project::around(sources.project.first().unwrap_or(&here), None).root().to_owned();
    Ok(match here.ancestors().position(|ancestor| ancestor == root) {
        Some(0) => PathBuf::from("."),
        Some(levels) => std::iter::repeat_n("..", levels).collect(),
        None => root,
    })
}

fn standard_input() -> Result<Document> {
    let mut bytes = Vec::new();
    let limit = iiq::MAX_DOCUMENT_BYTES + 1;
    io::stdin().take(limit).read_to_end(&mut bytes).context("cannot read standard input")?;
    Ok(Document::from_bytes("", &bytes))
}
