//! Secrets in XML: the value of an element that is named, keyed or typed as one.

use std::ops::Range;

use super::names::Naming;
use super::scanner::{Scanner, is_word, last_word};

const LABELS: [&str; 3] = ["key", "name", "type"];
const VALUE_ATTRIBUTES: [&str; 5] = ["value", "initializer", "default", "defaultValue", "displayValue"];
/// Children that hold their parent's value.
const VALUE_ELEMENTS: [&str; 6] = ["value", "Value", "DefaultValue", "List", "Set", "String"];
const PROSE_ELEMENTS: [&str; 2] = ["Description", "Prompt"];
/// Elements whose script computes their value.
const COMPUTED: [&str; 3] = ["Field", "Arg", "Variable"];
const CDATA: &str = "<![CDATA[";
const MAX_TAGS: usize = 64;

impl Scanner<'_> {
    /// Whether the name is that of an element, or labels one.
    pub(super) fn in_markup(&mut self, name: Range<usize>, naming: Naming) -> bool {
        let before = self.before(name.start);
        let Some(open) = before.rfind(['<', '>']).filter(|&at| before[at..].starts_with('<')) else {
            return false;
        };
        let (tag, inside) = (name.start - before.len() + open, &before[open + 1..]);
        if inside.is_empty() || inside.strip_suffix(':').is_some_and(|prefix| prefix.chars().all(is_word)) {
            self.element(tag, naming);
            return true;
        }
        let attribute = inside.rfind(['"', '\'']).and_then(|at| inside[..at].trim_end().strip_suffix('='));
        let is_label = inside.starts_with(char::is_alphabetic)
            && attribute.is_some_and(|it| LABELS.contains(&last_word(it.trim_end())));
        if is_label {
            let is_last = self.after(name.end).starts_with(['"', '\'']);
            self.element(tag, if is_last { naming } else { Naming::Mentions });
        }
        is_label
    }

    fn element(&mut self, mut at: usize, mut naming: Naming) {
        let (root, mut depth) = (&self.text[at + 1..self.skip(at + 1, is_word)], 0);
        for _ in 0..MAX_TAGS {
            let name = &self.text[at + 1..self.skip(at + 1, is_word)];
            let mut end = at + 1;
            if self.after(at).starts_with("</") {
                depth -= 1;
            } else if name == "Source" && COMPUTED.contains(&root) {
                return self.returned(at, naming);
            } else if !name.is_empty() {
                if depth > 0 && matches!(name, "Map" | "entry") && root == "entry" {
                    naming = Naming::Mentions;
                } else if depth > 0
                    && !(VALUE_ELEMENTS.contains(&name) || PROSE_ELEMENTS.contains(&name) || name == "Script")
                {
                    return;
                }
                end = self.attributes(self.skip(end, |c| is_word(c) || ":-.".contains(c)), naming);
                if self.after(end).starts_with('>') {
                    depth += 1;
                    if !PROSE_ELEMENTS.contains(&name) {
                        end = self.content(end + 1, name, naming);
                    }
                }
            }
            match self.after(end).find('<') {
                Some(next) if depth > 0 => at = end + next,
                _ => return,
            }
        }
    }

    /// Reads attributes as far as they go, and returns that place.
    fn attributes(&mut self, start: usize, naming: Naming) -> usize {
        let (mut at, limit) = (start, start + self.after(start).len());
        loop {
            let name_start = self.skip(at, char::is_whitespace);
            let name_end = self.skip(name_start, |c| is_word(c) || c == ':' || c == '-');
            let sign = self.skip_blanks(name_end);
            if at > limit || !self.after(sign).starts_with('=') {
                return name_start;
            }
            let opening = self.skip(sign + 1, char::is_whitespace);
            let (value, end) = self.literal(opening).map(|it| (it.value, it.end)).unwrap_or_else(|| {
                let bare = &self.text[opening..self.skip(opening, |c| !c.is_whitespace() && c != '>')];
                let end = opening + bare.trim_end_matches('/').len();
                (opening..end, end)
            });
            if VALUE_ATTRIBUTES.contains(&&self.text[name_start..name_end]) {
                match self.text[value.clone()].strip_prefix("script:") {
                    Some(script) if script.contains("return") => self.returned(value.start, naming),
                    Some(script) => drop(self.expression(value.end - script.len(), naming)),
                    None => self.hide(value, naming),
                }
            }
            at = end;
        }
    }

    /// Hides the text of the element `name`, if it has text. Returns the place from which to read on.
    fn content(&mut self, at: usize, name: &str, naming: Naming) -> usize {
        let mut start = self.skip(at, char::is_whitespace);
        let rest = self.after(start);
        let length = if let Some(data) = rest.strip_prefix(CDATA) {
            start += CDATA.len();
            data.find("]]>").unwrap_or(data.len())
        } else {
            match rest.split_once("</") {
                _ if rest.starts_with('<') => return at,
                Some((text, closing)) if closing.starts_with(name) => text.len(),
                _ if VALUE_ELEMENTS.contains(&name) || name == "entry" => self.line_after(start).len(),
                // Without its end tag, `<password>` is a placeholder or a type argument.
                _ => return at,
            }
        };
        self.hide(start..start + self.text[start..start + length].trim_end().len(), naming);
        start + length
    }

    /// Hides what the script at `at` returns.
    fn returned(&mut self, at: usize, naming: Naming) {
        let rest = self.after(at);
        let end = ["</Source", "/>"].iter().filter_map(|end| rest.find(end)).min();
        for (offset, word) in rest[..end.unwrap_or(rest.len())].match_indices("return ") {
            self.expression(at + offset + word.len(), naming);
        }
    }

    /// In a fragment, hides the values whose names may stand before or after it.
    pub(super) fn unnamed_values(&mut self) {
        let assigned: Vec<usize> = self.variables().values().flatten().copied().collect();
        for value in assigned {
            self.expression(value, Naming::Mentions);
        }
        // The rest of a start tag.
        let mut at = 0;
        if !self.text[..self.skip(0, |c| c != '>')].contains(['<', ';']) {
            let end = self.attributes(0, Naming::Holds);
            at = if self.after(end).starts_with('>') { end + 1 } else { 0 };
        }
        loop {
            at = self.skip(at, |c| c.is_whitespace() || c == '+' || c == ',');
            let line = self.line_after(at).trim_end();
            let tag = line.strip_prefix('<').map(|it| it.trim_start_matches('/'));
            let tag = tag.and_then(|it| it.split_once('>')).map(|(name, _)| name);
            if let Some(name) = tag.filter(|name| VALUE_ELEMENTS.contains(name)) {
                at = self.skip(at, |c| c != '>') + 1;
                if !line.starts_with("</") {
                    at = self.content(at, name, Naming::Holds);
                }
            } else if let Some(it) = self.literal(at).filter(|it| !self.after(it.end).starts_with(':')) {
                self.hide(it.value, Naming::Holds);
                at = it.end;
            } else if let Some(value) = line.strip_prefix("value: ").or(line.strip_prefix("\"value\": ")) {
                return self.hide(at + line.len() - value.len()..at + line.len(), Naming::Holds);
            } else if !line.is_empty() && !line.contains([' ', '=', ';', '<']) {
                self.hide(at..at + line.len(), Naming::Mentions);
                at += line.len();
            } else {
                return;
            }
        }
    }
}
