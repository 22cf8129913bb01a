//! Our search against a tuned queue BFS, side by side in one run. Every answer is checked.

mod boards;
mod rivals;

use std::{
    env, fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use baby_shark::Level;
use boards::{GAME, corridor, generated, maze};
use rivals::Grid;

/// The flag with which this program runs itself as the rival of a whole `solve` process.
const AS_RIVAL: &str = "--solve-with-tuned-queue";
const ROUNDS: usize = 9;

fn main() {
    if let [_, flag, file] = &env::args().collect::<Vec<_>>()[..]
        && flag == AS_RIVAL
    {
        return println!("{}", Grid::read(&fs::read_to_string(file).unwrap()).tuned_queue());
    }
    println!(
        "{:<34}{:>10}{:>10}{:>8}{:>10}{:>10}{:>8}{:>10}{:>10}{:>8}",
        "milliseconds",
        "ours",
        "queue",
        "ratio",
        "solve",
        "process",
        "ratio",
        "packed",
        "C++",
        "ratio"
    );
    let folder = tempfile::tempdir().unwrap();
    let cpp = build_cpp(folder.path());
    let compare = |name: &str, ron: &str| compare(name, ron, cpp.as_deref());
    let oceans = [("90%", "0%"), ("10%", "0%"), ("0.1%", "0%"), ("30%", "20%"), ("1%", "20%")];
    let ratios = oceans.map(|(fish, rocks)| {
        compare(&format!("1000×1000, {fish} fish, {rocks} rock"), &generated(1000, fish, rocks, 1))
    });
    let mean =
        |column: usize| ratios.iter().map(|ratios| ratios[column]).product::<f64>().powf(0.2);
    println!("{:<34}{:>28.2}{:>28.2}{:>28.2}", "geometric mean", mean(0), mean(1), mean(2));

    compare("maze, fish in 10% of rooms", &maze(999, 0.1));
    compare("maze, fish in 0.1% of rooms", &maze(999, 0.001));
    compare("one winding corridor", &corridor(999));
    compare("1000×1000, 30 fish", &generated(1000, "0.003%", "0%", 1));
    compare("1000×1000, 30 fish, 20% rock", &generated(1000, "0.003%", "20%", 1));
    compare("3×3, 2 fish", &generated(3, "25%", "0%", 1));
    small_boards();
    scaling();
}

/// The quickest of several runs of each, taken in turn so that all meet the same noise.
fn race<const N: usize>(runners: [&dyn Fn() -> u64; N]) -> [f64; N] {
    let mut best = [Duration::MAX; N];
    for _ in 0..ROUNDS {
        let answers: [u64; N] = std::array::from_fn(|runner| {
            let started = Instant::now();
            let answer = black_box(runners[runner]());
            best[runner] = best[runner].min(started.elapsed());
            answer
        });
        assert!(
            answers.iter().all(|&answer| answer == answers[0]),
            "the answers differ: {answers:?}"
        );
    }
    best.map(|time| time.as_secs_f64() * 1e3)
}

fn ours(level: &Level) -> u64 {
    level.meals().last().map_or(0, |meal| meal.time)
}

/// `None` without g++.
fn build_cpp(folder: &Path) -> Option<PathBuf> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/oceans/queue_bfs.cpp");
    let program = folder.join("queue_bfs");
    let status =
        Command::new("g++").args(["-O2", "-std=c++17", source, "-o"]).arg(&program).status();
    status.ok()?.success().then_some(program)
}

fn process(program: &Path, arguments: &[&str], file: &Path) -> u64 {
    let output = Command::new(program).args(arguments).arg(file).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
}

/// Prints and returns the speed-up of the search with its set-up, and of the whole process against
/// each rival's.
fn compare(name: &str, ron: &str, cpp: Option<&Path>) -> [f64; 3] {
    let (level, grid) = (Level::parse(ron).unwrap(), Grid::read(ron));
    // The C++ reads only packed rows.
    let [spaced, packed] = [ron.to_owned(), ron.replace(' ', "")].map(|text| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        file
    });
    let solve = |file: &Path| process(Path::new(GAME), &["solve"], file);
    let [search, queue, ours_spaced, rival] =
        race([&|| ours(&level), &|| grid.tuned_queue(), &|| solve(spaced.path()), &|| {
            process(&env::current_exe().unwrap(), &[AS_RIVAL], spaced.path())
        }]);
    let [ours_packed, cpp] = cpp.map_or([f64::NAN; 2], |cpp| {
        race([&|| solve(packed.path()), &|| process(cpp, &[], packed.path())])
    });
    print!("{name:<34}");
    let ratios =
        [(search, queue), (ours_spaced, rival), (ours_packed, cpp)].map(|(ours, theirs)| {
            print!("{ours:>10.2}{theirs:>10.2}{:>8.2}", theirs / ours);
            theirs / ours
        });
    println!();
    ratios
}

fn small_boards() {
    for (fish, rocks) in [("90%", "0%"), ("10%", "0%"), ("30%", "20%")] {
        let files: Vec<_> = (0..100).map(|seed| generated(20, fish, rocks, seed)).collect();
        let levels: Vec<_> = files.iter().map(|ron| Level::parse(ron).unwrap()).collect();
        let grids: Vec<_> = files.iter().map(|ron| Grid::read(ron)).collect();
        let [search, queue, flood] = race([
            &|| levels.iter().map(ours).sum(),
            &|| grids.iter().map(Grid::tuned_queue).sum(),
            &|| grids.iter().map(Grid::flood_per_meal).sum(),
        ]);
        let name = format!("100 of 20×20, {fish} fish, {rocks} rock");
        println!(
            "{name:<34}{search:>10.2}{queue:>10.2}{:>8.2}   flood per meal {flood:.2}",
            queue / search
        );
    }
}

fn scaling() {
    let [small, large] = [1000, 3162].map(|side| {
        let ron = generated(side, "90%", "0%", 1);
        let level = Level::parse(&ron).unwrap();
        assert_eq!(ours(&level), Grid::read(&ron).tuned_queue());
        race([&|| ours(&level)])[0]
    });
    println!(
        "3162×3162 at 90% fish takes {large:.0} ms, {:.1} times as long as 1000×1000",
        large / small
    );
}
