//! A regular expression, format, or date or number pattern that Java rejects, or a value that it cannot format.

use beanshell::{Call, Fit, Ty};
use java::Type;
use java::patterns::{self, DateDialect, Flaw, Placeholder, Takes};
use syntax::bsh::{ExprId, ExprKind};
use syntax::{Fix, Span};

use super::mismatch::described;
use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage};

pub(super) const BAD_PATTERN: Check = Check::new("bad-pattern", Stage::Members).on(&[Hook::Script(check)]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Regex,
    Format,
    Message,
    Number,
    Date(DateDialect),
}

/// The class that declares them, and the methods whose first `String` parameter is a pattern.
const READERS: [(&str, &[&str], Dialect); 11] = [
    ("java.lang.String", &["split", "matches", "replaceAll", "replaceFirst"], Dialect::Regex),
    ("java.util.regex.Pattern", &["compile", "matches"], Dialect::Regex),
    ("java.lang.String", &["format"], Dialect::Format),
    ("java.io.PrintStream", &["format", "printf"], Dialect::Format),
    ("java.io.PrintWriter", &["format", "printf"], Dialect::Format),
    ("java.util.Formatter", &["format"], Dialect::Format),
    ("java.text.MessageFormat", &["MessageFormat", "applyPattern", "format"], Dialect::Message),
    ("java.text.DecimalFormat", &["DecimalFormat", "applyPattern"], Dialect::Number),
    ("java.text.SimpleDateFormat", &["SimpleDateFormat", "applyPattern"], Dialect::Date(DateDialect::Text)),
    ("java.time.format.DateTimeFormatter", &["ofPattern"], Dialect::Date(DateDialect::Time)),
    ("org.joda.time.format.DateTimeFormat", &["forPattern"], Dialect::Date(DateDialect::Joda)),
];

/// These declare `format(Object)`, and throw on most objects.
const FORMATTERS: [(&str, Takes); 2] =
    [("java.text.DateFormat", Takes::Date), ("java.text.NumberFormat", Takes::Number)];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for (class, methods, dialect) in READERS {
        for call in cx.calls(methods) {
            let Some(index) = cx.text_argument(&call, class, 0) else { continue };
            for pattern in cx.fixed_strings(call.args[index]) {
                let finding = judge(cx, &call, &pattern.text, &call.args[index + 1..], dialect);
                out.extend(finding.map(|it| it.out_of_string(&pattern.map)));
            }
        }
    }
    out.extend(cx.calls(&["format"]).filter_map(|call| unformattable(cx, &call)));
}

/// `rest` are the arguments after the pattern. The finding's span is in the pattern.
fn judge(
    cx: &ScriptContext<'_>,
    call: &Call<'_>,
    pattern: &str,
    rest: &[ExprId],
    dialect: Dialect,
) -> Option<Diagnostic> {
    let flawless = |flaw: Option<Flaw>| flaw.map_or(Ok(Vec::new()), Err);
    let reading = match dialect {
        Dialect::Regex if call.is(&["compile"]) && !rest.iter().all(|&flags| keeps_the_syntax(cx, flags)) => {
            flawless(flaw_under_flags(cx, pattern, rest[0]))
        }
        Dialect::Regex => match patterns::regex_metacharacter(pattern).filter(|_| call.is(&["split"])) {
            Some(mark) => return Some(splits_on_a_metacharacter(mark)),
            None => flawless(patterns::regex_flaw(pattern)),
        },
        Dialect::Format => patterns::format_placeholders(pattern),
        Dialect::Message => patterns::message_placeholders(pattern),
        Dialect::Number => flawless(patterns::number_flaw(pattern)),
        Dialect::Date(dialect) => flawless(patterns::date_flaw(pattern, dialect)),
    };
    let Flaw { at, problem, advice, repair, is_certain } = match reading {
        Ok(placeholders) => {
            // A `MessageFormat` leaves a placeholder that it has no argument for as it is.
            let mut filled = placeholders
                .iter()
                .filter(|it| dialect == Dialect::Format || !call.is_new && it.argument < rest.len());
            return filled.find_map(|it| unfilled(cx, call, it, rest));
        }
        Err(flaw) => flaw,
    };
    let span = Span::new(at.start, at.end);
    let name = &call.name.text;
    let finding = if is_certain {
        BAD_PATTERN.thrown(cx, call.id, span, format!("`{name}` rejects this pattern: {problem}"))
    } else {
        BAD_PATTERN.unverifiable(span, format!("`{name}` may reject this pattern: {problem}"))
    };
    Some(finding.with_fix(repair.map_or_else(|| Fix::advice(advice), |text| Fix::guess(advice, span, text))))
}

