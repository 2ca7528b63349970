//! Every place where a script gives the name of something, and the application or object that it belongs to.

use beanshell::{Call, Reach, Resolution, StringConstant, Use, Written};
use deployment::artifact::{Name, Scope};
use deployment::facts::{CallPattern, CallRow, NAMES, NameKind, Parameter, Receiver};
use java::Constant;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Literal};
use syntax::source_map::{Mapped, SourceMap};

use super::ScriptContext;

/// A request goes into an account's request, which has an application, which was looked up by name.
const MAX_SCOPE_STEPS: usize = 4;

pub(crate) struct NameInScript {
    pub name: Name,
    /// From the name's text into the script.
    pub map: SourceMap,
    pub call: ExprId,
    pub row: &'static CallRow,
}

impl NameInScript {
    /// In the name's own text.
    pub fn whole(&self) -> Span {
        Span::new(0, self.name.text.len())
    }
}

/// A call that fits a pattern.
#[derive(Clone, Copy)]
struct Fit<'a> {
    call: Call<'a>,
    pattern: &'static CallPattern,
    /// The value of the pattern's class: the receiver, or what is constructed.
    subject: ExprId,
}

impl Fit<'_> {
    fn argument(&self, parameter: &Parameter) -> Option<ExprId> {
        Some(self.call.args[self.pattern.parameters.iter().position(|it| it == parameter)?])
    }
}

impl<'a> ScriptContext<'a> {
    /// Those of the kinds that are wanted. A name that is computed, or is one of several, is left out.
    pub fn names(&self, is_wanted: impl Fn(&NameKind) -> bool) -> Vec<NameInScript> {
        let mut found = Vec::new();
        for row in NAMES.calls.iter().filter(|row| is_wanted(&row.kind)) {
            for (pattern, method) in
                row.at.iter().flat_map(|it| it.methods.iter().map(move |method| (it, method)))
            {
                found.extend(
                    self.calls(&[method]).filter_map(|call| self.name_in(row, self.fit(pattern, call)?)),
                );
            }
        }
        found
    }

    fn name_in(&self, row: &'static CallRow, fit: Fit<'a>) -> Option<NameInScript> {
        let (kind, argument) = (self.kind_of(row, fit)?, fit.argument(&Parameter::Name)?);
        let StringConstant { mut mapped, is_overridable, .. } = self.only_string(argument)?;
        // A name that is put together has no one place but the argument.
        if mapped.map.to_input_exact(Span::new(0, mapped.text.len())).is_none() {
            mapped = Mapped::standing_for(&mapped.text, self.script[argument].span);
        }
        // A blank is a place for the reader to fill in.
        if mapped.text.is_empty() && (row.kind != NameKind::AnyObject || self.string(argument).is_none()) {
            return None;
        }
        let holder = fit.argument(&Parameter::Scope).unwrap_or(fit.subject);
        let scope = kind.scope_class().and_then(|class| self.scope_of(holder, class, MAX_SCOPE_STEPS));
        let name = Name {
            kind,
            text: mapped.text.into(),
            scope: scope.unwrap_or(Scope::Unknown),
            on_miss: row.on_miss,
            is_overridable: is_overridable && self.position.is_library,
            may_be_a_setting: false,
        };
        Some(NameInScript { name, map: mapped.map, call: fit.call.id, row })
    }

    fn kind_of(&self, row: &CallRow, fit: Fit<'a>) -> Option<NameKind> {
        Some(match &row.kind {
            NameKind::AnyObject => {
                NameKind::Object(self.persistent_class(fit.argument(&Parameter::Class)?)?.into())
            }
            kind => kind.clone(),
        })
    }

