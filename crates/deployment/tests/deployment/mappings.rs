//! Hibernate mappings, and the storage limits taken from them.

use deployment::{PropertyKind, SourceKind};

use crate::fixture::Fixture;

fn with_mappings(files: &[(&str, &str)]) -> Fixture {
    let fixture = Fixture::with(&[("iiq/WEB-INF/config/init.xml", "<sailpoint/>")]);
    for (class, text) in files {
        fixture.write(&format!("iiq/WEB-INF/classes/sailpoint/object/{class}.hbm.xml"), text);
    }
    fixture
}

const WIDGET: &str = r#"<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "x" "http://example.invalid/x.dtd" [
  <!ENTITY Base SYSTEM "classpath://sailpoint/object/Base.hbm.xml">
  <!-- <!ENTITY Base SYSTEM "Other.hbm.xml"> -->
]>
<hibernate-mapping><class name="sailpoint.object.BigWidget">&Base;
  <property name="displayName" type="string"/>
  <property name="notes" type="text" length="100"/>
  <property name="lock" type="string"><column name="iiqlock" length="64"/></property>
  <component name="size"><property name="unit" type="string" length="8"/></component>
  <bag name="parts"><key column="widget"/><one-to-many class="sailpoint.object.Part"/></bag>
  <subclass name="sailpoint.object.Gadget"><many-to-one name="owner" class="sailpoint.object.Identity"/></subclass>
</class></hibernate-mapping>"#;

#[test]
fn a_mapping_is_read_with_its_includes() {
    let base = r#"<?xml version="1.0"?><!-- &Base; --><id name="id" type="string" length="32"/>"#;
    let snapshot = with_mappings(&[("BigWidget", WIDGET), ("Base", base)]);
    let snapshot = snapshot.snapshot();
    let limit = |property| snapshot.storage_limit("BigWidget", property).map(|limit| limit.characters);
    assert_eq!(
        ["id", "displayName", "notes", "lock", "size.unit"].map(limit),
        [Some(32), Some(255), None, Some(64), Some(8)]
    );

    let gadget = snapshot.mappings().class("sailpoint.object.Gadget").unwrap();
    let property = |name| gadget.property(name).unwrap();
    assert!(gadget.complete);
    assert_eq!(gadget.table, "big_widget");
    assert_eq!(
        ["displayName", "lock"].map(|name| property(name).column.as_deref()),
        [Some("display_name"), Some("iiqlock")]
    );
    assert_eq!(property("parts").kind, PropertyKind::ToMany(Some("Part".into())));
    assert_eq!(property("owner").kind, PropertyKind::ToOne(Some("Identity".into())));
    assert!(
        snapshot.mappings().class("BigWidget").unwrap().complete
            && snapshot.mappings().class("Base").is_none()
    );
}

#[test]
fn a_mapping_with_a_part_missing_is_not_complete() {
    let fixture = with_mappings(&[
        ("BigWidget", WIDGET),
        ("LinkExtended", r#"<property name="extended1" length="450"/>"#),
    ]);
    let snapshot = fixture.snapshot();
    assert!(!snapshot.mappings().class("BigWidget").unwrap().complete);
    let link = snapshot.mappings().class("Link").unwrap();
    assert!(!link.complete && link.property("extended1").unwrap().extended);
}

#[test]
fn endless_includes_and_bad_xml_are_named() {
    let fixture =
        with_mappings(&[("BigWidget", WIDGET), ("Base", "&Base;&Base;"), ("Rule", "<hibernate-mapping>")]);
    let degradations = fixture.snapshot().degradations_of(SourceKind::StorageLimits);
    for name in ["BigWidget.hbm.xml", "Rule.hbm.xml"] {
        assert!(
            degradations.iter().any(|degradation| degradation.problem.contains(name)),
            "{degradations:?}"
        );
    }
}

#[test]
fn the_projects_extended_attributes_replace_the_installs() {
    let fixture = Fixture::with(&[
        ("project/build.xml", ""),
        ("project/config/.keep", ""),
        (
            "project/web/WEB-INF/classes/sailpoint/object/IdentityExtended.hbm.xml",
            r#"<property name="badge" type="string" length="20" access="sailpoint.persistence.ExtendedPropertyAccessor"/>"#,
        ),
    ]);
    fixture.install("iiq");
    let snapshot = fixture.snapshot();
    let identity = snapshot.mappings().class("Identity").unwrap();
    let extended: Vec<_> = identity
        .properties
        .iter()
        .filter(|property| property.extended)
        .map(|property| &property.name)
        .collect();
    assert!(identity.complete && identity.property("id").is_some());
    assert_eq!(extended, ["badge"]);
}

#[test]
fn the_ddl_gives_the_limits_that_no_mapping_does() {
    let fixture = with_mappings(&[("LinkExtended", r#"<property name="extended1" length="450"/>"#)]);
    let script = "create table iiq.spt_link (extended1 varchar(9), native_identity varchar(322), attributes longtext);";
    fixture.write("iiq/WEB-INF/database/create_identityiq_tables-8.5.mysql", script);
    let snapshot = fixture.snapshot();
    let limit = |property| snapshot.storage_limit("Link", property).map(|limit| limit.characters);
    assert_eq!(["extended1", "nativeIdentity", "attributes"].map(limit), [Some(450), Some(322), None]);
    assert!(snapshot.storage_limit("Link", "nativeIdentity").unwrap().source.ends_with("8.5.mysql"));
}
