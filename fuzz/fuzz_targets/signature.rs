//! A generic signature from a class file, read as a class's, a method's and a field's.
#![no_main]

// The parser is private to its crate, so it is compiled in here, beside the names that it imports.
use java::{Bound, OBJECT, Primitive, Type, TypeParam};
#[path = "../../crates/java/src/bytecode/signature.rs"]
mod signature;

use std::hint::black_box;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let class = signature::class(text);
    let (in_scope, supertypes) = class.map(|it| (it.type_params, it.supertypes)).unwrap_or_default();
    let method = signature::method(text, &in_scope);
    black_box((supertypes, method.map(|it| (it.type_params, it.params, it.returns, it.throws))));
    if signature::field(text, &in_scope).is_some() {
        assert!(signature::method(&format!("({text})V"), &[]).is_some_and(|it| it.params.len() == 1));
    }
});
