//! `package` and `import`.

use super::{Parsed, Parser};
use crate::Span;
use crate::bsh::error::replace;
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, QualifiedName, StmtKind, SyntaxError};

impl Parser<'_> {
    /// BeanShell needs no semicolon here. If there is one, it is an empty statement.
    pub(super) fn package(&mut self) -> Parsed<StmtKind> {
        self.bump();
        Ok(StmtKind::Package(self.qualified_name()?))
    }

    pub(super) fn import(&mut self) -> Parsed<StmtKind> {
        let mut is_static = self.eat(Kind::STATIC);
        let keyword = self.bump();
        if !is_static && self.eat(Kind::STAR) {
            self.semicolon()?;
            return Ok(StmtKind::Import { name: None, wildcard: true, is_static });
        }
        let java_order = (!is_static && self.kind() == Kind::STATIC).then(|| keyword.cover(self.bump()));
        let mut name = self.qualified_name()?;
        let mut wildcard = self.eat(Kind::Dot);
        if wildcard && !self.eat(Kind::STAR) {
            return Err(self.expected_name());
        }
        if let Some(words) = java_order {
            self.reject_import_static(words, &mut name, wildcard);
            (is_static, wildcard) = (true, true);
        }
        self.semicolon()?;
        Ok(StmtKind::Import { name: Some(name), wildcard, is_static })
    }

    /// BeanShell cannot import one static member, so `name` is cut back to its class.
    fn reject_import_static(&mut self, words: Span, name: &mut QualifiedName, wildcard: bool) {
        let mut edits = vec![replace(words, "static import")];
        if !wildcard && let [.., class, member] = &name.parts[..] {
            edits.push(replace(member.span, "*"));
            name.span.end = class.span.end;
            name.parts.pop();
        }
        let message =
            format!("BeanShell has no `import static`. Write `static import {}.*;`.", name.dotted());
        let error = SyntaxError::new(ErrorKind::ImportStatic, words, message);
        self.report(error.with_fix("Write `static import`", edits));
    }
}
