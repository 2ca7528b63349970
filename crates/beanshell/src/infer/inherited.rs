//! Calls, inside a class that the script declares, to what it inherits from a Java class.

use java::{Class, OBJECT, Type};
use syntax::bsh::{ExprId, ExprKind, Modifier, Node, StmtKind};

use super::callables::method_at;
use super::members::{Outcome, Query};
use super::ty::Ty;
use super::typing::Typing;

impl<'s> Typing<'_, 's> {
    /// An inherited method hides the script's top-level methods, and is hidden by the class's own.
    pub(super) fn inherited_call(&self, id: ExprId) -> Option<Outcome<'s>> {
        let ExprKind::Call { receiver, name, args } = &self.script[id].kind else { return None };
        let is_written = |word: &str| {
            receiver
                .is_some_and(|it| matches!(&self.script[it].kind, ExprKind::Name(name) if name.text == word))
        };
        let is_hidden = || {
            self.methods.named(&name.text).iter().any(|&method| {
                self.places.is_within_class(self.places.get(method).function)
                    && method_at(self.script, method).is_some_and(|it| it.params.len() == args.len())
            })
        };
        let may_inherit = self.places.is_within_class(self.places.get(id).function)
            && (is_written("super") || (receiver.is_none() || is_written("this")) && !is_hidden());
        if !may_inherit {
            return None;
        }
        let (superclass, args) = (self.superclass_around(id)?, self.types_of(args));
        let outcome = if name.text == "super" {
            (self.classes.construct(superclass, &args, true), Ty::untyped())
        } else {
            let object = Ty::exact(Type::class(superclass.name.clone()));
            self.classes.on_value(&object, &[], Query::Call(&name.text, &args))
        };
        outcome.0.is_resolved().then_some(outcome)
    }

    /// None where nothing is inherited: in a static method, and in the proxy that stands for an interface.
    fn superclass_around(&self, id: ExprId) -> Option<&'s Class> {
        for node in self.script.ancestors(id) {
            match node {
                Node::Stmt(stmt) => match &self.script[stmt].kind {
                    StmtKind::Method(method) if method.modifiers.has(Modifier::Static) => return None,
                    StmtKind::Class(class) => {
                        return match &class.extends {
                            Some(name) => self.names.class_named(name)?.class(),
                            None => self.classes.find(OBJECT),
                        };
                    }
                    _ => {}
                },
                Node::Expr(expr) => {
                    if let ExprKind::New { ty, body: Some(body), .. } = &self.script[expr].kind
                        && self.script[*body].span.contains(self.script[id].span)
                    {
                        return self.names.class_of(ty)?.class().filter(|class| !class.is_interface());
                    }
                }
            }
        }
        None
    }
}
