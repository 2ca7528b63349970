//! The five databases that IdentityIQ ships scripts for.

use std::fmt;
use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dialect {
    Oracle,
    SqlServer,
    MySql,
    PostgreSql,
    Db2,
}

#[derive(Debug, thiserror::Error)]
#[error("not a known database; use oracle, sqlserver, mysql, postgresql or db2")]
pub struct UnknownDialect;

impl Dialect {
    pub const ALL: [Self; 5] = [Self::Oracle, Self::SqlServer, Self::MySql, Self::PostgreSql, Self::Db2];

    /// The extension of its scripts, which is also its name in arguments and results.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Oracle => "oracle",
            Self::SqlServer => "sqlserver",
            Self::MySql => "mysql",
            Self::PostgreSql => "postgresql",
            Self::Db2 => "db2",
        }
    }

    /// Names in a sentence: "Oracle, MySQL and DB2".
    pub fn list(dialects: &[Self]) -> String {
        let names: Vec<String> = dialects.iter().map(Self::to_string).collect();
        match names.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Oracle => "Oracle",
            Self::SqlServer => "SQL Server",
            Self::MySql => "MySQL",
            Self::PostgreSql => "PostgreSQL",
            Self::Db2 => "DB2",
        })
    }
}

impl FromStr for Dialect {
    type Err = UnknownDialect;

    fn from_str(name: &str) -> Result<Self, UnknownDialect> {
        match name.to_lowercase().replace([' ', '-', '_'], "").as_str() {
            "mssql" | "tsql" => Ok(Self::SqlServer),
            "postgres" => Ok(Self::PostgreSql),
            name => Self::ALL.into_iter().find(|dialect| dialect.extension() == name).ok_or(UnknownDialect),
        }
    }
}
