//! The vendor's own objects as examples: by kind, by rule type or by name.

mod kinds;
mod listing;

use std::collections::BTreeSet;

use deployment::facts::traits_of;
use deployment::{Definition, Layer, SourceKind};
use syntax::secrets::mask;
use syntax::suggest::related;

use super::gate::Outcome;
use super::markdown::{block, code, message};
use super::{SUGGESTIONS, View, named, offer};
use crate::Workspace;
use kinds::{key_of_type, kind_of};

const RULE: &str = "Rule";
const SOURCES: [SourceKind; 2] = [SourceKind::Install, SourceKind::VendorConfig];
/// How many rules of one type are shown whole. The others are listed.
const SHOWN_RULES: usize = 3;
/// What examples that were not asked for by name may take of an answer.
const SHOWN_BYTES: u64 = 4_000;

pub(super) fn view(workspace: &Workspace, key: Option<&str>) -> View {
    let examples = Examples::of(workspace);
    if examples.all.is_empty() {
        return View::lacking(workspace, "vendor example", &SOURCES);
    }
    let Some(key) = key else { return View::plain(examples.index()) };
    if let Some(kind) = examples.kind_called(key).filter(|_| !examples.means_rule_type(key)) {
        return examples.of_kind(kind);
    }
    let qualified = || {
        let (kind, rest) = key.split_once('/')?;
        Some((examples.kind_called(kind)?, rest.trim()))
    };
    (qualified().and_then(|(class, name)| examples.by_name(Some(class), name)))
        .or_else(|| examples.of_rule_type(key))
        .or_else(|| examples.by_name(None, key))
        .or_else(|| examples.of_rule_type(key.split_once('/').filter(|(it, _)| *it == "type")?.1))
        .unwrap_or_else(|| View::plain(examples.miss(qualified().map_or(key, |(_, name)| name))))
}

pub(super) fn contents(workspace: &Workspace) -> BTreeSet<String> {
    let examples = Examples::of(workspace);
    let kinds = examples.kinds().into_iter().map(|kind| examples.key_of_kind(kind));
    let of_objects = examples.all.iter().map(|it| key_of(it)).chain(kinds);
    let types = examples.rule_types().into_iter().filter(|_| !examples.all.is_empty());
    of_objects.chain(types.map(key_of_type)).collect()
}

fn name_of(example: &Definition) -> &str {
    example.name.as_deref().unwrap_or_default()
}

fn key_of(example: &Definition) -> String {
    format!("{}/{}", example.class, name_of(example))
}

fn size_of(example: &Definition) -> u64 {
    example.range.end - example.range.start
}

fn rule_type_of(example: &Definition) -> Option<&str> {
    example.kind.as_deref().filter(|_| example.class == RULE)
}

struct Examples<'s> {
    workspace: &'s Workspace,
    /// Those that were written as examples come first, and among equals, the shorter.
    all: Vec<&'s Definition>,
}

impl<'s> Examples<'s> {
    fn of(workspace: &'s Workspace) -> Self {
        let vendors =
            [Layer::Stock, Layer::OtherVendor].into_iter().flat_map(|it| workspace.objects().in_layer(it));
        let is_example = |it: &&Definition| it.name.is_some() && !traits_of(&it.class).bulk;
        let mut all: Vec<_> = vendors.filter(is_example).collect();
        all.sort_by_cached_key(|it| (!it.file().name().starts_with("example"), size_of(it)));
        Self { workspace, all }
    }

    /// Those that this version allows, with or without an example, and any others that examples have.
    fn rule_types(&self) -> BTreeSet<&'s str> {
        let allowed: Vec<&str> = match self.workspace.dtd_rule_types() {
            Some(allowed) => allowed.iter().map(AsRef::as_ref).collect(),
            None => self.workspace.contracts().rule_types().collect(),
        };
        self.all.iter().filter_map(|it| rule_type_of(it)).chain(allowed).collect()
    }

    fn of_rule_type(&self, written: &str) -> Option<View> {
        let rule_type = named(self.rule_types(), written, |name| name).pop()?;
        let rules: Vec<_> =
            self.all.iter().copied().filter(|it| rule_type_of(it) == Some(rule_type)).collect();
        let mut markdown = format!("# Examples of {} rules\n", code(rule_type));
        if rules.is_empty() {
            markdown += "\nThis install has none. `iiq_rule_signature` gives the type's inputs and result.\n";
        }
        let sizes = rules.iter().take(SHOWN_RULES).scan(0, |total, rule| {
            *total += size_of(rule);
            Some(*total)
        });
        let shown = sizes.filter(|&total| total <= SHOWN_BYTES).count().max(1);
        markdown.extend(rules.iter().take(shown).map(|rule| self.in_full(rule)));
        if let Some(others) = rules.get(shown..).filter(|others| !others.is_empty()) {
            markdown +=
                &format!("\n## {} more, each shown by its key\n\n{}", others.len(), self.list(others));
        }
        Some(View::about(rule_type, markdown))
    }

    fn by_name(&self, class: Option<&str>, name: &str) -> Option<View> {
        let in_class = self
            .all
            .iter()
            .copied()
            .filter(|it| class.is_none_or(|class| it.class == class || kind_of(it) == class));
        let found = named(in_class, name, |it| name_of(it));
        let first = found.first()?;
        let sections: String = found.iter().map(|example| self.in_full(example)).collect();
        let markdown = format!("# Example {}\n{sections}", code(name_of(first)));
        Some(View { subject: rule_type_of(first).map(str::to_owned), ..View::plain(markdown) })
    }

    fn in_full(&self, example: &Definition) -> String {
        let heading = format!("\n## {}\n\nFrom {}", code(&key_of(example)), self.place(example));
        let text = match example.text() {
            Ok(text) => text,
            Err(error) => {
                return format!("{heading}, which cannot be read: {}.\n", message(&error.to_string()));
            }
        };
        let mut outcome = Outcome::default();
        let role = if example.merge {
            let merged = format!("<sailpoint><ImportAction name='merge'>{text}</ImportAction></sailpoint>");
            outcome.check_xml(self.workspace, &merged, example.line);
            ", inside a merging `ImportAction`"
        } else {
            outcome.check_xml(self.workspace, &text, example.line);
            ""
        };
        format!("{heading}{role}. {}\n{}", outcome.markdown(), block("xml", &mask(&text)))
    }

    fn miss(&self, key: &str) -> String {
        let lower = key.to_lowercase();
        let holding: Vec<_> =
            self.all.iter().copied().filter(|it| name_of(it).to_lowercase().contains(&lower)).collect();
        let names = self.all.iter().map(|it| name_of(it));
        let keys = self.kinds().into_iter().chain(self.rule_types()).chain(names);
        let mut text = format!(
            "No kind, rule type or example is called {}.{} With no key, this lists the kinds and types.\n",
            code(key),
            offer(&related(key, keys.collect::<BTreeSet<_>>(), SUGGESTIONS))
        );
        if !holding.is_empty() {
            text += &format!("\n## Examples with that in their name\n\n{}", self.list(&holding));
        }
        text
    }
}
