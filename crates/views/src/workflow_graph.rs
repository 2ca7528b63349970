//! A workflow as a Mermaid flowchart, with its findings marked on the steps that hold them.

use std::fmt::Write;

use analysis::checks::{MALFORMED_XML, MISSING_DOCTYPE};
use analysis::{Analyzer, Diagnostic, analyze};
use deployment::Document;
use deployment::artifact::workflow::{Destination, Flow, Step, Transition, subprocess_of};
use deployment::artifact::{Artifact, is_set};
use syntax::secrets::{MASK, Secrets, mask};
use syntax::xml::{self, Element};
use syntax::{Span, Verdict};

/// Enough to tell two conditions apart, and little enough to keep the chart readable.
const MAX_LABEL_CHARACTERS: usize = 60;

const STYLES: [(Verdict, &str); 3] = [
    (Verdict::Refuted, "stroke:#c62828,stroke-width:3px"),
    (Verdict::Unverifiable, "stroke:#757575,stroke-width:2px,stroke-dasharray:4"),
    (Verdict::Advisory, "stroke:#ef8f00,stroke-width:2px"),
];

pub struct Drawing {
    pub name: String,
    pub mermaid: String,
    /// The workflow's findings, each with the name of the step that holds it.
    pub findings: Vec<(Diagnostic, Option<String>)>,
    pub verdict: Verdict,
}

pub enum DrawingError {
    Malformed {
        message: String,
        span: Span,
    },
    /// The document does not hold exactly one such workflow. These are the ones that it holds.
    NoSingleWorkflow(Vec<String>),
}

/// Draws the text as saved, so that no token's value is shown. `name` picks one workflow of a bundle.
pub fn draw(analyzer: &Analyzer, document: &Document, name: Option<&str>) -> Result<Drawing, DrawingError> {
    let analysis = analyze(analyzer, document);
    let tree = xml::parse(&document.text).map_err(|error| {
        // The parser's own message may quote a secret.
        let finding = analysis.diagnostics.iter().find(|it| MALFORMED_XML.made(it));
        let message = finding.map_or("a build token stands where markup belongs", |it| &it.message);
        DrawingError::Malformed { message: message.to_owned(), span: error.span }
    })?;
    let workflows: Vec<_> = Artifact::of(&tree).workflows().collect();
    let name_of = |workflow: &Element<'_>| workflow.attribute("name").unwrap_or_default().to_owned();
    let chosen: Vec<_> = workflows.iter().filter(|it| name.is_none_or(|name| name_of(it) == name)).collect();
    let [&workflow] = chosen[..] else {
        return Err(DrawingError::NoSingleWorkflow(workflows.iter().map(name_of).collect()));
    };

    let flow = Flow::of(workflow);
    let vendors = analysis.vendor_faults().map(|fault| Diagnostic {
        verdict: Verdict::Unverifiable,
        message: format!("{} (the vendor's own copy has this fault too)", fault.message),
        ..fault.clone()
    });
    let mut findings: Vec<_> = analysis.diagnostics.iter().cloned().chain(vendors).collect();
    let labels = Labels { text: &document.text, secrets: analysis.secrets(&document.text) };
    findings.retain(|it| workflow.span().contains(it.span) && !MISSING_DOCTYPE.made(it));
    let step_of = |finding| step_around(&flow, finding).map(|at| flow.steps[at].name().to_owned());
    Ok(Drawing {
        name: name_of(&workflow),
        mermaid: chart(&flow, &findings, &labels),
        verdict: Verdict::fold(findings.iter().map(|finding| finding.verdict)),
        findings: findings.iter().map(|finding| (finding.clone(), step_of(finding))).collect(),
    })
}

/// The steps are in document order, and do not overlap.
fn step_around(flow: &Flow<'_>, finding: &Diagnostic) -> Option<usize> {
    let at = flow.steps.partition_point(|step| step.element.span().end < finding.span.end);
    flow.steps.get(at)?.element.span().contains(finding.span).then_some(at)
}

/// Makes the labels that quote code or values.
struct Labels<'d> {
    text: &'d str,
    secrets: &'d Secrets,
}

impl Labels<'_> {
    /// `quoted` is decoded text out of `element`. The document shows secrets that the text alone does not.
    fn of(&self, element: Element<'_>, quoted: &str) -> String {
        let mut shown = mask(quoted).into_owned();
        for secret in self.secrets.at(element.span()) {
            shown = shown.replace(&self.text[secret.range()], MASK);
        }
        text(&shown)
    }
}

