//! Input that could steer a terminal, reach another host or swamp the output.

use std::fs::File;

use crate::harness::{folder, program, run};

const STEERING: [char; 3] = ['\u{1b}', '\u{9b}', '\u{202e}'];

#[test]
fn a_found_settings_file_may_not_name_a_network_path() {
    // The empty name is no host's, so nothing would be contacted even without the refusal.
    for path in [r"\\\share", "///share", r"/\\share", r"\\?\UNC\\share", r"\??\UNC\\share"] {
        for setting in ["iiq =", "export =", "[products.isc]\npatterns ="] {
            let project = folder(&[("iiq-ground.toml", &format!("{setting} '{path}'"))]);
            run(program(&project).arg("status")).assert_refused("names a network path");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_named_settings_file_may_start_a_path_with_two_slashes() {
    let project = folder(&[("export/a.xml", "<sailpoint/>")]);
    let settings = project.path().join("team.toml");
    std::fs::write(&settings, format!("export = '/{}/export'", project.path().display())).unwrap();
    assert_eq!(run(program(&project).arg("--config").arg(settings).arg("status")).code, 0);
}

#[test]
fn a_huge_settings_file_or_argument_is_refused() {
    let project = folder(&[]);
    File::create(project.path().join("huge")).unwrap().set_len(deployment::MAX_DOCUMENT_BYTES + 1).unwrap();
    run(program(&project).args(["--config", "huge", "status"])).assert_refused("over the limit of 16 MiB");
    run(program(&project).args(["call", "iiq_verify_sql", "sql=@huge"]))
        .assert_refused("over the limit of 256 MiB");
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let steering = String::from_iter(STEERING);
    let project = folder(&[("a\u{202e}.bsh", &format!("\"{steering}\".lenght();"))]);
    let (table, absent) = (format!("rule_type={steering}"), format!("absent{steering}"));
    for arguments in [
        &["check", "."][..],
        &["check", &absent],
        &["call", "iiq_rule_signature", &table],
        &["status", "--export", "a\u{202e}.bsh"],
    ] {
        let done = run(program(&project).args(arguments));
        let output = done.stdout + &done.stderr;
        assert!(!output.is_empty() && !output.contains(STEERING), "{arguments:?}: {output:?}");
    }
}

#[test]
fn a_finding_on_a_huge_line_is_placed_without_the_line() {
    let project = folder(&[("a.bsh", &format!("{}\"a\".lenght();", "x = 1; ".repeat(1000)))]);
    let output = run(program(&project).args(["check", "a.bsh"])).stdout;
    assert!(output.contains("a.bsh:1:7005") && !output.contains("x = 1"), "{output}");
}

#[test]
fn white_space_after_a_tokens_value_is_pointed_out() {
    let rule = r#"<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd"><Rule name="A"><ReferencedRules>
        <Reference class="sailpoint.object.Rule" name="%%LIBRARY%%"/></ReferencedRules></Rule>"#;
    let project = folder(&[("config/A.xml", rule), ("dev.target.properties", "%%LIBRARY%%=Shared \n")]);
    let output = run(program(&project).args(["check", "config"])).stdout;
    assert!(output.contains("ends in white space") && !output.contains("Shared"), "{output}");
}
