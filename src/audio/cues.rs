//! Which sound goes with what the shark has just done.

use bevy::prelude::*;

use crate::sim::{Ate, Ended, Hunt, Refused, Simulate};

/// More seconds than this in one frame is a jump in time, and is not heard.
const LONGEST_HEARD: u64 = 3;
/// In real seconds. Quicker strokes would run together into a buzz.
const BETWEEN_STROKES: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loudness>().add_message::<Sound>();
    app.add_systems(Update, listen.after(Simulate));
}

/// From 0, which is silence, to 1.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Loudness(pub f32);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Swim,
    Bite,
    Grow,
    Bump,
    Win,
}

#[derive(Default)]
struct Heard {
    second: u64,
    stroke_at: f32,
}

fn listen(
    hunt: Res<Hunt>,
    loudness: Res<Loudness>,
    time: Res<Time<Real>>,
    mut meals: MessageReader<Ate>,
    mut refusals: MessageReader<Refused>,
    mut endings: MessageReader<Ended>,
    mut heard: Local<Heard>,
    mut sounds: MessageWriter<Sound>,
) {
    let has_swum = (1..=LONGEST_HEARD).contains(&hunt.seconds().saturating_sub(heard.second));
    heard.second = hunt.seconds();
    let (ate, bumped, ended) =
        (meals.read().count(), refusals.read().count(), endings.read().count());
    let sound = if bumped > 0 {
        Sound::Bump
    } else if !has_swum {
        return;
    } else if ended > 0 {
        Sound::Win
    } else if ate > 0 {
        if hunt.sea().shark().eaten == 0 { Sound::Grow } else { Sound::Bite }
    } else if time.elapsed_secs() - heard.stroke_at >= BETWEEN_STROKES {
        heard.stroke_at = time.elapsed_secs();
        Sound::Swim
    } else {
        return;
    };
    if loudness.0 > 0.0 {
        sounds.write(sound);
    }
}
