//! What is known of the name under the cursor.

use analysis::{AnalysedScript, Analyzer, Position};
use beanshell::Resolution;
use deployment::Layer;
use deployment::contracts::RuleInput;
use syntax::Span;
use syntax::bsh::ExprId;
use syntax::text::{LineIndex, listed};
use views::reference::Section;
use views::reference::markdown::{code, text};

use crate::desk::Desk;
use crate::navigation::{Found, definitions_of};
use crate::reading::{Reading, with_markup};
use crate::signature::{Signature, of_scripted, prose_of};
use crate::symbol::{Home, Kind, Member, Occurrence};

const NAMED_PLACES: usize = 4;

pub struct Hover {
    pub span: Span,
    /// Each is Markdown.
    pub paragraphs: Vec<String>,
    /// What a team's note on it would be named for.
    pub subject: Option<(Section, String)>,
}

pub fn hover(desk: Desk<'_>, offset: u32) -> Option<Hover> {
    let reading = Reading::of(desk.analyzer, desk.document);
    let found = match reading.occurrence_at(offset) {
        Some(occurrence) => on_name(desk, &reading, occurrence),
        None => on_markup(&reading, offset),
    };
    found.filter(|it| !it.paragraphs.is_empty())
}

fn on_name(desk: Desk<'_>, reading: &Reading<'_>, occurrence: &Occurrence) -> Option<Hover> {
    let (symbol, classpath) = (&occurrence.symbol, desk.analyzer.classpath());
    let name = &symbol.name;
    let place = || defined_in(&definitions_of(desk, reading, symbol));
    let (mut paragraphs, mut subject) = (Vec::new(), None);
    match &symbol.kind {
        Kind::Class => {
            let class = classpath.resolve(name).found()?;
            paragraphs.push(java_block(&format!("{} {}", class.kind.keyword(), class.source_name())));
            paragraphs.extend(prose_of(&classpath.notes_on(class).overview));
            subject = Some((Section::Api, class.source_name().into_owned()));
        }
        Kind::Java(class, _) => {
            let (script, id) = occurrence.expression?;
            let resolution = reading.analysis.scripts[script].model.resolution(id)?;
            for &method in resolution.methods() {
                let Signature { label, documentation, .. } = Signature::of_method(classpath, method);
                paragraphs.extend([java_block(&label)].into_iter().chain(documentation));
            }
            if let Resolution::Field(field) = resolution {
                paragraphs.push(java_block(&format!("{:#}", field.member)));
                paragraphs.extend(classpath.notes_on(field.class).field(name).and_then(prose_of));
            }
            let class = class.replace('$', ".");
            let source =
                if is_guessed(&reading.analysis.scripts[script], id) { "Probably from" } else { "From" };
            paragraphs.push(format!("{source} {}.", code(&class)));
            subject = Some((Section::Api, class));
        }
        Kind::Declared(home, Member::Method) => {
            paragraphs.extend(of_scripted(desk, reading, symbol).iter().map(|it| java_block(&it.label)));
            paragraphs.extend(from_rule(home));
        }
        Kind::Declared(home, Member::Variable) => {
            paragraphs.extend(typed(reading, occurrence).into_iter().chain(from_rule(home)))
        }
        Kind::Local(..) => paragraphs.extend(typed(reading, occurrence)),
        Kind::Input(script) => {
            let position = &reading.analysis.scripts[*script].position;
            paragraphs.extend(typed(reading, occurrence));
            let input = input_of(desk.analyzer, position, name);
            paragraphs.extend(input.map(|it| text(&it.description)));
            let caveat =
                if input.is_some_and(|it| it.may_be_void) { " Some callers leave it `void`." } else { "" };
            paragraphs.push(format!("Passed to {}.{caveat}", text(&position.label)));
            subject = position.rule_type.as_ref().map(|it| (Section::Examples, it.to_string()));
        }
        Kind::WorkflowVariable(_) => {
            paragraphs.extend(typed(reading, occurrence));
            paragraphs.extend([format!("Workflow variable {}", code(name))].into_iter().chain(place()));
        }
        Kind::Step(_) => paragraphs.extend([format!("Step {}", code(name))].into_iter().chain(place())),
        Kind::Named(kind, _) => {
            paragraphs.extend([format!("{} {}", text(&kind.label()), code(name))].into_iter().chain(place()))
        }
        Kind::Token => {
            let targets = desk.analyzer.project_of(&desk.document.path)?.targets().iter();
            let (with, without): (Vec<_>, Vec<_>) =
                targets.partition(|it| it.tokens().any(|token| token == name));
            for (sentence, targets) in [("It has a value for", with), ("It has no value for", without)] {
                let names = targets.iter().map(|it| it.name());
                paragraphs.extend(
                    (!targets.is_empty()).then(|| format!("{sentence} {}.", listed(names, NAMED_PLACES))),
                );
            }
        }
        Kind::Unresolved(..) => return None,
    }
    Some(Hover { span: occurrence.span, paragraphs, subject })
}

