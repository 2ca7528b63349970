//! Prints the schema that we derive from a folder of DDL, one fact a line, for `tools/oracles/postgres`.
//!
//! Usage: `schema_catalog DATABASE_FOLDER DIALECT`. Fails if any statement could not be read.

use std::error::Error;

use database::schema::Schema;
use files::Folder;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, dialect] = arguments.as_slice() else {
        return Err("usage: schema_catalog DATABASE_FOLDER DIALECT".into());
    };
    let schema = Schema::new(&Folder::on_disk(folder).files()?, None);
    let database = schema.database(dialect.parse()?)?;
    for table in database.tables() {
        let name = table.qualified_name();
        println!("table|{name}");
        for (position, column) in table.columns.iter().enumerate() {
            println!(
                "column|{name}|{}|{}|{}|{}",
                position + 1,
                column.name,
                column.sql_type,
                column.nullable
            );
        }
        for index in &table.indexes {
            println!("index|{name}|{}|{index}", index.name.as_deref().unwrap_or_default());
        }
        for key in &table.foreign_keys {
            println!("key|{name}|{key}");
        }
    }
    for unread in &database.unread {
        eprintln!("{}:{}: {}", unread.script, unread.line, unread.reason);
    }
    if database.unread.is_empty() { Ok(()) } else { Err("some statements were not read".into()) }
}
