//! Rebuilds when a file is added to or removed from the embedded folders.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
