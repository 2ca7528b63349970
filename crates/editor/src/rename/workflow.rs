//! What a workflow may do with the name of a step or a variable, besides the uses that resolve.

use deployment::artifact::is_set;
use deployment::artifact::workflow::{Destination, Flow, declarations};
use deployment::model::{Interface, Model};
use syntax::Span;
use syntax::bsh::{ExprKind, Literal};
use syntax::source_map::SourceMap;
use syntax::xml::Element;
use views::usages::Query;

use super::doubts::{Doubt, MAY_USE, is_resolved};
use crate::reading::{Reading, extent_of, with_markup};
use crate::symbol::Symbol;

pub(super) fn doubt_on_step(reading: &Reading<'_>, extent: Span, name: &str) -> Option<Doubt> {
    let computed = in_workflow(reading, extent, |workflow, map| {
        let flow = Flow::of(workflow);
        let mut transitions = flow.steps.iter().flat_map(|step| &step.transitions);
        let computed = transitions.find(|it| matches!(it.target, Destination::Computed))?;
        Some((map.to_input(computed.element.span()), "works out the name of the next step as it runs"))
    });
    let mut scripts = reading.analysis.scripts.iter().filter(|it| extent.contains(extent_of(it)));
    computed.or_else(|| {
        scripts.find_map(|analysed| {
            let mut exprs = analysed.script.exprs.iter();
            let string = exprs
                .find(|it| matches!(&it.kind, ExprKind::Literal(Literal::String(text)) if text == name))?;
            Some((analysed.source.map.to_input(string.span), MAY_USE))
        })
    })
}

pub(super) fn doubt_on_variable(
    reading: &Reading<'_>,
    extent: Span,
    symbol: &Symbol,
    query: &Query,
) -> Option<Doubt> {
    in_workflow(reading, extent, |workflow, map| {
        let (_, declaration) = declarations(workflow).find(|(name, _)| *name == symbol.name)?;
        let cause = if is_set(declaration, "input") || is_set(declaration, "output") {
            "shares it with whatever runs the workflow"
        } else if !Interface::read(workflow).reads_only_what_it_mentions {
            "is in a workflow whose calls, rules or approvals may read it by name"
        } else {
            let prose = workflow
                .descendants()
                .filter(|it| it.name() == "Description")
                .map(|it| map.to_input(it.span()));
            let comments = reading.analysis.scripts.iter().flat_map(|analysed| {
                analysed.script.comments.iter().map(|&comment| analysed.source.map.to_input(comment))
            });
            let harmless: Vec<_> = prose.chain(comments).collect();
            let mut words = query.words_in(&reading.document.text).filter(|&word| extent.contains(word));
            let word = words
                .find(|&word| !is_resolved(reading, word) && !harmless.iter().any(|it| it.contains(word)))?;
            return Some((word, MAY_USE));
        };
        Some((map.to_input(declaration.span()), cause))
    })
}

fn in_workflow(
    reading: &Reading<'_>,
    extent: Span,
    look: impl FnOnce(Element<'_>, &SourceMap) -> Option<Doubt>,
) -> Option<Doubt> {
    with_markup(reading.document, |artifact, text| {
        look(artifact.workflows().find(|it| text.map.to_input(it.span()) == extent)?, &text.map)
    })?
}
