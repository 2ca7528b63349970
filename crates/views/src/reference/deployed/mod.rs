//! What exists in the deployment: an overview, the list of a kind, or one of it in full.
//!
//! Pages are made from the typed model with tokens unreplaced, so they hold names and types and no values.

mod applications;
mod attributes;
mod calls;
mod connectors;
mod inputs;
mod keys;
mod kinds;
mod libraries;
mod properties;
mod wording;

use std::path::Path;

use analysis::Deployment;
use deployment::model::{Defined, Model, Origin};
use deployment::ssb::Target;
use deployment::{Definition, Layer, Objects, Snapshot, SourceKind};
use syntax::suggest::related;

use super::markdown::code;
use super::{SUGGESTIONS, View, degradations, named, offer, vendor_place};
use crate::Workspace;
use kinds::{KINDS, Kind};
use wording::{name, names};

/// How many of the team's names the overview gives for each kind.
const OVERVIEW_NAMES: usize = 8;

/// `name_path` says how the answer names a file. The error says what is wrong with `kind`.
pub fn view(
    workspace: &Workspace,
    name_path: fn(&Snapshot, &Path) -> String,
    kind: Option<&str>,
    name: Option<&str>,
) -> Result<View, String> {
    let target = workspace.project().and_then(|project| project.chosen_target());
    let pages =
        Pages { workspace, name_path, target, deployment: workspace.deployment(target).keeping_tokens() };
    let [kind, name] = [kind, name].map(|it| it.map(str::trim).filter(|it| !it.is_empty()));
    Ok(match (kind.map(Kind::called).transpose()?, name) {
        (None, None) => View::plain(pages.overview()),
        (None, Some(name)) => pages.of_any_kind(name),
        (Some(kind), None) => pages.list(kind, &format!("# {}\n", kind.title), &(kind.entries)(&pages)),
        (Some(kind), Some(name)) => pages.one(kind, name),
    })
}

struct Pages<'a> {
    workspace: &'a Workspace,
    name_path: fn(&Snapshot, &Path) -> String,
    target: Option<&'a Target>,
    deployment: Deployment<'a>,
}

/// A line of a kind's list.
struct Entry {
    name: String,
    /// Its type, where it has one.
    ty: Option<String>,
    /// None for what only the install has.
    place: Option<String>,
}

impl Entry {
    fn of_install(name: impl Into<String>) -> Self {
        Self { name: name.into(), ty: None, place: None }
    }

    fn label(&self) -> String {
        self.ty.iter().fold(name(&self.name), |name, ty| format!("{name} ({})", wording::word(ty)))
    }
}

impl<'a> Pages<'a> {
    fn overview(&self) -> String {
        let mut text = String::from(
            "# The deployment\n\nPass a `kind` for its list, and a `name` too for one in full.\n",
        );
        text.extend(self.target.map(|it| format!("This is what the target {} imports.\n", code(it.name()))));
        text += "\n";
        for kind in &KINDS {
            let entries = (kind.entries)(self);
            let own: Vec<_> =
                entries.iter().filter(|it| it.place.is_some()).map(|it| it.name.as_str()).collect();
            let mut parts = Vec::new();
            if !own.is_empty() {
                parts.push(wording::first_names(&own, OVERVIEW_NAMES));
            }
            if own.len() < entries.len() {
                parts.push(format!("{} from the install", entries.len() - own.len()));
            }
            let parts = if parts.is_empty() { "none".to_owned() } else { parts.join("; ") };
            text += &format!("- `{}`: {parts}\n", kind.word);
        }
        text + &degradations(self.workspace, &[SourceKind::Install, SourceKind::Project, SourceKind::Export])
    }

