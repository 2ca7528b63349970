//! Installs in each of their forms, whole and damaged.

use std::fs;

use deployment::{PinState, Snapshot, SourceKind, Sources, discover_install};
use serde_json::json;

use crate::fixture::{Fixture, demo_entries, demo_install, entries, on_install, resolve, zip};

const MAIN_JAR: &str = "iiq/WEB-INF/lib/identityiq.jar";

fn degraded(snapshot: &Snapshot) -> Vec<SourceKind> {
    snapshot.degradations().iter().map(|degradation| degradation.source).collect()
}

fn incompleteness(snapshot: &Snapshot) -> String {
    snapshot.classpath_completeness().unwrap_err().to_string()
}

#[test]
fn every_form_of_an_install_grounds_alike() {
    let fixture = Fixture::new();
    let is_beside_war = |name: &str| name.starts_with("doc/") || name.contains("database/");
    let mut distribution = demo_entries(is_beside_war);
    distribution.iter_mut().for_each(|(name, _)| *name = name.replace("WEB-INF/", ""));
    distribution.push(("identityiq.war".into(), zip(&demo_entries(|name| !is_beside_war(name)))));
    distribution.iter().for_each(|(name, bytes)| drop(fixture.write(&format!("unzipped/{name}"), bytes)));
    let wrapped =
        distribution.iter().map(|(name, bytes)| (format!("release/{name}"), bytes.clone())).collect();
    let forms = [
        demo_install(),
        demo_install().join("WEB-INF"),
        fixture.write("whole.war", zip(&demo_entries(|_| true))),
        fixture.write("identityiq-8.5.zip", zip(&distribution)),
        fixture.write("wrapped.zip", zip(&wrapped)),
        fixture.path("unzipped"),
        fixture.path("unzipped/identityiq.war"),
    ];
    for form in forms {
        let snapshot = on_install(form.clone());
        let (install, stamp) = (snapshot.install().unwrap(), snapshot.stamp());
        assert_eq!(degraded(&snapshot), [SourceKind::Export], "{form:?}");
        assert_eq!((stamp.markers_ok, stamp.pins_ok), (true, Some(true)), "{:#?}", snapshot.pins());
        assert_eq!(install.version().unwrap().to_string(), "8.5p1");
        assert_eq!(snapshot.java_release(), Some(11));
        assert!(install.ddl_files().iter().any(|file| file.name() == "create_identityiq_tables-8.5.mysql"));
        assert_eq!(resolve(&snapshot, "Identity", "spadmin"), "Stock");
        assert!(snapshot.objects().install_registry().unwrap().text().unwrap().ends_with("</RuleRegistry>"));
        assert_eq!(snapshot.storage_limit("Rule", "name").unwrap().characters, 128);
    }
}

#[test]
fn with_nothing_each_absent_source_is_named() {
    let snapshot = Snapshot::new(Sources::default());
    assert_eq!(
        degraded(&snapshot),
        [SourceKind::Install, SourceKind::Classpath, SourceKind::Dtd, SourceKind::Export]
    );
    assert!(snapshot.degradations_of(SourceKind::Dtd)[0].to_string().contains("iiq-ground dtd"));
    assert_eq!(
        json!(snapshot.stamp()),
        json!({"iiq_version": null, "jar": null, "dtd": null, "export": null, "markers_ok": false, "pins_ok": null})
    );
    assert_eq!(json!(snapshot.status())["registry"], json!(["bundled"]));
}

#[test]
fn a_named_path_must_be_what_the_setting_takes() {
    let fixture = Fixture::with(&[("web/WEB-INF/lib/other.jar", ""), ("notes.war", "text")]);
    let problem = |sources: Sources| sources.validate().unwrap_err().to_string();
    let install = |path| problem(Sources { iiq: Some(fixture.path(path)), ..Sources::default() });
    assert!(
        install("nowhere").starts_with("--iiq: ") && install("nowhere").ends_with("nowhere does not exist")
    );
    assert!(install("web").contains("is not an IdentityIQ install"));
    assert!(install("notes.war").contains("is not an IdentityIQ install"));
    assert!(
        problem(Sources { dtd: Some(fixture.path("web")), ..Sources::default() })
            .contains("not a regular file")
    );
    assert!(
        problem(Sources { export: vec![fixture.path("gone")], ..Sources::default() }).starts_with("--export")
    );
}

