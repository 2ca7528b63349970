//! The database schema, read from the install's own DDL. Each database's scripts are parsed on first use.

mod database;
mod ddl;
mod dialect;
pub mod diff;
mod scripts;
mod table;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use files::{DiskMemo, File, Memo};

use scripts::Scripts;

pub use database::{Database, Patch, Unread};
pub use dialect::{Dialect, UnknownDialect};
pub use diff::{Change, ChangeKind};
pub use scripts::is_script;
pub use table::{Column, ForeignKey, Index, IndexKey, IndexKind, Table};

/// Why there is no schema, and what supplies one.
pub const NO_SCRIPTS: &str = "no create_identityiq_tables script was found; pass --iiq (or set IIQ_HOME) to an \
                              install that has WEB-INF/database";

/// The schema of one install on every database that it has scripts for.
#[derive(Debug, Default)]
pub struct Schema {
    sources: Vec<(Scripts, OnceLock<Result<Database, String>>)>,
    /// For the tables that [`Self::column_length`] has been asked about.
    lengths: Memo<String, Option<Arc<Lengths>>>,
    cache_folder: Option<PathBuf>,
}

/// By column, in lower case.
type Lengths = BTreeMap<String, u32>;

impl Schema {
    /// Picks the scripts from `files` by name, and reads none. Of two with one name the earlier wins, and
    /// `version` chooses among several releases.
    pub fn new(files: &[File], version: Option<&str>) -> Self {
        let sources = scripts::choose(files, version).into_iter().map(|scripts| (scripts, OnceLock::new()));
        Self { sources: sources.collect(), ..Self::default() }
    }

    /// Where the lengths of columns are kept between runs.
    pub fn with_cache_folder(self, cache_folder: Option<PathBuf>) -> Self {
        Self { cache_folder, ..self }
    }

    /// The databases that have a create script.
    pub fn dialects(&self) -> impl Iterator<Item = Dialect> {
        self.sources.iter().map(|(scripts, _)| scripts.dialect)
    }

    /// The create scripts' files.
    pub fn create_scripts(&self) -> impl Iterator<Item = &File> {
        self.sources.iter().map(|(scripts, _)| &scripts.create)
    }

    /// The release and its last patch that has a script, such as `7.3p3`.
    pub fn version(&self) -> Option<&str> {
        let (scripts, _) = self.sources.first()?;
        let release = scripts.version.as_deref()?;
        let mut levels = scripts.patches.iter().map(|(level, _)| level.as_str());
        levels.rfind(|level| level.starts_with(release)).or(Some(release))
    }

    /// The error says why this database's schema is not known.
    pub fn database(&self, dialect: Dialect) -> Result<&Database, String> {
        let Some((scripts, loaded)) = self.sources.iter().find(|(scripts, _)| scripts.dialect == dialect)
        else {
            let others: Vec<Dialect> = self.dialects().collect();
            return Err(match others.as_slice() {
                [] => NO_SCRIPTS.to_owned(),
                others => {
                    format!("this install has no script for {dialect}, only for {}", Dialect::list(others))
                }
            });
        };
        loaded.get_or_init(|| load(scripts)).as_ref().map_err(String::clone)
    }

    /// Every database whose create script could be read. The error says why there is none.
    pub fn databases(&self) -> Result<Vec<&Database>, String> {
        self.warm();
        let databases: Vec<&Database> =
            self.dialects().filter_map(|dialect| self.database(dialect).ok()).collect();
        if databases.is_empty() {
            return Err(self.failures().into_iter().next().unwrap_or_else(|| NO_SCRIPTS.to_owned()));
        }
        Ok(databases)
    }

    /// Reads every database's scripts now.
    pub fn warm(&self) {
        if self.sources.iter().any(|(_, loaded)| loaded.get().is_none()) {
            files::parallel::map(&self.sources, |(scripts, loaded)| loaded.get_or_init(|| load(scripts)));
        }
    }

    /// Why each create script that could not be used was not.
    pub fn failures(&self) -> Vec<String> {
        self.dialects().filter_map(|dialect| self.database(dialect).err()).collect()
    }

    /// The most characters that a column holds; `None` when that is unknown or unbounded. Parses only the
    /// statements about this table, in one database's scripts: all are generated from the same lengths.
    pub fn column_length(&self, table: &str, column: &str) -> Option<u32> {
        let name = table.to_ascii_lowercase();
        let load =
            || self.sources.iter().find_map(|(scripts, _)| self.lengths_in(scripts, &name)).map(Arc::new);
        self.lengths.get_or(name.clone(), load)?.get(&column.to_ascii_lowercase()).copied()
    }

    /// None when the scripts make no such table, or cannot be read.
    fn lengths_in(&self, scripts: &Scripts, table: &str) -> Option<Lengths> {
        let files: Vec<_> =
            [&scripts.create].into_iter().chain(scripts.patches.iter().map(|(_, file)| file)).collect();
        DiskMemo::of_files(self.cache_folder.as_deref(), &files).get_or(
            &format!("lengths in {table}"),
            || {
                let mut database = Database::new(scripts.dialect);
                for file in &files {
                    let Ok(text) = scripts::read(file) else { return (None, false) };
                    ddl::run_about(&mut database, table, text);
                }
                let length = |column: &Column| Some((column.name.to_ascii_lowercase(), column.length()?));
                let lengths =
                    database.table(None, table).map(|it| it.columns.iter().filter_map(length).collect());
                // Callers choose the names, so only those of real tables get a file.
                let is_real = lengths.is_some();
                (lengths, is_real)
            },
        )
    }
}

fn load(scripts: &Scripts) -> Result<Database, String> {
    let mut database = Database::new(scripts.dialect);
    database.run(scripts.create.name(), &scripts::read(&scripts.create)?);
    if database.tables.is_empty() {
        return Err(format!("{} creates no table", scripts.create.name()));
    }
    for (level, file) in &scripts.patches {
        match scripts::read(file) {
            Ok(text) => database.patch(level, file.name(), &text),
            Err(reason) => {
                database.unread.push(Unread { script: file.name().to_owned(), line: 1, reason, text: None })
            }
        }
    }
    Ok(database)
}
