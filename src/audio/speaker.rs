//! Plays the sounds through Bevy's audio.

use std::{num::NonZero, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlayer, Decodable, PlaybackSettings, Source, Volume},
    prelude::*,
};

use super::{
    cues::{Loudness, Sound},
    synth::{SAMPLES_PER_SECOND, samples},
};

/// With no device a sound never finishes by itself, so the oldest make way.
const MOST_AT_ONCE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<SoundAsset>().add_systems(PostUpdate, play);
}

#[derive(Asset, TypePath)]
struct SoundAsset(Sound);

struct Wave(std::vec::IntoIter<f32>);

fn play(
    mut sounds: MessageReader<Sound>,
    loudness: Res<Loudness>,
    mut recipes: ResMut<Assets<SoundAsset>>,
    mut playing: Local<Vec<Entity>>,
    mut commands: Commands,
) {
    for &sound in sounds.read() {
        if playing.len() == MOST_AT_ONCE {
            commands.entity(playing.remove(0)).despawn();
        }
        let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(loudness.0));
        playing.push(commands.spawn((AudioPlayer(recipes.add(SoundAsset(sound))), settings)).id());
    }
}

impl Decodable for SoundAsset {
    type Decoder = Wave;

    fn decoder(&self) -> Wave {
        Wave(samples(self.0).into_iter())
    }
}

impl Iterator for Wave {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Wave {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> NonZero<u32> {
        const { NonZero::new(SAMPLES_PER_SECOND).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
