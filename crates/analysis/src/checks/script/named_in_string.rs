//! A class, an enum's constant, a charset or an algorithm that is named in a string, and that Java will not find.

use beanshell::Call;
use java::ClassKind;
use syntax::source_map::Mapped;
use syntax::suggest::nearest;
use syntax::{Span, Verdict};

use super::unknown_class::not_on_classpath;
use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const UNKNOWN_CONSTANT: Check =
    Check::new("unknown-constant", Stage::Members).on(&[Hook::Script(check)]);

/// A class, its method, and how many other `String` parameters come before the charset's name.
const TAKE_A_CHARSET: [(&str, &str, usize); 7] = [
    ("java.nio.charset.Charset", "forName", 0),
    ("java.lang.String", "getBytes", 0),
    ("java.io.ByteArrayOutputStream", "toString", 0),
    ("java.io.InputStreamReader", "InputStreamReader", 0),
    ("java.io.OutputStreamWriter", "OutputStreamWriter", 0),
    ("java.net.URLEncoder", "encode", 1),
    ("java.net.URLDecoder", "decode", 1),
];

pub(super) fn classes(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    // A `catch` around it is how a script asks whether a class is there.
    for call in cx.calls(&["forName"]).filter(|call| call.args.len() == 1 && !cx.is_caught(call.id)) {
        let Some(Mapped { text, map }) = named_by(cx, &call, "java.lang.Class", 0) else { continue };
        let is_plain = text
            .split('.')
            .all(|part| !part.is_empty() && part.chars().all(|it| it.is_alphanumeric() || "_$".contains(it)));
        let is_scripted = cx.model.has_unseen_names || cx.model.may_be_scripted(java::simple_name_of(&text));
        if is_plain
            && !is_scripted
            && cx.snapshot.classpath().resolve(&text).found().is_none()
            && !java::is_hidden_in_jdk(&text)
        {
            let finding =
                not_on_classpath(cx, &text, Span::new(0, text.len())).about(Subject::Class(text.to_string()));
            out.push(finding.out_of_string(&map));
        }
    }
}

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    out.extend(cx.calls(&["valueOf"]).filter_map(|call| enum_constant(cx, &call)));
    for (class, method, skipped) in TAKE_A_CHARSET {
        out.extend(
            cx.calls(&[method])
                .filter_map(|call| nonstandard(&named_by(cx, &call, class, skipped)?, "Charset")),
        );
    }
    let decodings = cx.calls(&["String"]).filter(|call| call.args.len() > 1);
    out.extend(
        decodings.filter_map(|call| nonstandard(&named_by(cx, &call, beanshell::STRING, 0)?, "Charset")),
    );
    out.extend(cx.calls(&["getInstance"]).filter(|call| call.args.len() == 1).filter_map(|call| {
        let class = cx.model.class_named_by(call.receiver?).filter(|class| class.releases.is_some())?;
        let name = named_by(cx, &call, &class.name, 0)?;
        // A cipher's mode and padding follow its name.
        let name = if class.simple_name() == "Cipher" {
            name.slice(Span::new(0, name.text.find('/').unwrap_or(name.text.len())))
        } else {
            name
        };
        nonstandard(&name, class.simple_name())
    }));
}

fn named_by(cx: &ScriptContext<'_>, call: &Call<'_>, class: &str, skipped: usize) -> Option<Mapped> {
    cx.fixed_string(call.args[cx.text_argument(call, class, skipped)?])
}

fn enum_constant(cx: &ScriptContext<'_>, call: &Call<'_>) -> Option<Diagnostic> {
    let class = cx
        .model
        .class_named_by(call.receiver?)
        .filter(|it| it.kind == ClassKind::Enum && call.args.len() == 1)?;
    let Mapped { text, map } = cx.fixed_string(call.args[0])?;
    let constants = || class.fields.iter().filter(|it| it.enum_constant).map(|it| it.name.as_str());
    if constants().next().is_none() || constants().any(|it| it == text) {
        return None;
    }
    let span = Span::new(0, text.len());
    let mut finding = UNKNOWN_CONSTANT.thrown(
        cx,
        call.id,
        span,
        format!("`{}` has no constant of this name", class.source_name()),
    );
    let may_differ = !class.origin.proves_absence()
        || cx.other_version_with(Some(&java::Type::class(class.name.clone())), &text).is_some();
    if may_differ && finding.verdict == Verdict::Refuted {
        finding.verdict = Verdict::Unverifiable;
        finding.message += " in the version that could be read";
    }
    let finding = finding.likely().with_nearest(span, nearest(&text, constants(), 3));
    Some(finding.with_advice("use a constant's exact name, with its case").out_of_string(&map))
}

/// A provider on the server may add any name, so this is only advice.
fn nonstandard(name: &Mapped, kind: &str) -> Option<Diagnostic> {
    let (known, span) = (java::standard_names(kind), Span::new(0, name.text.len()));
    if known.clone().next().is_none() || known.clone().any(|it| it.eq_ignore_ascii_case(&name.text)) {
        return None;
    }
    let letters = |name: &str| {
        name.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase()
    };
    let mut near: Vec<&str> = known.clone().filter(|it| letters(it) == letters(&name.text)).take(1).collect();
    if near.is_empty() {
        near = nearest(&name.text, known, 1);
    }
    let finding = UNKNOWN_CONSTANT.advisory(
        span,
        format!("Java has no `{kind}` of this name, so the call throws unless a provider adds one"),
    );
    Some(
        finding
            .with_nearest(span, near)
            .with_advice("use one of Java's standard names")
            .out_of_string(&name.map),
    )
}
