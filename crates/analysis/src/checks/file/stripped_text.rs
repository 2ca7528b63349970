//! Text that the build deletes because it has the shape of an id.

use deployment::artifact::Artifact;
use deployment::ssb::{Cut, Stripped};
use syntax::bsh::{ExprKind, Literal};
use syntax::xml::{self, Element};
use syntax::{Fix, Span, Verdict};

use crate::checks::Check;
use crate::finding::{Diagnostic, Stage, Subject};
use crate::report::AnalysedScript;

pub(super) const STRIPPED_TEXT: Check = Check::new("stripped-text", Stage::XmlDtd);

/// `scripts` are those of the stripped text, and the findings' spans are in `before`, the text that it was
/// made from.
pub(crate) fn stripped_text(
    before: &str,
    stripped: &Stripped,
    scripts: &[AnalysedScript<'_>],
) -> Vec<Diagnostic> {
    let Ok(tree) = xml::parse(before) else { return Vec::new() };
    let artifact = Artifact::of(&tree);
    let judge = |cut: &Cut| {
        let element = artifact.element_at(cut.span)?;
        let finding = match element.attributes().any(|attribute| attribute.span == cut.span) {
            true => of_attribute(element, cut),
            false => of_text(element, cut, before, scripts),
        };
        finding.map(|finding| finding.about(Subject::Markup(cut.name.clone())))
    };
    stripped.cuts.iter().filter_map(judge).collect()
}

/// Attributes are what the step is for.
fn of_attribute(element: Element<'_>, cut: &Cut) -> Option<Diagnostic> {
    let is_only_key =
        element.name() == "Reference" && cut.name == "id" && element.attribute("name").is_none();
    is_only_key.then(|| {
        STRIPPED_TEXT
            .unverifiable(
                cut.span,
                "the build deletes this id, which leaves the reference with nothing to find",
            )
            .likely()
            .with_advice("refer to the object by name")
    })
}

fn of_text(
    element: Element<'_>,
    cut: &Cut,
    before: &str,
    scripts: &[AnalysedScript<'_>],
) -> Option<Diagnostic> {
    let content = &before[element.span().start as usize..cut.span.start as usize];
    let is_in_xml_comment = !element.is_in_cdata(cut.span.start)
        && content
            .rsplit_once("<!--")
            .is_some_and(|(_, rest)| !rest.contains("-->") && !rest.contains("]]>"));
    if is_in_xml_comment || element.name() == "Description" {
        return None;
    }
    let at = Span::empty_at(cut.at as usize);
    let holds_it = |it: &AnalysedScript<'_>, span| it.source.map.to_input(span).contains(at);
    let script = scripts.iter().find(|it| holds_it(it, Span::new(0, it.source.text.len())));
    // When the line break before it goes too, what follows joins the comment above.
    let starts_a_line = before[..cut.span.start as usize].ends_with(['\r', '\n']);
    let is_in_comment = |it: &AnalysedScript<'_>| {
        let is_joined = |comment: Span| starts_a_line && it.source.text[comment.range()].starts_with("//");
        it.script.comments.iter().any(|&comment| holds_it(it, comment) && !is_joined(comment))
    };
    let is_in_string = |it: &AnalysedScript<'_>| {
        let mut strings =
            it.script.exprs.iter().filter(|it| matches!(it.kind, ExprKind::Literal(Literal::String(_))));
        strings.any(|string| holds_it(it, string.span))
    };
    let (verdict, place) = match script {
        Some(script) if is_in_comment(script) => return None,
        Some(script) if is_in_string(script) => (Verdict::Advisory, "this string"),
        Some(_) => (Verdict::Refuted, "the code"),
        None if is_an_id_or_a_time(&before[cut.span.range()]) => return None,
        None => (Verdict::Advisory, "this text"),
    };
    let name = &cut.name;
    let message =
        format!("the build deletes `{name}=` and the quoted word from {place}, as it does from every tag");
    let space = Span::empty_at(cut.span.start as usize + name.len());
    let fix = Fix::guess("put a space before the `=`", space, " ");
    Some(STRIPPED_TEXT.finding(verdict, cut.span, message).with_fix(fix))
}

/// Objects keep copies of others as escaped XML, whose ids are what the step is for.
fn is_an_id_or_a_time(deleted: &str) -> bool {
    deleted
        .split(['"', '\''])
        .nth(1)
        .is_some_and(|it| it.len() > 12 && it.chars().all(|c| c.is_ascii_hexdigit()))
}
