//! What a `StringBuilder` holds at the place where it is read.

use syntax::bsh::{ExprId, ExprKind, Literal};

use super::values::MAX_FOLLOWED;
use super::{Call, Code, Use};

const BUILDERS: &[&str] = &["StringBuilder", "StringBuffer"];

impl<'a> Code<'a> {
    /// For an expression that is a builder: what went into it, and whether that is just what it holds there.
    pub(super) fn built_by_then(&self, read: ExprId) -> Option<(Vec<ExprId>, bool)> {
        let made = self.builder_behind(read)?;
        let (mut appends, mut is_exact) = self.appends_to(made.id);
        let (places, span) = (&self.bindings.places, self.script[read].span);
        is_exact &= appends.iter().all(|call| {
            let place = places.get(call.id);
            call.args.len() == 1
                && place.repeats_with(places.get(made.id))
                && (call.id > read || place.has_run_by(span))
        });
        // Only a variable is read at one moment. Any other expression may be stored, and added to later.
        let is_variable = matches!(self.script[read].kind, ExprKind::Name(_));
        is_exact &= places.get(read).function == places.get(made.id).function
            && (is_variable || appends.iter().all(|call| call.id <= read));
        appends.retain(|call| !is_exact || call.id <= read);
        let is_capacity =
            |&&arg: &&ExprId| matches!(self.script[arg].kind, ExprKind::Literal(Literal::Int(_)));
        let first = made.args.iter().filter(|arg| !is_capacity(arg));
        Some((first.chain(appends.iter().filter_map(|call| call.args.first())).copied().collect(), is_exact))
    }

    fn builder_behind(&self, id: ExprId) -> Option<Call<'a>> {
        self.calls(BUILDERS).next()?;
        *self.builders.borrow_mut().entry(id).or_insert_with(|| self.follow_to_builder(id))
    }

    fn follow_to_builder(&self, mut id: ExprId) -> Option<Call<'a>> {
        for _ in 0..MAX_FOLLOWED {
            if matches!(self.script[id].kind, ExprKind::Name(_)) {
                id = self.sole_source(id)?;
            }
            let call = self.call(self.unwrapped(id))?;
            if call.is_new {
                return call.is(BUILDERS).then_some(call);
            }
            id = call.receiver.filter(|_| call.is(&["append"]))?;
        }
        None
    }

    /// In evaluation order, and with whether nothing else can change the builder.
    fn appends_to(&self, builder: ExprId) -> (Vec<Call<'a>>, bool) {
        let (mut appends, mut pending, mut are_all) = (Vec::<Call<'a>>::new(), vec![builder], true);
        while let Some(id) = pending.pop() {
            for it in self.uses(id) {
                match it {
                    Use::Receiver(call) if call.is(&["append"]) && appends.len() < MAX_FOLLOWED => {
                        if appends.iter().all(|known| known.id != call.id) {
                            appends.push(call);
                            pending.push(call.id);
                        }
                    }
                    Use::Receiver(call) => are_all &= call.is(&["toString", "length"]),
                    Use::Argument(_) | Use::Escapes => are_all = false,
                    Use::Iterated(_) | Use::NullTest | Use::Other => {}
                }
            }
        }
        appends.sort_unstable_by_key(|call| call.id);
        (appends, are_all)
    }
}
