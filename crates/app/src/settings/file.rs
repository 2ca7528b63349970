//! Reads `iiq-ground.toml`. Every complaint carries the line that caused it.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use files::File;
use syntax::text::LineIndex;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::save::decode_text;

pub(crate) const FILE_NAME: &str = "iiq-ground.toml";

const MAX_FILE_BYTES: u64 = 16 << 20;

const KEYS: &[(&str, Kind)] = &[
    ("iiq", Kind::Path),
    ("compare_iiq", Kind::Paths),
    ("dtd", Kind::Path),
    ("classpath", Kind::Paths),
    ("javadoc", Kind::Paths),
    ("export", Kind::Paths),
    ("notes", Kind::Path),
    ("target", Kind::Text),
    ("search_dir", Kind::Paths),
    ("products", Kind::Products),
    ("java_release", Kind::JavaRelease),
    ("reviews", Kind::Path),
    ("baseline", Kind::Path),
    ("deny", Kind::Texts),
];

/// The keys of a `[products.<name>]` table.
const PRODUCT_KEYS: &[(&str, Kind)] =
    &[("scope", Kind::Texts), ("search_dir", Kind::Paths), ("patterns", Kind::Path)];

/// A product's name becomes part of tool names, which clients limit.
const MAX_PRODUCT_NAME: usize = 24;

const BACKSLASH_ADVICE: &str = "Between double quotes a backslash starts an escape, so write a Windows path \
    in single quotes, as in 'C:\\tomcat\\webapps\\identityiq', or with forward slashes";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Path,
    Paths,
    Text,
    Texts,
    JavaRelease,
    Products,
}

impl Kind {
    fn expectation(self) -> &'static str {
        match self {
            Self::Path => "one path in quotes",
            Self::Paths => "a path in quotes, or a list of them",
            Self::Text => "a name in quotes",
            Self::Texts => "a name in quotes, or a list of them",
            Self::Products => "a table for each product, such as [products.isc]",
            Self::JavaRelease => "a whole number from 8 up, such as 11",
        }
    }

    fn read(self, value: &DeValue) -> Option<String> {
        match self {
            Self::JavaRelease => {
                let release: u8 = value.as_integer()?.as_str().parse().ok()?;
                (release >= 8).then(|| release.to_string())
            }
            _ => value.as_str().filter(|text| !text.is_empty()).map(str::to_owned),
        }
    }
}

pub(super) fn find_upward(start: &Path) -> Option<PathBuf> {
    // `..` must be resolved first, or the walk would visit folders that are not above the start.
    let start = dunce::canonicalize(start).ok()?;
    start.ancestors().map(|folder| folder.join(FILE_NAME)).find(|file| file.is_file())
}

pub(super) struct SettingsFile {
    pub(super) path: PathBuf,
    entries: Vec<Entry>,
}

/// One value; a list has an entry for each item.
struct Entry {
    /// Dotted within a table, as in `products.isc.scope`.
    key: String,
    value: String,
    origin: String,
}

