//! `dtd`. The real generator is SailPoint's, so a stand-in with its name and arguments runs instead.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::harness::{demo, folder, program, run};

const LAUNCHER: &str = r#"
package sailpoint.launch;

public class Launcher {
    public static void main(String[] words) throws Exception {
        if (!words[0].equals("sailpoint.tools.xml.DTDGenerator")) throw new IllegalArgumentException(words[0]);
        java.nio.file.Files.copy(Launcher.class.getResourceAsStream("/output"), java.nio.file.Path.of(words[1]));
    }
}"#;
const DTD: &str = "<!ELEMENT sailpoint (Rule)*>\n<!ELEMENT Rule EMPTY>\n";

/// A project whose `install` folder and `identityiq.war` both hold a generator that writes `output`.
fn project(output: &str) -> TempDir {
    let project = folder(&[
        ("iiq-ground.toml", "iiq = 'install'"),
        ("Launcher.java", LAUNCHER),
        ("install/WEB-INF/classes/output", output),
        ("install/WEB-INF/lib/README", ""),
    ]);
    for line in [
        "javac -d classes Launcher.java",
        "jar cf install/WEB-INF/lib/identityiq.jar -C classes .",
        "jar cf identityiq.war -C install .",
    ] {
        let (tool, words) = line.split_once(' ').unwrap();
        assert_eq!(run(Command::new(tool).args(words.split(' ')).current_dir(&project)).code, 0, "{line}");
    }
    project
}

#[test]
#[ignore = "needs a JDK"]
fn it_writes_the_dtd_where_it_is_found() {
    let project = project(DTD);
    for install in ["install", "identityiq.war"] {
        let written = run(program(&project).args(["dtd", "--force", "--iiq", install]));
        assert_eq!((written.code, written.stdout.lines().count()), (0, 1), "{written:?}");
        assert_eq!(fs::read_to_string(project.path().join("sailpoint.dtd")).unwrap(), DTD);
        fs::write(project.path().join("sailpoint.dtd"), "stale").unwrap();
    }
    assert!(
        run(program(&project).args(["dtd", "--out", "else/where.dtd"])).stdout.contains("pass it as --dtd")
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_failed_generator_replaces_nothing() {
    let project = project("<!ELEMENT cut short");
    fs::write(project.path().join("sailpoint.dtd"), DTD).unwrap();
    run(program(&project).args(["dtd", "--force"])).assert_refused("is not a DTD");
    fs::write(project.path().join("install/WEB-INF/classes/output"), DTD.lines().next().unwrap()).unwrap();
    run(program(&project).args(["dtd", "--force"])).assert_refused("cut off");
    fs::remove_file(project.path().join("install/WEB-INF/classes/output")).unwrap();
    run(program(&project).args(["dtd", "--force"])).assert_refused("NullPointerException");
    assert_eq!(fs::read_to_string(project.path().join("sailpoint.dtd")).unwrap(), DTD);
}

#[test]
fn what_it_lacks_is_named() {
    let empty = folder(&[("old.dtd", DTD)]);
    let dtd = || {
        let mut command = program(&empty);
        command.args(["dtd", "--java", "./absent", "--iiq"]).arg(demo().join("install"));
        command
    };
    run(program(&empty).arg("dtd")).assert_refused("no install is configured");
    run(dtd().args(["--out", "new.dtd"])).assert_refused("cannot run ./absent; install Java");
    run(dtd().args(["--out", "old.dtd"])).assert_refused("pass --force to replace it");
}
