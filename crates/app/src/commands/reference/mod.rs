//! `reference --out DIR`: the whole reference as linked Markdown files.

mod links;
mod output;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use views::Workspace;
use views::reference::Section;

use super::print;
use crate::exit::Exit;
use crate::settings::{Flags, ServerPaths, Settings};
use crate::team;
use links::{INDEX, Links};

const FRONT_PAGE: &str = "\
Written by `iiq-ground reference` from one install. Write notes in the team's notes folder rather than here:
a page that has been edited is no longer brought up to date.

- [Patterns](patterns.md): how everyday code is written
- [Examples](examples/README.md): the vendor's rules, workflows, reports and other objects
- [Java API](api/README.md)
- [DTD](dtd/README.md): the XML that the importer accepts
- [Database schema](schema/README.md)
";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The folder to write into. Files that you made or edited there are left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn run(flags: &Flags, Arguments { out }: &Arguments) -> Result<Exit> {
    let settings = Settings::resolve(flags, &[])?;
    let (paths, workspace) = (ServerPaths::of(&settings), Workspace::new(settings.sources));
    // With no install, a second run would take every page of the first for out of date, and remove it.
    if workspace.install().is_none() {
        bail!("there is no install to describe; pass --iiq PATH, or set IIQ_HOME");
    }
    fs::create_dir_all(out).with_context(|| format!("cannot make the folder {}", out.display()))?;
    if workspace.sources().notes.as_ref().is_some_and(|notes| is_inside(out, notes)) {
        bail!(
            "--out: {} is in the team's notes folder, where its pages would be read as notes",
            out.display()
        );
    }
    // The pages are committed and published.
    let shortened = |(name, page): (String, String)| (name, paths.shortened(&page).unwrap_or(page));
    let report = output::write(out, &pages(&workspace).into_iter().map(shortened).collect())?;
    let mut text = format!(
        "{}: {} written, {} already up to date, {} removed.\n",
        out.display(),
        report.written,
        report.unchanged,
        report.removed
    );
    text.extend(
        report.kept.iter().map(|path| format!("Left alone, because it is yours or was edited: {path}\n")),
    );
    print(&text)?;
    Ok(Exit::Success)
}

fn is_inside(path: &Path, folder: &Path) -> bool {
    let real = |path| dunce::canonicalize(path).ok();
    real(path).zip(real(folder)).is_some_and(|(path, folder)| path.starts_with(folder))
}

/// By path, with `/` between folders.
fn pages(workspace: &Workspace) -> BTreeMap<String, String> {
    let version = workspace.install().and_then(|install| install.version());
    let version = version.map(|version| format!(" {version}")).unwrap_or_default();
    let mut pages = BTreeMap::from([
        (INDEX.to_owned(), format!("# IdentityIQ{version} reference\n\n{FRONT_PAGE}")),
        (
            "patterns.md".to_owned(),
            format!("[Reference]({INDEX})\n\n{}", team::patterns(workspace, "").markdown),
        ),
    ]);
    for section in Section::ALL {
        let folder = match section {
            Section::Api => "api",
            Section::Dtd => "dtd",
            Section::Examples => "examples",
            Section::Schema => "schema",
        };
        let links = Links::new(section.contents(workspace));
        let index = links.add("", &section.view(workspace, None).markdown);
        pages.insert(format!("{folder}/{INDEX}"), format!("[Reference](../{INDEX})\n\n{index}"));
        let files: Vec<_> = links.files.iter().collect();
        pages.extend(files::parallel::map(&files, |&(name, file)| {
            let page =
                links.add(name, &team::annotate(workspace, section, &section.whole_view(workspace, name)));
            (format!("{folder}/{file}"), format!("[Reference](../{INDEX}) / [Index]({INDEX})\n\n{page}"))
        }));
    }
    pages
}
