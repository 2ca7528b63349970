//! Method declarations and parameters.

use super::types::{Generics, TypeUse};
use super::{Parsed, Parser};
use crate::Span;
use crate::bsh::error::{delete, insert, replace};
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, Method, Modifier, Param, Primitive, StmtKind, SyntaxError};

pub(super) struct ScannedParameters {
    pub end: usize,
    /// Whether Java would read them but BeanShell would not.
    pub is_modern: bool,
}

impl Parser<'_> {
    /// Looks through a parameter list, from its opening parenthesis.
    pub(super) fn scan_parameters(&self, opener: usize) -> Option<ScannedParameters> {
        let (mut at, mut is_modern) = (opener, false);
        if self.kind_at(at + 1) == Kind::CloseParen {
            return Some(ScannedParameters { end: at + 2, is_modern });
        }
        loop {
            let is_final = self.kind_at(at + 1) == Kind::FINAL;
            let first = at + 1 + usize::from(is_final);
            let ty = self.scan_type(first)?;
            let is_varargs = self.kind_at(ty.end) == Kind::Ellipsis;
            let name = ty.end + usize::from(is_varargs);
            at = if self.kind_at(name) == Kind::Ident {
                self.scan_dims(name + 1)
            } else if name == first + 1 && self.kind_at(first) == Kind::Ident {
                name
            } else {
                return None;
            };
            is_modern |= is_final || is_varargs || ty.generics == Generics::Modern || at > name + 1;
            match self.kind_at(at) {
                Kind::Comma => {}
                Kind::CloseParen => return Some(ScannedParameters { end: at + 1, is_modern }),
                _ => return None,
            }
        }
    }

    /// Without a return type, only the block tells a declaration from a call.
    pub(super) fn scan_loose_method(&self, name: usize) -> Option<ScannedParameters> {
        self.scan_parameters(name + 1).filter(|parameters| {
            let mut at = parameters.end;
            let mut separator = Kind::Throws;
            while self.kind_at(at) == separator && self.kind_at(at + 1) == Kind::Ident {
                (at, separator) = (self.scan_name(at + 1), Kind::Comma);
            }
            self.kind_at(at) == Kind::OpenBrace
        })
    }

    pub(super) fn method(&mut self) -> Parsed<StmtKind> {
        let mut method = self.stretch(Self::method_header)?;
        if !self.eat(Kind::Semicolon) {
            method.body = Some(self.block()?);
        }
        self.note_class_return_type(&method);
        Ok(StmtKind::Method(method))
    }

    fn method_header(&mut self) -> Parsed<Box<Method>> {
        let modifiers = self.modifiers("method", &[Modifier::Volatile, Modifier::Transient]);
        self.reject_type_parameters();
        let return_type = match self.kind() {
            Kind::Ident if self.peek(1) == Kind::OpenParen => None,
            Kind::Void => Some(self.keyword_type(Primitive::Void)),
            _ => Some(self.type_ref(TypeUse::Declaration)?),
        };
        let name = self.ident()?;
        let opener = self.at;
        self.expect(Kind::OpenParen, "`(`")?;
        let params =
            if self.kind() == Kind::CloseParen { Vec::new() } else { self.readable(Self::parameter)? };
        self.close(opener, Kind::CloseParen, "`,` or `)`")?;
        let throws = if self.eat(Kind::Throws) { self.readable(Self::qualified_name)? } else { Vec::new() };
        Ok(Box::new(Method { modifiers, return_type, name, params, throws, body: None }))
    }

    /// When looking ahead, BeanShell takes the class in `String name()` for the method's name and
    /// gives up, unless the whole declaration also reads as an expression: `List<T> f(a);`.
    fn note_class_return_type(&mut self, method: &Method) {
        let Some(ty) = method.return_type.as_ref().filter(|ty| ty.primitive.is_none()) else { return };
        let is_expression = ty.argument.is_some()
            && method.body.is_none()
            && method.modifiers == Default::default()
            && method.throws.is_empty()
            && method.params.iter().flat_map(|param| &param.ty).all(|ty| ty.argument.is_some());
        // Only within an expression can anything look ahead through a method.
        if self.depth > 1 && !is_expression {
            let message = "BeanShell cannot parse a method that returns a class when its anonymous class is \
                           written inside a call's arguments. Assign the object to a variable first, or leave \
                           out the return type.";
            let edits = vec![delete(Span { end: method.name.span.start, ..ty.span })];
            let error = SyntaxError::new(ErrorKind::Lookahead, ty.span, message);
            self.lookahead_traps.push(error.with_fix("Remove the return type", edits));
        }
    }

    pub(super) fn parameter(&mut self) -> Parsed<Param> {
        self.reject_final("a parameter");
        if self.kind() == Kind::Ident && matches!(self.peek(1), Kind::Comma | Kind::CloseParen) {
            return Ok(Param { ty: None, name: self.bump_ident() });
        }
        let mut ty = self.type_ref(TypeUse::Declaration)?;
        if self.kind() == Kind::Ellipsis {
            let dots = self.bump();
            let message = "BeanShell cannot declare varargs. Take an array, and pass `new Type[] { ... }` in each call.";
            let gap = if dots.end == self.span().start { " " } else { "" };
            let edits = vec![insert(ty.name.span.end, "[]"), replace(dots, gap)];
            self.report(SyntaxError::new(ErrorKind::Varargs, dots, message).with_fix("Take an array", edits));
            ty.dims += 1;
        }
        let name = self.ident()?;
        if let Some(brackets) = self.late_brackets() {
            self.reject_late_brackets(brackets, Some(&mut ty));
        }
        Ok(Param { ty: Some(ty), name })
    }

    pub(super) fn reject_final(&mut self, subject: &str) {
        if self.kind() == Kind::FINAL {
            let word = self.bump();
            let message = format!("BeanShell allows no `final` on {subject}.");
            let edits = vec![delete(Span { end: self.span().start, ..word })];
            self.report(
                SyntaxError::new(ErrorKind::FinalParameter, word, message).with_fix("Remove `final`", edits),
            );
        }
    }
}
