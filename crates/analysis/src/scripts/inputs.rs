//! The inputs that contracts and positions list, as the variables of a script.

use beanshell::{Given, Ty};
use deployment::contracts::{Invoker, RuleInput};
use deployment::facts::PositionInput;
use java::Type;

/// What every script gets, whoever runs it.
pub(crate) fn universal_inputs() -> Vec<Given> {
    Invoker::Connector.default_inputs().iter().map(given).collect()
}

pub(crate) fn given_at(input: &PositionInput) -> Given {
    Given::new(&input.name, stated(input.java_type.as_deref(), input.likely.as_deref()))
}

pub(crate) fn given(input: &RuleInput) -> Given {
    Given::new(&input.name, stated(input.java_type.as_deref(), input.likely.as_deref()))
}

fn stated(certain: Option<&str>, likely: Option<&str>) -> Ty {
    match (certain, likely) {
        (Some(ty), _) => Ty::declared(parse_type(ty)),
        (None, Some(ty)) => Ty::declared(parse_type(ty)).hinted(),
        (None, None) => Ty::untyped(),
    }
}

/// Reads a contract's type: `java.util.Map<java.lang.String,java.util.List<sailpoint.object.Link>>`.
fn parse_type(text: &str) -> Type {
    let text = text.trim();
    if let Some(element) = text.strip_suffix("[]") {
        return Type::array_of(parse_type(element));
    }
    let Some((name, args)) = text.strip_suffix('>').and_then(|text| text.split_once('<')) else {
        return java::Primitive::from_keyword(text)
            .map_or_else(|| Type::class(text), |it| Type::class(it.boxed()));
    };
    let mut depth = 0;
    let is_separator = |c: char| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        c == ',' && depth == 0
    };
    Type::Class { name: name.into(), args: args.split(is_separator).map(parse_type).collect() }
}
