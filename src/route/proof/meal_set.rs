//! A set of meals as one word.

/// Bit `n` stands for stop `n`.
pub(crate) type MealSet = u64;
pub(crate) const MAX_MEALS: usize = MealSet::BITS as usize - 1;

pub(crate) fn members(mut set: MealSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let stop = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(stop)
    })
}
