//! The methods that a script's class owes its Java supertypes. BeanShell checks nothing until one is called.

use java::{Member, Method, Type};
use syntax::Span;
use syntax::bsh::{self, ExprId, ExprKind, Modifier, TypeRef};

use super::conversion::Fit;
use super::own_classes::{Form, OwnClass};
use super::resolution::Resolution;
use super::ty::Ty;
use super::typing::Typing;

pub struct Unimplemented<'s> {
    /// The class's name, or the type after `new`.
    pub head: Span,
    pub method: Member<'s, Method>,
    /// The name of a method that was evidently meant to be it, and is declared otherwise.
    pub near_miss: Option<Span>,
    /// Whether the script calls it, or hands the object to code that can want nothing else of it.
    pub is_needed: bool,
}

impl<'s> Typing<'_, 's> {
    /// At most one for each class.
    pub(super) fn unimplemented(&self) -> Vec<Unimplemented<'s>> {
        let made = self.names.own.iter().filter(|class| matches!(class.form, Form::Concrete | Form::Proxy));
        made.filter_map(|class| self.first_unimplemented(class)).collect()
    }

    fn first_unimplemented(&self, class: &OwnClass) -> Option<Unimplemented<'s>> {
        let is_proxy = class.form == Form::Proxy;
        if is_proxy && self.methods_in(&class.lineage, "invoke").next().is_some() {
            return None;
        }
        let supertypes = class.ty.supertypes.iter().filter_map(|name| self.classes.find(name));
        let ancestors = supertypes.flat_map(|supertype| self.classes.ancestors(supertype));
        let inherited =
            ancestors.flat_map(|class| class.methods.iter().map(move |member| Member { class, member }));
        // A proxy passes every method of its interface to the script, even one with a default.
        let (owed, given): (Vec<_>, Vec<_>) =
            inherited.filter(|it| !it.modifiers.is_static()).partition(|it| {
                it.modifiers.is_abstract() || is_proxy && it.class.is_interface() && !it.is_generated()
            });
        let is_given = |method: &Member<'_, Method>| {
            given.iter().any(|it| it.name == method.name && it.same_params(method))
        };
        let owed: Vec<_> = owed.into_iter().filter(|method| !is_given(method)).collect();
        let is_written = |method: &Member<'_, Method>| {
            self.methods_in(&class.lineage, &method.name)
                .any(|(_, own)| self.implements(own, method, is_proxy))
        };
        let missing: Vec<_> = owed.iter().filter(|method| !is_written(method)).collect();
        let first_abstract = missing.iter().find(|method| method.modifiers.is_abstract());
        let called = missing.first().and_then(|_| self.first_called(class, &missing));
        let method = *called.or(first_abstract.copied())?;
        let is_sole =
            owed.iter().filter(|it| it.modifiers.is_abstract() && it.class.name == method.class.name).count()
                == 1;
        Some(Unimplemented {
            head: class.head,
            method,
            near_miss: self.methods_in(&class.lineage, &method.name).next().map(|(_, own)| own.name.span),
            is_needed: called.is_some() || is_sole && self.is_handed_over_as(class, &method.class.name),
        })
    }

    /// The JVM matches a class's methods by their exact types, and a proxy matches by the values at hand.
    fn implements(&self, own: &bsh::Method, owed: &Method, is_proxy: bool) -> bool {
        // None for a class that is not known for certain.
        let written = |ty: Option<&TypeRef>| ty.map_or(Some(Type::object()), |ty| self.names.wanted_type(ty));
        let may_be = |value: &Type, wanted: &Type| {
            self.classes.fit(&Ty::declared(value.clone()).never_null(), wanted) >= Fit::Maybe
        };
        let takes = |(param, owed): (&bsh::Param, &java::Param)| {
            written(param.ty.as_ref()).is_none_or(|ty| {
                if is_proxy { may_be(&owed.ty.erasure(), &ty) } else { ty.same_erasure(&owed.ty) }
            })
        };
        let gives = written(own.return_type.as_ref()).is_none_or(|ty| match (&ty, &owed.returns) {
            _ if !is_proxy => ty.same_erasure(&owed.returns),
            (_, Type::Void) => true,
            (Type::Void, returns) => !matches!(returns, Type::Primitive(_)),
            (_, returns) => match (ty.unboxed(), returns.unboxed()) {
                (Some(given), Some(wanted)) => given == wanted,
                (Some(given), None) => may_be(&Type::class(given.boxed()), &returns.erasure()),
                _ => may_be(&ty, &returns.erasure()),
            },
        });
        own.params.len() == owed.params.len()
            && own.params.iter().zip(&owed.params).all(takes)
            && gives
            && (is_proxy || own.modifiers.has(Modifier::Public) || !owed.modifiers.is_public())
    }

    fn is_of(&self, value: ExprId, class: &OwnClass) -> bool {
        self.names.own.class_of(self.type_of(value)).is_some_and(|it| it.body == class.body)
    }

    fn first_called<'m>(
        &self,
        class: &OwnClass,
        missing: &[&'m Member<'s, Method>],
    ) -> Option<&'m Member<'s, Method>> {
        self.script.expr_ids().find_map(|id| {
            match (&self.script[id].kind, &self.state.resolutions[id.index()]) {
                (ExprKind::Call { receiver: Some(receiver), .. }, Some(Resolution::Methods(called)))
                    if self.is_of(*receiver, class) =>
                {
                    let is_it = |method: &Member<'_, Method>| {
                        called.iter().all(|it| it.name == method.name && it.same_params(method))
                    };
                    missing.iter().copied().find(|method| is_it(method))
                }
                _ => None,
            }
        })
    }

    fn is_handed_over_as(&self, class: &OwnClass, interface: &str) -> bool {
        self.script.expr_ids().any(|id| {
            let (ExprKind::Call { args, .. } | ExprKind::New { args, .. }) = &self.script[id].kind else {
                return false;
            };
            let wants_it = |index| {
                let wanted = self.parameter_types(id, index, args.len());
                !wanted.is_empty()
                    && wanted.iter().all(|ty| ty.as_ref().and_then(Type::class_name) == Some(interface))
            };
            let is_sorted = |list: ExprId| {
                let items = self.state.taken.by_loop(self.classes, list, self.type_of(list));
                self.names.own.class_of(&items).is_some_and(|it| it.body == class.body)
            };
            let methods = self.state.resolutions[id.index()].as_ref().map_or(&[][..], Resolution::methods);
            let sorts = matches!(methods, [only] if only.name == "sort" && only.class.name == "java.util.Collections");
            args.iter().enumerate().any(|(index, &arg)| self.is_of(arg, class) && wants_it(index))
                || sorts && interface == "java.lang.Comparable" && matches!(args[..], [list] if is_sorted(list))
        })
    }
}
