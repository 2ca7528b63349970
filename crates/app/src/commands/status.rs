//! `status`: what answers are grounded in, what is missing, and how to supply it.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use deployment::{InstallStatus, PinState, Status};
use serde_json::json;
use views::Workspace;

use super::{Format, print};
use crate::exit::Exit;
use crate::output::counted;
use crate::settings::{FILE_NAME, Flags, Settings};
use crate::team::stray_notes;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let Settings { sources, file, .. } = Settings::resolve(flags, &[])?;
    let workspace = Workspace::new(sources);
    let (status, strays) = (workspace.status(), stray_notes(&workspace));
    match arguments.format {
        Format::Text => {
            let notes = strays.iter().map(|note| format!("\nNote not shown: {}: {}", note.path, note.reason));
            let bans = workspace.idle_bans().iter().map(|ban| format!("\nIdle ban: {ban}"));
            print(&(describe(&status, file.as_deref())? + &notes.chain(bans).collect::<String>()))?;
        }
        Format::Json => {
            let mut status = json!(status);
            status["settings_file"] = json!(file.as_deref().map(files::with_slashes));
            status["stray_notes"] = json!(strays);
            status["idle_bans"] = json!(workspace.idle_bans());
            print(&format!("{status:#}"))?;
        }
    }
    Ok(Exit::Success)
}

fn describe(status: &Status, file: Option<&Path>) -> Result<String> {
    let mut text = String::new();
    for (label, values) in rows(status, file) {
        let values = if values.is_empty() { "none".to_owned() } else { values.join("\n           ") };
        writeln!(text, "{label:<10} {values}")?;
    }
    if status.degradations.is_empty() {
        writeln!(text, "\nFully grounded.")?;
    }
    for degradation in &status.degradations {
        writeln!(text, "\nMissing: {}", degradation.problem)?;
        writeln!(text, "  Not verified: {}", degradation.unverifiable)?;
        writeln!(text, "  To supply it: {}", degradation.remedy)?;
    }
    Ok(text)
}

fn rows(status: &Status, file: Option<&Path>) -> Vec<(&'static str, Vec<String>)> {
    let settings = file.map_or_else(|| format!("no {FILE_NAME}"), |file| files::with_slashes(file).into());
    let completeness = if status.classpath.complete { "complete" } else { "incomplete" };
    let jars =
        status.classpath.jars.iter().map(|jars| format!("{}, {completeness}", counted(jars.count, "jar")));
    let export = status.export.iter().flat_map(|export| {
        let contents =
            format!("{} in {}", counted(export.objects, "object"), counted(export.stamp.files, "file"));
        export.paths.iter().cloned().chain([contents])
    });
    let projects = status.projects.iter().map(|project| match project.targets.as_slice() {
        [] => project.root.clone(),
        targets => format!("{} (targets: {})", project.root, targets.join(", ")),
    });
    let [oldest, newest] = status.attestation.jdk_table;
    let release = status
        .attestation
        .java_release
        .map(|release| format!("; scripts are checked against {release}"))
        .unwrap_or_default();
    let mut rows = vec![
        ("Settings", vec![settings]),
        ("Install", status.install.iter().map(install).collect()),
        ("Classpath", jars.collect()),
        ("JDK", vec![format!("Java {oldest} to {newest}{release}")]),
        ("Javadoc", status.classpath.javadoc.clone()),
        ("DTD", status.dtd.iter().map(|dtd| dtd.path.clone()).collect()),
        ("Export", export.collect()),
        ("Project", projects.collect()),
        ("Rule types", status.registry.clone()),
    ];
    let broken =
        status.pins.iter().filter(|pin| pin.state == PinState::Broken).map(|pin| pin.name.to_string());
    let unusual: [(_, Vec<_>); 3] = [
        ("Compared", status.compared_installs.iter().map(install).collect()),
        ("Moved", broken.collect()),
        ("Unchecked", status.unchecked_names.clone()),
    ];
    rows.extend(unusual.into_iter().filter(|(_, values)| !values.is_empty()));
    rows
}

fn install(install: &InstallStatus) -> String {
    match install.version {
        Some(version) => format!("{} (IdentityIQ {version})", install.path),
        None => format!("{} (version unknown)", install.path),
    }
}
