//! What a value's own text says of whether it is a secret.

use super::MASK;
use super::names::is_secret_name;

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

/// Whether a value is no secret even under a secret's name: a switch, a placeholder, a part of a header.
pub(super) fn is_plain(value: &str) -> bool {
    const WORDS: &str = "true false null none bearer basic authorization %s";
    const WRAPPERS: [(&str, &str); 7] =
        [("${", "}"), ("#{", "}"), ("@{", "}"), ("$(", ")"), ("{{", "}}"), ("<%", "%>"), ("%%", "%%")];
    let is_scheme = value.strip_suffix(' ').is_some_and(|it| it.chars().all(char::is_alphabetic));
    let value = value.trim();
    let is_wrapped = |(open, close): &(&str, &str)| {
        value.strip_prefix(open).and_then(|it| it.strip_suffix(close)).is_some_and(|it| !it.contains(":-"))
    };
    let is_variable = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_uppercase())
            && name.chars().all(|c| c.is_ascii_uppercase() || c == '_')
            || name.chars().all(|c| c.is_alphabetic() || "_.".contains(c)) && is_secret_name(name)
    };
    let is_quiet_reference =
        |name: &str| name.starts_with(char::is_lowercase) && name.chars().all(|c| c.is_ascii_alphabetic());
    let is_joined = |rest: &str| rest.trim_start().starts_with('+') && value.ends_with(['"', ';']);
    value == MASK
        || is_scheme
        || value.len() < 4 && !value.contains(char::is_alphanumeric)
        || value.chars().all(|c| c == '*')
        || WORDS.split(' ').any(|word| value.eq_ignore_ascii_case(word))
        || WRAPPERS.iter().any(is_wrapped)
        || value.strip_prefix('$').is_some_and(is_variable)
        || value.strip_prefix("$!").is_some_and(is_quiet_reference)
        || ["ref:", "rule:", "call:"].iter().any(|prefix| value.starts_with(prefix))
        // The gap between two strings, in `"password='" + password + "'"`.
        || ["\"", "&quot;"].iter().any(|quote| value.strip_prefix(quote).is_some_and(is_joined))
}

/// One word that mixes letters with digits or signs, and is not the name of a standard or a place.
pub(super) fn looks_made_up(value: &str) -> bool {
    const STANDARDS: [&str; 11] =
        ["sha", "utf", "iso", "base64", "oauth", "aes", "pkcs", "pbkdf", "x509", "tls", "log4j"];
    let is_standard = |name: &&str| {
        value.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name))
            && (name.contains(char::is_numeric) || !value[name.len()..].starts_with(char::is_lowercase))
    };
    let is_address = value.split_once('@').is_some_and(|(_, host)| host.contains('.'));
    value.len() >= 6
        && value.contains(char::is_alphabetic)
        && (value.contains(|c: char| c.is_ascii_digit() || "@#".contains(c))
            || value.contains('!') && value.contains(char::is_uppercase))
        && !value.contains(|c: char| c.is_whitespace() || "()<>{}\"".contains(c))
        && !value.contains("://")
        && !value.contains("%%")
        && !value.starts_with(['/', '@', '&', '!'])
        && !is_address
        && !STANDARDS.iter().any(is_standard)
}
