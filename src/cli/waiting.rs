//! A progress bar that appears only on a terminal, and only once the work has taken a moment.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::language::for_errors;

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// Runs `work`, which may give the bar a length and a position. Without a length it is a spinner.
pub(super) fn with_bar<T>(label: fn() -> String, work: impl FnOnce(&ProgressBar) -> T) -> T {
    show(label, PATIENCE, |_| {}, work)
}

/// The same, for work that is seldom quick.
pub(super) fn with_eager_bar<T>(label: fn() -> String, work: impl FnOnce(&ProgressBar) -> T) -> T {
    show(label, REDRAW / 2, |_| {}, work)
}

/// Runs `work` under a bar that fills as its time limit is used up.
pub(super) fn with_timer<T>(label: fn() -> String, limit: Duration, work: impl FnOnce() -> T) -> T {
    let advance = |bar: &ProgressBar| {
        bar.set_length(limit.as_millis() as u64);
        bar.set_position(bar.elapsed().min(limit).as_millis() as u64);
    };
    show(label, PATIENCE, advance, |_| work())
}

fn show<T>(
    label: fn() -> String,
    patience: Duration,
    advance: impl Fn(&ProgressBar) + Send,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    let bar = ProgressBar::hidden();
    if !io::stderr().is_terminal() {
        return work(&bar);
    }
    bar.set_message(for_errors(label));
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let bar = &bar;
        scope.spawn(move || {
            let mut wait = patience;
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                advance(bar);
                let template = if bar.length().is_some() {
                    "{msg} {wide_bar} {percent}% {elapsed}"
                } else {
                    "{msg} {spinner} {elapsed}"
                };
                if let Ok(style) = ProgressStyle::with_template(template) {
                    bar.set_style(style);
                }
                if wait == patience {
                    wait = REDRAW;
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _until_done = working;
        work(bar)
    })
}
