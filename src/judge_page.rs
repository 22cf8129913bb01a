//! The engine of the site's `judge.html`, which `web/build` makes.

fn main() {
    #[cfg(target_family = "wasm")]
    baby_shark::run_judge_page();
}
