//! Two different objects of one class and name, which one build would both import.

use std::collections::BTreeMap;
use std::path::Path;

use deployment::artifact::Role;
use deployment::facts::traits_of;
use deployment::ssb::{Layout, Project};
use deployment::{Definition, Layer};
use files::absolute;
use rustc_hash::FxHashMap;
use syntax::text::listed;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ProjectContext;
use crate::finding::{Stage, Subject};

pub(super) const DUPLICATE: Check =
    Check::new("duplicate-object", Stage::References).on(&[Hook::Project(check)]);

/// What IdentityIQ assigns, and where the editor draws a step.
const BOOKKEEPING: [&str; 9] = [
    "id",
    "created",
    "modified",
    "significantModified",
    "lastRefresh",
    "lastLogin",
    "subType",
    "posX",
    "posY",
];

/// A name that is copied more often than this has a finding in each of the copies already.
const MAX_COMPARED: usize = 16;

fn check(cx: &ProjectContext<'_>, out: &mut Findings<'_>) {
    let mut earlier = FxHashMap::default();
    let build = Build::of(cx);
    for object in cx.artifact.objects.iter().filter(|it| it.role == Role::Whole).map(|it| it.element) {
        let class = object.name();
        let Some(name) = object.find_attribute("name") else { continue };
        if traits_of(class).shares_names || traits_of(class).run_time {
            continue;
        }
        let place = match earlier.insert((class, name.value), object) {
            Some(twin) if !is_same(twin, object) => {
                "earlier in this file, and this one replaces it".to_owned()
            }
            _ => match build.as_ref().map(|build| build.rivals(cx, object, name.value)) {
                Some(rivals) if !rivals.is_empty() => {
                    format!("in {}, and the order of import decides which survives", listed(rivals, 3))
                }
                _ => continue,
            },
        };
        let message = format!("a different {class} named `{}` is defined {place}", name.value);
        let finding = DUPLICATE.advisory(name.value_span, message).about(Subject::object(class, name.value));
        out.push(finding.with_advice("keep one, rename one, or list one in the target's ignore file"));
    }
}

/// The project that imports the document.
struct Build<'a> {
    project: &'a Project,
    path: std::path::PathBuf,
}

impl<'a> Build<'a> {
    /// Nothing says that the files of a plugin or a plain folder are imported together.
    fn of(cx: &ProjectContext<'a>) -> Option<Self> {
        // One file on its own is not worth reading the whole project for.
        let is_alone = matches!(&cx.snapshot.sources().project[..], [only] if only == cx.path);
        if is_alone || cx.path.as_os_str().is_empty() {
            return None;
        }
        let project = cx.snapshot.project_of(cx.path)?;
        let is_one_build = project.layout() == Layout::Ssb;
        is_one_build.then(|| Self { project, path: absolute(cx.path) })
    }

    /// The other files that define the object differently, relative to the project. Only those later in the order of
    /// paths count, so that two copies make one finding.
    fn rivals(&self, cx: &ProjectContext<'_>, object: Element<'_>, name: &str) -> Vec<String> {
        let definitions = cx.snapshot.objects().definitions(Layer::Project, object.name(), name);
        let (own, others): (Vec<&Definition>, Vec<_>) =
            definitions.into_iter().partition(|it| it.file().disk_path() == Some(&self.path));
        // Names with different tokens meet only in some targets, and naming those would show their values.
        let Some(own) = own.first().filter(|own| own.imported) else { return Vec::new() };
        let others = others.into_iter().filter(|it| it.imported && !it.merge && it.name == own.name);
        let others = others.filter(|it| it.file().disk_path().is_some_and(|path| path > self.path.as_path()));
        let rival = |other: &Definition| {
            let path = other.file().disk_path().filter(|path| self.is_imported_with(path))?;
            let relative = path.strip_prefix(self.project.root()).ok()?;
            let differs = cx.references.read(other, |twin| !is_same(twin.element, object))?;
            differs.then(|| relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
        };
        let mut rivals: Vec<_> = others.take(MAX_COMPARED).filter_map(rival).collect();
        rivals.sort_unstable();
        rivals.dedup();
        rivals
    }

    fn is_imported_with(&self, other: &Path) -> bool {
        let imports_both =
            |target| [other, &self.path].iter().all(|path| self.project.exclusion(path, target).is_none());
        // A plugin's objects are imported when it is installed, and teams export them with their own.
        let is_a_plugins = |path: &Path| !path.starts_with(self.project.root().join("config"));
        match self.project.targets() {
            _ if is_a_plugins(other) || is_a_plugins(&self.path) => false,
            [] => imports_both(None),
            targets => targets.iter().map(Some).any(imports_both),
        }
    }
}

/// Layout, comments, bookkeeping, defaults that are written out, and the order of attributes and of unlike children
/// make no difference. An export changes them all.
fn is_same(one: Element<'_>, other: Element<'_>) -> bool {
    fn children<'t>(element: Element<'t>) -> Vec<Element<'t>> {
        let holds_values = matches!(element.name(), "value" | "List" | "Set");
        let mut children: Vec<_> = element.children().filter(|&it| holds_values || !is_blank(it)).collect();
        children.sort_by_key(|child| (child.name(), child.attribute("key")));
        children
    }
    let (own, others) = (children(one), children(other));
    one.name() == other.name()
        && attributes(one) == attributes(other)
        && one.text().split_whitespace().eq(other.text().split_whitespace())
        && own.len() == others.len()
        && own.into_iter().zip(others).all(|(one, other)| is_same(one, other))
}

/// Such as `<Signature/>`.
fn is_blank(element: Element<'_>) -> bool {
    element.children().next().is_none() && element.text().trim().is_empty() && attributes(element).is_empty()
}

/// Each value as its words.
fn attributes<'t>(element: Element<'t>) -> BTreeMap<&'t str, Vec<&'t str>> {
    let is_default = |name, value: &str| value.is_empty() || value == "false" && name != "value";
    let kept =
        element.attributes().filter(|it| !BOOKKEEPING.contains(&it.name) && !is_default(it.name, it.value));
    kept.map(|it| (it.name, it.value.trim_start_matches("sailpoint.object.").split_whitespace().collect()))
        .collect()
}
