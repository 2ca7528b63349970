//! Lists of examples.

use deployment::Definition;

use super::kinds::{key_of_type, kind_of};
use super::{Examples, RULE, SHOWN_BYTES, SOURCES, key_of, name_of, rule_type_of, size_of};
use crate::reference::markdown::{code, code_list, text};
use crate::reference::{View, degradations, vendor_place};

const NAMED_IN_INDEX: usize = 10;

impl Examples<'_> {
    pub(super) fn index(&self) -> String {
        let mut text = String::from(
            "# The vendor's examples\n\nFrom the install's `WEB-INF/config`. Name a kind, a rule type or an example.\n",
        );
        text += &degradations(self.workspace, &SOURCES);
        let kinds = self
            .kinds()
            .into_iter()
            .filter_map(|kind| counted(&self.key_of_kind(kind), self.of_class(kind).len()));
        text += &format!("\n## Kinds\n\n{}\n", kinds.collect::<Vec<_>>().join(", "));
        let (mut shown, mut lacking) = (Vec::new(), Vec::new());
        for rule_type in self.rule_types() {
            let count = self.all.iter().filter(|it| rule_type_of(it) == Some(rule_type)).count();
            match counted(&key_of_type(rule_type), count) {
                Some(entry) => shown.push(entry),
                None => lacking.push(key_of_type(rule_type)),
            }
        }
        text += &format!("\n## Rule types\n\nWith examples ({}): {}\n", shown.len(), shown.join(", "));
        if !lacking.is_empty() {
            text += &format!("\nWith none ({}): {}\n", lacking.len(), code_list(&lacking, usize::MAX));
        }
        text
    }

    /// With a long list, the index is one example to start from, and the names of a few more.
    pub(super) fn of_kind(&self, kind: &str) -> View {
        let mut examples = self.of_class(kind);
        let mut opening =
            format!("# Examples of {}\n\n{} in all, each shown by its key.", code(kind), examples.len());
        if self.rule_types().contains(kind) {
            opening += &format!(" For rules of that type, the key is {}.", code(&key_of_type(kind)));
        }
        examples.sort_by_key(|it| size_of(it));
        // The shortest are stubs, so the fullest that fits teaches most.
        let short = &examples[..examples.partition_point(|it| size_of(it) <= SHOWN_BYTES)];
        let fullest = short.iter().rev().find(|it| !it.merge).or(short.last()).or(examples.first());
        let fullest = fullest.filter(|_| kind != RULE);
        let is_any_short = !short.is_empty();
        let shown = fullest.map(|it| self.in_full(it)).unwrap_or_default();
        let keys: Vec<_> =
            examples.iter().rev().filter(|it| size_of(it) <= 2 * SHOWN_BYTES).map(|it| key_of(it)).collect();
        let index = format!(
            "{opening} A word lists those that have it in their name.\n{shown}\n## Some that are short\n\n{}\n",
            code_list(&keys, NAMED_IN_INDEX)
        );
        examples.sort_by_key(|it| (rule_type_of(it), name_of(it)));
        let markdown = format!("{opening}\n\n{}{shown}", self.list(&examples));
        if is_any_short { View::plain(markdown).with_index(index) } else { View::plain(markdown) }
    }

    pub(super) fn list(&self, examples: &[&Definition]) -> String {
        let line = |example: &&Definition| {
            let kind = match (&example.kind, example.class == RULE) {
                (Some(kind), true) => format!(" ({})", code(&key_of_type(kind))),
                (Some(kind), false) => format!(" ({})", text(kind)),
                (None, _) => String::new(),
            };
            format!("- {}{kind}, {}\n", code(&key_of(example)), self.place(example))
        };
        examples.iter().map(line).collect()
    }

    pub(super) fn place(&self, example: &Definition) -> String {
        code(&vendor_place(example))
    }

    fn of_class(&self, class: &str) -> Vec<&Definition> {
        self.all.iter().copied().filter(|it| kind_of(it) == class).collect()
    }
}

fn counted(key: &str, count: usize) -> Option<String> {
    (count > 0).then(|| format!("{} ({count})", code(key)))
}
