//! Rebuilds when a file is added to or removed from the embedded folders, and links for a quick start.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    // Loaded at a random address, the engine's pointers must all be patched before `main` can run,
    // and that takes longer than `solve` needs for most boards.
    if std::env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
