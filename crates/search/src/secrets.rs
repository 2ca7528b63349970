//! Which files are never returned. Every source of text asks here, by path and by content.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex_automata::meta::Regex;

/// Version control holds remotes' credentials and old copies of everything.
const FOLDERS: &[&str] = &[".git", ".hg", ".svn", ".ssh", ".gnupg", ".aws", ".azure", ".kube"];

/// Where an SSB build writes files with their tokens filled in.
const BUILD_OUTPUT: &[[&str; 2]] = &[["build", "extract"], ["build", "deploy"]];

/// Matched at the start of a name, which covers backups such as `.netrc.old`.
const NAMES: &[&str] = &[
    ".envrc",
    ".git-credentials",
    ".htpasswd",
    ".mcp.json",
    ".netrc",
    ".npmrc",
    ".pgpass",
    ".pypirc",
    "_netrc",
    "claude_desktop_config.json",
    "credentials.json",
    "id_dsa",
    "id_ecdsa",
    "id_ed25519",
    "id_rsa",
    "iiq.cfg",
    "iiq.dat",
    "mcp.json",
    "secrets.json",
    "secrets.y",
];

const EXTENSIONS: &[&str] =
    &["env", "jceks", "jks", "kdbx", "key", "keystore", "keytab", "p12", "p8", "pem", "pfx", "ppk"];

/// Source files, whose names often repeat a dotted package or object name: `Rule.Key.xml`.
const CODE_EXTENSIONS: &[&str] = &["bsh", "go", "html", "java", "js", "md", "py", "ts", "xhtml", "xml"];

/// `dev.target.properties`, `iiq.properties` and `build.properties` all hold passwords.
const PROPERTIES_WORDS: &[&str] = &["build", "iiq", "target"];
const PROPERTIES_FRAGMENTS: &[&str] = &["credential", "password", "secret", "token"];

/// Whether a `/`-separated path names a secrets file or lies in a folder of them.
pub(crate) fn is_secret_path(path: &str) -> bool {
    // A proxy in front of GitLab may decode the path once more than we encode it.
    let path = percent_decode_str(path).decode_utf8_lossy().to_lowercase();
    let parts: Vec<&str> = path.split(['/', '\\']).map(|part| part.trim_end_matches([' ', '.'])).collect();
    parts.iter().any(|part| FOLDERS.contains(part))
        || parts.windows(2).any(|pair| BUILD_OUTPUT.iter().any(|output| output == pair))
        || parts.last().is_some_and(|name| is_secret_name(name))
}

fn is_secret_name(name: &str) -> bool {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric());
    if name.contains(".properties")
        && (words(name).any(|word| PROPERTIES_WORDS.contains(&word))
            || PROPERTIES_FRAGMENTS.iter().any(|fragment| name.contains(fragment)))
    {
        return true;
    }
    let mut extensions = name.split('.').skip(1).filter_map(|extension| words(extension).next());
    let is_code = name.rsplit('.').next().is_some_and(|last| CODE_EXTENSIONS.contains(&last));
    NAMES.iter().any(|secret| name.starts_with(secret))
        || name.starts_with(".env.")
        || (!is_code && extensions.any(|extension| EXTENSIONS.contains(&extension)))
}

/// Whether text holds a private key, whatever its file is called. The opening line alone is not one:
/// code that parses keys mentions it.
pub(crate) fn holds_private_key(text: &str) -> bool {
    static KEY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(concat!(
            r"PRIVATE KEY(?: BLOCK)?-----",
            r#"(?:[ \t\r\n"'+]|\\[nr]|&#x?[0-9AaDd]+;|[A-Za-z-]+: [ -~]*\n)*[A-Za-z0-9+/]{40}"#,
            r"|PuTTY-User-Key-File-[0-9]: ",
        ))
        .expect("the pattern is valid")
    });
    (text.contains("PRIVATE KEY") || text.contains("PuTTY-User")) && KEY.is_match(text)
}

/// The same question for a few lines out of a file, which may come from the middle of a key.
pub(crate) fn may_be_part_of_key(fragment: &str) -> bool {
    let is_key_line = |line: &str| {
        matches!(line.len(), 64 | 70 | 76)
            && line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
    };
    holds_private_key(fragment) || fragment.lines().any(|line| is_key_line(line.trim()))
}
