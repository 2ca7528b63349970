//! Strings that a script hands to Java to be read as a pattern or a name.

use beanshell::{Call, STRING};
use deployment::ssb::has_token;
use syntax::bsh::ExprId;
use syntax::source_map::Mapped;

use super::ScriptContext;

impl ScriptContext<'_> {
    /// The index of a call's first `String` argument after so many others, if every method that the call may
    /// reach is the class's own and takes one there.
    pub fn text_argument(&self, call: &Call<'_>, class: &str, skipped: usize) -> Option<usize> {
        let is_sure = call
            .receiver
            .is_none_or(|it| self.model.names_a_class(it) || self.model.type_of(it).unknown.is_none());
        let mut indexes =
            self.model.resolution(call.id).filter(|_| is_sure)?.methods().iter().map(|method| {
                let texts = method
                    .params
                    .iter()
                    .enumerate()
                    .filter(|(_, param)| param.ty.class_name() == Some(STRING));
                texts.map(|(index, _)| index).nth(skipped).filter(|_| method.class.name == class)
            });
        indexes.next()?.filter(|&first| first < call.args.len() && indexes.all(|other| other == Some(first)))
    }

    /// The fixed string of an expression, or for a parameter that of each call that passes one.
    pub fn fixed_strings(&self, id: ExprId) -> impl Iterator<Item = Mapped> {
        let values = [id].into_iter().chain(self.model.arguments_for(self.script, id));
        values.filter_map(|value| self.fixed_string(value))
    }

    /// The one string that an expression can be, unless a build's token or a caller may yet change it.
    pub fn fixed_string(&self, id: ExprId) -> Option<Mapped> {
        let constant = self.only_string(id).filter(|it| !(it.is_overridable && self.position.is_library))?;
        (!has_token(&constant.mapped.text)).then_some(constant.mapped)
    }
}