    fn list(&self, kind: &Kind, opening: &str, entries: &[Entry]) -> View {
        if entries.is_empty() {
            return View::plain(format!("{opening}\nThe project, the export and the install have none.\n"));
        }
        let (own, stock): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.place.is_some());
        let opening = format!("{opening}\nPass one as `name`, for {}.\n", kind.gives);
        let section = |title: &str, body: String| {
            if body.is_empty() { body } else { format!("\n## {title}\n\n{body}\n") }
        };
        let labels = |entries: &[&Entry]| entries.iter().map(|it| it.label()).collect::<Vec<_>>().join(", ");
        let lines =
            own.iter().map(|it| format!("- {}, {}", it.label(), it.place.as_deref().unwrap_or_default()));
        let whole = section("In the project and the export", lines.collect::<Vec<_>>().join("\n"));
        let brief = section("In the project and the export", names(own.iter().map(|it| &it.name)));
        let stock = section("From the install", labels(&stock));
        View::plain(format!("{opening}{whole}{stock}")).with_index(format!("{opening}{brief}{stock}"))
    }

    /// Only a name as it is written is looked up, so that no answer confirms a guess at a token's value.
    fn one(&self, kind: &Kind, written: &str) -> View {
        let mut entries = (kind.entries)(self);
        let written = (kind.proper_name)(written);
        let all: Vec<_> = entries.iter().map(|it| it.name.as_str()).collect();
        if let [found] = named(all.iter().copied(), written, |it| it)[..] {
            let unreadable = || format!("{} cannot be read. `iiq-ground check` says why.\n", name(found));
            return (kind.page)(self, found).unwrap_or_else(|| View::plain(unreadable()));
        }
        let near = if self.workspace.sources().suggestions {
            related(written, all, SUGGESTIONS)
        } else {
            Vec::new()
        };
        let miss = format!("None of the `{}` is called {}.", kind.word, code(written));
        let near = offer(&near);
        entries.retain(|it| has_words(&it.name, written));
        if entries.is_empty() {
            return View::plain(format!("{miss}{near} With no name, this lists them.\n"));
        }
        self.list(kind, &format!("{miss} These have that in their name.\n"), &entries)
    }

    fn of_any_kind(&self, written: &str) -> View {
        let found = KINDS.iter().map(|kind| {
            let entries = (kind.entries)(self).into_iter().map(|it| it.name);
            (kind, entries.filter(|name| has_words(name, written)).collect::<Vec<_>>())
        });
        let found: Vec<_> = found.filter(|(_, names)| !names.is_empty()).collect();
        let exact: Vec<_> = found.iter().filter(|(_, names)| names.iter().any(|it| it == written)).collect();
        if let [(kind, _)] = exact[..] {
            return self.one(kind, written);
        }
        let lines: String =
            found.iter().map(|(kind, all)| format!("- `{}`: {}\n", kind.word, names(all))).collect();
        View::plain(match lines.is_empty() {
            true => format!(
                "Nothing has {} in its name. With no arguments, this gives an overview.\n",
                code(written)
            ),
            false => format!("These have {} in their name. Pass the `kind` too.\n\n{lines}", code(written)),
        })
    }

    fn objects(&self) -> Objects<'a> {
        self.workspace.objects().built_for(self.target)
    }

    /// The last that is imported, which is the one in force or its last fragment.
    fn definition(&self, class: &str, name: &str) -> Option<&'a Definition> {
        let layers = [Layer::Project, Layer::Export, Layer::Stock].into_iter();
        layers.into_iter().find_map(|layer| self.objects().imported(layer, class, name).pop())
    }

    /// The objects of a class, none of which is read.
    fn entries(&self, class: &str) -> Vec<Entry> {
        let entry = |name: &str| {
            let definition = self.definition(class, name)?;
            let place = (definition.layer != Layer::Stock).then(|| self.place(definition));
            Some(Entry {
                name: name.to_owned(),
                ty: definition.kind.as_ref().map(ToString::to_string),
                place,
            })
        };
        self.deployment.names(class).into_iter().filter_map(entry).collect()
    }

    fn place(&self, definition: &Definition) -> String {
        match definition.layer {
            Layer::Project | Layer::Export => {
                let path = (self.name_path)(self.workspace, definition.file().to_string().as_ref());
                code(&format!("{path}:{}", definition.line))
            }
            Layer::Stock | Layer::OtherVendor => format!("the install's {}", code(&vendor_place(definition))),
        }
    }

    /// An object, with the title and the places that open its page.
    fn open<T: Model>(&self, name: &str) -> Option<(Defined<T>, String)> {
        let defined = self.deployment.get::<T>(name)?;
        let places = defined.origins.iter().filter_map(|origin| match origin {
            Origin::Saved(definition) => Some(self.place(definition)),
            Origin::Document => None,
        });
        let places = places.collect::<Vec<_>>().join(", then ");
        let caveat = match defined.base {
            _ if defined.is_contested => " Another file or target defines it differently.",
            None => " Only fragments are known, so the stored object may have more.",
            Some(_) => "",
        };
        let opening = format!("# {} {}\n\nFrom {places}.{caveat}\n", T::CLASS, wording::name(name));
        Some((defined, opening))
    }
}

fn has_words(name: &str, words: &str) -> bool {
    let name = name.to_lowercase();
    words.to_lowercase().split_whitespace().all(|word| name.contains(word))
}
