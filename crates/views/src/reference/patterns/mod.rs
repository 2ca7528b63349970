//! Patterns: short Markdown files on how to write something, checked by machine each time they are served.

mod verify;

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use syntax::Verdict;
use syntax::suggest::related;

use super::gate::Outcome;
use super::markdown::{Fence, code, code_list};
use super::{SUGGESTIONS, View, offer};
use crate::Workspace;

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/patterns");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The name of its file, without `.md`.
    pub name: String,
    pub text: String,
}

/// The team's patterns, then the bundled ones that none of those replaces by having its name.
pub fn with_bundled(mut patterns: Vec<Pattern>) -> Vec<Pattern> {
    for file in BUNDLED.files() {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !patterns.iter().any(|own| own.name.eq_ignore_ascii_case(&name)) {
            patterns.push(Pattern { name, text: String::from_utf8_lossy(file.contents()).into_owned() });
        }
    }
    patterns
}

/// The pattern of that name, else those with all its words in their name or title, else in their text.
pub fn choose<'p>(patterns: &'p [Pattern], topic: &str) -> Vec<&'p Pattern> {
    let topic = topic.trim().to_lowercase();
    let has_words = |text: &str| {
        let text = text.to_lowercase();
        topic.split_whitespace().all(|word| text.contains(word))
    };
    let tests: [&dyn Fn(&&Pattern) -> bool; 3] = [
        &|it| it.name.to_lowercase() == topic,
        &|it| has_words(&format!("{} {}", it.name, it.title().unwrap_or_default())),
        &|it| has_words(&it.text),
    ];
    let mut matches = tests.into_iter().map(|test| patterns.iter().filter(test).collect::<Vec<_>>());
    matches.find(|chosen| !chosen.is_empty()).unwrap_or_default()
}

/// The patterns on a topic, or all of them, each with its verdict. Those that are refuted are only named.
pub fn view(workspace: &Workspace, patterns: &[Pattern], topic: &str) -> View {
    let chosen = choose(patterns, topic);
    if chosen.is_empty() {
        let names: Vec<_> = patterns.iter().map(|pattern| pattern.name.as_str()).collect();
        let near = offer(&related(topic, names.iter().copied(), SUGGESTIONS));
        let all = code_list(&names, usize::MAX);
        return View::plain(format!("No pattern mentions {}.{near}\n\nAll topics: {all}\n", code(topic)));
    }
    let outcomes: Vec<Arc<Outcome>> = files::parallel::map(&chosen, |pattern| pattern.outcome(workspace));
    let (withheld, served): (Vec<_>, Vec<_>) =
        chosen.into_iter().zip(outcomes).partition(|(_, outcome)| outcome.verdict() == Verdict::Refuted);
    let mut text = String::from(
        "# Patterns\n\nThe gate has checked each snippet's syntax and names against this install. Nothing was run.\n",
    );
    if !withheld.is_empty() {
        text += "\n## Withheld\n\nThese do not hold for this install.\n\n";
    }
    for (pattern, outcome) in withheld {
        text += &format!("- {}: {}\n", code(&pattern.name), outcome.reasons().next().unwrap_or_default());
    }
    let topics = served.iter().map(|(pattern, _)| {
        format!(
            "- {}{}\n",
            code(&pattern.name),
            pattern.title().map(|it| format!(": {it}")).unwrap_or_default()
        )
    });
    let index = format!("{text}\n## Topics\n\nPass one as `topic`.\n\n{}", topics.collect::<String>());
    text.extend(served.iter().map(|(pattern, outcome)| pattern.section(outcome)));
    View::plain(text).with_index(index)
}

impl Pattern {
    fn title(&self) -> Option<&str> {
        self.text.trim_start().lines().next()?.strip_prefix("# ")
    }

    fn outcome(&self, workspace: &Workspace) -> Arc<Outcome> {
        workspace
            .caches
            .patterns
            .get_or(self.text.clone(), || Arc::new(verify::verify(workspace, &self.text)))
    }

    fn section(&self, outcome: &Outcome) -> String {
        let (name, text) = (code(&self.name), self.text.trim());
        let (heading, body) = match self.title() {
            Some(title) => (format!("{title} ({name})"), text.split_once('\n').unwrap_or_default().1.trim()),
            None => (name, text),
        };
        let closing = body.lines().fold(None, Fence::after).map(|open| format!("{}\n", open.marker));
        format!("\n## {heading}\n\n{body}\n{}\n{}", closing.unwrap_or_default(), outcome.markdown())
    }
}
