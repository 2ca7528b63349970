//! Carries type arguments up a hierarchy. Where a type is raw, its variables become their erasures.

use super::Classpath;
use crate::{Bound, Class, OBJECT, Type, TypeParam};

impl Classpath {
    /// `ArrayList<String>` as `java.lang.Iterable` is `Iterable<String>`. None when that is not a known
    /// ancestor.
    pub fn as_supertype(&self, ty: &Type, ancestor: &str) -> Option<Type> {
        if let Type::Wildcard(Bound::Extends(bound)) = ty {
            return self.as_supertype(bound, ancestor);
        }
        let ancestors = &self.ancestry_of(ty.class_name()?).found()?.ancestors;
        let (_, view) = ancestors.iter().find(|(class, _)| class.name == ancestor)?;
        Some(bind(view, &ancestors[0].0, ty.args(), &[]))
    }
}

/// Replaces the variables of `owner` by `args`, except those that `hidden` declares again.
pub(super) fn bind(ty: &Type, owner: &Class, args: &[Type], hidden: &[TypeParam]) -> Type {
    ty.substitute(&|variable| {
        let index = owner.type_params.iter().position(|param| param.name == variable)?;
        if hidden.iter().any(|param| param.name == variable) {
            return None;
        }
        let erasure = owner.type_params[index].bounds.first().map_or_else(Type::object, Type::erasure);
        Some(match args.get(index) {
            // `?` still has the bound that the class declares.
            Some(Type::Wildcard(Bound::Any | Bound::Super(_))) if erasure.class_name() != Some(OBJECT) => {
                Type::Wildcard(Bound::Extends(Box::new(erasure)))
            }
            Some(arg) => arg.clone(),
            None => erasure,
        })
    })
}
