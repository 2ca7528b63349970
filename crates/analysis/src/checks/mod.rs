//! The one table of checks. Each reads a context and adds findings; none resolves a name itself.
//!
//! A check lives in the folder of what it reads: `file`, `artifact`, `workflow`, `project`, `script`,
//! `template` or `site`. One that is rated, and that a team can turn off, lives in `reviews`. Each folder lists its own.

mod artifact;
mod check;
mod dangling;
mod file;
mod findings;
mod missing_class;
mod project;
mod query_property;
mod reviews;
mod script;
mod site;
mod template;
mod unknown_name;
mod workflow;

use std::sync::LazyLock;

use deployment::{Document, Snapshot};

pub(crate) use artifact::DTD_VIOLATION;
pub use artifact::{DANGLING_REFERENCE, MISSING_DOCTYPE, MISSING_DTD, STORAGE_LIMIT, unknown_rule_type};
pub use check::Check;
use check::Hook;
pub use file::MALFORMED_XML;
pub(crate) use file::{faulty_tokens, malformed, stray_percent_signs, stripped_text, unread_build_files};
use findings::Findings;
pub(crate) use reviews::LITERAL_SECRET;
pub use script::{UNDEFINED_VARIABLE, UNKNOWN_CLASS, UNKNOWN_IMPORT};
pub(crate) use script::{join_expected_inputs, syntax_error, unchecked_member};

use crate::context::{ProjectContext, ScriptContext, SiteContext, TemplateContext};
use crate::finding::Diagnostic;
use crate::overrides::Overrides;
use crate::sites::Language;

pub fn all() -> impl Iterator<Item = &'static Check> {
    let gating =
        [file::ALL, artifact::ALL, project::ALL, workflow::ALL, script::ALL, template::ALL, site::ALL];
    gating.into_iter().chain(reviews::ALL).flatten()
}

/// The hooks of one kind of input, in the table's order. Most scripts are shorter than a walk through all checks.
type Rows = LazyLock<Vec<(&'static Check, Hook)>>;

static ON_FILE: Rows = LazyLock::new(|| rows(|hook| matches!(hook, Hook::File(_))));
static ON_ARTIFACT: Rows =
    LazyLock::new(|| rows(|hook| matches!(hook, Hook::Artifact(_) | Hook::Workflow(_) | Hook::Project(_))));
static ON_SCRIPT: Rows = LazyLock::new(|| rows(|hook| matches!(hook, Hook::Script(_))));
static ON_TEMPLATE: Rows = LazyLock::new(|| rows(|hook| matches!(hook, Hook::Template(_))));
static ON_SITE: Rows = LazyLock::new(|| rows(|hook| matches!(hook, Hook::Site(..))));

fn rows(is_wanted: fn(Hook) -> bool) -> Vec<(&'static Check, Hook)> {
    let rows = all().flat_map(|check| check.hooks.iter().map(move |&hook| (check, hook)));
    rows.filter(|&(_, hook)| is_wanted(hook)).collect()
}

/// The checks that run.
#[derive(Clone, Copy)]
pub(crate) struct Roster<'a> {
    /// None runs optional reviews too, and leaves the bundled ratings as they are.
    pub team: Option<&'a Overrides>,
    pub only: fn(&Check) -> bool,
}

impl Roster<'_> {
    pub fn on_file(self, snapshot: &Snapshot, document: &Document) -> Vec<Diagnostic> {
        self.run(&ON_FILE, |hook, out| {
            if let Hook::File(check) = hook {
                check(snapshot, document, out);
            }
        })
    }

    pub fn on_artifact(self, cx: &ProjectContext<'_>) -> Vec<Diagnostic> {
        self.run(&ON_ARTIFACT, |hook, out| match hook {
            Hook::Artifact(check) => check(cx, out),
            Hook::Workflow(check) => cx.workflows.iter().for_each(|workflow| check(cx, workflow, out)),
            Hook::Project(check) => check(cx, out),
            Hook::File(_) | Hook::Script(_) | Hook::Template(_) | Hook::Site(..) => {}
        })
    }

    pub fn on_script(self, cx: &ScriptContext<'_>) -> Vec<Diagnostic> {
        self.run(&ON_SCRIPT, |hook, out| {
            if let Hook::Script(check) = hook {
                check(cx, out);
            }
        })
    }

    pub fn on_template(self, cx: &TemplateContext<'_>) -> Vec<Diagnostic> {
        self.run(&ON_TEMPLATE, |hook, out| {
            if let Hook::Template(check) = hook {
                check(cx, out);
            }
        })
    }

    pub fn on_site(self, language: Language, cx: &SiteContext<'_>) -> Vec<Diagnostic> {
        self.run(&ON_SITE, |hook, out| match hook {
            Hook::Site(read, check) if read == language => check(cx, out),
            _ => {}
        })
    }

    fn run(self, rows: &Rows, call: impl Fn(Hook, &mut Findings<'_>)) -> Vec<Diagnostic> {
        let mut found = Vec::new();
        for &(&check, hook) in rows.iter().filter(|(check, _)| (self.only)(check)) {
            if let Some(check) = self.rated(check) {
                call(hook, &mut Findings::of(check, &mut found));
            }
        }
        found
    }

    /// None when it is off. The way out needs the places of secrets even then, and finds them without a rating.
    fn rated(self, check: Check) -> Option<Check> {
        let Some((team, bundled)) = self.team.zip(check.rating) else { return Some(check) };
        let runs = check.is_on(team) || check.code == LITERAL_SECRET.code;
        runs.then(|| Check { rating: team.rating_of(check.code, bundled), ..check })
    }
}
