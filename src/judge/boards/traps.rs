//! The boards that are run first: between them, they show every modelled mistake.

use super::{aimed, case::Case};

/// Small boards found by search. Each way of making a mistake shows on one that needs no later rule.
const TRAPS: &[&str] = &[
    "390/101/100",
    "31/19",
    "019/003/031",
    "010/309/130",
    "131/309/000",
    "931/000/000",
    "000/000/139",
    "90/12",
    "000/011/329",
    "10/09",
    "091/012/110",
    "390/101/200",
    "00030/13001/00900/00000/10030",
    "001/101/390",
    "00000/13000/13931/00030/00000",
    "00000/00031/13931/03000/00000",
    "00000/00900/13001/01003/00103",
    "0961/0001/1061/0160",
    "0010/0006/0911/1100",
    "031/290/120",
    "131/193/000",
    "00166/61060/00696/60006/10060",
    // The shark reaches size 10.
    "9111111/1111111/1111111/1111111/1111111/1111111/0000111",
];

pub(crate) fn small() -> impl Iterator<Item = Case> {
    TRAPS.iter().filter_map(|rows| Case::from_rows(rows))
}

pub(crate) fn opening() -> Vec<Case> {
    let windings = [21, 50, 100, aimed::LONGEST_WINDING].into_iter().filter_map(aimed::winding);
    small().chain(aimed::samples()).chain(windings).chain(aimed::heaviest()).collect()
}
