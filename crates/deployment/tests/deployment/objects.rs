//! Which source confirms a reference, and when one can be refuted.

use deployment::{Layer, Snapshot, SourceKind, Sources};
use syntax::suggest::Budget;

use crate::fixture::{Fixture, entries, resolve, zip};

fn deployment() -> Fixture {
    Fixture::with(&[
        (
            "iiq/WEB-INF/config/init.xml",
            "<sailpoint><ImportAction name='include' value='init-default_org.xml'/>
             <ImportAction name='include' value='sp.init-custom.xml'/></sailpoint>",
        ),
        (
            "iiq/WEB-INF/config/init-default_org.xml",
            "<sailpoint><ImportAction name='include' value='WEB-INF/config/rules.xml'/>
             <ImportAction name='include' value='init.xml'/><ImportAction name='include' value='gone.xml'/>
             <ImportAction name='include' value='custom/Old.xml'/></sailpoint>",
        ),
        (
            "iiq/WEB-INF/config/rules.xml",
            "<sailpoint><RuleRegistry name='Rule Registry'/><Rule name='Stock'/></sailpoint>",
        ),
        ("iiq/WEB-INF/config/examplerules.xml", "<sailpoint><Rule name='Example'/></sailpoint>"),
        ("iiq/WEB-INF/config/sp.init-custom.xml", "<sailpoint><Rule name='Old'/></sailpoint>"),
        ("iiq/WEB-INF/config/custom/Old.xml", "<Rule name='Old'/>"),
        ("export/Rule/a.xml", "<Rule id='7f01' name='Exported' type='Correlation'/>"),
        ("export/Rule/b.xml", "<Rule name='Own'/>"),
        ("export/Identity/spadmin.xml", "<Identity name='spadmin'/>"),
        ("export/Identity/team.xml", "<Identity name='Team' workgroup='true'/>"),
        ("project/Own.XML", "<Rule name='Own'/>"),
        (
            "project/more.xml",
            "<sailpoint><Rule name='Own'/><ImportAction name='merge'><UIConfig name='UI'/></ImportAction></sailpoint>",
        ),
    ])
}

#[test]
fn each_layer_gives_its_verdict() {
    let fixture = deployment();
    let snapshot = fixture.snapshot();
    for (class, name, expected) in [
        ("sailpoint.object.Rule", "Own", "Project"),
        ("Rule", "Exported", "Export"),
        ("Rule", "7f01", "Export"),
        ("Rule", "Stock", "Stock"),
        ("Rule", "Example", "OtherVendorFile"),
        ("Rule", "exported", "LetterCase"),
        ("Rule", "Old", "Absent"),
        ("Rule", "%%NAME%%", "Token"),
        ("UIConfig", "UI", "MergeFragment"),
        ("Workflow", "Own", "ClassNotExported"),
        ("Identity", "Team", "Export"),
        ("Identity", "Ada", "ClassNotExported"),
    ] {
        assert_eq!(resolve(&snapshot, class, name), expected, "{class} {name}");
    }
    assert_eq!(snapshot.objects().get("Rule", "7f01").unwrap().kind.as_deref(), Some("Correlation"));
    assert_eq!(snapshot.objects().definitions(Layer::Project, "Rule", "Own").len(), 2);

    fixture.write("export/Identity/bo.xml", "<Identity name='Bo'/>");
    assert_eq!(resolve(&fixture.snapshot(), "Identity", "Ada"), "Absent");
    assert_eq!(
        resolve(&Snapshot::new(Sources { export: Vec::new(), ..fixture.sources() }), "Rule", "Old"),
        "NoExport"
    );
}

#[test]
fn suggestions_obey_their_switch() {
    let fixture = deployment();
    assert_eq!(fixture.snapshot().objects().names("Rule"), ["Exported", "Own", "Stock"]);
    assert_eq!(fixture.snapshot().nearest_objects("Rule", "Exportd", [], &Budget::default()), ["Exported"]);
    let quiet = Snapshot::new(Sources { suggestions: false, ..fixture.sources() });
    assert!(quiet.nearest_objects("Rule", "Exportd", [], &Budget::default()).is_empty());
}

/// A layer that has not been read yet sees a file written after the first answer.
#[test]
fn a_layer_is_read_only_when_those_before_it_have_no_answer() {
    let fixture = deployment();
    fixture.write("export/Other/registry.xml", "<RuleRegistry name='Rule Registry'/>");
    let snapshot = fixture.snapshot();
    assert_eq!(resolve(&snapshot, "Rule", "Own"), "Project");
    assert_eq!(snapshot.objects().install_registry().unwrap().file().name(), "rules.xml");
    assert_eq!(snapshot.objects().export_registry().unwrap().file().name(), "registry.xml");
    fixture.write("iiq/WEB-INF/config/init.xml", "<sailpoint><Rule name='Late'/></sailpoint>");
    fixture.write("export/Identity/late.xml", "<Identity name='Late'/>");
    assert_eq!(resolve(&snapshot, "Rule", "Late"), "Stock");
    assert_eq!(resolve(&snapshot, "Identity", "Late"), "Export");
}

