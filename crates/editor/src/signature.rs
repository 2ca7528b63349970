//! The ways in which the method around the cursor can be called.

use beanshell::{Call, Problem, Resolution};
use java::{Classpath, Method};
use syntax::Span;
use syntax::bsh::StmtKind;

use crate::desk::Desk;
use crate::navigation::definitions_of;
use crate::reading::Reading;
use crate::symbol::Symbol;

pub struct Signatures {
    pub all: Vec<Signature>,
    pub likeliest: usize,
    /// The index of the argument that the cursor is in.
    pub argument: usize,
}

pub struct Signature {
    pub label: String,
    /// Each is a part of the label.
    pub parameters: Vec<String>,
    /// Markdown.
    pub documentation: Option<String>,
}

pub fn signatures(desk: Desk<'_>, offset: u32) -> Option<Signatures> {
    let reading = Reading::of(desk.analyzer, desk.document);
    let (analysed, cursor) = reading.script_at(offset)?;
    let (script, source, code) = (&analysed.script, &analysed.source.text, analysed.code());
    let is_around = |call: &Call<'_>| {
        let end = script[call.id].span.end;
        let is_open = || {
            source.get(end as usize..cursor as usize).is_some_and(|it| it.trim_matches([' ', ',']).is_empty())
        };
        call.name.span.end < cursor && (cursor < end || !source[..end as usize].ends_with(')') && is_open())
    };
    let call = code.all_calls().filter(is_around).max_by_key(|call| call.name.span.start)?;
    let is_passed = |&&argument: &&_| {
        let end = script.span(syntax::bsh::Node::Expr(argument)).end as usize;
        source.get(end..cursor as usize).is_some_and(|between| between.contains(','))
    };
    let argument = call.args.iter().filter(is_passed).count();

    let classpath = desk.analyzer.classpath();
    let resolution = analysed.model.resolution(call.id)?;
    let chosen = match resolution {
        Resolution::Missed(miss) if let Problem::NoOverload(overloads) = &miss.problem => overloads.first(),
        _ => resolution.methods().first(),
    };
    let all: Vec<_> = match chosen {
        Some(chosen) if call.is_new => {
            let public = chosen.class.constructors.iter().filter(|it| it.modifiers.is_public());
            public.map(|member| Signature::of_method(classpath, java::Member { member, ..*chosen })).collect()
        }
        Some(chosen) => {
            let receiver =
                call.receiver.and_then(|it| analysed.model.type_of(it).candidates.first()?.ty.class_name());
            let owner = receiver.and_then(|name| analysed.model.classes.find(name)).unwrap_or(chosen.class);
            let overloads = classpath.methods(owner, &chosen.name).found()?;
            overloads.public().map(|method| Signature::of_method(classpath, method)).collect()
        }
        None => of_scripted(
            desk,
            &reading,
            &reading.occurrence_at(analysed.source.map.to_input(call.name.span).start)?.symbol,
        ),
    };
    let needed = call.args.len().max(argument + usize::from(argument > 0));
    let fitting = (0..all.len()).min_by_key(|&index| all[index].parameters.len().wrapping_sub(needed))?;
    Some(Signatures { all, likeliest: fitting, argument })
}

/// The overloads of a script's method, from wherever it is declared.
pub(crate) fn of_scripted(desk: Desk<'_>, reading: &Reading<'_>, method: &Symbol) -> Vec<Signature> {
    let mut all = Vec::new();
    for found in definitions_of(desk, reading, method) {
        let other = Reading::of(desk.analyzer, &found.page.document);
        for analysed in &other.analysis.scripts {
            let place = |span: Span| analysed.source.map.to_input(span);
            for stmt in &analysed.script.stmts {
                if let StmtKind::Method(method) = &stmt.kind
                    && found.spans.contains(&place(method.name.span))
                {
                    let parameters = method.params.iter().map(ToString::to_string).collect();
                    all.push(Signature { label: method.header(), parameters, documentation: None });
                }
            }
        }
    }
    all
}

impl Signature {
    pub(crate) fn of_method(classpath: &Classpath, method: java::Member<'_, Method>) -> Self {
        let notes = classpath.notes_on(method.class);
        let note = notes.method(&method);
        let parameter = |(index, parameter): (usize, &java::Param)| {
            let name = parameter.name.as_ref().or_else(|| note?.parameter_names.get(index));
            name.iter().fold(format!("{:#}", parameter.ty), |ty, name| format!("{ty} {name}"))
        };
        let parameters: Vec<_> = method.params.iter().enumerate().map(parameter).collect();
        let result = if method.constructor { String::new() } else { format!("{:#} ", method.returns) };
        let label = format!("{result}{}({})", method.name, parameters.join(", "));
        Self { label, parameters, documentation: note.and_then(prose_of) }
    }
}

pub(crate) fn prose_of(note: &java::Note) -> Option<String> {
    let deprecation = note.deprecation.iter().map(|it| format!("**Deprecated.** {it}"));
    let paragraphs: Vec<_> = note.summary.iter().cloned().chain(deprecation).collect();
    (!paragraphs.is_empty()).then(|| paragraphs.join("\n\n"))
}