impl SettingsFile {
    /// `is_named` says that the user chose the file. One that was only found may have come with a checkout.
    pub(super) fn read(path: &Path, is_named: bool) -> Result<Self> {
        let unreadable = || format!("cannot read the settings in {}", path.display());
        let path = files::as_on_disk(&path::absolute(path).with_context(unreadable)?);
        let bytes = File::on_disk(&path).read_at_most(MAX_FILE_BYTES).map_err(|error| anyhow!(error.cause));
        let text = bytes.and_then(|bytes| decode_text(&bytes)).with_context(unreadable)?;
        let entries = parse(&path, &text.map(|file| file.text).unwrap_or_default())?;
        // Merely asking whether such a path exists makes Windows sign in to its host as the user.
        if let Some(entry) = entries.iter().find(|entry| !is_named && is_network_path(&entry.value)) {
            bail!(
                "{} names a network path; if you trust the file, name it with --config or IIQ_GROUND_CONFIG",
                entry.origin
            );
        }
        Ok(Self { path, entries })
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Each path, relative to this file, with the place that names it.
    pub(super) fn paths(&self, key: &str) -> Vec<(PathBuf, String)> {
        self.texts(key).into_iter().map(|(path, origin)| (self.locate(&path), origin)).collect()
    }

    pub(super) fn text(&self, key: &str) -> Option<(String, String)> {
        self.texts(key).pop()
    }

    /// Each value, with the place that names it.
    pub(super) fn texts(&self, key: &str) -> Vec<(String, String)> {
        let entries = self.entries.iter().filter(|entry| entry.key == key);
        entries.map(|entry| (entry.value.clone(), entry.origin.clone())).collect()
    }

    pub(super) fn java_release(&self) -> Option<u8> {
        self.text("java_release")?.0.parse().ok()
    }

    /// A file written on Windows is also read by the team's Linux CI, so both separators work everywhere.
    fn locate(&self, path: &str) -> PathBuf {
        let path = path.replace(['/', '\\'], path::MAIN_SEPARATOR_STR);
        match (Path::new(&path).strip_prefix("~"), std::env::home_dir()) {
            (Ok(below_home), Some(home)) => home.join(below_home),
            _ => self.folder().join(&path),
        }
    }
}

/// `\\host\share` in any of Windows's spellings, among them `//host`, `\\?\UNC\host` and `\??\UNC\host`.
fn is_network_path(path: &str) -> bool {
    let path = path.replace('\\', "/");
    path.starts_with("//") || path.starts_with("/??/")
}

fn parse(path: &Path, text: &str) -> Result<Vec<Entry>> {
    let lines = LineIndex::new(text);
    let line_at = |offset: usize| lines.position(offset as u32).line;
    let place = |offset: usize| format!("{}:{}", path.display(), line_at(offset));
    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = lines.line_span(line_at(offset)).map_or("", |span| &text[span.range()]);
        let advice = if line.contains('\\') { format!(". {BACKSLASH_ADVICE}") } else { String::new() };
        anyhow!("{}: {}{advice}", place(offset), error.message())
    })?;

    read_table(table.get_ref(), KEYS, "", &place)
}

fn read_table(
    table: &DeTable,
    keys: &[(&str, Kind)],
    prefix: &str,
    place: &dyn Fn(usize) -> String,
) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (name, value) in table {
        let Some(&(key, kind)) = keys.iter().find(|(key, _)| key == name.get_ref()) else {
            bail!("{}: {}", place(name.span().start), unknown_key(name.get_ref(), keys));
        };
        let key = format!("{prefix}{key}");
        if kind == Kind::Products {
            entries.extend(read_products(value, place)?);
            continue;
        }
        let items = match value.get_ref() {
            DeValue::Array(items) if matches!(kind, Kind::Paths | Kind::Texts) => items.iter().collect(),
            _ => vec![value],
        };
        for item in items {
            let origin = format!("{}: `{key}`", place(item.span().start));
            let value = kind
                .read(item.get_ref())
                .with_context(|| format!("{origin} must be {}", kind.expectation()))?;
            // "C:\tomcat\new" is valid TOML, with a tab and a line break in it.
            if value.contains(char::is_control) {
                bail!("{origin} holds a control character. {BACKSLASH_ADVICE}");
            }
            entries.push(Entry { key: key.clone(), value, origin });
        }
    }
    Ok(entries)
}

/// Each product's name is an entry of `products`, followed by the entries of its table.
fn read_products(products: &Spanned<DeValue>, place: &dyn Fn(usize) -> String) -> Result<Vec<Entry>> {
    let misshapen =
        |offset| anyhow!("{}: `products` must be {}", place(offset), Kind::Products.expectation());
    let mut entries = Vec::new();
    for (name, table) in products.get_ref().as_table().ok_or_else(|| misshapen(products.span().start))? {
        let (origin, name) = (place(name.span().start), name.get_ref().as_ref());
        let is_plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        if !is_plain || !(1..=MAX_PRODUCT_NAME).contains(&name.len()) || name == super::search::IIQ {
            bail!(
                "{origin}: a product's name is up to {MAX_PRODUCT_NAME} of a-z, 0-9 and _, and is not `iiq`"
            );
        }
        let table = table.get_ref().as_table().ok_or_else(|| misshapen(table.span().start))?;
        entries.push(Entry { key: "products".into(), value: name.to_owned(), origin });
        entries.extend(read_table(table, PRODUCT_KEYS, &format!("products.{name}."), place)?);
    }
    Ok(entries)
}

fn unknown_key(name: &str, keys: &[(&str, Kind)]) -> String {
    let keys = || keys.iter().map(|&(key, _)| key);
    match syntax::suggest::nearest(name, keys(), 1).first() {
        Some(nearest) => format!("unknown key `{name}`; did you mean `{nearest}`?"),
        None => format!("unknown key `{name}`; the keys are {}", keys().collect::<Vec<_>>().join(", ")),
    }
}
