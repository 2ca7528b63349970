//! `iiq_upgrade_impact`. A caller chooses among the configured installs, and never names a path.

use deployment::{Document, Install, PendingDocument};
use schemars::JsonSchema;
use serde::Deserialize;
use syntax::Verdict;
use views::Workspace;
use views::upgrade::{Impacts, Upgrade};

use crate::output::{self, DelayedBar, survey};
use crate::tools::{Report, Tool, ToolError};

const PAGE: usize = 80;

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// The version of one of the installs configured with `--compare-iiq`, such as `8.5`. The default is the newest.
    to_version: Option<String>,
    /// One artifact or bundle to compare, in place of the project.
    xml: Option<String>,
    /// How many impacts to skip, for the next page.
    #[serde(default)]
    offset: usize,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_upgrade_impact",
        "Lists what the project uses that another IdentityIQ version removes, changes or deprecates, each at \
         its line. It covers classes, members, rule inputs, the DTD, columns, and javax to jakarta. Refuted: \
         something certainly breaks. Unverifiable: something changed or is no longer documented, or an install \
         is incomplete. Confirmed: nothing that it uses is lost, though behaviour may still differ.",
        run,
    )
}

fn run(workspace: &Workspace, Arguments { to_version, xml, offset }: Arguments) -> Result<Report, ToolError> {
    let ungrounded = |remedy| Ok(Report::new(Verdict::Unverifiable, ()).warning(remedy));
    if workspace.install().is_none() {
        return ungrounded("there is no install to compare with: start the server with --iiq");
    }
    let Some(install) = chosen(workspace.compared_installs(), to_version.as_deref())? else {
        return ungrounded("no other version is configured: start the server with --compare-iiq INSTALL");
    };
    let upgrade = Upgrade::new(workspace, install.path()).map_err(ToolError::failed)?;
    let documents = match xml.filter(|xml| !xml.trim().is_empty()) {
        Some(xml) => vec![PendingDocument::Loaded(Document::new("", xml))],
        None => PendingDocument::all_in_project(workspace),
    };
    let mut found = Impacts::of(&survey(workspace, &DelayedBar::start()), &upgrade, &documents);
    if found.summary.files == 0 {
        return ungrounded("the server has no project files to compare: pass one artifact as `xml`");
    }
    let (verdict, total, next) = (found.verdict(), found.impacts.len(), offset.saturating_add(PAGE));
    found.impacts = found.impacts.into_iter().skip(offset).take(PAGE).collect();
    let report = Report::new(verdict, output::upgrade::json(&found))
        .limit("signatures_only", "Behaviour that changes behind an unchanged signature is not seen.");
    Ok(if next < total {
        report.limit("truncated", format!("Ask again with offset {next} for more."))
    } else {
        report
    })
}

fn chosen<'s>(installs: &'s [Install], wanted: Option<&str>) -> Result<Option<&'s Install>, ToolError> {
    let Some(wanted) = wanted.map(str::trim).filter(|wanted| !wanted.is_empty() && !installs.is_empty())
    else {
        return Ok(installs.iter().max_by_key(|install| install.version()));
    };
    let version = |install: &Install| install.version().map(|it| it.to_string()).unwrap_or_default();
    let exact = installs.iter().find(|install| version(install) == wanted);
    let patched = || {
        installs
            .iter()
            .filter(|it| version(it).split('p').next() == Some(wanted))
            .max_by_key(|it| it.version())
    };
    exact.or_else(patched).map(Some).ok_or_else(|| {
        let known: Vec<_> = installs.iter().map(version).collect();
        ToolError::argument("to_version", format!("must be a configured version: {}", known.join(", ")))
    })
}
