//! The wrong names that people and models write.

use fastrand::Rng;

use crate::sites::Kind;

/// A slip of the fingers, or as often a plausible invention.
pub fn misspell(name: &str, kind: Kind, random: &mut Rng) -> String {
    loop {
        let wrong = if random.bool() { slip(name, random) } else { invent(name, kind, random) };
        // The database finds an object whatever the letter case of its name.
        let is_the_same = kind == Kind::StringReference && wrong.eq_ignore_ascii_case(name);
        if wrong != name && !is_the_same {
            return wrong;
        }
    }
}

/// The first letter stays, so that the result is still a name.
fn slip(name: &str, random: &mut Rng) -> String {
    let mut letters: Vec<char> = name.chars().collect();
    let at = random.usize(1..letters.len());
    match random.u8(..4) {
        0 if at > 1 => letters.swap(at - 1, at),
        1 => drop(letters.remove(at)),
        2 => letters.insert(at, letters[at]),
        _ if letters[at].is_ascii_uppercase() => letters[at].make_ascii_lowercase(),
        _ => letters[at].make_ascii_uppercase(),
    }
    letters.into_iter().collect()
}

fn invent(name: &str, kind: Kind, random: &mut Rng) -> String {
    let endings: &[&str] = match kind {
        Kind::Method => &["ByName", "Value", "All", "s", "AsString"],
        Kind::Class => &["Helper", "Utils", "Service", "Impl", "s"],
        Kind::Variable | Kind::TemplateName => &["Obj", "List", "Name", "2", "s"],
        Kind::Attribute | Kind::DefinedAttribute | Kind::Key | Kind::Value => &["Name", "Ref", "Value", "s"],
        Kind::FilterProperty | Kind::ReportColumn | Kind::JavaReportColumn => &["Name", "Ref", "Value", "s"],
        Kind::TemplateMember => &["Name", "Ref", "Value", "s"],
        Kind::Step => &[" Step", " Request", "2"],
        Kind::Reference | Kind::StringReference => &[" Rule", " v2", "-New"],
        Kind::Token => &["_NAME", "_VALUE", "S"],
    };
    match name.strip_prefix("get").filter(|_| kind == Kind::Method && random.bool()) {
        Some(rest) => format!("{}{rest}", ["fetch", "find", "load", "read"][random.usize(..4)]),
        None => format!("{name}{}", endings[random.usize(..endings.len())]),
    }
}
