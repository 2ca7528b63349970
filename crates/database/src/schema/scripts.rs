//! Which of an install's scripts make up its schema, and in what order.

use files::File;
use syntax::text::decode_plain;

use super::Dialect;

/// The vendor's create scripts are under 400 KB.
const MAX_SCRIPT_BYTES: u64 = 64 << 20;

const CREATE: &str = "create_identityiq_tables";
const UPGRADE: &str = "upgrade_identityiq_tables";
/// What `iiq extendedSchema` writes: the columns of a deployment's extended attributes.
const EXTENSIONS: &str = "add_identityiq_extensions";

/// One database's scripts.
#[derive(Debug)]
pub(super) struct Scripts {
    pub(super) dialect: Dialect,
    /// From the create script's name.
    pub(super) version: Option<String>,
    pub(super) create: File,
    /// Each with its level, such as `8.4p2`.
    pub(super) patches: Vec<(String, File)>,
}

/// Whether its name makes a file a candidate. The rest are drop scripts, fragments and optional features.
pub fn is_script(file: &File) -> bool {
    let name = file.name().to_lowercase();
    name.starts_with(CREATE)
        || name.starts_with(EXTENSIONS)
        || name.strip_prefix(UPGRADE).is_some_and(|rest| rest.starts_with('-'))
}

/// `version` is like `8.4` or `8.4p2`.
pub(super) fn choose(files: &[File], version: Option<&str>) -> Vec<Scripts> {
    let release = version.and_then(|version| version.split(|c: char| c != '.' && !c.is_ascii_digit()).next());
    Dialect::ALL.into_iter().filter_map(|dialect| of_dialect(files, dialect, release)).collect()
}

fn of_dialect(files: &[File], dialect: Dialect, release: Option<&str>) -> Option<Scripts> {
    let own = files.iter().filter(|file| file.has_extension(dialect.extension()));
    let stems: Vec<(String, &File)> =
        own.filter_map(|file| Some((file.name().rsplit_once('.')?.0.to_lowercase(), file))).collect();

    // An upgraded install keeps the scripts of its earlier versions.
    let creates = stems.iter().filter_map(|(stem, file)| match stem.strip_prefix(CREATE)? {
        "" => Some((None, Vec::new(), *file)),
        suffix => {
            let version = suffix.strip_prefix('-')?;
            let numbers = version.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?;
            Some((Some(version), numbers, *file))
        }
    });
    let (named, _, create) = creates
        .rev()
        .max_by_key(|(version, numbers, _)| (version.is_some() && *version == release, numbers.clone()))?;
    let version = named.or(release);

    // The upgrade script with no version in its name leads to this release from the one before.
    let mut numbered: Vec<(u32, String, &File)> = Vec::new();
    if let Some(version) = version {
        let prefix = format!("{UPGRADE}-{version}p");
        numbered.extend(stems.iter().filter_map(|(stem, file)| {
            let number = stem.strip_prefix(&prefix)?.parse().ok()?;
            Some((number, format!("{version}p{number}"), *file))
        }));
    }
    numbered.sort_by_key(|(number, ..)| *number);
    numbered.dedup_by_key(|(number, ..)| *number);
    let mut patches: Vec<_> = numbered.into_iter().map(|(_, level, file)| (level, file.clone())).collect();
    if let Some((_, file)) = stems.iter().find(|(stem, _)| stem == EXTENSIONS) {
        patches.push(("extended attributes".to_owned(), (*file).clone()));
    }
    Some(Scripts { dialect, version: version.map(str::to_owned), create: create.clone(), patches })
}

/// The error names the file.
pub(super) fn read(file: &File) -> Result<String, String> {
    let bytes = file.read_at_most(MAX_SCRIPT_BYTES).map_err(|error| error.to_string())?;
    decode_plain(bytes)
        .map(|decoded| decoded.text)
        .map_err(|error| format!("cannot read {}: {error}", file.name()))
}
