//! Where a run lost the best time.

use std::time::Duration;

use super::{best::best_route, trail::Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// The last second at which the best time could still be had.
    pub second: u64,
    /// The first meal after that, counted from 1.
    pub meal: usize,
    /// The best finish from that meal on.
    pub best_after: u64,
}

/// For a finished run on a level whose `best` time is proved. `None` if the run took that time, or
/// if a position cannot be proved before `elapsed` reaches `limit`.
pub(crate) async fn find_slip(
    run: &Trail,
    best: u64,
    limit: Duration,
    elapsed: impl Fn() -> Duration + Sync,
) -> Option<Slip> {
    let best_from = async |second| {
        let before = elapsed();
        let route =
            best_route(run.sea_at(second), limit.saturating_sub(before), || elapsed() - before)
                .await;
        route.proved.then_some(route.seconds)
    };
    // No move makes the best finish sooner, so the first that makes it later can be found by halving.
    let (mut still_best, mut lost) = (0, Some(run.seconds()).filter(|&seconds| seconds > best)?);
    while lost - still_best > 1 {
        let middle = still_best.midpoint(lost);
        if best_from(middle).await? == best {
            still_best = middle;
        } else {
            lost = middle;
        }
    }
    let index = run.meals.partition_point(|meal| meal.time < lost);
    let best_after = best_from(run.meals.get(index)?.time).await?;
    Some(Slip { second: still_best, meal: index + 1, best_after })
}