#[test]
fn a_corrupt_jar_makes_the_classpath_incomplete_and_spoils_nothing_else() {
    let fixture = Fixture::new();
    fixture.install("iiq");
    fixture.write("iiq/WEB-INF/lib-connectors/deep/broken.JAR", "not a zip");
    let snapshot = fixture.snapshot();
    assert!(incompleteness(&snapshot).contains("broken.JAR"));
    assert!(snapshot.degradations_of(SourceKind::Classpath)[0].problem.contains("broken.JAR"));
    assert!(snapshot.stamp().markers_ok);
}

#[test]
fn the_main_jar_counts_only_inside_an_install() {
    let fixture = Fixture::new();
    fixture.install("iiq");
    fs::rename(fixture.path(MAIN_JAR), fixture.path("identityiq.jar")).unwrap();
    for iiq in [None, Some(fixture.path("iiq"))] {
        let snapshot = Snapshot::new(Sources {
            iiq,
            classpath: vec![fixture.path("identityiq.jar")],
            ..Sources::default()
        });
        assert!(snapshot.classpath_completeness().is_err());
        assert!(!snapshot.stamp().markers_ok);
        assert!(snapshot.status().attestation.markers.iter().all(|marker| marker.source.is_some()));
        assert_eq!(snapshot.storage_limit("Rule", "name").unwrap().characters, 128);
    }
}

#[test]
fn javadoc_alone_can_hold_a_pin_and_never_break_one() {
    let fixture = Fixture::new();
    for (name, bytes) in demo_entries(|name| !name.ends_with(".jar") && !name.ends_with("/Filter.html")) {
        fixture.write(&format!("iiq/{name}"), bytes);
    }
    let snapshot = fixture.snapshot();
    let state = |name| snapshot.pins().iter().find(|pin| pin.name == name).unwrap().state;
    assert_eq!((state("context-lookups"), state("filter-builders")), (PinState::Holds, PinState::Unknown));
    assert_eq!(snapshot.stamp().pins_ok, None);
    assert!(incompleteness(&snapshot).contains("sailpoint.api.SailPointContext"));
}

#[test]
fn a_dtd_without_what_the_analysis_needs_breaks_a_pin() {
    let fixture = Fixture::with(&[
        ("other.dtd", "<!ELEMENT sailpoint ANY><!ELEMENT Rule EMPTY>"),
        ("bad.dtd", "<!ELEMENT ("),
    ]);
    let with = |name| Snapshot::new(Sources { dtd: Some(fixture.path(name)), ..Sources::default() });
    assert_eq!(with("other.dtd").stamp().pins_ok, Some(false));
    assert!(with("bad.dtd").dtd().is_none());
    assert!(with("bad.dtd").degradations_of(SourceKind::Dtd)[0].problem.contains("bad.dtd"));
}

#[test]
fn file_names_give_the_version_and_choose_the_dtd() {
    let fixture = Fixture::with(&[
        ("iiq/WEB-INF/config/init.xml", "<sailpoint/>"),
        ("iiq/WEB-INF/classes/identityiq-8.3.bom", ""),
        ("iiq/WEB-INF/config/patch/identityiq-8.3p10-objects.xml", "<sailpoint/>"),
        ("iiq/WEB-INF/database/upgrade_identityiq_tables-8.3p2.mysql", ""),
        ("iiq/sailpoint.8.2p4.dtd", "<!ELEMENT sailpoint ANY><!ELEMENT Old EMPTY>"),
        ("iiq/sailpoint.8.3${IIQPatchLevel}.dtd", "<!ELEMENT sailpoint ANY><!ELEMENT New EMPTY>"),
    ]);
    let snapshot = fixture.snapshot();
    assert_eq!(json!(snapshot.stamp())["iiq_version"], "8.3p10");
    assert_eq!(snapshot.java_release(), Some(8));
    assert!(snapshot.status().dtd.unwrap().path.ends_with("${IIQPatchLevel}.dtd"));

    fixture
        .write(MAIN_JAR, zip(&entries(&[("META-INF/MANIFEST.MF", "Implementation-Version: 8.2p1 abc\r\n")])));
    assert_eq!(json!(fixture.snapshot().stamp())["iiq_version"], "8.2p4");
}

