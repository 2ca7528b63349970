//! Reading DDL: each dialect's forms, the order of patches, and what cannot be read.

use database::schema::{ChangeKind, Database, Dialect, Schema, Table};
use files::Folder;
use tempfile::TempDir;

/// A schema made of these files, which last as long as the folder.
pub fn schema_of(files: &[(&str, &[u8])], version: Option<&str>) -> (Schema, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    (Schema::new(&Folder::on_disk(folder.path()).files().unwrap(), version), folder)
}

pub fn read(dialect: Dialect, script: &str) -> Database {
    let mut database = Database::new(dialect);
    database.run("script", script);
    database
}

fn outline(table: &Table) -> String {
    let columns = table.columns.iter().map(|column| {
        format!("{} {}{}", column.name, column.sql_type, if column.nullable { "" } else { "!" })
    });
    let keys = table
        .indexes
        .iter()
        .map(ToString::to_string)
        .chain(table.foreign_keys.iter().map(ToString::to_string));
    format!("{}: {}", table.qualified_name(), columns.chain(keys).collect::<Vec<_>>().join("; "))
}

#[track_caller]
fn assert_reads(dialect: Dialect, script: &str, expected: &[&str]) {
    let database = read(dialect, script);
    assert_eq!(database.unread, []);
    assert_eq!(database.tables().map(outline).collect::<Vec<_>>(), expected);
}

#[test]
fn oracle() {
    let script = "-- create table ghost (id int);
        /* create table ghost2 (id int); */
        create table app.t (id varchar2(32 char) not null, name VARCHAR2( 128 CHAR ) default 'a;b' not null unique,
            old clob, n number(19, 0), constraint t_pk primary key (id));
        create index app.t_name on app.t (n, UPPER(name), ' ');
        create index app.gone on app.t (n);
        drop index app.gone;
        alter table app.t add (owner varchar2(32 char), fresh clob);
        alter table app.t add constraint fk foreign key (owner) references app.t;
        alter table app.t drop column old;
        alter table app.t rename column fresh to old;
        alter table app.t modify name varchar2(450 char);
        alter table app.t modify (n not null)
        /
        create sequence app.s start with 1 nocache;
        commit;";
    let expected = "app.t: id varchar2(32 char)!; name varchar2(450 char)!; n number(19,0)!; owner varchar2(32 char); \
                    old clob; unique (name); primary key (id); index (n, UPPER(name)); foreign key (owner) to t";
    assert_reads(Dialect::Oracle, script, &[expected]);
}

#[test]
fn sql_server() {
    let script = "CREATE LOGIN [app] WITH PASSWORD='x'\nGO\nUSE app\nGO
        CREATE TABLE app.T ([ID] [VARCHAR] (120) NOT NULL, [Body] nvarchar(max) null, go int not null,) ON [PRIMARY]
        GO
        ALTER TABLE app.T WITH NOCHECK ADD CONSTRAINT [PK] PRIMARY KEY CLUSTERED ([ID]) ON [PRIMARY]
        create index a on app.t (go)
        create index b on app.t (body)
        go -- next
        alter table app.t add live tinyint null default 0 with values, more int;
        alter table app.t alter column go bigint;
        EXEC sp_rename N'app.t.more', N'less', N'COLUMN';
        EXEC sp_rename N'app.t.b', N'c', N'INDEX';
        drop index c on app.t;";
    let expected = "app.t: id varchar(120)!; body nvarchar(max); go bigint; live tinyint; less int; primary key (id); index (go)";
    assert_reads(Dialect::SqlServer, script, &[expected]);
}

#[test]
fn mysql() {
    let script = "nowarning;\nUSE app;\n# it's a comment
        create table `T` (id varchar(32), value varchar(450), o varchar(32), primary key (id), key k (o)) engine=InnoDB;
        create index v on t (value(255));
        alter table app.t add index fk (o), add constraint fk foreign key (o) references app.t (id);
        alter table t drop index k, add column live bit(1) NULL default b'0', change o owner varchar(64) not null;
        USE history; create table t (id bigint);";
    let first = "app.t: id varchar(32)!; value varchar(450); owner varchar(64)!; live bit(1); primary key (id); \
                 index (value); index (owner); foreign key (owner) to t";
    assert_reads(Dialect::MySql, script, &[first, "history.t: id bigint"]);
}

#[test]
fn postgresql() {
    let script = "CREATE DATABASE \"App\";\n\\connect app app
        create table T (id int8 not null, name varchar(128), at timestamp with time zone)
        ;alter table if exists app.t add constraint uk unique (name);
        alter table if exists app.missing add x int;
        create index if not exists i on t using btree ((upper(name)) desc);
        alter table t alter column name type text, alter column id drop not null, drop constraint uk;
        alter table t rename to u;";
    let expected = "app.u: id int8; name text; at timestamp with time zone; index (UPPER(name))";
    assert_reads(Dialect::PostgreSql, script, &[expected]);
}

#[test]
fn db2_indexes_upper_case_through_a_generated_column() {
    let script = "DISCONNECT iiq; CONNECT TO iiq; create table app.t (name varchar(128), name_ci generated always as (upper(name))) IN ts;
        create index app.i on app.t (name_ci); alter table app.t alter column name set data type varchar(255);";
    assert_reads(Dialect::Db2, script, &["app.t: name varchar(255); name_ci ; index (UPPER(name))"]);
    assert!(read(Dialect::Db2, script).table(None, "T").unwrap().needs_upper("NAME"));
}