    fn fit(&self, pattern: &'static CallPattern, call: Call<'a>) -> Option<Fit<'a>> {
        let takes = |(parameter, &argument): (&Parameter, _)| match parameter {
            Parameter::Text(text) => self.only_string(argument).is_some_and(|it| it.mapped.text == *text),
            _ => true,
        };
        let is_alike = call.args.len() == pattern.parameters.len()
            && pattern.methods.contains(&call.name.text)
            && pattern.parameters.iter().zip(call.args).all(takes);
        let subject = match is_alike.then_some(&pattern.receiver)? {
            Receiver::Any => call.receiver,
            Receiver::New(class) => Some(call.id).filter(|&id| call.is_new && self.is_a(id, class)),
            Receiver::Instance { class, getter: None } => call.receiver.filter(|&it| self.is_a(it, class)),
            Receiver::Instance { class, getter: Some(getter) } => {
                let got = self
                    .call(self.origin(call.receiver?)?)
                    .filter(|it| it.is(&[getter]) && it.args.is_empty())?;
                got.receiver.filter(|&it| self.is_a(it, class))
            }
        };
        Some(Fit { call, pattern, subject: subject? })
    }

    /// The one string that an expression can be, which may be a Java class's constant.
    pub fn only_string(&self, id: ExprId) -> Option<StringConstant> {
        self.constants(id).find(|it| it.reach == Reach::Only).or_else(|| {
            let Resolution::Field(field) = self.model.resolution(self.sole_source(id)?)? else { return None };
            let Some(Constant::String(text)) = &field.member.constant else { return None };
            let mapped = Mapped::standing_for(text, self.script[id].span);
            Some(StringConstant { mapped, reach: Reach::Only, is_overridable: false })
        })
    }

    /// The one expression that made a value, unless that is null.
    fn origin(&self, id: ExprId) -> Option<ExprId> {
        let mut sources = self.sources(id);
        sources.retain(|&source| self.script[source].kind != ExprKind::Literal(Literal::Null));
        <[ExprId; 1]>::try_from(sources).ok().map(|[only]| only)
    }

    /// The object of `class` that a value is, names or belongs to.
    fn scope_of(&self, value: ExprId, class: &str, steps: usize) -> Option<Scope> {
        if let Some(name) = self.only_string(value) {
            return Some(Scope::Named(name.mapped.text.into()));
        }
        let (origin, steps) = (self.origin(value)?, steps.checked_sub(1)?);
        if let Some(list) = self.iterated_by(origin) {
            return self.scope_of(list, class, steps);
        }
        let Some(maker) = self.call(origin) else {
            let is_input = |name| NAMES.scopes.inputs.iter().any(|it| it == name) && self.is_given(origin);
            let rule = self.position.rule.clone().filter(|_| class == "Application");
            return rule
                .filter(|_| self.last_name(origin).is_some_and(is_input))
                .map(|it| Scope::UsersOf("Rule".into(), it));
        };
        let first_fit =
            |patterns: &'static [CallPattern], call| patterns.iter().find_map(|it| self.fit(it, call));
        let uses = self.uses(origin);
        if uses
            .iter()
            .any(|it| matches!(*it, Use::Argument(call) if first_fit(&NAMES.scopes.lost_in, call).is_some()))
        {
            return None;
        }
        let carried =
            first_fit(&NAMES.scopes.carried_by, maker).and_then(|it| it.argument(&Parameter::Scope));
        let mut told: Vec<_> = self.argument_naming(class, maker).or(carried).into_iter().collect();
        told.extend(uses.into_iter().filter_map(|it| match it {
            Use::Receiver(call) => self.argument_naming(class, call),
            Use::Argument(call) => Some(first_fit(&NAMES.scopes.taken_from, call)?.subject),
            _ => None,
        }));
        let mut scopes = told.into_iter().map(|it| self.scope_of(it, class, steps));
        let first = scopes.next()??;
        scopes.all(|other| other.as_ref() == Some(&first)).then_some(first)
    }

    /// What a for-each loop takes a variable's only values from.
    fn iterated_by(&self, name: ExprId) -> Option<ExprId> {
        let mut writes = self.bindings.writes_reaching(name);
        match (writes.next()?.value, writes.next()) {
            (Written::ElementOf(list), None) => Some(list),
            _ => None,
        }
    }

    /// The argument by which a call names an object of the class.
    fn argument_naming(&self, class: &str, call: Call<'a>) -> Option<ExprId> {
        let rows =
            NAMES.calls.iter().filter(|row| matches!(row.kind, NameKind::Object(_) | NameKind::AnyObject));
        let mut fits =
            rows.flat_map(|row| row.at.iter().filter_map(move |it| Some((row, self.fit(it, call)?))));
        let (_, fit) =
            fits.find(|&(row, fit)| self.kind_of(row, fit) == Some(NameKind::Object(class.into())))?;
        fit.argument(&Parameter::Name)
    }
}
