//! Log4j files in a project, which only a walk of its folders brings to the analysis.

use crate::harness::{demo, folder, program, run};

#[test]
fn log4j_1_files_and_syntax_are_reported_without_their_appenders() {
    let project = folder(&[
        (
            "web/WEB-INF/classes/log4j.properties",
            "log4j.appender.db.password=hunter2\nlog4j.rootLogger=warn\nlog4j.logger.a=info\n",
        ),
        ("web/WEB-INF/classes/log4j2.properties", "rootLogger.level=warn\nlog4j.logger.com.example=debug\n"),
        ("test.log4j2.properties", "logger.example.name=com.example\n"),
    ]);
    let checked = run(program(&project).args(["check", ".", "--iiq"]).arg(demo().join("install")));
    assert_eq!((checked.code, checked.stdout.matches("[old-logging]").count()), (0, 2), "{checked:?}");
    for expected in ["log4j.properties:2:1", "log4j2.properties:2:1", "logger.ID.name=com.example"] {
        assert!(checked.stdout.contains(expected) && !checked.stdout.contains("hunter2"), "{checked:?}");
    }
}
