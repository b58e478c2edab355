//! Sorting for short lists. Each use of the standard sort compiles into several kilobytes of its
//! own, and these all share one.

pub(crate) trait Order<T> {
    /// The lowest key first. Equal ones keep their order.
    fn order_by<Key: Into<f64>>(&mut self, key: impl Fn(&T) -> Key);
}

impl<T: Clone> Order<T> for Vec<T> {
    fn order_by<Key: Into<f64>>(&mut self, key: impl Fn(&T) -> Key) {
        let mut keys: Vec<(f64, usize)> =
            self.iter().map(|item| key(item).into()).zip(0..).collect();
        sort(&mut keys);
        *self = keys.into_iter().map(|(_, index)| self[index].clone()).collect();
    }
}

#[inline(never)]
fn sort(keys: &mut [(f64, usize)]) {
    keys.sort_by(|a, b| a.0.total_cmp(&b.0));
}
