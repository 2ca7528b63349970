//! Every name in a document, with what it stands for. Navigation, renaming, hovers and colours all read this.

mod markup;
mod script;

use deployment::ssb::substitute;
use syntax::Span;

use crate::reading::{Reading, with_markup};
use crate::symbol::{Kind, Occurrence, Role, Spelling, Symbol};

impl Reading<'_> {
    /// In file order. Of those that start at one place, the surest comes first.
    pub fn occurrences(&self) -> &[Occurrence] {
        self.occurrences.get_or_init(|| {
            let (mut found, workflows) =
                with_markup(self.document, |artifact, text| markup::find(artifact, &text.map))
                    .unwrap_or_default();
            for index in 0..self.analysis.scripts.len() {
                script::find(self, index, &workflows, &mut found);
            }
            for occurrence in &mut found {
                if self.text(occurrence.span).contains("%%") {
                    occurrence.spelling = Spelling::Indirect;
                }
            }
            let tokens = substitute(&self.document.text, None).tokens.into_iter();
            found.extend(tokens.map(|it| occurrence(it.span, Symbol::new(&it.name, Kind::Token), Role::Use)));
            found.sort_by_key(|it| (it.span.start, it.role));
            found.dedup_by(|later, earlier| later.span == earlier.span && later.symbol == earlier.symbol);
            found
        })
    }

    /// The innermost that the cursor touches, of those that are written out.
    pub fn occurrence_at(&self, offset: u32) -> Option<&Occurrence> {
        let cursor = Span { start: offset, end: offset };
        let touched = self.occurrences().iter().filter(|it| it.span.contains(cursor));
        touched
            .filter(|it| it.spelling != Spelling::Indirect)
            .min_by_key(|it| (it.span.end == offset, it.span.range().len(), it.role))
    }

    pub fn occurrences_of<'r>(&'r self, symbol: &'r Symbol) -> impl Iterator<Item = &'r Occurrence> {
        self.occurrences().iter().filter(|it| it.symbol.is(symbol))
    }
}

fn occurrence(span: Span, symbol: Symbol, role: Role) -> Occurrence {
    Occurrence { span, symbol, role, spelling: Spelling::Plain, expression: None }
}