#[test]
fn what_cannot_be_read_is_reported_without_its_literals() {
    let script = "create table t (id int, 'x', b int);\r\nexec setup 'hunter2';\r\ncreate index i on t (lower(b));\r\n\
                  alter table nowhere add x int;\r\ncreate table u (id int);\r\ninsert into t values ('open";
    let database = read(Dialect::Oracle, script);
    assert_eq!(database.unread.iter().map(|unread| unread.line).collect::<Vec<_>>(), [1, 2, 3, 4, 6]);
    assert!(database.unread.iter().all(|unread| !unread.reason.contains("hunter2")));
    assert_eq!(database.tables().map(outline).collect::<Vec<_>>(), ["t: id int; b int", "u: id int"]);
    assert!(database.is_in_doubt("Nowhere") && !database.is_in_doubt("elsewhere"));
}

const CREATE: &[u8] = b"create table app.spt_rule (\n id varchar(32),\n name varchar(128));
    create table app.spt_rule_registry (name varchar(9));\n-- alter table app.spt_rule drop column name;";

#[test]
fn patches_apply_in_numeric_order_and_may_repeat_each_other() {
    let second = b"alter table app.spt_rule add live int; create index i on app.spt_rule (live);";
    let tenth = [&second[..], b"\nalter table app.spt_rule modify name varchar(255);"].concat();
    let (schema, _folder) = schema_of(
        &[
            ("create_identityiq_tables-8.4.oracle", CREATE),
            ("upgrade_identityiq_tables-8.4p10.oracle", &tenth),
            ("upgrade_identityiq_tables-8.4p2.oracle", second),
            ("upgrade_identityiq_tables-8.3p1.oracle", b"drop table app.spt_rule;"),
            ("upgrade_identityiq_tables.oracle", b"drop table app.spt_rule;"),
            ("add_identityiq_extensions.oracle", b"alter table app.spt_rule add region varchar(9);"),
        ],
        None,
    );
    assert_eq!(schema.version(), Some("8.4p10"));
    assert_eq!(schema.column_length("SPT_RULE", "name"), Some(255));
    let patches = &schema.database(Dialect::Oracle).unwrap().patches;
    assert_eq!(
        patches.iter().map(|patch| &patch.level).collect::<Vec<_>>(),
        ["8.4p2", "8.4p10", "extended attributes"]
    );
    let kinds =
        |level: usize| patches[level].changes.iter().map(|change| change.kind.clone()).collect::<Vec<_>>();
    assert_eq!(
        kinds(0),
        [ChangeKind::ColumnAdded("live".into()), ChangeKind::KeyAdded("index (live)".into())]
    );
    let (from, to) = ("varchar(128)".into(), "varchar(255)".into());
    assert_eq!(kinds(1), [ChangeKind::TypeChanged { column: "name".into(), from, to }]);
}

#[test]
fn the_installs_own_release_is_chosen_else_the_newest() {
    let files = [
        "create_identityiq_tables-8.9.mysql",
        "create_identityiq_tables-8.10.MYSQL",
        "create_identityiq_tables.mysql",
    ];
    let files = files.map(|name| (name, CREATE));
    assert_eq!(schema_of(&files, Some("8.9p2")).0.version(), Some("8.9"));
    assert_eq!(schema_of(&files, None).0.version(), Some("8.10"));
}

#[test]
fn only_a_bounded_text_column_has_a_length() {
    let script = b"create table spt_rule (id nvarchar(max), name nvarchar(200), n numeric(19,0));";
    let files: [(_, &[u8]); 2] = [
        ("create_identityiq_tables-8.4.oracle", b"\0\x01"),
        ("create_identityiq_tables-8.4.sqlserver", script),
    ];
    let (schema, _folder) = schema_of(&files, None);
    let lengths = ["name", "id", "n", "absent"].map(|column| schema.column_length("spt_rule", column));
    assert_eq!(lengths, [Some(200), None, None, None]);
    assert_eq!(schema.column_length("spt_absent", "name"), None);
}

#[test]
fn one_bad_script_costs_only_its_own_database() {
    let text = String::from_utf8_lossy(CREATE).replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (schema, _folder) = schema_of(
        &[
            ("create_identityiq_tables-8.4.sqlserver", &utf16),
            ("upgrade_identityiq_tables-8.4p1.sqlserver", b"\0\x01\0\xff"),
            ("create_identityiq_tables-8.4.oracle", b"\0\x01\0\xff"),
            ("create_identityiq_tables-8.4.mysql", b"hello"),
        ],
        None,
    );
    let [database] = schema.databases().unwrap()[..] else { panic!("only one script is sound") };
    assert_eq!((database.dialect, database.tables().count()), (Dialect::SqlServer, 2));
    assert!(database.is_in_doubt("spt_rule"));
    assert!(schema.failures().iter().all(|failure| failure.contains("create_identityiq_tables-8.4.")));
    assert_eq!(schema.failures().len(), 2);
    assert!(schema.database(Dialect::Db2).unwrap_err().contains("no script for DB2"));
    assert!(Schema::default().databases().unwrap_err().contains("--iiq"));
}
