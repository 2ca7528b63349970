//! `upgrade`: lists what another version of IdentityIQ changes for a project.

use std::collections::HashMap;
use std::path::PathBuf;

use analysis::Analyzer;
use anyhow::{Result, anyhow, bail};
use deployment::PendingDocument;
use views::upgrade::{Impact, Impacts, PlacedImpact, Upgrade};

use super::check::project_paths;
use super::{Format, print};
use crate::exit::Exit;
use crate::output::{self, DelayedBar, counted, printable, survey};
use crate::settings::{Flags, Settings};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The install of the version to move to; --iiq is the one in use
    #[arg(long, value_name = "INSTALL")]
    to: PathBuf,
    /// Files, folders or an SSB project [default: the current project]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let paths = project_paths(flags, &arguments.paths)?;
    let analyzer = Analyzer::new(Settings::resolve(flags, &paths)?.sources);
    if analyzer.install().is_none() {
        bail!("there is no install to compare with: pass the version in use with --iiq");
    }
    let upgrade = Upgrade::new(&analyzer, &arguments.to).map_err(|problem| anyhow!("--to: {problem}"))?;
    let documents = PendingDocument::all_in_project(&analyzer);
    let found = Impacts::of(&survey(&analyzer, &DelayedBar::start()), &upgrade, &documents);
    if found.summary.files == 0 {
        bail!("nothing to compare: there is no IdentityIQ XML and no .bsh script here");
    }
    match arguments.format {
        Format::Json => print(&serde_json::to_string_pretty(&output::upgrade::json(&found))?)?,
        Format::Text => print(&text(&found))?,
    }
    Ok(match () {
        () if found.summary.breaks > 0 => Exit::Refuted,
        () if found.gaps.is_empty() => Exit::Success,
        () => Exit::Unverifiable,
    })
}

/// Each change once, with its places under it.
fn text(found: &Impacts) -> String {
    let (mut changes, mut positions) = (Vec::<Vec<&PlacedImpact>>::new(), HashMap::new());
    for placed @ PlacedImpact { impact, .. } in &found.impacts {
        let position = *positions.entry((impact.effect.as_str(), &impact.message)).or_insert(changes.len());
        changes.resize_with(changes.len().max(position + 1), Vec::new);
        changes[position].push(placed);
    }
    let mut lines = Vec::new();
    for places in changes {
        let Impact { effect, code, message, advice, .. } = &places[0].impact;
        lines.push(format!("{}[{code}]: {message}", effect.as_str()));
        lines.extend(
            advice.iter().map(|it| format!("  fix: {}", it.split_whitespace().collect::<Vec<_>>().join(" "))),
        );
        lines.extend(places.iter().map(|it| format!("  --> {}:{}:{}", it.path, it.line, it.column)));
        lines.push(String::new());
    }
    lines.extend(
        found
            .unparsed
            .iter()
            .map(|path| format!("note: {path} does not parse, so it was not fully compared")),
    );
    lines.extend(output::upgrade::gaps(found).iter().map(|gap| format!("note: {gap}")));
    let summary = &found.summary;
    lines.push(format!(
        "{} from {} to {}: {} break, {} to review, {} deprecated.",
        counted(summary.files, "file"),
        summary.from.as_deref().unwrap_or("this version"),
        summary.to,
        summary.breaks,
        summary.review,
        summary.deprecated,
    ));
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}
