//! `--fix` and `--diff`.

use std::fs;

use super::{DOCTYPE, check, read, rule, write, zip};
use crate::harness::folder;

const BROKEN: &str = "<Rule name='É'>\n  <Source>\nMap<String, List<String>> m = new HashMap<>();\n\
    return 1 < 2 && true;  \n</Source>\n</Rule>";

fn fixed() -> String {
    format!(
        "{DOCTYPE}\n<Rule name='É'>\n  <Source><![CDATA[\nMap m = new HashMap();\n\
         return 1 < 2 && true;  \n]]></Source>\n</Rule>"
    )
}

#[test]
fn every_way_of_saving_is_kept() {
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| {
            format!("<?xml version='1.0' encoding='ISO-8859-1'?>\n{text}").chars().map(|c| c as u8).collect()
        },
    ];
    for save in ways {
        let project = folder(&[]);
        write(&project, "A.xml", save(BROKEN));
        for has_work in [true, false] {
            let checked = check(&project, &["--fix"]);
            assert_eq!((checked.code, checked.stderr.contains("applied")), (0, has_work), "{checked:?}");
            assert_eq!(fs::read(project.path().join("A.xml")).unwrap(), save(&fixed()));
        }
    }
}

#[test]
fn what_could_change_meaning_is_left_alone() {
    let source = |script: &str| format!("{DOCTYPE}\n<Rule name='A'><Source>{script}</Source></Rule>");
    let files = [
        ("config/Guess.xml", rule("A", "\"a\".lenght();")),
        ("config/Shell.xml", rule("C", "Powershell\nimport static java.lang.Math.*;")),
        ("config/Long.xml", rule("B", "x = 3000000000;")),
        ("config/Mixed.xml", source("a = 1 < 2 ? \"&amp;\" : \"\";")),
        ("config/Token.xml", source("a = 1 < 2 ? \"%%URL%%\" : \"\";")),
        ("config/Root.xml", format!("{DOCTYPE}\n<Rlue name='A'/>")),
        ("pom.xml", "<project/>".to_owned()),
        ("Main.java", "class Main { Map<String, String> m; }".to_owned()),
    ];
    let project =
        folder(&[("dev.target.properties", "%%URL%%=a"), ("prod.target.properties", "%%URL%%=&amp;")]);
    files.iter().for_each(|(name, text)| write(&project, name, text));
    assert_eq!(check(&project, &["--fix", "--target", "dev", "config", "pom.xml", "Main.java"]).code, 1);
    files.iter().for_each(|(name, text)| assert_eq!(read(&project, name), *text));
}

#[test]
fn diff_previews_and_hides_secrets() {
    let project = folder(&[("A.xml", &rule("A", "List a = new ArrayList<>();"))]);
    let before = read(&project, "A.xml");
    let previewed = check(&project, &["--diff"]);
    let expected = format!(
        "--- a/A.xml\n+++ b/A.xml\n@@ -1,4 +1,4 @@\n {DOCTYPE}\n <Rule name=\"A\"><Source><![CDATA[\n\
         -List a = new ArrayList<>();\n+List a = new ArrayList();\n ]]></Source></Rule>\n"
    );
    assert_eq!((previewed.code, previewed.stdout, read(&project, "A.xml")), (1, expected, before));

    write(&project, "A.xml", rule("A", "password = \"Tr0ub4dor\";\nList a = new ArrayList<>();"));
    let previewed = check(&project, &["--diff"]);
    assert!(
        !previewed.stdout.contains("Tr0ub4dor") && previewed.stderr.contains("no patch"),
        "{previewed:?}"
    );
}

#[test]
fn a_zip_and_a_read_only_file_are_refused() {
    let project = folder(&[("A.xml", BROKEN)]);
    let plugin = zip(&[("import/install/A.xml", BROKEN.as_bytes())]);
    write(&project, "plugin.zip", &plugin);
    let path = project.path().join("A.xml");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let checked = check(&project, &["--fix", "A.xml", "plugin.zip"]);
    assert!(checked.stderr.contains("read-only") && checked.stderr.contains("lies in a zip"), "{checked:?}");
    assert_eq!((checked.code, read(&project, "A.xml").as_str()), (1, BROKEN));
    assert_eq!(fs::read(project.path().join("plugin.zip")).unwrap(), plugin);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let project = folder(&[("real.txt", BROKEN)]);
    let (real, link) = (project.path().join("real.txt"), project.path().join("A.xml"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o750)).unwrap();
    symlink("real.txt", &link).unwrap();
    assert_eq!(check(&project, &["--fix"]).code, 0);
    assert!(link.is_symlink() && read(&project, "real.txt") == fixed());
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o750);
    assert_eq!(fs::read_dir(project.path()).unwrap().count(), 2);
}
