//! The names under which secrets are kept.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

/// Matched at the end of a name, so that `dbPassword` counts and `passwordPolicy` does not.
const ENDINGS: [&str; 19] = [
    "password",
    "passwd",
    "passphrase",
    "pwd",
    "secret",
    "apikey",
    "secretkey",
    "privatekey",
    "accesskey",
    "accesstoken",
    "authtoken",
    "apitoken",
    "bearertoken",
    "refreshtoken",
    "credential",
    "credentials",
    "authorization",
    "dbpass",
    "userpass",
];

/// A name with one of these words asks or tells something about a secret.
const VERBS: [&str; 16] = [
    "workflow",
    "is",
    "has",
    "should",
    "must",
    "change",
    "reset",
    "force",
    "require",
    "expire",
    "scramble",
    "encrypted",
    "hashed",
    "att",
    "arg",
    "op",
];

/// The words of `clientSecret`, `CLIENT_SECRET` or `client.secret`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut after_lower = false;
    for c in name.chars() {
        if !c.is_alphabetic() || c.is_uppercase() && after_lower {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| c.is_alphabetic()) {
            word.extend(c.to_lowercase());
        }
        after_lower = c.is_lowercase();
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Whether a variable, accessor or map key of this name holds a secret.
pub fn is_secret_name(name: &str) -> bool {
    // Most names are told apart by their last letter, without allocating.
    let last = name.chars().rfind(|c| c.is_alphabetic()).map(|c| c.to_ascii_lowercase());
    if !last.is_some_and(|last| "detynls".contains(last)) || name.contains(' ') || !mentions_secret(name) {
        return false;
    }
    let words = words(name);
    let joined = words.concat();
    let is_whole = matches!(joined.trim_start_matches("get").trim_start_matches("set"), "pass" | "token");
    (is_whole || ENDINGS.iter().any(|ending| joined.ends_with(ending)))
        && !words.iter().any(|word| VERBS.contains(&word.as_str()))
}

/// A looser test, for when hiding too much costs nothing.
pub fn mentions_secret(text: &str) -> bool {
    const HINTS: [&str; 10] =
        ["pass", "pwd", "secret", "token", "credential", "auth", "apikey", "_key", "ekey", "skey"];
    static FINDER: LazyLock<AhoCorasick> = LazyLock::new(|| {
        AhoCorasick::builder().ascii_case_insensitive(true).build(HINTS).expect("the hints are few and short")
    });
    FINDER.is_match(text)
}

/// How much a name says of the value that goes with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// `dbPassword`: any value is one, unless it is plainly none.
    Holds,
    /// `passwordForProd`: only a value that looks made up is one.
    Mentions,
}

const NOUNS: &str = "password passwords passwd passphrase passcode pwd pass secret secrets token credential \
                     credentials creds authorization";
const KINDS_OF_KEY: &str = "api secret private access encryption signing client license shared master \
                            account subscription ssh aes auth app consumer";
/// After the noun, these still name the secret itself.
const FORMS: &str = "value val str string text plain clear enc encrypted hash new old";
/// At the end of a name, these make it a fact about a secret.
const FACTS: &str = "type types url uri endpoint name names policy attribute attr field rule method class id \
                     length size path file header scope algorithm template workflow format pattern regex";
/// With one of these, a name stands for a caption, a question or another name.
const ABOUT: &str = "is has should must workflow att attr arg op label title help msg message prompt err error \
                     ui button";

/// Wider than [`is_secret_name`], since a value that is hidden in vain costs less than a wrong finding.
pub(super) fn naming(name: &str) -> Option<Naming> {
    let words = words(name);
    let is_in = |list: &str, word: &str| list.contains(word) && list.split(' ').any(|it| it == word);
    let is_noun = |at: usize| match words[at].strip_suffix("key") {
        Some("") => at > 0 && is_in(KINDS_OF_KEY, &words[at - 1]),
        Some(kind) => is_in(KINDS_OF_KEY, kind),
        None if matches!(&*words[at], "bypass" | "compass") => false,
        None => words[at] == "pw" || NOUNS.split(' ').any(|noun| words[at].ends_with(noun)),
    };
    let noun = (0..words.len()).rfind(|&at| is_noun(at));
    if words.last().is_some_and(|last| is_in(FACTS, last)) {
        return None;
    }
    let Some(noun) = noun else {
        return words.iter().any(|word| word == "auth").then_some(Naming::Mentions);
    };
    let holds = words[noun + 1..].iter().all(|word| is_in(FORMS, word))
        && !words.iter().any(|word| is_in(ABOUT, word));
    Some(if holds { Naming::Holds } else { Naming::Mentions })
}
