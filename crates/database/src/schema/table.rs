//! A table as one database's scripts leave it. Every name is in lower case.

use std::fmt;

use smol_str::SmolStr;

/// Tables to which a deployment can add columns of its own, though they may have no numbered ones.
const EXTENSIBLE_TABLES: &[&str] = &[
    "spt_alert",
    "spt_application",
    "spt_bundle",
    "spt_certification_item",
    "spt_identity",
    "spt_link",
    "spt_managed_attribute",
    "spt_server",
    "spt_target",
];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    /// Empty when the script never names one.
    pub schema: SmolStr,
    pub name: SmolStr,
    pub columns: Vec<Column>,
    /// With the primary key and unique constraints, since each has an index behind it.
    pub indexes: Vec<Index>,
    pub foreign_keys: Vec<ForeignKey>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Column {
    pub name: SmolStr,
    /// As the script writes it, such as `varchar2(128 char)`. Empty for a generated column with none.
    pub sql_type: SmolStr,
    pub nullable: bool,
    /// DB2 indexes `upper(x)` through a generated column, which holds `x` here.
    pub upper_of: Option<SmolStr>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum IndexKind {
    PrimaryKey,
    Unique,
    Plain,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Index {
    /// `None` when the database makes the name up.
    pub name: Option<SmolStr>,
    pub kind: IndexKind,
    pub keys: Vec<IndexKey>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct IndexKey {
    pub column: SmolStr,
    pub upper: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ForeignKey {
    pub name: Option<SmolStr>,
    pub columns: Vec<SmolStr>,
    pub table: SmolStr,
}

impl Table {
    /// The name matches in any letter case.
    pub fn column(&self, name: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.name.eq_ignore_ascii_case(name))
    }

    pub fn primary_key(&self) -> Option<&Index> {
        self.indexes.iter().find(|index| index.kind == IndexKind::PrimaryKey)
    }

    /// Whether an index holds `UPPER(column)`.
    pub fn has_upper_index(&self, column: &str) -> bool {
        self.indexes
            .iter()
            .flat_map(|index| &index.keys)
            .any(|key| key.upper && key.column.eq_ignore_ascii_case(column))
    }

    /// Whether an index starts with the bare column.
    pub fn has_plain_index(&self, column: &str) -> bool {
        let mut first_keys = self.indexes.iter().filter_map(|index| index.keys.first());
        first_keys.any(|key| !key.upper && key.column.eq_ignore_ascii_case(column))
    }

    /// Whether a comparison can use an index on the column only when it goes through `UPPER()`.
    pub fn needs_upper(&self, column: &str) -> bool {
        self.has_upper_index(column) && !self.has_plain_index(column)
    }

    /// Whether extended attributes can give it columns that the vendor's scripts lack.
    pub fn is_extensible(&self) -> bool {
        EXTENSIBLE_TABLES.contains(&self.name.as_str()) || self.column("extended1").is_some()
    }

    pub fn qualified_name(&self) -> String {
        if self.schema.is_empty() { self.name.to_string() } else { format!("{}.{}", self.schema, self.name) }
    }
}

impl Column {
    /// The length of a character type; `None` for any other, and for `nvarchar(max)`.
    pub fn length(&self) -> Option<u32> {
        let (base, arguments) = self.sql_type.split_once('(')?;
        let digits = arguments.split(|c: char| !c.is_ascii_digit()).next()?;
        base.contains("char").then(|| digits.parse().ok())?
    }
}

impl fmt::Display for Index {
    /// Without the name, which differs between databases and versions.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            IndexKind::PrimaryKey => "primary key (",
            IndexKind::Unique => "unique (",
            IndexKind::Plain => "index (",
        })?;
        for (position, key) in self.keys.iter().enumerate() {
            let separator = if position == 0 { "" } else { ", " };
            if key.upper {
                write!(f, "{separator}UPPER({})", key.column)?
            } else {
                write!(f, "{separator}{}", key.column)?
            }
        }
        f.write_str(")")
    }
}

impl fmt::Display for ForeignKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "foreign key ({}) to {}", self.columns.join(", "), self.table)
    }
}