/// Whether flags are written out, and are not those that change how the pattern is read.
fn keeps_the_syntax(cx: &ScriptContext<'_>, flags: ExprId) -> bool {
    const HARMLESS: [&str; 5] = ["Pattern", "CASE_INSENSITIVE", "MULTILINE", "DOTALL", "UNICODE_CASE"];
    cx.expressions_in(flags).all(|id| match cx.script[id].kind {
        ExprKind::Binary { .. } => true,
        _ => cx.last_name(id).is_some_and(|name| HARMLESS.contains(&name)),
    })
}

/// For flags that may make the pattern plain text, or let it have comments.
fn flaw_under_flags(cx: &ScriptContext<'_>, pattern: &str, flags: ExprId) -> Option<Flaw> {
    if cx.expressions_in(flags).any(|id| cx.last_name(id) == Some("LITERAL")) {
        return None;
    }
    patterns::regex_flaw(pattern).map(Flaw::uncertain).or_else(|| {
        let at = pattern.find(|it: char| it == '#' || it.is_ascii_whitespace())?;
        let has_comments = cx.expressions_in(flags).any(|id| cx.last_name(id) == Some("COMMENTS"));
        has_comments.then(|| Flaw::unjudged(at..at + 1, "comments and layout are not judged"))
    })
}

fn splits_on_a_metacharacter(mark: char) -> Diagnostic {
    let message = format!("`split` takes a regular expression, in which `{mark}` does not match itself");
    BAD_PATTERN.advisory(Span::new(0, 1), message).with_fix(Fix::guess(
        "escape it",
        Span::new(0, 1),
        format!("\\{mark}"),
    ))
}

fn unfilled(
    cx: &ScriptContext<'_>,
    call: &Call<'_>,
    placeholder: &Placeholder,
    values: &[ExprId],
) -> Option<Diagnostic> {
    let span = Span::new(placeholder.at.start, placeholder.at.end);
    let array = Type::array_of(Type::object());
    if matches!(values, &[only] if !cx.model.type_of(only).is_nothing() && cx.model.classes.fit(cx.model.type_of(only), &array) >= Fit::Maybe)
    {
        return None;
    }
    let Some(&value) = values.get(placeholder.argument) else {
        let finding =
            BAD_PATTERN.thrown(cx, call.id, span, "no argument is left for this placeholder".to_owned());
        return Some(finding.with_advice("pass one more, or write `%%` for a percent sign"));
    };
    let ty = cx.model.type_of(value);
    let message = format!("this placeholder cannot format {}", described(ty));
    let finding = match best_fit(cx, ty, placeholder.takes) {
        Fit::Maybe | Fit::Always => return None,
        Fit::OnlyIfNull if !cx.model.fails_elsewhere_if_null(cx.script, value) && !cx.is_caught(call.id) => {
            BAD_PATTERN.unverifiable(span, message + "; this works only while the value is null").likely()
        }
        _ => BAD_PATTERN.thrown(cx, call.id, span, message),
    };
    Some(finding.with_advice("convert the value, or use a placeholder that takes any"))
}

fn unformattable(cx: &ScriptContext<'_>, call: &Call<'_>) -> Option<Diagnostic> {
    let (&[value], receiver) = (call.args, call.receiver?) else { return None };
    let is_of = |class: &str| {
        cx.model.type_of(receiver).unknown.is_none() && cx.model.is_instance_of(receiver, class)
    };
    let (class, taken) = FORMATTERS.iter().find(|(class, _)| is_of(class))?;
    let (ty, class) = (cx.model.type_of(value), java::simple_name_of(class));
    let takes_anything =
        matches!(cx.model.resolution(call.id)?.methods(), [only] if only.class.name == "java.text.Format");
    (takes_anything && best_fit(cx, ty, *taken) < Fit::Maybe).then(|| {
        let message = format!("a `{class}` cannot format {}", described(ty));
        BAD_PATTERN
            .thrown(cx, call.id, cx.script[value].span, message)
            .with_advice("convert or parse the value first")
    })
}

fn best_fit(cx: &ScriptContext<'_>, ty: &Ty, takes: Takes) -> Fit {
    let ty = ty.clone().boxed();
    takes
        .classes()
        .iter()
        .map(|&class| cx.model.classes.fit(&ty, &Type::class(class)))
        .max()
        .unwrap_or(Fit::Never)
}
