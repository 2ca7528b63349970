//! Gives each page of a section a file name that every system accepts, and links mentions to those files.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use views::reference::markdown::Fence;

pub(super) const INDEX: &str = "README.md";
/// Windows limits a whole path to 260 characters.
const MAX_STEM_CHARACTERS: usize = 120;
/// Windows takes these for devices, whatever follows their first dot. `COM` and `LPT` end in a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com0", "lpt0"];

pub(super) struct Links {
    /// By the name of the page.
    pub(super) files: BTreeMap<String, String>,
}

impl Links {
    pub(super) fn new(names: BTreeSet<String>) -> Self {
        // `List` and `list` would be one file on Windows and macOS.
        let mut taken = HashSet::from([INDEX.to_lowercase()]);
        let mut file_of = |name: &str| {
            let (stem, mut number) = (stem(name), 1);
            let mut file = format!("{stem}.md");
            while !taken.insert(file.to_lowercase()) {
                number += 1;
                file = format!("{stem}-{number}.md");
            }
            file
        };
        Self { files: names.into_iter().map(|name| (name.clone(), file_of(&name))).collect() }
    }

    /// Links each code span that names another page. A package's page names its classes without itself.
    pub(super) fn add(&self, page: &str, markdown: &str) -> String {
        let (mut linked, mut open, mut heading) = (String::new(), None, "");
        for line in markdown.split_inclusive('\n') {
            let was_open = open.is_some();
            open = Fence::after(open, line);
            if !was_open && line.starts_with('#') {
                heading = line.trim_end();
            }
            // An attribute or its value may be spelt like an element, and is none.
            let is_ours = !was_open && !line.starts_with(['#', '>']) && heading != "## Attributes";
            if is_ours && !line.contains("``") && !line.contains("\\`") {
                linked += &self.link_line(page, line);
            } else {
                linked += line;
            }
        }
        linked
    }

    fn link_line(&self, page: &str, line: &str) -> String {
        let mut parts: Vec<String> = line.split('`').map(str::to_owned).collect();
        if parts.len().is_multiple_of(2) {
            return line.to_owned();
        }
        for span in parts.iter_mut().skip(1).step_by(2) {
            let file = self.files.get(&format!("{page}.{span}")).or_else(|| self.files.get(span));
            *span = match file.filter(|_| span != page) {
                Some(file) => format!("[`{span}`]({file})"),
                None => format!("`{span}`"),
            };
        }
        parts.concat()
    }
}

fn stem(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '_'));
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let stem: String = stem.chars().take(MAX_STEM_CHARACTERS).collect();
    let head = stem.split('.').next().unwrap_or_default().to_lowercase().replace(char::is_numeric, "0");
    if head.is_empty() || DEVICES.contains(&head.as_str()) { format!("_{stem}") } else { stem }
}
