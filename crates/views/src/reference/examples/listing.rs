//! Lists of examples, which read none of them.

use deployment::Definition;

use super::{Examples, KINDS, RULE, SOURCES, key_of, key_of_type, name_of, rule_type_of};
use crate::reference::degradations;
use crate::reference::markdown::{code, code_list, text};

impl Examples<'_> {
    pub(super) fn index(&self) -> String {
        let mut text = String::from(
            "# The vendor's examples\n\nFrom the install's `WEB-INF/config`. Name a kind, a rule type or an example.\n",
        );
        text += &degradations(self.workspace, &SOURCES);
        let kinds = KINDS.iter().filter_map(|(class, _)| counted(class, self.of_class(class).len()));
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

    pub(super) fn of_kind(&self, class: &str) -> String {
        let mut examples = self.of_class(class);
        examples.sort_by_key(|it| (rule_type_of(it), name_of(it)));
        let mut text =
            format!("# Examples of {}\n\n{} in all, each shown by its key.", code(class), examples.len());
        if self.rule_types().contains(class) {
            text += &format!(" For rules of that type, the key is {}.", code(&key_of_type(class)));
        }
        format!("{text}\n\n{}", self.list(&examples))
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

    /// The file, from `WEB-INF/config` on, and the line.
    pub(super) fn place(&self, example: &Definition) -> String {
        let place = example.to_string().replace('\\', "/");
        code(place.rsplit_once("WEB-INF/config/").map_or(&place, |(_, below)| below))
    }

    fn of_class(&self, class: &str) -> Vec<&Definition> {
        self.all.iter().copied().filter(|it| it.class == class).collect()
    }
}

fn counted(key: &str, count: usize) -> Option<String> {
    (count > 0).then(|| format!("{} ({count})", code(key)))
}