/// Whether the receiver may be of some other class than those that are known.
fn is_guessed(analysed: &AnalysedScript<'_>, member: ExprId) -> bool {
    let receiver = analysed.code().member(member).and_then(|(_, receiver)| receiver);
    receiver.is_some_and(|it| {
        analysed.model.class_named_by(it).is_none() && analysed.model.type_of(it).unknown.is_some()
    })
}

fn on_markup(reading: &Reading<'_>, offset: u32) -> Option<Hover> {
    let cursor = Span { start: offset, end: offset };
    with_markup(reading.document, |artifact, repaired| {
        let touched = |span| Some(repaired.map.to_input(span)).filter(|it| it.contains(cursor));
        let element = *artifact.elements.iter().rfind(|it| touched(it.start_tag_span()).is_some())?;
        if let Some(span) = touched(element.name_span()) {
            let declaration = reading.analyzer.dtd()?.element(element.name())?;
            let names: Vec<_> = declaration.attributes().iter().map(|it| code(&it.name)).collect();
            let mut paragraphs =
                vec![format!("{} holds {}", code(element.name()), code(declaration.model_text()))];
            paragraphs.extend((!names.is_empty()).then(|| format!("Attributes: {}", names.join(", "))));
            return Some(Hover {
                span,
                paragraphs,
                subject: Some((Section::Dtd, element.name().to_owned())),
            });
        }
        let rule_type = element.find_attribute("type").filter(|_| element.name() == "Rule")?;
        let contract = reading.analyzer.contracts().get(rule_type.value)?;
        let inputs: Vec<_> = contract.injected().map(|it| code(&it.name)).collect();
        let paragraphs = vec![
            text(&contract.purpose),
            format!("Inputs: {}", inputs.join(", ")),
            format!("Result: {}", text(&contract.returns.description)),
        ];
        let subject = Some((Section::Examples, rule_type.value.to_owned()));
        Some(Hover { span: touched(rule_type.span)?, paragraphs, subject })
    })?
}

pub(crate) fn input_of<'a>(analyzer: &'a Analyzer, position: &Position, name: &str) -> Option<&'a RuleInput> {
    analyzer.contracts().get(position.rule_type.as_ref()?)?.injected().find(|input| input.name == name)
}

/// A variable with the type that it has here, or else at its first read.
fn typed(reading: &Reading<'_>, occurrence: &Occurrence) -> Option<String> {
    let reads = reading.occurrences_of(&occurrence.symbol).filter_map(|it| it.expression);
    let types = occurrence
        .expression
        .into_iter()
        .chain(reads)
        .map(|(script, id)| reading.analysis.scripts[script].model.type_of(id));
    let candidates = types.map(|ty| &ty.candidates).find(|it| !it.is_empty())?;
    let names: Vec<_> = candidates.iter().map(|it| format!("{:#}", it.ty)).collect();
    Some(java_block(&format!("{} {}", names.join(" | "), occurrence.symbol.name)))
}

fn from_rule(home: &Home) -> Option<String> {
    let Home::Rule(rule) = home else { return None };
    Some(format!("From the rule {}.", code(rule)))
}

fn defined_in(found: &[Found]) -> Option<String> {
    let place = |Found { page, spans }: &Found| {
        let line = LineIndex::new(&page.document.text).position(spans[0].start).line;
        let source = match page.layer {
            Layer::Project => "",
            Layer::Export => " of the export",
            Layer::Stock | Layer::OtherVendor => " of the install",
        };
        format!("{}{source}", code(&format!("{}:{line}", page.file.name())))
    };
    let places: Vec<_> = found.iter().take(NAMED_PLACES).map(place).collect();
    (!places.is_empty()).then(|| format!("Defined in {}.", places.join(", ")))
}

fn java_block(line: &str) -> String {
    format!("```java\n{line}\n```")
}
