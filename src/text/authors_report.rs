//! An author's report in words.

use super::catalogue::tr;
use crate::{
    route::{AuthorsReport, MOST_ORDERS, Route},
    rules::Cell,
};

/// How many cells a list names.
const MOST_LISTED: usize = 20;

/// A fact to a line. Without a `report`, only what the route itself shows.
pub(crate) fn report_lines(route: &Route, report: Option<&AuthorsReport>) -> Vec<String> {
    let mut lines = Vec::new();
    if route.proved && route.seconds == route.automatic {
        lines.push(tr!("authors-automatic-is-best"));
    }
    let Some(AuthorsReport { best, idle_fish, .. }) =
        report.filter(|report| !report.best.order.is_empty())
    else {
        return lines;
    };
    lines.push(tr!("authors-order", cells = listed(&best.order)));
    lines.push(tr!("authors-sacrifices", sacrifices = best.sacrifices));
    lines.push(tr!("authors-orders", orders = best.orders, is_most = best.orders == MOST_ORDERS));
    lines.extend(
        idle_fish.as_ref().map(|idle| tr!("authors-idle", fish = idle.len(), cells = listed(idle))),
    );
    lines
}

fn listed(cells: &[Cell]) -> String {
    let more = (cells.len() > MOST_LISTED).then(|| "…".to_owned());
    let named = cells.iter().take(MOST_LISTED).map(Cell::to_string);
    named.chain(more).collect::<Vec<_>>().join(" ")
}
