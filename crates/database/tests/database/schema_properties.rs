//! Seeded properties of the DDL reader, on schemas made at random and written in each dialect.

use database::schema::{Column, Dialect, ForeignKey, Index, IndexKey, IndexKind, Table, diff};
use fastrand::Rng;

use crate::schema::{read, schema_of};

const SEEDS: u64 = 150;
/// Names that are also keywords somewhere, as many of IdentityIQ's are.
const NAMES: [&str; 8] = ["id", "name", "value", "type", "action", "go", "level", "source"];
const TYPES: [&str; 5] = ["varchar(32)", "varchar2(128 char)", "numeric(19,0)", "nvarchar(max)", "clob"];

fn random_table(rng: &mut Rng, number: usize) -> Table {
    let mut names = NAMES;
    rng.shuffle(&mut names);
    let names = &names[..rng.usize(1..=NAMES.len())];
    let mut table = Table {
        schema: "app".into(),
        name: format!("spt_t{}", "_x".repeat(number)).into(),
        ..Table::default()
    };
    for (position, &name) in names.iter().enumerate() {
        let sql_type = rng.choice(TYPES).unwrap().into();
        table.columns.push(Column { name: name.into(), sql_type, nullable: rng.bool(), upper_of: None });
        if rng.bool() {
            let keys = names[position..]
                .iter()
                .take(3)
                .map(|&column| IndexKey { column: column.into(), upper: rng.bool() })
                .collect();
            let kind = if rng.bool() { IndexKind::Unique } else { IndexKind::Plain };
            table.indexes.push(Index { name: Some(format!("i{number}_{name}").into()), kind, keys });
        } else if rng.bool() {
            let key_name = Some(format!("fk{number}_{name}").into());
            table.foreign_keys.push(ForeignKey {
                name: key_name,
                columns: vec![name.into()],
                table: "spt_t".into(),
            });
        }
    }
    table
}

fn random_tables(rng: &mut Rng) -> Vec<Table> {
    (0..rng.usize(1..5)).map(|number| random_table(rng, number)).collect()
}

/// Some columns come with the table and the rest by `alter table`.
fn statements(rng: &mut Rng, table: &Table, dialect: Dialect) -> Vec<String> {
    let quoted = |name: &str| match dialect {
        Dialect::SqlServer => format!("[{name}]"),
        Dialect::MySql => format!("`{name}`"),
        _ => format!("\"{name}\""),
    };
    let mut columns: Vec<String> = Vec::new();
    for column in &table.columns {
        let name = if rng.bool() { quoted(&column.name) } else { column.name.to_string() };
        let default = rng.choice(["", " default 'it''s;--'", " default (0)"]).unwrap();
        let null = if column.nullable { rng.choice(["", " null"]).unwrap() } else { " not null" };
        columns.push(format!("{name} {}{default}{null}", column.sql_type));
    }
    let name = table.qualified_name();
    let later = columns.split_off(rng.usize(1..=columns.len()));
    let tail = rng.choice(["", " engine=InnoDB", " in app_ts"]).unwrap();
    let mut statements = vec![format!("create table {name} ({}){tail}", columns.join(", "))];
    statements.extend(later.iter().map(|column| format!("alter table {name} add {column}")));
    for index in &table.indexes {
        let description = index.to_string();
        let (kind, keys) = description.split_once(' ').unwrap();
        let kind = kind.replace("unique", "unique index");
        statements.push(format!("create {kind} {} on {name} {keys}", index.name.as_ref().unwrap()));
    }
    for key in &table.foreign_keys {
        let (constraint, column) = (key.name.as_ref().unwrap(), &key.columns[0]);
        statements.push(format!(
            "alter table {name} add constraint {constraint} foreign key ({column}) references app.spt_t"
        ));
    }
    statements
}

/// Varies the letter case, the line ends, the comments and the terminators.
fn script(rng: &mut Rng, tables: &[Table], dialect: Dialect) -> String {
    let mut text = String::new();
    for table in tables {
        for statement in statements(rng, table, dialect) {
            let gap =
                rng.choice([", ", ",\n\t", ", -- it's é; create table no (x int)\n", ",/* ; ) */"]).unwrap();
            let statement = statement.replace(", ", gap);
            text += &if rng.bool() { statement.to_uppercase() } else { statement };
            text += rng.choice([";\n", "\n;\n", ";\nGO\n", "\n/\n"]).unwrap();
        }
    }
    text.replace('\n', rng.choice(["\n", "\r\n", "\r"]).unwrap())
}

fn for_each_case(mut check: impl FnMut(&mut Rng, Dialect, &[Table], &str)) {
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let dialect = Dialect::ALL[seed as usize % Dialect::ALL.len()];
        let tables = random_tables(&mut rng);
        let text = script(&mut rng, &tables, dialect);
        check(&mut rng, dialect, &tables, &text);
    }
}

#[test]
fn a_schema_survives_being_written_and_read() {
    for_each_case(|_, dialect, tables, text| {
        let database = read(dialect, text);
        assert_eq!(database.unread, [], "{text}");
        assert_eq!(database.tables().cloned().collect::<Vec<_>>(), tables, "{text}");
    });
}

#[test]
fn running_the_changes_again_changes_nothing() {
    for_each_case(|_, dialect, _, text| {
        let twice = read(dialect, &format!("{text}{text}"));
        assert_eq!(diff::between(&read(dialect, text), &twice), [], "{text}");
    });
}

#[test]
fn the_quick_length_lookup_agrees_with_the_full_reading() {
    for_each_case(|_, dialect, tables, text| {
        let name = format!("create_identityiq_tables-8.5.{}", dialect.extension());
        let (schema, _folder) = schema_of(&[(&name, text.as_bytes())], None);
        for table in tables {
            for column in &table.columns {
                assert_eq!(schema.column_length(&table.name, &column.name), column.length(), "{text}");
            }
        }
    });
}

#[test]
fn damage_never_panics_and_never_disturbs_what_came_before() {
    for_each_case(|rng, dialect, _, text| {
        for _ in 0..20 {
            let mut damaged: Vec<char> = text.chars().collect();
            for _ in 0..rng.usize(1..4) {
                let position = rng.usize(..damaged.len());
                damaged[position] =
                    rng.choice(['(', ')', '\'', '"', '[', ';', ',', '.', '\\', '$', '\0', 'é', ' ']).unwrap();
            }
            damaged.truncate(rng.usize(damaged.len() / 2..=damaged.len()));
            let database =
                read(dialect, &format!("create table first (id int);\n{}", String::from_iter(damaged)));
            assert_eq!(database.table(None, "first").unwrap().columns.len(), 1);
            assert!(database.unread.iter().all(|unread| unread.line > 1));
        }
    });
}

#[test]
fn nesting_costs_no_stack() {
    let (open, close) = ("(".repeat(100_000), ")".repeat(100_000));
    let script = format!("create table t (id int default {open}0{close}); create table u {open};");
    let database = read(Dialect::Oracle, &script);
    assert_eq!((database.tables().count(), database.unread.len()), (1, 1));
}
