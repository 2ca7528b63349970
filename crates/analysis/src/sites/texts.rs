//! The Velocity templates and the cron expressions in a document's XML.

use deployment::artifact::object_around;
use deployment::facts::{TEXTS, TextKind};
use syntax::Span;
use syntax::xml::Element;

use super::{Anchor, Language, Site};

pub(super) fn at(element: Element<'_>) -> impl Iterator<Item = Site<'_>> {
    TEXTS.at(element, || object_around(element)).into_iter().map(move |(kind, text)| {
        // The parts of a message stand in and on their owner.
        let is_owner = element.name() == "EmailTemplate" || kind == TextKind::Setting;
        let anchor = Anchor::Text(element.parent().filter(|_| !is_owner).unwrap_or(element), kind);
        if kind != TextKind::Schedule {
            return Site { language: Language::Velocity, text, anchor };
        }
        let start = text.text.len() - text.text.trim_start().len();
        Site {
            language: Language::Cron,
            text: text.slice(Span::new(start, text.text.trim_end().len())),
            anchor,
        }
    })
}
