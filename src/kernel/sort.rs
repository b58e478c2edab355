//! Sorting for where speed does not matter. Each call of `sort_by` or `sort_by_key` is compiled
//! into a sort of its own, which adds over 2 KB to a download. These share one.

use std::cmp::Ordering;

/// Stable sorts, as their namesakes without `compact` are.
pub(crate) trait CompactSort<T> {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn compact_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let order = sorted_indices(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        for (place, mut from) in order.iter().copied().enumerate() {
            // What stood at an earlier place has been swapped to where that place's item came from.
            while from < place {
                from = order[from];
            }
            self.swap(place, from);
        }
    }
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn it_orders_as_the_stable_sort_does(mut items: Vec<(u8, u8)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|&(key, _)| key % 8);
        items.compact_sort_by_key(|&(key, _)| key % 8);
        assert_eq!(items, expected);
    }
}
