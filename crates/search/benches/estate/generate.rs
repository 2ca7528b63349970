//! Java and rule files with the line lengths and the skewed vocabulary of real ones.

use std::fmt::Write;

use fastrand::Rng;

const VERBS: &[&str] = &["get", "set", "find", "build", "check", "load", "save", "add", "remove", "resolve"];
const NOUNS: &[&str] = &[
    "Identity",
    "Link",
    "Attribute",
    "Application",
    "Role",
    "Manager",
    "Plan",
    "Request",
    "Filter",
    "Task",
    "Result",
    "Workflow",
    "Approval",
    "Policy",
    "Group",
    "Account",
    "Entitlement",
    "Owner",
    "Scope",
    "Form",
    "Field",
    "Audit",
    "Event",
    "Schema",
    "Bundle",
    "Rule",
    "Context",
    "Session",
    "Profile",
    "Status",
];

/// Files of about `bytes` in all, most of them small.
pub fn project(rng: &mut Rng, bytes: usize) -> Vec<(String, String)> {
    let (mut files, mut total) = (Vec::new(), 0);
    while total < bytes {
        let (name, number) = (type_name(rng), files.len());
        let size = 1500 + (rng.f64().powi(4) * 45_000.0) as usize;
        let mut methods = String::new();
        while methods.len() < size {
            method(rng, &mut methods);
        }
        let file = if rng.bool() {
            let path = format!("src/com/acme/{}/{name}{number}.java", noun(rng).to_lowercase());
            (path, format!("import sailpoint.object.{};\n\npublic class {name} {{\n{methods}}}\n", noun(rng)))
        } else {
            let rule =
                format!("<Rule name=\"{name}\">\n  <Source><![CDATA[\n{methods}  ]]></Source>\n</Rule>\n");
            (format!("config/Rule/{name}{number}.xml"), rule)
        };
        total += file.1.len();
        files.push(file);
    }
    files
}

pub fn method_name(rng: &mut Rng) -> String {
    format!("{}{}", VERBS[rng.usize(..VERBS.len())], type_name(rng))
}

pub fn type_name(rng: &mut Rng) -> String {
    format!("{}{}", noun(rng), noun(rng))
}

fn noun(rng: &mut Rng) -> &'static str {
    NOUNS[(rng.f64().powi(2) * NOUNS.len() as f64) as usize]
}

fn method(rng: &mut Rng, text: &mut String) {
    let (result, name, parameter) = (type_name(rng), method_name(rng), noun(rng));
    writeln!(text, "    /** Returns the {result} that belongs to this {parameter}. */").unwrap();
    writeln!(text, "    public {result} {name}({parameter} source) throws GeneralException {{").unwrap();
    for _ in 0..rng.usize(3..14) {
        let (variable, call) = (noun(rng).to_lowercase(), method_name(rng));
        let line = match rng.u8(..5) {
            0 => format!("if ({variable} == null) {{\n            return null;\n        }}"),
            1 => format!("log.debug(\"Checking {variable} {}\");", rng.u16(..)),
            2 => format!("// The {variable} may be stale at this point.\n"),
            3 => format!("{} {variable} = source.{call}(context);", noun(rng)),
            _ => format!("{variable}.{call}(\"{}\", true);", noun(rng)),
        };
        writeln!(text, "        {line}").unwrap();
    }
    text.push_str("    }\n\n");
}