#[test]
fn more_jars_come_from_the_project_from_folders_and_from_plugin_zips() {
    let fixture = Fixture::with(&[("project/build.xml", ""), ("project/config/.keep", "")]);
    let jar = fs::read(demo_install().join("WEB-INF/lib/logging-stubs.jar")).unwrap();
    let has_log =
        |sources| Snapshot::new(sources).classpath().class("org.apache.commons.logging.Log").is_found();
    assert!(!has_log(fixture.sources()));
    fixture.write("jars/deep/log.jar", &jar);
    let plugin = fixture.write("plugin.zip", zip(&vec![("lib/log.jar".into(), jar.clone())]));
    for path in [fixture.path("jars"), plugin] {
        assert!(has_log(Sources { classpath: vec![path], ..Sources::default() }));
    }
    fixture.write("project/web/WEB-INF/lib/log.jar", &jar);
    assert!(has_log(fixture.sources()));
}

#[test]
fn an_install_is_discovered_around_a_path() {
    let fixture = Fixture::with(&[
        ("project/build.xml", ""),
        ("project/config/Rule/a.xml", ""),
        ("project/base/ga/identityiq-8.6.zip", ""),
        ("project/web/WEB-INF/lib/own.jar", ""),
    ]);
    let discovered = |start| discover_install(&fixture.path(start));
    assert_eq!(discovered(""), None);
    let release = fixture
        .write("project/base/ga/identityiq-8.5.zip", zip(&demo_entries(|name| !name.starts_with("doc/"))));
    assert_eq!(discovered("project/web"), Some(fixture.path("project/base/ga/identityiq-8.6.zip")));
    fixture.write("project/build.properties", "IIQVersion=8.5\nIIQPatchLevel=\n");
    assert_eq!(discovered("project/config/Rule/a.xml"), Some(release.clone()));
    assert!(on_install(release.clone()).classpath_completeness().is_ok());

    fixture.write("project/build.properties", "IIQVersion=8.5\nIIQPatchLevel=p2\n");
    assert!(incompleteness(&on_install(release)).contains("identityiq-8.5p2.jar"));

    let built = fixture.install("project/build/extract");
    assert_eq!(discovered("project/config").as_ref(), Some(&built));
    assert_eq!(discovered("project/build/extract/WEB-INF/config"), Some(built));
}

/// The class file of `sailpoint.VersionConstants` with its two string constants.
fn version_constants(version: &str, patch_level: &str) -> Vec<u8> {
    const CLASS: u8 = 7;
    const STRING: u8 = 8;
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
    let texts = [
        "sailpoint/VersionConstants",
        "java/lang/Object",
        version,
        patch_level,
        "VERSION",
        "PATCH_LEVEL",
        "Ljava/lang/String;",
        "ConstantValue",
    ];
    let mut bytes = words(&[0xCAFE, 0xBABE, 0, 52, 13]);
    for text in texts {
        bytes.extend([&[1], &words(&[text.len() as u16])[..], text.as_bytes()].concat());
    }
    bytes.extend([CLASS, 0, 1, CLASS, 0, 2, STRING, 0, 3, STRING, 0, 4]);
    let field = |name, value| words(&[0x19, name, 7, 1, 8, 0, 2, value]);
    [bytes, words(&[0x21, 9, 10, 0, 2]), field(5, 11), field(6, 12), words(&[0, 0])].concat()
}

#[test]
fn the_jars_own_constants_outrank_file_names() {
    let fixture = Fixture::with(&[("iiq/WEB-INF/config/patch/identityiq-8.4p9.xml", "")]);
    for (patch_level, expected) in [("p2", "8.4p2"), ("${patchLevel}", "8.4")] {
        let class = ("sailpoint/VersionConstants.class".to_owned(), version_constants("8.4", patch_level));
        fixture.write(MAIN_JAR, zip(&vec![class]));
        assert_eq!(json!(fixture.snapshot().stamp())["iiq_version"], expected);
    }
}
