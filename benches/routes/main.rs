//! How good `best`'s routes are, and whether it keeps to its time limit.

use std::{
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

const GAME: &str = env!("CARGO_BIN_EXE_baby-shark");
/// The boards beside this file, each with the shortest route that LKH found.
const PEERS: [(&str, u64); 3] = [("100-fish", 188), ("300-fish", 661), ("1000-fish", 2873)];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: String| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let generated = |name, options: &str| {
        file(
            name,
            run(&["generate", "--seed", "1"]
                .into_iter()
                .chain(options.split(' '))
                .collect::<Vec<_>>())
            .0,
        )
    };

    println!("{:<18}{:>10}{:>10}{:>10}{:>8}", "", "automatic", "best", "at least", "LKH");
    for (name, peer) in PEERS {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/routes/{name}.ron"));
        let best = print_route(name, &path.display().to_string());
        println!("{peer:>8}{:>+8.2}%", 100.0 * (best / peer as f64 - 1.0));
    }
    let ocean = generated("ocean", "--size 1000 --fish 1%");
    let showcase =
        ["coral-reef", "whirlpool", "the-whale", "great-migration"].map(|name| (name, name));
    for (name, level) in showcase.into_iter().chain([("1000×1000, 1%", ocean.as_str())]) {
        print_route(name, level);
        println!();
    }

    println!("\n{:<18}{:>10}{:>10}{:>10}", "seconds", "solve", "best", "allowed");
    for (name, level) in
        [("4096×4096", generated("largest", "--size 4096")), ("comb", file("comb", comb(1001)))]
    {
        let solve = run(&["solve", &level]).1.as_secs_f64();
        let best = run(&["best", &level, "--time-limit", "1", "--json"]).1.as_secs_f64();
        println!("{name:<18}{solve:>10.2}{best:>10.2}{:>10.2}", 1.0 + 2.0 * solve);
    }
}

fn run(arguments: &[&str]) -> (String, Duration) {
    let started = Instant::now();
    let output = Command::new(GAME).args(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments:?}");
    (String::from_utf8(output.stdout).unwrap(), started.elapsed())
}

/// Starts a line, and returns the best time.
fn print_route(name: &str, level: &str) -> f64 {
    let route: serde_json::Value =
        serde_json::from_str(&run(&["best", level, "--json"]).0).unwrap();
    let best = route["seconds"].as_f64().unwrap();
    let at_least = route["at_least"].as_f64().unwrap_or(best);
    print!("{name:<18}{:>10}{best:>10}{at_least:>10}", run(&["solve", level]).0.trim());
    best
}

/// A passage along the top, and a fish at the end of each tooth that hangs from it.
fn comb(side: usize) -> String {
    let cell = |row: usize, col: usize| match (row, col % 2) {
        (0, _) if col == side / 2 => 'S',
        (0, _) => '.',
        (_, 1) => '#',
        _ if row == side - 1 => '1',
        _ => '.',
    };
    (0..side).flat_map(|row| (0..side).map(move |col| cell(row, col)).chain(['\n'])).collect()
}
