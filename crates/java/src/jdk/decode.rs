//! Reads a class body of the embedded table; the mirror of `encode`. The bytes are ours, so they are trusted.

use smol_str::SmolStr;

use super::{TABLE, flag};
use crate::{
    Bound, Class, ClassKind, Constant, Field, Method, Modifiers, Origin, Param, Primitive, Releases, Type,
    TypeParam,
};

const KINDS: [ClassKind; 5] =
    [ClassKind::Class, ClassKind::Interface, ClassKind::Enum, ClassKind::Annotation, ClassKind::Record];

pub(super) fn class(name: &'static str, body: &'static [u8]) -> Class {
    let mut reader = TableReader(body.iter());
    let flags = reader.number();
    Class {
        name: SmolStr::new_static(name),
        modifiers: Modifiers::from_access_flags(flags as u16),
        deprecated: flags & flag::DEPRECATED != 0,
        origin: Origin::Jdk,
        indirect_supertypes: Vec::new(),
        kind: KINDS[reader.number() as usize],
        releases: reader.releases(),
        type_params: reader.type_params(),
        superclass: reader.list(TableReader::ty).pop(),
        interfaces: reader.list(TableReader::ty),
        nested: reader.list(TableReader::string),
        fields: reader.list(TableReader::field),
        constructors: reader.list(|reader| reader.method(true)),
        methods: reader.list(|reader| reader.method(false)),
    }
}

struct TableReader(std::slice::Iter<'static, u8>);

impl TableReader {
    fn number(&mut self) -> u64 {
        let mut value = 0;
        for (index, byte) in self.0.by_ref().enumerate() {
            value |= u64::from(byte & 0x7f) << (7 * index);
            if *byte < 0x80 {
                break;
            }
        }
        value
    }

    fn string(&mut self) -> SmolStr {
        SmolStr::new_static(TABLE.string(self.number() as usize))
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.number()).map(|_| item(self)).collect()
    }

    fn releases(&mut self) -> Option<Releases> {
        Some(Releases { first: self.number() as u8, last: self.number() as u8 })
    }

    fn type_params(&mut self) -> Vec<TypeParam> {
        self.list(|reader| TypeParam { name: reader.string(), bounds: reader.list(Self::ty) })
    }

    fn ty(&mut self) -> Type {
        match self.number() as u8 {
            b'V' => Type::Void,
            b'L' => Type::class(self.string()),
            b'<' => Type::Class { name: self.string(), args: self.list(Self::ty) },
            b'[' => Type::array_of(self.ty()),
            b'T' => Type::Variable { name: self.string(), erasure: self.string() },
            b'*' => Type::Wildcard(Bound::Any),
            b'+' => Type::Wildcard(Bound::Extends(Box::new(self.ty()))),
            b'-' => Type::Wildcard(Bound::Super(Box::new(self.ty()))),
            primitive => Type::Primitive(Primitive::ALL[usize::from(primitive)]),
        }
    }

    fn constant(&mut self) -> Option<Constant> {
        Some(match self.number() as u8 {
            b'Z' => Constant::Boolean(self.number() != 0),
            b'C' => Constant::Char(self.number() as u16),
            b'J' => Constant::Integer(self.number().cast_signed()),
            b'F' => Constant::Float(f32::from_bits(self.number() as u32)),
            b'D' => Constant::Double(f64::from_bits(self.number())),
            b's' => Constant::String(self.string()),
            _ => return None,
        })
    }

    fn field(&mut self) -> Field {
        let flags = self.number();
        Field {
            modifiers: Modifiers::from_access_flags(flags as u16),
            enum_constant: flags & flag::ENUM_CONSTANT != 0,
            synthetic: flags & flag::SYNTHETIC != 0,
            deprecated: flags & flag::DEPRECATED != 0,
            name: self.string(),
            releases: self.releases(),
            ty: self.ty(),
            constant: self.constant(),
        }
    }

    fn method(&mut self, constructor: bool) -> Method {
        let flags = self.number();
        Method {
            constructor,
            modifiers: Modifiers::from_access_flags(flags as u16),
            varargs: flags & flag::VARARGS != 0,
            bridge: flags & flag::BRIDGE != 0,
            synthetic: flags & flag::SYNTHETIC != 0,
            deprecated: flags & flag::DEPRECATED != 0,
            name: self.string(),
            releases: self.releases(),
            type_params: self.type_params(),
            params: self.list(|reader| Param { ty: reader.ty(), name: None }),
            returns: self.ty(),
            throws: self.list(Self::ty),
        }
    }
}
