//! Attribute lists.

use smol_str::SmolStr;

use super::model::more_alternatives;
use crate::markup::Cursor;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttributeDecl {
    pub name: SmolStr,
    pub kind: AttributeType,
    pub default: AttributeDefault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttributeType {
    Cdata,
    Enumeration(Vec<SmolStr>),
    Id,
    IdRef,
    IdRefs,
    NmToken,
    NmTokens,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttributeDefault {
    Implied,
    Required,
    Fixed(SmolStr),
    Value(SmolStr),
}

impl AttributeDecl {
    /// The only values it may have. Empty when it is not limited to a list.
    pub fn values(&self) -> &[SmolStr] {
        match (&self.default, &self.kind) {
            (AttributeDefault::Fixed(value), _) => std::slice::from_ref(value),
            (_, AttributeType::Enumeration(values)) => values,
            _ => &[],
        }
    }

    /// The value that a validating parser reports: all types but CDATA lose their outer spaces.
    pub fn normalize<'v>(&self, value: &'v str) -> &'v str {
        if self.kind == AttributeType::Cdata { value } else { value.trim_matches(' ') }
    }

    pub fn is_required(&self) -> bool {
        self.default == AttributeDefault::Required
    }
}

/// Adds the body of an `<!ATTLIST>` to `declared`. The first declaration of a name wins.
pub(super) fn parse_list(text: &str, declared: &mut Vec<AttributeDecl>) -> Option<()> {
    let mut cursor = Cursor::new(text, 0);
    loop {
        cursor.spaces();
        if cursor.rest().is_empty() {
            return Some(());
        }
        let name = cursor.name()?;
        let (kind, default) = (attribute_type(&mut cursor)?, default(&mut cursor)?);
        if declared.iter().all(|earlier| earlier.name != name) {
            declared.push(AttributeDecl { name: name.into(), kind, default });
        }
    }
}

fn attribute_type(cursor: &mut Cursor) -> Option<AttributeType> {
    cursor.spaces();
    if cursor.eat("(") {
        cursor.spaces();
        let first = Some(cursor.token()).filter(|token| !token.is_empty())?;
        return more_alternatives(cursor, vec![first.into()]).map(AttributeType::Enumeration);
    }
    match cursor.token() {
        "CDATA" => Some(AttributeType::Cdata),
        "ID" => Some(AttributeType::Id),
        "IDREF" => Some(AttributeType::IdRef),
        "IDREFS" => Some(AttributeType::IdRefs),
        "NMTOKEN" => Some(AttributeType::NmToken),
        "NMTOKENS" => Some(AttributeType::NmTokens),
        _ => None,
    }
}

fn default(cursor: &mut Cursor) -> Option<AttributeDefault> {
    cursor.spaces();
    if cursor.eat("#IMPLIED") {
        return Some(AttributeDefault::Implied);
    }
    if cursor.eat("#REQUIRED") {
        return Some(AttributeDefault::Required);
    }
    let fixed = cursor.eat("#FIXED");
    cursor.spaces();
    let value = cursor.text[cursor.quoted()?.range()].into();
    Some(if fixed { AttributeDefault::Fixed(value) } else { AttributeDefault::Value(value) })
}
