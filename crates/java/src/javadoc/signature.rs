//! Parses the tokens of a declaration: modifiers, type parameters, types and parameter lists.

use smol_str::{SmolStr, format_smolstr};

use super::names::{Names, binary_name};
use super::tokens::HtmlToken;
use crate::{Bound, Modifiers, OBJECT, Param, Primitive, Type, TypeParam};

/// Far beyond real type arguments and array dimensions, and far short of the stack's end.
const MAX_TYPE_DEPTH: usize = 64;

/// Modifiers that the class model does not keep.
const OTHER_MODIFIERS: [&str; 7] =
    ["synchronized", "native", "transient", "volatile", "strictfp", "sealed", "non-sealed"];

/// A type variable in scope.
#[derive(Debug, Clone)]
pub(super) struct Variable {
    name: SmolStr,
    erasure: SmolStr,
}

/// Each method returns `None` when the tokens are not what it expects.
pub(super) struct DeclarationParser<'a> {
    tokens: &'a [HtmlToken<'a>],
    names: Names<'a>,
    /// Innermost last.
    pub variables: Vec<Variable>,
}

impl<'a> DeclarationParser<'a> {
    pub fn new(tokens: &'a [HtmlToken<'a>], names: Names<'a>, variables: &[Variable]) -> Self {
        Self { tokens, names, variables: variables.to_vec() }
    }

    fn next(&mut self) -> Option<HtmlToken<'a>> {
        self.tokens.split_off_first().copied()
    }

    pub fn eat(&mut self, token: HtmlToken<'_>) -> bool {
        self.tokens.first() == Some(&token) && self.next().is_some()
    }

    fn eat_symbol(&mut self, symbol: u8) -> bool {
        self.eat(HtmlToken::Symbol(symbol))
    }

    fn expect_symbol(&mut self, symbol: u8) -> Option<()> {
        self.eat_symbol(symbol).then_some(())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        match self.next()? {
            HtmlToken::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn at_parameters(&self) -> bool {
        self.tokens.first() == Some(&HtmlToken::Symbol(b'('))
    }

    /// Whether a name and its parameters come next, with no type before them.
    pub fn at_constructor(&self) -> bool {
        self.tokens.get(1) == Some(&HtmlToken::Symbol(b'('))
    }

    /// The modifiers, and whether `default` is among them.
    pub fn modifiers(&mut self) -> (Modifiers, bool) {
        let (mut modifiers, mut default) = (Modifiers::NONE, false);
        while let Some(&HtmlToken::Word(word)) = self.tokens.first() {
            match Modifiers::from_keyword(word) {
                Some(modifier) => modifiers |= modifier,
                None if word == "default" => default = true,
                None if OTHER_MODIFIERS.contains(&word) => {}
                None => break,
            }
            self.next();
        }
        (modifiers, default)
    }

    /// Also brings them into scope.
    pub fn type_params(&mut self) -> Option<Vec<TypeParam>> {
        if !self.eat_symbol(b'<') {
            return Some(Vec::new());
        }
        // A bound may mention any of the variables, so a first pass learns their erasures.
        let start = self.tokens;
        let declared = self.separated(b',', Self::type_param)?;
        let erased =
            |param: &TypeParam| Variable { name: param.name.clone(), erasure: erasure(param, &declared) };
        self.variables.extend(declared.iter().map(erased));
        self.tokens = start;
        let params = self.separated(b',', Self::type_param)?;
        self.expect_symbol(b'>').map(|()| params)
    }

    /// Older doclets leave out the type parameters of a constructor, so its parameters use variables that
    /// nothing declares. Call this at the constructor's name; it brings them into scope.
    pub fn unprinted_type_params(&mut self) -> Vec<TypeParam> {
        let Some((&HtmlToken::Word(constructor), rest)) = self.tokens.split_first() else {
            return Vec::new();
        };
        let mut params = Vec::new();
        for pair in rest.windows(2) {
            // A parameter's own name follows a word, or the end of a type.
            let [
                HtmlToken::Symbol(b'(' | b',' | b'<') | HtmlToken::Word("extends" | "super"),
                HtmlToken::Word(word),
            ] = *pair
            else {
                continue;
            };
            let named_like_variable = !word.contains(|c: char| c.is_lowercase() || c == '.');
            if named_like_variable && self.variable(word).is_none() && self.names.unlinked(word) == word {
                let erasure = self.names.erasure_in_anchors(constructor, word).unwrap_or(OBJECT.into());
                let bounds = (erasure != OBJECT).then(|| Type::class(erasure.clone())).into_iter().collect();
                params.push(TypeParam { name: word.into(), bounds });
                self.variables.push(Variable { name: word.into(), erasure });
            }
        }
        params
    }

    fn type_param(&mut self) -> Option<TypeParam> {
        let name = self.word()?.into();
        let mut bounds = Vec::new();
        if self.eat(HtmlToken::Word("extends")) {
            bounds = self.separated(b'&', Self::ty)?;
        }
        if bounds == [Type::object()] {
            bounds.clear();
        }
        Some(TypeParam { name, bounds })
    }

    /// The types after `keyword`; none when it does not come next.
    pub fn clause(&mut self, keyword: &str) -> Option<Vec<Type>> {
        if self.eat(HtmlToken::Word(keyword)) { self.separated(b',', Self::ty) } else { Some(Vec::new()) }
    }

    /// The parameters, and whether the last takes any number of arguments.
    pub fn parameters(&mut self) -> Option<(Vec<Param>, bool)> {
        self.expect_symbol(b'(')?;
        let mut varargs = false;
        if self.eat_symbol(b')') {
            return Some((Vec::new(), varargs));
        }
        let mut params = self.separated(b',', |parser| {
            let ty = parser.ty()?;
            varargs = parser.eat(HtmlToken::Ellipsis);
            Some(Param {
                ty: if varargs { Type::array_of(ty) } else { ty },
                name: Some(parser.word()?.into()),
            })
        })?;
        // An annotated receiver is printed like a parameter.
        params.retain(|param| param.name.as_ref().is_none_or(|name| name.rsplit('.').next() != Some("this")));
        self.expect_symbol(b')').map(|()| (params, varargs))
    }

    pub fn ty(&mut self) -> Option<Type> {
        self.nested_type(0)
    }

    fn nested_type(&mut self, mut depth: usize) -> Option<Type> {
        if depth > MAX_TYPE_DEPTH {
            return None;
        }
        let mut ty = match self.next()? {
            HtmlToken::Symbol(b'?') => Type::Wildcard(self.bound(depth + 1)?),
            HtmlToken::Linked { package, name } => self.class_type(binary_name(package, name), depth + 1)?,
            HtmlToken::Word("void") => Type::Void,
            HtmlToken::Word(word) => match (Primitive::from_keyword(word), self.variable(word)) {
                (Some(primitive), _) => Type::Primitive(primitive),
                (_, Some(variable)) => self.skip_bounds(depth + 1).map(|()| variable)?,
                _ => self.class_type(self.names.unlinked(word), depth + 1)?,
            },
            HtmlToken::Symbol(_) | HtmlToken::Ellipsis => return None,
        };
        while depth <= MAX_TYPE_DEPTH && self.eat_symbol(b'[') {
            self.expect_symbol(b']')?;
            ty = Type::array_of(ty);
            depth += 1;
        }
        Some(ty)
    }

    fn variable(&self, name: &str) -> Option<Type> {
        let Variable { name, erasure } =
            self.variables.iter().rfind(|variable| variable.name == name)?.clone();
        Some(Type::Variable { name, erasure })
    }

    /// Up to JDK 11, a field whose type is a variable repeats the variable's bounds.
    fn skip_bounds(&mut self, depth: usize) -> Option<()> {
        if self.eat(HtmlToken::Word("extends")) {
            self.separated(b'&', |parser| parser.nested_type(depth))?;
        }
        Some(())
    }

    fn bound(&mut self, depth: usize) -> Option<Bound> {
        Some(if self.eat(HtmlToken::Word("extends")) {
            Bound::Extends(Box::new(self.nested_type(depth)?))
        } else if self.eat(HtmlToken::Word("super")) {
            Bound::Super(Box::new(self.nested_type(depth)?))
        } else {
            Bound::Any
        })
    }

    /// Of `Outer<A>.Inner<B>` only the arguments of `Inner` are kept.
    fn class_type(&mut self, mut name: SmolStr, depth: usize) -> Option<Type> {
        loop {
            let mut args = Vec::new();
            if self.eat_symbol(b'<') {
                args = self.separated(b',', |parser| parser.nested_type(depth))?;
                self.expect_symbol(b'>')?;
            }
            if !self.eat_symbol(b'.') {
                return Some(Type::Class { name, args });
            }
            let (HtmlToken::Word(inner) | HtmlToken::Linked { name: inner, .. }) = self.next()? else {
                return None;
            };
            name = format_smolstr!("{name}${}", inner.replace('.', "$"));
        }
    }

    fn separated<T>(
        &mut self,
        separator: u8,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat_symbol(separator) {
            items.push(item(self)?);
        }
        Some(items)
    }
}

/// Follows first bounds through the other variables of the same declaration.
fn erasure<'p>(mut param: &'p TypeParam, declared: &'p [TypeParam]) -> SmolStr {
    for _ in declared {
        let Some(bound) = param.bounds.first().and_then(Type::class_name) else { break };
        match declared.iter().find(|other| other.name == bound) {
            Some(other) => param = other,
            None => return bound.into(),
        }
    }
    SmolStr::new_static(OBJECT)
}
