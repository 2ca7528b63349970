//! Markdown views of the user's install, for the reference tools.

mod api;
pub mod deployed;
mod dtd;
mod examples;
mod gate;
pub mod markdown;
mod paging;
pub mod patterns;
mod schema;
mod workspace;

use std::collections::BTreeSet;
use std::sync::Arc;

use deployment::{Definition, Snapshot, SourceKind};
use files::Memo;

pub use paging::pages;
pub use workspace::{LiveWorkspace, Workspace};

/// More than a team asks about between two changes of its project.
const MAX_KEPT: usize = 512;
const SUGGESTIONS: usize = 5;

/// One answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub markdown: String,
    /// The proper name of the table, class, element or rule type shown, if one is.
    pub subject: Option<String>,
    /// The names alone, to be read first when the whole takes several pages.
    index: Option<String>,
}

/// A part of the reference that is read from the install.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Api,
    Dtd,
    Examples,
    Schema,
}

impl Section {
    pub const ALL: [Self; 4] = [Self::Api, Self::Dtd, Self::Examples, Self::Schema];

    /// The page of one name, or with none, the index. It may be longer than one answer: see [`pages`].
    pub fn view(self, workspace: &Workspace, name: Option<&str>) -> Arc<View> {
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        workspace.caches.views.get_or((self, name.map(str::to_owned)), || {
            Arc::new(match self {
                Self::Api => api::view(workspace, name),
                Self::Dtd => dtd::view(workspace, name),
                Self::Examples => examples::view(workspace, name),
                Self::Schema => schema::schema(workspace, name),
            })
        })
    }

    /// The name of every page below the index, as other pages write it.
    pub fn contents(self, workspace: &Workspace) -> BTreeSet<String> {
        match self {
            Self::Api => api::contents(workspace),
            Self::Dtd => workspace.dtd().iter().flat_map(|dtd| dtd.element_names()).map(Into::into).collect(),
            Self::Examples => examples::contents(workspace),
            Self::Schema => {
                let databases = workspace.schema().databases().unwrap_or_default();
                databases.iter().flat_map(|it| it.tables()).map(|table| table.name.to_string()).collect()
            }
        }
    }

    /// Why a note with this name has no subject here. `None` when it has one, or the source is missing.
    pub fn absence(self, workspace: &Workspace, name: &str) -> Option<&'static str> {
        let is_named = |own: &str| own.eq_ignore_ascii_case(name);
        let (is_there, reason) = match self {
            Self::Api if workspace.classpath_completeness().is_ok() => {
                (api::has_class(workspace, name), "the install has no such class")
            }
            Self::Api => {
                workspace.install()?;
                (
                    api::has_class(workspace, name),
                    "no such class was found, though the classpath is not complete",
                )
            }
            Self::Dtd => (workspace.dtd()?.element_names().any(is_named), "the DTD has no such element"),
            Self::Examples => {
                (workspace.dtd_rule_types()?.iter().any(|own| is_named(own)), "the DTD has no such rule type")
            }
            Self::Schema => {
                workspace.schema().databases().ok()?;
                let is_there = !name.contains('.') && self.view(workspace, Some(name)).subject.is_some();
                (is_there, "the schema has no such table")
            }
        };
        (!is_there).then_some(reason)
    }

    /// The page of a name in [`Self::contents`], with nothing left for a further call to fetch.
    pub fn whole_view(self, workspace: &Workspace, name: &str) -> Arc<View> {
        match self {
            Self::Api => Arc::new(api::whole_view(workspace, name)),
            _ => self.view(workspace, Some(name)),
        }
    }
}

/// What has been worked out for one workspace.
#[derive(Default)]
struct Caches {
    views: Memo<(Section, Option<String>), Arc<View>, MAX_KEPT>,
    /// By the text of the pattern.
    patterns: Memo<String, Arc<gate::Outcome>, MAX_KEPT>,
}

impl View {
    fn plain(markdown: String) -> Self {
        Self { markdown, subject: None, index: None }
    }

    fn about(subject: impl Into<String>, markdown: String) -> Self {
        Self { subject: Some(subject.into()), ..Self::plain(markdown) }
    }

    fn with_index(self, index: String) -> Self {
        Self { index: Some(index), ..self }
    }

    /// With `opening` before all else.
    pub fn after(self, opening: &str) -> Self {
        let opened = |text: String| format!("{opening}{text}");
        Self { markdown: opened(self.markdown), index: self.index.map(opened), ..self }
    }

    pub fn index(&self) -> Option<Self> {
        Some(Self { subject: self.subject.clone(), ..Self::plain(self.index.clone()?) })
    }

    /// The reason, and the setting that supplies the source.
    fn lacking(snapshot: &Snapshot, what: &str, sources: &[SourceKind]) -> Self {
        Self::plain(format!("There is no {what} to show.\n{}", degradations(snapshot, sources)))
    }
}

/// A paragraph for each way in which these sources fall short.
fn degradations(snapshot: &Snapshot, sources: &[SourceKind]) -> String {
    let all = sources.iter().flat_map(|&source| snapshot.degradations_of(source));
    all.map(|it| format!("\nMissing: {}. To supply it, {}.\n", markdown::message(&it.problem), it.remedy))
        .collect()
}

/// The file of a vendor's object, from `WEB-INF/config` on, and the line.
fn vendor_place(definition: &Definition) -> String {
    let place = definition.to_string().replace('\\', "/");
    place.rsplit_once("WEB-INF/config/").map_or(&*place, |(_, below)| below).to_owned()
}

/// A sentence that offers names, with a space before it; nothing when there are none.
fn offer<S: AsRef<str>>(nearest: &[S]) -> String {
    match nearest {
        [] => String::new(),
        _ => format!(" Nearest: {}.", markdown::code_list(nearest, SUGGESTIONS)),
    }
}

/// Those that have the very name, or failing that, the name in another letter case.
fn named<'n, T>(all: impl IntoIterator<Item = T>, name: &str, name_of: impl Fn(&T) -> &'n str) -> Vec<T> {
    let mut found: Vec<T> = all.into_iter().filter(|it| name_of(it).eq_ignore_ascii_case(name)).collect();
    if found.iter().any(|it| name_of(it) == name) {
        found.retain(|it| name_of(it) == name);
    }
    found
}
