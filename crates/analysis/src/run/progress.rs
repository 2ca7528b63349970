//! Tells a front end how far the work on many documents has come.

pub trait Progress: Sync {
    /// This many more documents are to be worked on.
    fn add(&self, count: usize);
    /// One is done.
    fn advance(&self);
}

impl dyn Progress + '_ {
    /// [`files::parallel::map`], with each item reported.
    pub fn track<'a, T: Sync, R: Send>(&self, items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
        self.add(items.len());
        files::parallel::map(items, |item| {
            let result = work(item);
            self.advance();
            result
        })
    }
}
