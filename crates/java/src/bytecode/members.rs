//! Fields, methods and constructors of a class file.

use noak::AccessFlags;
use noak::reader::attributes::{Code, ConstantValue, Exceptions, LocalVariableTable, MethodParameters};
use noak::reader::cpool::{ConstantPool, Index, Item, Utf8};

use super::{Attributes, Common, Malformed, Parsed, class_name, refine, signature, text};
use crate::{Class, Constant, Field, Method, Modifiers, Param, Primitive, Type};

pub(super) fn field<'i>(
    pool: &ConstantPool<'i>,
    raw: &noak::reader::Field<'i>,
    class: &Class,
) -> Parsed<Field> {
    let (flags, attributes) = (raw.access_flags(), raw.attributes());
    let common = Common::read(pool, &attributes)?;
    let mut ty =
        signature::field(&text(pool.retrieve(raw.descriptor())?), &[]).ok_or(Malformed::Descriptor)?;
    if let Some(generic) = common.signature.and_then(|text| signature::field(&text, &class.type_params)) {
        refine(&mut ty, generic);
    }
    Ok(Field {
        name: text(pool.retrieve(raw.name())?).into(),
        modifiers: Modifiers::from_access_flags(flags.bits()),
        enum_constant: flags.contains(AccessFlags::ENUM),
        constant: constant(pool, &attributes, &ty)?,
        synthetic: common.synthetic || flags.contains(AccessFlags::SYNTHETIC),
        deprecated: common.deprecated,
        releases: None,
        ty,
    })
}

fn constant<'i>(pool: &ConstantPool<'i>, attributes: &Attributes<'i>, ty: &Type) -> Parsed<Option<Constant>> {
    let Some(attribute) = attributes.find_attribute::<ConstantValue>(pool)? else { return Ok(None) };
    Ok(Some(match (pool.get(attribute.value())?, ty) {
        (Item::Integer(item), Type::Primitive(Primitive::Boolean)) => Constant::Boolean(item.value != 0),
        (Item::Integer(item), Type::Primitive(Primitive::Char)) => Constant::Char(item.value as u16),
        (Item::Integer(item), _) => Constant::Integer(item.value.into()),
        (Item::Long(item), _) => Constant::Integer(item.value),
        (Item::Float(item), _) => Constant::Float(item.value),
        (Item::Double(item), _) => Constant::Double(item.value),
        (Item::String(item), _) => Constant::String(text(pool.retrieve(item.string)?).into()),
        _ => return Ok(None),
    }))
}

/// None for the static initialiser.
pub(super) fn method<'i>(
    pool: &ConstantPool<'i>,
    raw: &noak::reader::Method<'i>,
    class: &Class,
) -> Parsed<Option<Method>> {
    let name = text(pool.retrieve(raw.name())?);
    if name == "<clinit>" {
        return Ok(None);
    }
    let (flags, attributes) = (raw.access_flags(), raw.attributes());
    let common = Common::read(pool, &attributes)?;
    let plain =
        signature::method(&text(pool.retrieve(raw.descriptor())?), &[]).ok_or(Malformed::Descriptor)?;
    let constructor = name == "<init>";
    let mut method = Method {
        name: if constructor { class.simple_name().into() } else { name.into() },
        constructor,
        modifiers: Modifiers::from_access_flags(flags.bits()),
        varargs: flags.contains(AccessFlags::VARARGS) && matches!(plain.params.last(), Some(Type::Array(_))),
        params: plain.params.into_iter().map(|ty| Param { ty, name: None }).collect(),
        returns: plain.returns,
        bridge: flags.contains(AccessFlags::BRIDGE),
        synthetic: common.synthetic || flags.contains(AccessFlags::SYNTHETIC),
        deprecated: common.deprecated,
        ..Method::default()
    };
    for thrown in attributes.find_attribute::<Exceptions>(pool)?.iter().flat_map(Exceptions::exceptions) {
        method.throws.push(Type::class(class_name(pool, thrown?)?));
    }
    if let Some(generic) = common.signature.and_then(|text| signature::method(&text, &class.type_params)) {
        apply_generics(&mut method, generic);
    }
    if method.modifiers.is_api() && !method.params.is_empty() {
        // The JVM ignores broken debugging data, so it must not cost the class.
        let _ = name_params(pool, &attributes, &mut method);
    }
    Ok(Some(method))
}

fn apply_generics(method: &mut Method, generic: signature::MethodSignature) {
    method.type_params = generic.type_params;
    refine(&mut method.returns, generic.returns);
    // A constructor's signature leaves out the leading parameters that the compiler adds.
    for (param, generic) in method.params.iter_mut().rev().zip(generic.params.into_iter().rev()) {
        refine(&mut param.ty, generic);
    }
    for (plain, generic) in method.throws.iter_mut().zip(generic.throws) {
        refine(plain, generic);
    }
}

/// From `javac -parameters`, else from `javac -g`.
fn name_params<'i>(pool: &ConstantPool<'i>, attributes: &Attributes<'i>, method: &mut Method) -> Parsed<()> {
    if let Some(declared) = attributes.find_attribute::<MethodParameters>(pool)? {
        for (param, declared) in method.params.iter_mut().zip(declared.parameters()) {
            param.name =
                declared?.name().map(|name| pool.retrieve(name)).transpose()?.map(|name| text(name).into());
        }
        return Ok(());
    }
    let Some(code) = attributes.find_attribute::<Code>(pool)? else { return Ok(()) };
    let Some(table) = code.attributes().find_attribute::<LocalVariableTable>(pool)? else { return Ok(()) };
    let mut slot = usize::from(!method.modifiers.is_static());
    for param in &mut method.params {
        let mut locals = table.locals().into_iter().flatten();
        if let Some(local) =
            locals.find(|local| usize::from(local.index()) == slot && local.range().start.as_u32() == 0)
        {
            param.name = Some(text(pool.retrieve(Index::<Utf8<'i>>::new(local.name().as_u16())?)?).into());
        }
        slot += if matches!(param.ty, Type::Primitive(Primitive::Long | Primitive::Double)) { 2 } else { 1 };
    }
    Ok(())
}
