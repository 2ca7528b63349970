//! Seeded property tests of the signature parser.

use fastrand::Rng;

use super::signature;
use crate::{Bound, Primitive, Type, TypeParam};

/// A type and its signature, with `T extends Number` in scope.
fn random_type(rng: &mut Rng, depth: usize, may_be_primitive: bool) -> (Type, String) {
    match rng.usize(if may_be_primitive { 0 } else { 1 }..if depth == 0 { 3 } else { 6 }) {
        0 => {
            let index = rng.usize(..8);
            (Type::Primitive(Primitive::ALL[index]), ["Z", "B", "C", "S", "I", "J", "F", "D"][index].into())
        }
        1 => (Type::Variable { name: "T".into(), erasure: "java.lang.Number".into() }, "TT;".into()),
        2 => (Type::class("größe.Map$Entry"), "Lgröße/Map$Entry;".into()),
        3 => {
            let (element, text) = random_type(rng, depth - 1, true);
            (Type::array_of(element), format!("[{text}"))
        }
        shape => {
            let (args, text): (_, String) =
                (0..rng.usize(1..4)).map(|_| random_argument(rng, depth - 1)).unzip();
            let (name, head) =
                if shape == 4 { ("a.List", "a/List") } else { ("a.Outer$Inner", "a/Outer<TT;>.Inner") };
            (Type::Class { name: name.into(), args }, format!("L{head}<{text}>;"))
        }
    }
}

fn random_argument(rng: &mut Rng, depth: usize) -> (Type, String) {
    let (ty, text) = random_type(rng, depth, false);
    match rng.usize(..5) {
        0 => (Type::Wildcard(Bound::Any), "*".into()),
        1 => (Type::Wildcard(Bound::Extends(Box::new(ty))), format!("+{text}")),
        2 => (Type::Wildcard(Bound::Super(Box::new(ty))), format!("-{text}")),
        _ => (ty, text),
    }
}

fn random_method(rng: &mut Rng) -> (Vec<Type>, Type, String) {
    let (params, param_text): (_, String) = (0..rng.usize(..4)).map(|_| random_type(rng, 3, true)).unzip();
    let (returns, return_text) = random_type(rng, 3, true);
    (params, returns, format!("<T:Ljava/lang/Number;>({param_text}){return_text}"))
}

#[test]
fn reads_back_any_method() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let (params, returns, text) = random_method(&mut rng);
        let parsed = signature::method(&text, &[]).unwrap_or_else(|| panic!("refused {text}"));
        assert_eq!((parsed.params, parsed.returns), (params, returns), "{text}");
    }
}

#[test]
fn refuses_every_truncation() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let (.., text) = random_method(&mut rng);
        for (end, _) in text.char_indices() {
            assert!(signature::method(&text[..end], &[]).is_none(), "accepted {}", &text[..end]);
        }
    }
}

#[test]
fn survives_any_changed_character() {
    let mut rng = Rng::with_seed(3);
    let alphabet: Vec<_> = "LT[;<>.:*+-()^VIé".chars().collect();
    let accepted = (0..5000).filter(|_| {
        let mut text: Vec<_> = random_method(&mut rng).2.chars().collect();
        let at = rng.usize(..text.len());
        text[at] = alphabet[rng.usize(..alphabet.len())];
        signature::method(&String::from_iter(text), &[]).is_some()
    });
    assert!((1..5000).contains(&accepted.count()));
}

#[test]
fn a_bound_may_name_a_later_variable_or_itself() {
    let erasure = |text| signature::method(text, &[]).unwrap().returns.erasure().to_string();
    assert_eq!(erasure("<A:TB;B::Ljava/util/List<TA;>;>()TA;"), "java.util.List");
    assert_eq!(erasure("<A:TB;B:TA;>()TA;"), "java.lang.Object");
}

#[test]
fn a_method_variable_hides_the_class_variable() {
    let class = [TypeParam { name: "T".into(), bounds: vec![Type::class("a.Outer")] }];
    assert_eq!(signature::method("()TT;", &class).unwrap().returns.class_name(), Some("a.Outer"));
    assert_eq!(signature::method("<T:La/Own;>()TT;", &class).unwrap().returns.class_name(), Some("a.Own"));
}

#[test]
fn refuses_nesting_thousands_deep() {
    assert!(signature::field(&format!("{}I", "[".repeat(255)), &[]).is_some());
    assert!(signature::field(&format!("{}I", "[".repeat(60_000)), &[]).is_none());
    assert!(signature::field(&"La<".repeat(20_000), &[]).is_none());
}
