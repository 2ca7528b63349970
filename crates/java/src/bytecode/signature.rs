//! Descriptors and generic signatures (JVMS 4.3 and 4.7.9.1). Every descriptor is also a valid signature.

use smol_str::{SmolStr, SmolStrBuilder};

use crate::{Bound, OBJECT, Primitive, Type, TypeParam};

/// The JVM allows 255 array dimensions; real generics nest fewer than 10 deep.
const MAX_DEPTH: usize = 300;

pub(super) struct ClassSignature {
    pub(super) type_params: Vec<TypeParam>,
    /// The superclass, then the interfaces.
    pub(super) supertypes: Vec<Type>,
}

pub(super) struct MethodSignature {
    pub(super) type_params: Vec<TypeParam>,
    pub(super) params: Vec<Type>,
    pub(super) returns: Type,
    pub(super) throws: Vec<Type>,
}

pub(super) fn class(text: &str) -> Option<ClassSignature> {
    let mut parser = SignatureParser { rest: text, scopes: [&[], &[]] };
    let type_params = parser.type_params()?;
    parser.scopes[0] = &type_params;
    let mut supertypes = Vec::new();
    while !parser.rest.is_empty() {
        supertypes.push(parser.ty(0)?);
    }
    Some(ClassSignature { type_params, supertypes })
}

pub(super) fn method(text: &str, class_params: &[TypeParam]) -> Option<MethodSignature> {
    let mut parser = SignatureParser { rest: text, scopes: [&[], class_params] };
    let type_params = parser.type_params()?;
    parser.scopes[0] = &type_params;
    parser.eat('(').then_some(())?;
    let mut params = Vec::new();
    while !parser.eat(')') {
        params.push(parser.ty(0)?);
    }
    let returns = if parser.eat('V') { Type::Void } else { parser.ty(0)? };
    let mut throws = Vec::new();
    while parser.eat('^') {
        throws.push(parser.ty(0)?);
    }
    parser.rest.is_empty().then_some(MethodSignature { type_params, params, returns, throws })
}

pub(super) fn field(text: &str, class_params: &[TypeParam]) -> Option<Type> {
    let mut parser = SignatureParser { rest: text, scopes: [&[], class_params] };
    parser.ty(0).filter(|_| parser.rest.is_empty())
}

/// `java.util.Map$Entry` for `java/util/Map$Entry`.
pub(crate) fn binary_name(internal: &str) -> SmolStr {
    // These two are in most signatures, and need no copy.
    match internal {
        "java/lang/String" => SmolStr::new_static("java.lang.String"),
        "java/lang/Object" => SmolStr::new_static(OBJECT),
        _ => internal.replace('/', ".").into(),
    }
}

struct SignatureParser<'t, 's> {
    rest: &'t str,
    /// The type variables in scope, innermost first.
    scopes: [&'s [TypeParam]; 2],
}

impl<'t> SignatureParser<'t, '_> {
    fn eat(&mut self, expected: char) -> bool {
        self.rest.strip_prefix(expected).map(|rest| self.rest = rest).is_some()
    }

    fn name(&mut self) -> Option<&'t str> {
        let end = self.rest.bytes().position(|byte| matches!(byte, b';' | b'<' | b'>' | b'.' | b':'))?;
        let (name, rest) = self.rest.split_at(end);
        self.rest = rest;
        (!name.is_empty()).then_some(name)
    }

    /// Reads the list twice, because a bound may name a variable that is declared after it.
    fn type_params(&mut self) -> Option<Vec<TypeParam>> {
        if !self.eat('<') {
            return Some(Vec::new());
        }
        let start = self.rest;
        let draft = self.type_param_list()?;
        SignatureParser { rest: start, scopes: [&draft, self.scopes[1]] }.type_param_list()
    }

    fn type_param_list(&mut self) -> Option<Vec<TypeParam>> {
        let mut params = Vec::new();
        while !self.eat('>') {
            let name = self.name()?.into();
            let mut bounds = Vec::new();
            self.rest.starts_with(':').then_some(())?;
            while self.eat(':') {
                if !self.rest.starts_with(':') {
                    bounds.push(self.ty(0)?);
                }
            }
            if bounds == [Type::object()] {
                bounds.clear();
            }
            params.push(TypeParam { name, bounds });
        }
        Some(params)
    }

    fn ty(&mut self, depth: usize) -> Option<Type> {
        let (tag, rest) = self.rest.split_at_checked(1).filter(|_| depth < MAX_DEPTH)?;
        self.rest = rest;
        match tag {
            "[" => self.ty(depth + 1).map(Type::array_of),
            "L" => self.class_type(depth),
            "T" => {
                let name = self.name()?;
                self.eat(';').then(|| Type::Variable { name: name.into(), erasure: self.erasure_of(name) })
            }
            _ => "ZBCSIJFD".find(tag).map(|index| Type::Primitive(Primitive::ALL[index])),
        }
    }

    /// For `Outer<A>.Inner<B>`, keeps the arguments of `Inner`.
    fn class_type(&mut self, depth: usize) -> Option<Type> {
        let mut name = binary_name(self.name()?);
        let mut args = self.args(depth)?;
        if self.rest.starts_with('.') {
            let mut nested = SmolStrBuilder::new();
            nested.push_str(&name);
            while self.eat('.') {
                nested.push('$');
                nested.push_str(self.name()?);
                args = self.args(depth)?;
            }
            name = nested.finish();
        }
        self.eat(';').then_some(Type::Class { name, args })
    }

    fn args(&mut self, depth: usize) -> Option<Vec<Type>> {
        let mut args = Vec::new();
        if self.eat('<') {
            while !self.eat('>') {
                args.push(if self.eat('*') {
                    Type::Wildcard(Bound::Any)
                } else if self.eat('+') {
                    Type::Wildcard(Bound::Extends(Box::new(self.ty(depth + 1)?)))
                } else if self.eat('-') {
                    Type::Wildcard(Bound::Super(Box::new(self.ty(depth + 1)?)))
                } else {
                    self.ty(depth + 1)?
                });
            }
        }
        Some(args)
    }

    /// `Object` for a variable of an enclosing class, which is not in scope here, and for circular bounds.
    fn erasure_of(&self, variable: &str) -> SmolStr {
        let mut current = variable;
        for _ in 0..MAX_DEPTH {
            let declared = self.scopes.into_iter().flatten().find(|param| param.name == current);
            match declared.and_then(|param| param.bounds.first()) {
                Some(Type::Class { name, .. }) => return name.clone(),
                Some(Type::Variable { name, .. }) => current = name,
                _ => break,
            }
        }
        SmolStr::new_static(OBJECT)
    }
}
