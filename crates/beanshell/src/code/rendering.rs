//! A string's text, mapped back to the literals that it is written in.

use syntax::Span;
use syntax::bsh::{ExprId, ExprKind};
use syntax::source_map::{Builder, Mapped};

use super::{Code, Part, Reach, Text};

/// A string that is written out in full.
pub struct StringConstant {
    /// Maps into the script.
    pub mapped: Mapped,
    pub reach: Reach,
    /// As for [`Text::is_overridable`].
    pub is_overridable: bool,
}

impl Code<'_> {
    /// The strings without holes that an expression can be.
    pub fn constants(&self, id: ExprId) -> impl Iterator<Item = StringConstant> {
        self.texts_down_to(Reach::Possible, id).into_iter().filter_map(|text| {
            let mapped = self.render(&text, |_| None)?;
            Some(StringConstant { mapped, reach: text.reach, is_overridable: text.is_overridable })
        })
    }

    /// `fill` says what can stand for a hole, given the text before it. None when it has nothing for one, or
    /// the text is only a guess.
    pub fn render(&self, text: &Text<'_>, fill: impl Fn(&str) -> Option<&'static str>) -> Option<Mapped> {
        let mut whole: Option<Mapped> = None;
        for part in text.parts.iter().filter(|_| text.reach > Reach::Guessed) {
            let piece = match *part {
                Part::Text(text, id) => self.mapped(text, id),
                Part::Value(id) | Part::Substituted(id) => Mapped::standing_for(
                    fill(whole.as_ref().map_or("", |it| &it.text))?,
                    self.script[id].span,
                ),
            };
            match &mut whole {
                Some(whole) => whole.append(&piece),
                None => whole = Some(piece),
            }
        }
        whole
    }

    fn mapped(&self, text: &str, id: ExprId) -> Mapped {
        let quoted = self.script[id].span;
        let inside = Span { start: quoted.start + 1, end: quoted.end - 1 };
        let written =
            self.source.get(inside.range()).filter(|_| matches!(self.script[id].kind, ExprKind::Literal(_)));
        let mapped = written.and_then(|written| unescaped(text, written, inside.start as usize));
        mapped.unwrap_or_else(|| Mapped::standing_for(text, quoted))
    }
}

/// Lines a literal's value up with its `written` form, which starts at offset `at`.
fn unescaped(text: &str, written: &str, at: usize) -> Option<Mapped> {
    let (mut builder, mut text, mut written) = (Builder::starting_at(at), text, written);
    while let Some((plain, escape)) = written.split_once('\\') {
        builder.copy(plain);
        text = text.strip_prefix(plain)?;
        let octal = |most| escape.bytes().take(most).take_while(|digit| matches!(digit, b'0'..=b'7')).count();
        let length = match escape.bytes().next()? {
            b'u' => escape.len() - escape.trim_start_matches('u').len() + 4,
            b'0'..=b'3' => octal(3),
            b'4'..=b'7' => octal(2),
            _ => 1,
        };
        let (character, rest) = text.split_at(text.chars().next()?.len_utf8());
        builder.replace(1 + length, character);
        (text, written) = (rest, escape.get(length..)?);
    }
    builder.copy(written);
    (text == written).then(|| builder.finish())
}
