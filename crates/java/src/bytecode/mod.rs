//! Reads one class file into the model. Method bodies are skipped, but for their parameter names.

mod members;
mod signature;
#[cfg(test)]
mod signature_tests;

use std::borrow::Cow;

use noak::error::DecodeError;
use noak::reader::attributes::{InnerClasses, Signature};
use noak::reader::cpool::{self, ConstantPool, Index};
use noak::reader::{Attribute, DecodeMany};
use noak::{AccessFlags, MStr};
use smol_str::SmolStr;

pub(crate) use signature::binary_name;

use crate::{Class, ClassKind, Modifiers, Origin, Type};

/// The largest real class files are under 2 MiB.
pub(crate) const MAX_CLASS_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Malformed {
    #[error("it is not a valid class file ({0})")]
    Structure(#[from] DecodeError),
    #[error("it is not a valid class file (a member has a malformed descriptor)")]
    Descriptor,
}

type Parsed<T> = std::result::Result<T, Malformed>;
type Attributes<'i> = DecodeMany<'i, Attribute<'i>, u16>;

pub(crate) fn parse(bytes: &[u8], origin: Origin) -> Parsed<Class> {
    let file = noak::reader::Class::new(bytes)?;
    let (pool, flags) = (file.pool(), file.access_flags());
    let superclass = file.super_class().map(|index| class_name(pool, index)).transpose()?;
    let common = Common::read(pool, &file.attributes())?;
    let mut class = Class {
        name: class_name(pool, file.this_class())?,
        kind: kind_of(flags, superclass.as_deref()),
        modifiers: Modifiers::from_access_flags(flags.bits()),
        superclass: superclass.map(Type::class),
        deprecated: common.deprecated,
        origin,
        ..Class::default()
    };
    for interface in file.interfaces() {
        class.interfaces.push(Type::class(class_name(pool, interface?)?));
    }
    if let Some(generic) = common.signature.as_deref().and_then(signature::class) {
        class.type_params = generic.type_params;
        for (plain, generic) in
            class.superclass.iter_mut().chain(&mut class.interfaces).zip(generic.supertypes)
        {
            refine(plain, generic);
        }
    }
    if class.is_interface() {
        class.superclass = None;
    }
    read_nesting(pool, &file.attributes(), &mut class)?;
    for field in file.fields() {
        class.fields.push(members::field(pool, &field?, &class)?);
    }
    for method in file.methods() {
        match members::method(pool, &method?, &class)? {
            Some(constructor) if constructor.constructor => class.constructors.push(constructor),
            method => class.methods.extend(method),
        }
    }
    Ok(class)
}

fn kind_of(flags: AccessFlags, superclass: Option<&str>) -> ClassKind {
    match superclass {
        _ if flags.contains(AccessFlags::ANNOTATION) => ClassKind::Annotation,
        _ if flags.contains(AccessFlags::INTERFACE) => ClassKind::Interface,
        Some("java.lang.Enum") => ClassKind::Enum,
        Some("java.lang.Record") => ClassKind::Record,
        _ => ClassKind::Class,
    }
}

/// Only this attribute says that a nested class is static, private or protected.
fn read_nesting<'i>(pool: &ConstantPool<'i>, attributes: &Attributes<'i>, class: &mut Class) -> Parsed<()> {
    for entry in attributes.find_attribute::<InnerClasses>(pool)?.iter().flat_map(InnerClasses::classes) {
        let entry = entry?;
        let name = class_name(pool, entry.inner_class())?;
        if name == class.name {
            class.modifiers = Modifiers::from_access_flags(entry.inner_access_flags().bits());
        } else if let (Some(outer), Some(_)) = (entry.outer_class(), entry.inner_name())
            && class_name(pool, outer)? == class.name
        {
            class.nested.push(name);
        }
    }
    Ok(())
}

/// The attributes that classes, fields and methods share.
#[derive(Default)]
struct Common<'i> {
    signature: Option<Cow<'i, str>>,
    deprecated: bool,
    synthetic: bool,
}

impl<'i> Common<'i> {
    fn read(pool: &ConstantPool<'i>, attributes: &Attributes<'i>) -> Parsed<Self> {
        let mut common = Self::default();
        for attribute in attributes {
            let attribute = attribute?;
            match pool.retrieve(attribute.name())?.as_bytes() {
                b"Signature" => {
                    let content = Signature::try_from(attribute.read_content(pool)?)?;
                    common.signature = Some(text(pool.retrieve(content.signature())?));
                }
                b"Deprecated" => common.deprecated = true,
                b"Synthetic" => common.synthetic = true,
                _ => {}
            }
        }
        Ok(common)
    }
}

/// Puts the generic form in place of a plain type if the two agree. The JVM links by the plain form and
/// never checks the other, which shading tools and obfuscators leave stale.
fn refine(plain: &mut Type, generic: Type) {
    match (plain, generic) {
        (Type::Array(plain), Type::Array(generic)) => refine(plain, *generic),
        (Type::Class { name, args }, Type::Class { name: same, args: generic }) if *name == same => {
            *args = generic
        }
        (plain, Type::Variable { name, .. }) => {
            if let Type::Class { name: erasure, .. } = plain {
                *plain = Type::Variable { name, erasure: erasure.clone() };
            }
        }
        _ => {}
    }
}

fn class_name<'i>(pool: &ConstantPool<'i>, index: Index<cpool::Class<'i>>) -> Parsed<SmolStr> {
    Ok(binary_name(&text(pool.retrieve(index)?.name)))
}

fn text(modified_utf8: &MStr) -> Cow<'_, str> {
    modified_utf8.to_str().map_or_else(|| modified_utf8.chars_lossy().collect(), Cow::Borrowed)
}
