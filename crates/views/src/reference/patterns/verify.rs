//! Checks all that a machine can of a pattern: what it requires, its sources, and each code block.

use database::sql;
use deployment::api::{Standing, standing_of};
use deployment::{BareScript, Document};
use java::Lookup;
use syntax::Verdict;

use crate::Workspace;
use crate::reference::gate::Outcome;
use crate::reference::markdown::{Fence, code, message};

struct Snippet<'t> {
    info: &'t str,
    first_line: u32,
    text: String,
}

pub(super) fn verify(workspace: &Workspace, markdown: &str) -> Outcome {
    let (mut outcome, mut snippets, mut open) = (Outcome::default(), Vec::<Snippet>::new(), None);
    for (line, number) in markdown.lines().zip(1..) {
        let before = open;
        open = Fence::after(open, line);
        match (before, open, snippets.last_mut()) {
            (Some(_), Some(_), Some(snippet)) => snippet.text.extend([line, "\n"]),
            (None, Some(Fence { info, .. }), _) => {
                snippets.push(Snippet { info, first_line: number + 1, text: String::new() });
            }
            _ => {
                names_after("Requires:", line).for_each(|it| check_package(workspace, it, &mut outcome));
                names_after("Source:", line).for_each(|it| check_source(workspace, it, &mut outcome));
            }
        }
    }
    if snippets.is_empty() {
        outcome.add(Verdict::Unverifiable, "it has no code block to check".to_owned());
    }
    if outcome.verdict() != Verdict::Refuted {
        snippets.into_iter().for_each(|snippet| check_snippet(workspace, snippet, &mut outcome));
    }
    outcome
}

/// The code spans of a line that starts with `label`.
fn names_after<'t>(label: &str, line: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
    line.strip_prefix(label).unwrap_or_default().split('`').skip(1).step_by(2)
}

fn check_package(workspace: &Workspace, package: &str, outcome: &mut Outcome) {
    if !workspace.classpath().has_package(package) {
        let reason =
            format!("no jar here has {}; if your deployment has it, pass --classpath PATH", code(package));
        outcome.add(Verdict::Refuted, reason);
    }
}

/// A source that is not a qualified Java name, such as a file, is left to the reader.
fn check_source(workspace: &Workspace, source: &str, outcome: &mut Outcome) {
    let (name, member) =
        source.split_once('#').map_or((source, None), |(name, it)| (name, it.split('(').next()));
    let is_java = name.chars().all(|c| c.is_alphanumeric() || "._$".contains(c))
        && name.starts_with(char::is_lowercase)
        && name.rsplit_once('.').is_some_and(|(_, last)| last.starts_with(char::is_uppercase));
    if !is_java {
        return;
    }
    let classpath = workspace.classpath();
    let found = match (standing_of(workspace, name), member) {
        (Standing::Found(_), None) => Lookup::Found(()),
        (Standing::Found(class), Some(member)) if member == class.simple_name() => Lookup::Found(()),
        (Standing::Found(class), Some(member)) => {
            classpath.methods(class, member).map(drop).or_else(|| classpath.field(class, member).map(drop))
        }
        (Standing::Missing, _) => Lookup::Absent,
        (Standing::Uncertain(why), _) => Lookup::Unknown(why.to_string().into()),
    };
    let opening = format!("its source {}", code(source));
    match found {
        Lookup::Found(()) => {}
        Lookup::Absent => outcome.add(Verdict::Refuted, format!("{opening} is not in this install")),
        Lookup::Unknown(why) => {
            outcome.add(Verdict::Unverifiable, format!("{opening} was not found: {}", message(&why)));
        }
    }
}

fn check_snippet(workspace: &Workspace, snippet: Snippet<'_>, outcome: &mut Outcome) {
    let Snippet { info, first_line, text } = snippet;
    let option = |name| info.split_whitespace().find_map(|word| word.strip_prefix(name));
    match info.split_whitespace().next().unwrap_or_default().to_lowercase().as_str() {
        "java" | "beanshell" | "bsh" => {
            let inputs = option("inputs=").into_iter().flat_map(|list| list.split(','));
            let script = BareScript {
                rule_type: option("type=").map(str::to_owned),
                declared_inputs: inputs.map(str::to_owned).collect(),
            };
            outcome.check(workspace, &Document::script(text, script), first_line);
        }
        "xml" => outcome.check_xml(workspace, &text, first_line),
        "sql" => {
            for finding in sql::verify(workspace.schema(), &text, None).findings {
                outcome.add(finding.verdict, message(&finding.message));
            }
        }
        _ => {
            let reason = format!("line {}: only `java`, `xml` and `sql` blocks are checked", first_line - 1);
            outcome.add(Verdict::Unverifiable, reason);
        }
    }
}