#[test]
fn an_export_that_is_cut_short_confirms_and_never_refutes() {
    let fixture =
        Fixture::with(&[("export/all.xml", "<sailpoint><Rule name='First'/><Rule name='Second'><Sour")]);
    let snapshot = fixture.snapshot();
    assert_eq!(resolve(&snapshot, "Rule", "First"), "Export");
    assert_eq!(resolve(&snapshot, "Rule", "Third"), "Unreadable");
    assert!(snapshot.degradations_of(SourceKind::Export)[0].problem.contains("all.xml"));
}

#[test]
fn a_missing_end_tag_hides_objects_only_in_an_export() {
    for (unclosed, expected) in [("project/b.xml", "Absent"), ("export/b.xml", "Unreadable")] {
        let fixture = Fixture::with(&[
            ("export/a.xml", "<Rule name='A'/>"),
            (unclosed, "<sailpoint><Rule name='B'/>\n"),
        ]);
        assert_eq!(resolve(&fixture.snapshot(), "Rule", "C"), expected);
    }
}

#[cfg(unix)]
#[test]
fn an_unreadable_file_never_leads_to_a_refutation() {
    let fixture = deployment();
    std::os::unix::fs::symlink("nowhere", fixture.path("export/Rule/link.xml")).unwrap();
    assert_eq!(resolve(&fixture.snapshot(), "Rule", "Missing"), "Unreadable");
    assert!(fixture.snapshot().degradations_of(SourceKind::Export)[0].problem.contains("link.xml"));
}

#[test]
fn an_export_with_no_objects_is_a_degradation() {
    let fixture = Fixture::with(&[("export/empty.xml", ""), ("export/binary.xml", "\0\0\x01")]);
    assert_eq!(
        fixture.snapshot().degradations_of(SourceKind::Export)[0].problem,
        "the export holds no objects"
    );
}

#[test]
fn an_export_may_be_a_file_or_a_zip() {
    let fixture = Fixture::new();
    let text = "<sailpoint><Rule name='A'/></sailpoint>";
    for path in [
        fixture.write("export.txt", text),
        fixture.write("export.zip", zip(&entries(&[("all/a.xml", text)]))),
    ] {
        let snapshot = Snapshot::new(Sources { export: vec![path], ..Sources::default() });
        assert_eq!(snapshot.objects().get("Rule", "A").unwrap().text().unwrap(), "<Rule name='A'/>");
        assert_eq!(resolve(&snapshot, "Rule", "B"), "Absent");
    }
}

#[test]
fn an_install_or_export_inside_the_project_keeps_its_own_layer() {
    let fixture = deployment();
    let snapshot = Snapshot::new(Sources { project: vec![fixture.path("")], ..fixture.sources() });
    assert_eq!(resolve(&snapshot, "Rule", "Example"), "OtherVendorFile");
    assert_eq!(resolve(&snapshot, "Rule", "Exported"), "Export");
}

#[test]
fn a_bulk_folder_is_read_for_other_classes_only_while_it_is_small() {
    let fixture = Fixture::with(&[
        ("export/Rule/a.xml", "<Rule name='Filed'/>"),
        ("export/Identity/stray.xml", "<Rule name='Stray'/>"),
        ("export/Identity/cut.xml", "<sailpoint><Identity name='cut'>"),
    ]);
    assert_eq!(resolve(&fixture.snapshot(), "Rule", "Stray"), "Export");
    assert_eq!(resolve(&fixture.snapshot(), "Rule", "Gone"), "Unreadable");
    for number in 0..1000 {
        fixture.write(&format!("export/Identity/{number}.xml"), format!("<Identity name='p{number}'/>"));
    }
    assert_eq!(resolve(&fixture.snapshot(), "Rule", "Gone"), "Absent");
    assert_eq!(resolve(&fixture.snapshot(), "Identity", "p999"), "Export");
}

#[test]
fn another_target_or_project_shares_what_is_the_same() {
    let fixture = deployment();
    let snapshot = fixture.snapshot();
    assert_eq!(resolve(&snapshot, "Rule", "Own"), "Project");
    let same = snapshot.sources().project.clone();
    assert!(snapshot.with_projects(same.clone(), None).is_none());
    assert!(snapshot.with_projects(same.clone(), Some("prod".into())).unwrap().has_classpath_of(&snapshot));

    fixture.write("project/Own.XML", "<Rule name='Renamed'/>");
    let edited = snapshot.with_projects(same, None).unwrap();
    assert!(edited.has_classpath_of(&snapshot));
    assert_eq!(resolve(&edited, "Rule", "Renamed"), "Project");

    fixture.write("other/a.xml", "<Rule name='Elsewhere'/>");
    let other = snapshot.with_projects(vec![fixture.path("other")], None).unwrap();
    assert_eq!(resolve(&other, "Rule", "Elsewhere"), "Project");
    assert_eq!(resolve(&other, "Rule", "Renamed"), "Absent");
}
