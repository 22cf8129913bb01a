//! The `baby-shark` command.

fn main() -> std::process::ExitCode {
    baby_shark::run()
}
