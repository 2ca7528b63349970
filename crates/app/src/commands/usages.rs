//! `usages`: lists who uses an object, a class or a method.

use std::path::PathBuf;

use analysis::Analyzer;
use anyhow::{Context, Result, bail};
use deployment::Layer;
use views::usages::{PlacedUsage, Query, Usages};

use super::check::project_paths;
use super::{Format, print};
use crate::exit::Exit;
use crate::output::{DelayedBar, counted, printable, survey};
use crate::settings::{Flags, Settings};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// An object's name, a class, a script method, `Class#method` or `Library Name#method`
    name: String,
    /// The files or folders to search, beside the export [default: the current project]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let paths = project_paths(flags, &arguments.paths)?;
    let analyzer = Analyzer::new(Settings::resolve(flags, &paths)?.sources);
    let query = Query::new(&analyzer, &arguments.name).context("the name must not be empty")?;
    let found = Usages::of(&survey(&analyzer, &DelayedBar::start()), &query);
    if found.files_searched + found.exported_objects_searched == 0 {
        bail!("nothing to search: there is no IdentityIQ XML and no .bsh script here, and no export");
    }
    match arguments.format {
        Format::Json => print(&serde_json::to_string_pretty(&found)?)?,
        Format::Text => print(&text(&arguments.name, &found))?,
    }
    Ok(if found.unread.is_empty() { Exit::Success } else { Exit::Unverifiable })
}

fn text(name: &str, found: &Usages) -> String {
    let summary = format!(
        "{} of `{name}` in {} and {}.",
        counted(found.uses(), "use"),
        counted(found.files_searched, "file"),
        counted(found.exported_objects_searched, "exported object"),
    );
    let unread = found.unread.iter().map(|problem| format!("not searched: {problem}"));
    let lines = found.usages.iter().map(line).chain(unread).chain([summary]);
    lines.map(|line| printable(&line)).collect::<Vec<_>>().join("\n")
}

fn line(usage: &PlacedUsage) -> String {
    let holder = match (&usage.object_class, &usage.object_name) {
        (Some(class), Some(name)) => format!(" in {class} `{name}`"),
        (Some(class), None) => format!(" in {class}"),
        (None, _) => String::new(),
    };
    let source = if usage.source == Layer::Export { " (export)" } else { "" };
    let named = usage.name_kind.as_ref().map(|kind| format!(" ({kind})")).unwrap_or_default();
    format!("{}:{}: {}: {}{named}{holder}{source}", usage.path, usage.line, usage.kind.as_str(), usage.role)
}
