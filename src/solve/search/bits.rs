//! Sets that are kept as the bits of a number.

/// The positions of the bits that are set, from the lowest up.
#[inline(always)]
pub(crate) fn set_bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut left: u64 = set.into();
    std::iter::from_fn(move || {
        if left == 0 {
            return None;
        }
        let lowest = left.trailing_zeros() as usize;
        left &= left - 1;
        Some(lowest)
    })
}

/// Adds a member to a set of many words.
#[inline]
pub(crate) fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}
