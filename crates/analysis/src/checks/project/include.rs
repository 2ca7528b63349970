//! An `include` action whose file is not where the importer will look.

use deployment::ssb::has_token;
use files::{Folder, absolute};
use rustc_hash::FxHashMap;
use syntax::suggest::{Lexicon, nearest};
use syntax::xml::Attribute;

use crate::checks::{Check, Findings, Hook};
use crate::context::ProjectContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const MISSING_INCLUDE: Check =
    Check::new("missing-include", Stage::References).on(&[Hook::Project(check)]);

const CONFIG: &str = "WEB-INF/config";

/// The names of the files, by their folder as it is written.
type Listings = FxHashMap<String, Lexicon>;

fn check(cx: &ProjectContext<'_>, out: &mut Findings<'_>) {
    let mut listings = Listings::default();
    let includes = cx.artifact.includes().filter(|it| !has_token(it.value));
    out.extend(includes.filter_map(|value| judge(cx, &value, &mut listings)));
}

fn judge(cx: &ProjectContext<'_>, value: &Attribute<'_>, listings: &mut Listings) -> Option<Diagnostic> {
    let (written, span) = (value.value, value.value_span);
    let path = written.replace('\\', "/");
    let unverifiable = |reason| {
        Some(
            MISSING_INCLUDE
                .unverifiable(span, format!("`{written}` was not checked: {reason}"))
                .about(Subject::File(written.to_string())),
        )
    };
    // Looking there would also let a caller's text probe this machine's files.
    if path.starts_with('/') || path.contains(':') || path.split('/').any(|part| part == "..") {
        return unverifiable("it names a place on the server, outside the web application");
    }
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let folders: Vec<_> = places(cx, folder).into_iter().filter(Folder::exists).collect();
    if folders.iter().any(|folder| folder.file(name).exists()) {
        return None;
    }
    let is_vendors = path.starts_with(CONFIG) && !path.contains("/custom/");
    if cx.snapshot.install().is_none() {
        return unverifiable("it is not in the project, and there is no install");
    } else if folders.is_empty() && (is_vendors || cx.path.as_os_str().is_empty()) {
        return unverifiable("neither the project nor the install has its folder");
    }
    let listing = listings.entry(folder.to_owned()).or_insert_with(|| {
        let files = folders.iter().filter_map(|folder| folder.files().ok()).flatten();
        files.map(|file| file.name().to_owned()).collect()
    });
    let names = listing.around(name).into_iter().filter(|_| cx.snapshot.sources().suggestions);
    let near =
        nearest(name, names, 1).into_iter().map(|near| format!("{}{near}", &path[..path.len() - name.len()]));
    let message =
        format!("neither the project nor the install has `{written}`, and the import stops without it");
    let finding = MISSING_INCLUDE
        .advisory(span, message)
        .about(Subject::File(written.to_string()))
        .with_nearest(span, near);
    Some(finding.with_advice("add the file, or remove the action"))
}

/// Where a folder of the deployed web application has its files today.
fn places(cx: &ProjectContext<'_>, folder: &str) -> Vec<Folder> {
    let below = |root: Folder, path: &str| {
        path.split('/').filter(|it| !it.is_empty()).fold(root, |at, it| at.join(it))
    };
    let mut places = Vec::new();
    let mut roots: Vec<_> = cx.snapshot.install().map(|install| install.root().clone()).into_iter().collect();
    let has_path = !cx.path.as_os_str().is_empty();
    if let Some(project) = if has_path { cx.snapshot.project_of(cx.path) } else { cx.snapshot.project() } {
        let root = Folder::on_disk(project.root());
        // A build copies `config` to `WEB-INF/config/custom`, and `web` over the web application.
        let in_config = folder.strip_prefix(CONFIG).map_or(folder, |rest| rest.trim_start_matches('/'));
        if let Some(rest) = in_config.strip_prefix("custom").filter(|it| it.is_empty() || it.starts_with('/'))
        {
            places.extend([below(root.join("config"), rest), below(root.clone(), rest)]);
        }
        roots.extend([root.join("web"), root]);
    }
    if has_path {
        places.extend(absolute(cx.path).parent().map(|beside| below(Folder::on_disk(beside), folder)));
    }
    places.extend(roots.into_iter().flat_map(|root| [below(root.join(CONFIG), folder), below(root, folder)]));
    places
}
