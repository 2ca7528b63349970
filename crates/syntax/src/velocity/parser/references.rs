//! `$name.property.method(argument)[index]`.

use super::values::starts_value;
use super::{Kind, Parsed, Parser};
use crate::velocity::{Expr, ExprKind, Reference, Step, Version};

impl Parser<'_> {
    /// Velocity also reads as a reference some text that it never looks up: an escaped one, or a name
    /// without `$`. That comes back as [`ExprKind::Broken`].
    pub(super) fn reference(&mut self) -> Parsed<Expr> {
        let first = self.token(0);
        let braced = self.eat(Kind::BraceOpen);
        let name = self.expect(Kind::Identifier, "a `$name`")?;
        let steps = self.steps()?;
        let mut fallback = None;
        if braced {
            if self.eat(Kind::Pipe) {
                fallback = Some(Box::new(self.expression()?));
            }
            if !(self.version == Version::V2_3 && self.eat(Kind::MapClose)) {
                self.expect(Kind::BraceClose, "the `}` that closes `${`")?;
            }
        }

        let signs = self.slice(first.signs, first.start);
        let live = signs.rsplit_once('$').filter(|(before, after)| {
            let backslashes = before.len() - before.trim_end_matches('\\').len();
            backslashes.is_multiple_of(2) && matches!(*after, "" | "!")
        });
        let Some((before, after)) = live else {
            return Ok(Expr { span: self.span(first.signs, self.taken), kind: ExprKind::Broken });
        };
        let (span, name) =
            (self.span(first.signs + before.len(), self.taken), self.name(name.start, name.end));
        let reference = Reference { span, name, steps, quiet: after == "!", braced, fallback };
        Ok(Expr { span, kind: ExprKind::Reference(reference) })
    }

    fn steps(&mut self) -> Parsed<Vec<Step>> {
        let mut steps = Vec::new();
        loop {
            if self.eat(Kind::IndexOpen) {
                steps.push(Step::Index(self.expression()?));
                self.expect(Kind::IndexClose, "`]`")?;
            } else if self.kind() == Kind::Dot && self.kind_at(1) == Kind::Identifier {
                self.take();
                let name = self.take();
                let name = self.name(name.start, name.end);
                steps.push(if self.starts_call() {
                    Step::Call(name, self.call()?)
                } else {
                    Step::Property(name)
                });
            } else {
                return Ok(steps);
            }
        }
    }

    /// A parenthesis that no argument follows is text.
    fn starts_call(&mut self) -> bool {
        self.kind() == Kind::Open
            && match self.kind_at(1) {
                Kind::CallClose | Kind::Blank | Kind::Newline => true,
                Kind::Not | Kind::Minus | Kind::Open => !self.is_old(),
                other => starts_value(other),
            }
    }

    fn call(&mut self) -> Parsed<Vec<Expr>> {
        self.take();
        let mut arguments = Vec::new();
        while self.kind() != Kind::CallClose && arguments.is_empty() || self.eat(Kind::Comma) {
            arguments.push(if self.is_old() { self.padded_value()? } else { self.expression()? });
        }
        self.expect(Kind::CallClose, "`,` or the `)` that ends the call")?;
        Ok(arguments)
    }
}
