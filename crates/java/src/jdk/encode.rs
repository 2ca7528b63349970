//! Writes the embedded table; the mirror of `decode`.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::flag;
use crate::index::Summary;
use crate::{Bound, Class, Constant, Field, Method, Modifiers, Releases, Type, TypeParam};

/// `classes` must be sorted by package, then by name.
pub(super) fn table(classes: &[Class]) -> Vec<u8> {
    let mut writer = Writer::default();
    let (mut package_rows, mut class_rows) = (Vec::new(), Vec::new());
    // Package names come first, so that start-up touches few pages.
    let mut first = 0;
    for package in classes.chunk_by(|left, right| left.package() == right.package()) {
        package_rows.extend([writer.intern(package[0].package()), first, package.len()]);
        first += package.len();
    }
    let names: Vec<_> = classes.iter().map(|class| writer.intern(&class.name)).collect();
    for (class, name) in classes.iter().zip(names) {
        class_rows.extend([name, writer.bodies.len(), usize::from(class.releases == Some(Releases::ALL))]);
        writer.class(class);
    }
    let sections = [
        words(&writer.string_ends),
        writer.strings.into_bytes(),
        words(&package_rows),
        words(&class_rows),
        writer.bodies,
        Summary::lines_of(classes).into_bytes(),
    ];
    sections.into_iter().flat_map(|section| [words(&[section.len()]), section]).flatten().collect()
}

fn words(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|value| (*value as u32).to_le_bytes()).collect()
}

#[derive(Default)]
struct Writer {
    indices: FxHashMap<SmolStr, usize>,
    strings: String,
    string_ends: Vec<usize>,
    bodies: Vec<u8>,
}

impl Writer {
    fn intern(&mut self, text: &str) -> usize {
        *self.indices.entry(text.into()).or_insert_with(|| {
            self.strings.push_str(text);
            self.string_ends.push(self.strings.len());
            self.string_ends.len() - 1
        })
    }

    fn number(&mut self, value: impl Into<u64>) -> &mut Self {
        let mut value = value.into();
        while value >= 0x80 {
            self.bodies.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.bodies.push(value as u8);
        self
    }

    fn string(&mut self, text: &str) -> &mut Self {
        let index = self.intern(text);
        self.number(index as u64)
    }

    fn list<T>(
        &mut self,
        items: &[T],
        write: impl for<'w> Fn(&'w mut Self, &T) -> &'w mut Self,
    ) -> &mut Self {
        items.iter().fold(self.number(items.len() as u64), write)
    }

    fn flags(&mut self, modifiers: Modifiers, flags: &[(u64, bool)]) -> &mut Self {
        let set = flags.iter().filter(|(_, set)| *set);
        self.number(set.fold(u64::from(modifiers.bits()), |all, (flag, _)| all | flag))
    }

    fn releases(&mut self, releases: Option<Releases>) -> &mut Self {
        let releases = releases.unwrap_or(Releases::ALL);
        self.number(releases.first).number(releases.last)
    }

    fn type_params(&mut self, params: &[TypeParam]) -> &mut Self {
        self.list(params, |writer, param| writer.string(&param.name).list(&param.bounds, Self::ty))
    }

    fn ty(&mut self, ty: &Type) -> &mut Self {
        match ty {
            Type::Void => self.number(b'V'),
            Type::Primitive(primitive) => self.number(*primitive as u8),
            Type::Class { name, args } if args.is_empty() => self.number(b'L').string(name),
            Type::Class { name, args } => self.number(b'<').string(name).list(args, Self::ty),
            Type::Array(element) => self.number(b'[').ty(element),
            Type::Variable { name, erasure } => self.number(b'T').string(name).string(erasure),
            Type::Wildcard(Bound::Any) => self.number(b'*'),
            Type::Wildcard(Bound::Extends(bound)) => self.number(b'+').ty(bound),
            Type::Wildcard(Bound::Super(bound)) => self.number(b'-').ty(bound),
        }
    }

    fn constant(&mut self, constant: Option<&Constant>) -> &mut Self {
        match constant {
            None => self.number(0u8),
            Some(Constant::Boolean(value)) => self.number(b'Z').number(*value),
            Some(Constant::Char(value)) => self.number(b'C').number(*value),
            Some(Constant::Integer(value)) => self.number(b'J').number(value.cast_unsigned()),
            Some(Constant::Float(value)) => self.number(b'F').number(value.to_bits()),
            Some(Constant::Double(value)) => self.number(b'D').number(value.to_bits()),
            Some(Constant::String(value)) => self.number(b's').string(value),
        }
    }

    fn field(&mut self, field: &Field) -> &mut Self {
        let flags = [
            (flag::ENUM_CONSTANT, field.enum_constant),
            (flag::SYNTHETIC, field.synthetic),
            (flag::DEPRECATED, field.deprecated),
        ];
        self.flags(field.modifiers, &flags)
            .string(&field.name)
            .releases(field.releases)
            .ty(&field.ty)
            .constant(field.constant.as_ref())
    }

    fn method(&mut self, method: &Method) -> &mut Self {
        let flags = [
            (flag::VARARGS, method.varargs),
            (flag::BRIDGE, method.bridge),
            (flag::SYNTHETIC, method.synthetic),
            (flag::DEPRECATED, method.deprecated),
        ];
        self.flags(method.modifiers, &flags)
            .string(&method.name)
            .releases(method.releases)
            .type_params(&method.type_params)
            .list(&method.params, |writer, param| writer.ty(&param.ty))
            .ty(&method.returns)
            .list(&method.throws, Self::ty)
    }

    fn class(&mut self, class: &Class) {
        self.flags(class.modifiers, &[(flag::DEPRECATED, class.deprecated)])
            .number(class.kind as u8)
            .releases(class.releases)
            .type_params(&class.type_params)
            .list(class.superclass.as_slice(), Self::ty)
            .list(&class.interfaces, Self::ty)
            .list(&class.nested, |writer, name| writer.string(name))
            .list(&class.fields, Self::field)
            .list(&class.constructors, Self::method)
            .list(&class.methods, Self::method);
    }
}
