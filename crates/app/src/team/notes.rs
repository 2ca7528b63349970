//! Notes on a table, class, element or rule type. A note's file is named for its subject.

use serde::Serialize;
use views::Workspace;
use views::reference::markdown::{code, quote};
use views::reference::{Section, View};

use super::{PATTERNS_FOLDER, Page, pages};

/// A note that no answer will show.
#[derive(Serialize)]
pub(crate) struct StrayNote {
    /// Within the team's folder.
    pub(crate) path: String,
    pub(crate) reason: String,
}

fn folder_of(section: Section) -> &'static str {
    match section {
        Section::Api => "classes",
        Section::Dtd => "elements",
        Section::Examples => "rule-types",
        Section::Schema => "tables",
    }
}

/// A class may go without its package, and a table without its prefix.
fn is_about(section: Section, note: &str, subject: &str) -> bool {
    let (note, subject) = (note.to_lowercase().replace('$', "."), subject.to_lowercase());
    subject.strip_suffix(&note).is_some_and(|omitted| match section {
        _ if omitted.is_empty() => true,
        Section::Api => omitted.ends_with('.'),
        Section::Schema => omitted == "spt_",
        Section::Dtd | Section::Examples => false,
    })
}

/// The notes on one subject as Markdown; `None` when there are none.
pub(crate) fn notes_on(workspace: &Workspace, section: Section, subject: &str) -> Option<String> {
    let folder = folder_of(section);
    let show = |note: &Page| {
        let source = code(&format!("{folder}/{}.md", note.name));
        quote(&format!("**Team note**, from {source}:\n\n{}", note.text()))
    };
    let notes: Vec<_> = match pages(workspace, folder) {
        Ok(notes) => notes.iter().filter(|note| is_about(section, &note.name, subject)).map(show).collect(),
        Err(problem) => vec![quote(&problem)],
    };
    (!notes.is_empty()).then(|| notes.join("\n"))
}

/// The view with its notes after its first line, where no paging hides them.
pub(crate) fn annotate(workspace: &Workspace, section: Section, view: &View) -> String {
    let notes = view.subject.as_ref().and_then(|subject| notes_on(workspace, section, subject));
    match (notes, view.markdown.split_once('\n')) {
        (Some(notes), Some((title, rest))) => format!("{title}\n\n{notes}{rest}"),
        _ => view.markdown.clone(),
    }
}

pub(crate) fn stray_notes(workspace: &Workspace) -> Vec<StrayNote> {
    let mut strays = Vec::new();
    for section in Section::ALL {
        let folder = folder_of(section);
        match pages(workspace, folder) {
            Ok(notes) => strays.extend(notes.iter().filter_map(|note| {
                let reason = section.absence(workspace, &note.name)?;
                Some(StrayNote { path: format!("{folder}/{}.md", note.name), reason: reason.to_owned() })
            })),
            Err(reason) => strays.push(StrayNote { path: folder.to_owned(), reason }),
        }
    }
    let folders = Section::ALL.map(folder_of).join(", ");
    let loose = pages(workspace, "").unwrap_or_default();
    strays.extend(loose.iter().filter(|page| !page.name.eq_ignore_ascii_case("README")).map(|page| {
        StrayNote {
            path: format!("{}.md", page.name),
            reason: format!("it belongs in one of the folders {folders} or {PATTERNS_FOLDER}"),
        }
    }));
    strays
}
