//! Mistakes, and where they show, in words.

use super::catalogue::tr;
use crate::{
    judge::{Deed, Mistake, Parting},
    rules::Cell,
};

/// The cause, then the cure, a sentence to a line.
pub(crate) fn advice(mistake: Mistake) -> String {
    match mistake {
        Mistake::DirectionOrder => tr!("advice-direction-order"),
        Mistake::StartLeftAsFish => tr!("advice-start-left-as-fish"),
        Mistake::EatsOwnMarker => tr!("advice-eats-own-marker"),
        Mistake::UnreachableHangs => tr!("advice-unreachable-hangs"),
        Mistake::UnreachableStops => tr!("advice-unreachable-stops"),
        Mistake::UnreachableZero => tr!("advice-unreachable-zero"),
        Mistake::Manhattan => tr!("advice-manhattan"),
        Mistake::ManhattanCost => tr!("advice-manhattan-cost"),
        Mistake::EatsEqual => tr!("advice-eats-equal"),
        Mistake::CounterNotReset => tr!("advice-counter-not-reset"),
        Mistake::StartsAt1 => tr!("advice-starts-at-1"),
        Mistake::SmallerFirst => tr!("advice-smaller-first"),
        Mistake::RowOnly => tr!("advice-row-only"),
    }
}

/// What the right shark and the mistaken one each do where they part.
pub(crate) fn difference(parting: &Parting) -> String {
    let parts = |deed| match deed {
        Deed::GoesFor { cell, seconds } => ("goes", cell, seconds),
        Deed::Prints(seconds) => ("prints", Cell::default(), seconds),
        Deed::Hangs => ("hangs", Cell::default(), 0),
    };
    let (right, right_cell, right_seconds) = parts(parting.right);
    let (wrong, wrong_cell, wrong_seconds) = parts(parting.wrong);
    tr!(
        "parting",
        second = parting.second,
        same_size = parting.right_size == parting.wrong_size,
        right = right,
        right_size = parting.right_size,
        right_cell = right_cell,
        right_seconds = right_seconds,
        wrong = wrong,
        wrong_size = parting.wrong_size,
        wrong_cell = wrong_cell,
        wrong_seconds = wrong_seconds,
    )
}
