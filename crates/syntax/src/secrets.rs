//! What a secret looks like, by its name or by its value.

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
const VERBS: [&str; 15] = [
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
    let has =
        |hint: &&str| text.as_bytes().windows(hint.len()).any(|it| it.eq_ignore_ascii_case(hint.as_bytes()));
    HINTS.iter().any(has)
}

/// Whether text is a secret wherever it stands: a URL with a password, an HTTP credential, a private key.
pub fn is_secret_value(text: &str) -> bool {
    if text.len() < 12 || text.contains("%%") {
        return false;
    }
    let is_encoded = |it: &str| {
        it.len() >= 12 && !it.contains(' ') && it.contains(|c: char| c.is_ascii_digit() || c == '=')
    };
    let has_user_info = text.split_once("://").and_then(|(_, rest)| rest.split('/').next()?.rsplit_once('@'));
    let parameters = text.split(['?', '&', ';']).skip(1).filter_map(|pair| pair.split_once('='));
    ["Basic ", "Bearer "].iter().any(|scheme| text.strip_prefix(scheme).is_some_and(is_encoded))
        || has_user_info.and_then(|(user, _)| user.split_once(':')).is_some_and(|(_, it)| could_be_secret(it))
        || parameters.into_iter().any(|(key, value)| is_secret_name(key) && could_be_secret(value))
        || text.contains("PRIVATE KEY-----") && text.len() > 100
}

/// Rules out what stands in for a secret: nothing, a token, a mask, a sentence, IdentityIQ's own ciphertext.
pub fn could_be_secret(value: &str) -> bool {
    let is_encrypted =
        value.split_once(':').is_some_and(|(key, rest)| key.parse::<u8>().is_ok() && rest.len() >= 20);
    value.len() >= 4
        && !value.contains(char::is_whitespace)
        && !value.contains("%%")
        && !value.starts_with(['$', '<', '{', '[', '/'])
        && !value.contains("://")
        && !["ref:", "script:", "rule:", "call:"].iter().any(|prefix| value.starts_with(prefix))
        && !value.chars().all(|c| "*xX#.".contains(c))
        && !["true", "false", "null", "none"].iter().any(|word| value.eq_ignore_ascii_case(word))
        && !is_encrypted
}
