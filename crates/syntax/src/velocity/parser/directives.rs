//! The directives that are no keywords: `#foreach`, `#macro` and the like, and calls of macros.

use super::arguments::Arguments;
use super::{Kind, Parsed, Parser, Token};
use crate::ParseError;
use crate::velocity::{Block, Directive, Expr, ExprKind, Name, Node, Version};

impl Parser<'_> {
    pub(super) fn directive(&mut self) -> Parsed<Option<Node>> {
        let word = self.take();
        let name = self.directive_name(word);
        let (is_built_in, has_body) = match (name.text.as_str(), self.is_old()) {
            ("foreach" | "macro", _) | ("literal", true) | ("define", false) => (true, true),
            ("include" | "parse", _) | ("evaluate" | "break" | "stop", false) => (true, false),
            (other, _) => (false, other.starts_with('@')),
        };
        if ["endif", "endfor", "endforeach", "endmacro", "End", "END"].contains(&name.text.as_str()) {
            self.misspelt_end = Some(name.span);
        }

        // 1.5 knows a macro once it is defined. Later releases do only by the time they read strings.
        let is_macro =
            !is_built_in && (self.is_old() || self.in_string) && self.shared.macros.contains(&name.text);
        let has_arguments =
            if self.is_old() { is_built_in || is_macro } else { self.lexer.next_visible() == Some('(') };
        let mut arguments = Arguments::default();
        let mut is_whole = true;
        if has_arguments {
            self.lexer.expect_arguments();
            let read = self.arguments(&name.text, &mut arguments);
            is_whole = self.or_recover(read).is_some();
        } else {
            self.lexer.leave();
        }
        if is_whole && let Some(error) = self.misuse(word, &name.text, &arguments, is_macro) {
            self.report(error);
        }

        let (arguments, body, otherwise) = (arguments.values, Block::default(), Block::default());
        let mut directive = Directive { name, arguments, body, otherwise };
        if has_body {
            self.directive_body(word, &mut directive);
        }
        Ok(Some(Node::Directive(directive)))
    }

    /// 1.5 takes whatever follows the first sign, so that `$#foreach` is no directive.
    fn directive_name(&self, word: Token) -> Name {
        let is_braced = usize::from(self.slice(word.start, word.end).starts_with('{'));
        let start = if self.is_old() { word.signs + 1 } else { word.start };
        self.name(start + is_braced, word.end - is_braced)
    }

    fn directive_body(&mut self, word: Token, directive: &mut Directive) {
        if self.is_old() && self.kind() == Kind::End && !self.skipped {
            let span = self.next_span();
            let error = ParseError::new(span, format!("`#{}` needs a body.", directive.name.text));
            self.report(error);
        }
        directive.body = self.block();
        if self.version == Version::V2_3 && directive.name.text == "foreach" && self.eat(Kind::Else) {
            directive.otherwise = self.block();
            self.end(word, &mut directive.otherwise);
        } else {
            self.end(word, &mut directive.body);
        }
        if directive.name.text == "macro"
            && let Some(Expr { kind: ExprKind::Word(name), .. }) = directive.arguments.first()
        {
            self.shared.macros.insert(name.clone());
        }
    }

    /// What is wrong with arguments that parse.
    fn misuse(&self, word: Token, name: &str, arguments: &Arguments, is_macro: bool) -> Option<ParseError> {
        use ExprKind::{Reference, String, Word};
        let kinds: Vec<_> = arguments.values.iter().map(|value| &value.kind).collect();
        let is_word = |kind: &ExprKind| matches!(kind, Word(_));
        let keyword = match name {
            "macro" => Some(0),
            "foreach" => Some(1),
            _ => None,
        };
        let mut values = arguments.values.iter().enumerate();
        if (self.is_old() || is_macro)
            && let Some((_, bare)) =
                values.find(|(index, value)| is_word(&value.kind) && Some(*index) != keyword)
        {
            let message = format!("An argument of `#{name}` is a `$name` or a literal, never a bare word.");
            return Some(ParseError::new(bare.span, message));
        }
        let form = match (name, &kinds[..]) {
            ("macro", [Word(_), ..]) if self.is_old() => return None,
            ("macro", [Word(_), parameters @ ..])
                if parameters.iter().all(|kind| matches!(kind, Reference(_) | ExprKind::Broken)) =>
            {
                let message = "A parameter without a default value follows one that has one.";
                return arguments.default_missing.map(|span| ParseError::new(span, message));
            }
            ("macro", _) => "`#macro(name $first $second)`",
            _ if self.is_old() => return None,
            ("foreach", [Reference(_) | ExprKind::Broken, Word(_), items, ..]) if !is_word(items) => {
                return None;
            }
            ("foreach", _) => "`#foreach($item in $items)`",
            ("parse", [only]) if !is_word(only) => return None,
            ("define", [Reference(_) | ExprKind::Broken]) => return None,
            ("define", _) => "`#define($name)`",
            ("evaluate", [Reference(_) | ExprKind::Broken | String(_)]) | ("break" | "stop", [] | [_]) => {
                return None;
            }
            ("parse" | "evaluate", _) => "with one `$name` or string in parentheses",
            ("break" | "stop", _) => "with one argument at most",
            _ => return None,
        };
        Some(ParseError::new(self.span_of(word), format!("`#{name}` is written {form}.")))
    }
}