fn chart(flow: &Flow<'_>, findings: &[Diagnostic], labels: &Labels<'_>) -> String {
    let mut lines = vec!["flowchart TD".to_owned()];
    let mut by_step = vec![Vec::new(); flow.steps.len()];
    for finding in findings {
        if let Some(at) = step_around(flow, finding) {
            by_step[at].push(finding);
        }
    }
    for (index, step) in flow.steps.iter().enumerate() {
        lines.push(format!("s{index}{}", node(step, &by_step[index], labels)));
    }
    for (index, step) in flow.steps.iter().enumerate() {
        for (order, transition) in step.transitions.iter().enumerate() {
            lines.push(format!("s{index} {}", edge(transition, &format!("s{index}t{order}"), labels)));
        }
        lines.extend(step.falls_to.map(|next| format!("s{index} -.-> s{next}")));
    }
    lines.extend(STYLES.map(|(verdict, style)| format!("classDef {verdict} {style}")));
    lines.join("\n  ")
}

fn node(step: &Step<'_>, findings: &[&Diagnostic], labels: &Labels<'_>) -> String {
    let element = step.element;
    let (open, close, work) = match subprocess_of(element) {
        Some(subprocess) => ("[[", "]]", Some(subprocess)),
        None if element.child("Approval").is_some() => ("{{", "}}", Some("approval")),
        None if element.child("Script").is_some() => ("[", "]", Some("script")),
        None if element.attribute("action").is_some() => ("[", "]", element.attribute("action")),
        None => ("([", "])", None),
    };
    let mut label = text(step.name());
    let notes = ["condition", "wait", "catches"]
        .into_iter()
        .filter_map(|name| Some(format!("{name}: {}", element.attribute(name)?)))
        .chain(element.child("ConditionScript").map(|_| "condition: script".to_owned()))
        .chain(is_set(element, "background").then(|| "background".to_owned()));
    for line in work.map(str::to_owned).into_iter().chain(notes) {
        let _ = write!(label, "<br/>{}", labels.of(element, &line));
    }
    let mut marks: Vec<_> = findings.iter().map(|it| (std::cmp::Reverse(it.verdict), it.code)).collect();
    marks.sort_unstable();
    marks.dedup();
    for (verdict, code) in &marks {
        let _ = write!(label, "<br/>{}: {code}", verdict.0);
    }
    let class = marks.first().map(|(verdict, _)| format!(":::{}", verdict.0)).unwrap_or_default();
    format!("{open}\"{label}\"{close}{class}")
}

/// The arrow and its end. A target that is no step gets a node of its own, named `spare_id`.
fn edge(transition: &Transition<'_>, spare_id: &str, labels: &Labels<'_>) -> String {
    let element = transition.element;
    let script =
        element.child("Script").map(|script| script.child("Source").map(Element::text).unwrap_or_default());
    let condition = script.as_deref().or(element.attribute("when")).filter(|it| !it.trim().is_empty());
    let label =
        condition.map(|condition| format!("|\"{}\"|", labels.of(element, condition))).unwrap_or_default();
    let to = labels.of(element, element.attribute("to").unwrap_or_default());
    let end = match transition.target {
        Destination::Step(index) => format!("s{index}"),
        Destination::Missing => format!("{spare_id}[\"{to}<br/>no such step\"]:::{}", Verdict::Refuted),
        Destination::Computed => format!("{spare_id}[\"{to}<br/>decided at run time\"]"),
    };
    format!("{}{label} {end}", if transition.is_shadowed { "--x" } else { "-->" })
}

/// Mermaid reads HTML, Markdown, directives, icons and maths inside a quoted label, so all punctuation
/// that could start one is written as an entity code.
fn text(raw: &str) -> String {
    let words = raw.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut escaped = String::new();
    for c in words.chars().take(MAX_LABEL_CHARACTERS) {
        if c.is_alphanumeric() || " ,?'/=".contains(c) {
            escaped.push(c);
        } else if !c.is_control() {
            let _ = write!(escaped, "#{};", u32::from(c));
        }
    }
    if words.chars().nth(MAX_LABEL_CHARACTERS).is_some() {
        escaped.push('…');
    }
    if escaped.is_empty() { "#160;".to_owned() } else { escaped }
}
