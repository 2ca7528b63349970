//! Telling declarations from statements; variables, classes and modifiers.

use super::types::{Generics, TypeUse};
use super::{Parsed, Parser};
use crate::Span;
use crate::bsh::error::{delete, insert};
use crate::bsh::token::Kind;
use crate::bsh::{
    Class, Declarator, ErrorKind, Modifier, Modifiers, QualifiedName, StmtId, StmtKind, SyntaxError, TypeRef,
};

type Reading<'a> = fn(&mut Parser<'a>) -> Parsed<StmtKind>;

impl<'a> Parser<'a> {
    pub(super) fn declaration_or_statement(&mut self) -> Parsed<StmtId> {
        if self.is_at_assert() && !self.parses(Self::declaration_or_statement) {
            return self.assert_statement();
        }
        self.reject_stray_modifier();
        let start = self.span().start;
        let Some(declaration) = self.choose_declaration() else { return self.statement() };
        let kind = declaration(self)?;
        Ok(self.push_stmt(start, kind))
    }

    fn is_at_assert(&self) -> bool {
        let next = self.peek(1);
        (next.is_atom() || matches!(next, Kind::Ident | Kind::Not | Kind::New | Kind::OpenParen))
            && self.text.as_bytes()[self.span().range()] == *b"assert"
    }

    /// The `static` of a static initializer and the `default` of an interface's method.
    fn reject_stray_modifier(&mut self) {
        let (kind, message) = match (self.kind(), self.peek(1)) {
            (Kind::STATIC, Kind::OpenBrace) => {
                (ErrorKind::StaticInitializer, "BeanShell has no static initializers. Use a plain block.")
            }
            (Kind::Default, Kind::Ident | Kind::Primitive(_) | Kind::Void) => {
                (ErrorKind::Modifier, "BeanShell has no `default` methods.")
            }
            _ => return,
        };
        let word = self.bump();
        let edits = vec![delete(Span { end: self.span().start, ..word })];
        self.report(SyntaxError::new(kind, word, message).with_fix("Remove the modifier", edits));
    }

    fn choose_declaration(&mut self) -> Option<Reading<'a>> {
        let at = self.scan_modifiers();
        let is_plain = at == self.at;
        let starts_method = |at| self.kind_at(at) == Kind::Ident && self.kind_at(at + 1) == Kind::OpenParen;
        let (reading, is_modern): (Reading<'a>, bool) = match self.kind_at(at) {
            Kind::Class | Kind::Interface => (Self::class, false),
            Kind::Enum if self.kind_at(at + 1) == Kind::Ident => (Self::enumeration, false),
            Kind::Import if is_plain || (at == self.at + 1 && self.kind() == Kind::STATIC) => {
                (Self::import, false)
            }
            Kind::Package if is_plain => (Self::package, false),
            Kind::Void if starts_method(at + 1) => (Self::method, false),
            Kind::LESS if self.scan_type_arguments(at).is_some() => (Self::method, false),
            Kind::Ident if starts_method(at) => (Self::method, self.scan_loose_method(at)?.is_modern),
            _ => {
                let ty = self.scan_type(at).filter(|ty| self.kind_at(ty.end) == Kind::Ident)?;
                // A name that is left alone on its line is no type for the receiver on the next.
                if self.is_recovering() && self.starts_line(ty.end) && self.kind_at(ty.end + 1) == Kind::Dot {
                    return None;
                }
                let reading = if starts_method(ty.end) { Self::method } else { Self::variables_statement };
                (reading, ty.generics == Generics::Modern)
            }
        };
        (!(is_modern && is_plain && self.parses(Self::expression_statement))).then_some(reading)
    }

    pub(super) fn scan_modifiers(&self) -> usize {
        let mut at = self.at;
        while matches!(self.kind_at(at), Kind::Modifier(_)) {
            at += 1;
        }
        at
    }

    pub(super) fn modifiers(&mut self, subject: &str, forbidden: &[Modifier]) -> Modifiers {
        const ACCESS: [Modifier; 3] = [Modifier::Public, Modifier::Protected, Modifier::Private];
        let mut modifiers = Modifiers::default();
        while let Kind::Modifier(modifier) = self.kind() {
            let word = self.bump_ident();
            let message = if modifiers.has(modifier) {
                format!("`{}` is repeated.", word.text)
            } else if ACCESS.contains(&modifier) && ACCESS.iter().any(|&access| modifiers.has(access)) {
                "Only one of `public`, `protected` and `private` is allowed.".to_owned()
            } else if forbidden.contains(&modifier) {
                format!("A {subject} cannot be `{}`.", word.text)
            } else {
                modifiers = modifiers.with(modifier);
                continue;
            };
            let edits = vec![delete(Span { end: self.span().start, ..word.span })];
            self.report(
                SyntaxError::new(ErrorKind::Modifier, word.span, message)
                    .with_fix("Remove the modifier", edits),
            );
        }
        modifiers
    }

    fn variables_statement(&mut self) -> Parsed<StmtKind> {
        let variables = self.variables(TypeUse::Declaration)?;
        self.semicolon()?;
        Ok(variables)
    }

    pub(super) fn variables(&mut self, place: TypeUse) -> Parsed<StmtKind> {
        let modifiers =
            self.modifiers("variable", &[Modifier::Synchronized, Modifier::Native, Modifier::Abstract]);
        let mut ty = Box::new(self.type_ref(place)?);
        let mut declarators = Vec::with_capacity(1);
        let mut late_brackets = Vec::new();
        loop {
            let name = self.ident()?;
            late_brackets.extend(self.late_brackets());
            let init = if self.eat(Kind::Assign(None)) { Some(self.initializer()?) } else { None };
            declarators.push(Declarator { name, init });
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        for brackets in late_brackets {
            self.reject_late_brackets(brackets, (declarators.len() == 1).then_some(&mut ty));
        }
        Ok(StmtKind::Variables { modifiers, ty, declarators })
    }

    /// Takes the `[]` of `String a[]`, giving its span and its dimensions.
    pub(super) fn late_brackets(&mut self) -> Option<(Span, u32)> {
        let (start, dims) = (self.span().start, self.dims());
        (dims > 0).then(|| (self.span_from(start), dims))
    }

    /// `ty` is `None` where other variables share the type, so that the brackets cannot move to it.
    pub(super) fn reject_late_brackets(&mut self, (span, dims): (Span, u32), ty: Option<&mut TypeRef>) {
        let message = "BeanShell needs the brackets on the type: write `String[] a`, not `String a[]`.";
        let error = SyntaxError::new(ErrorKind::ArrayBracketsAfterName, span, message);
        let Some(ty) = ty else {
            self.note_guess();
            return self.report(error);
        };
        ty.dims += dims;
        let edits = vec![insert(ty.name.span.end, "[]".repeat(dims as usize)), delete(span)];
        self.report(error.with_fix("Move the brackets to the type", edits));
    }

    fn class(&mut self) -> Parsed<StmtKind> {
        let forbidden = [Modifier::Volatile, Modifier::Transient, Modifier::Native, Modifier::Synchronized];
        let modifiers = self.modifiers("class", &forbidden);
        let is_interface = self.kind() == Kind::Interface;
        self.bump();
        let name = self.ident()?;
        self.reject_type_parameters();
        let extends = if self.eat(Kind::Extends) { Some(self.supertype()?) } else { None };
        let implements =
            if self.eat(Kind::Implements) { self.separated(Self::supertype)? } else { Vec::new() };
        let body = self.block()?;
        Ok(StmtKind::Class(Box::new(Class { modifiers, is_interface, name, extends, implements, body })))
    }

    fn supertype(&mut self) -> Parsed<QualifiedName> {
        let name = self.qualified_name()?;
        self.reject_type_arguments(TypeUse::Raw("`extends` or `implements`"));
        Ok(name)
    }

    fn enumeration(&mut self) -> Parsed<StmtKind> {
        let start = self.span().start;
        self.at = self.scan_modifiers();
        let span = self.bump().cover(self.bump());
        let message = "BeanShell cannot declare an enum. Use string constants: `String RED = \"RED\";`.";
        let error = SyntaxError::new(ErrorKind::Enum, span, message);
        let Some(end) = self.group_end(self.at) else { return Err(self.stop(error)) };
        self.at = end;
        self.report(error);
        self.note_skipped(self.span_from(start));
        Ok(StmtKind::Unknown)
    }
}
