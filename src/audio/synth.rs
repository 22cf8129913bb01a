//! The sounds themselves: a few soft notes each, made from sine waves.

use std::f32::consts::TAU;

use super::cues::Sound;

pub(super) const SAMPLES_PER_SECOND: u32 = 44_100;
/// Any quicker and a note would start with a click.
const ATTACK_SECONDS: f32 = 0.008;

/// Times are in seconds, and pitches in hertz. It slides from one pitch to the other as it fades.
struct Note {
    start: f32,
    length: f32,
    from: f32,
    to: f32,
    peak: f32,
}

fn slide(start: f32, length: f32, from: f32, to: f32, peak: f32) -> Note {
    Note { start, length, from, to, peak }
}

fn chime(start: f32, length: f32, pitch: f32) -> Note {
    Note { start, length, from: pitch, to: pitch, peak: 0.15 }
}

fn notes(sound: Sound) -> Vec<Note> {
    let (c, e, g) = (523.25, 659.26, 783.99);
    let gulp = || slide(0.0, 0.09, 540.0, 210.0, 0.25);
    match sound {
        Sound::Swim => vec![slide(0.0, 0.07, 280.0, 440.0, 0.07)],
        Sound::Bite => vec![gulp(), slide(0.06, 0.1, 330.0, 680.0, 0.16)],
        Sound::Grow => {
            vec![gulp(), chime(0.07, 0.18, c), chime(0.14, 0.18, e), chime(0.21, 0.26, g)]
        }
        Sound::Bump => vec![slide(0.0, 0.14, 190.0, 110.0, 0.3)],
        Sound::Win => vec![
            gulp(),
            chime(0.12, 0.2, g),
            chime(0.24, 0.2, e),
            chime(0.36, 0.2, g),
            chime(0.48, 0.42, 2.0 * c),
            chime(0.48, 0.42, c),
        ],
    }
}

pub(super) fn samples(sound: Sound) -> Vec<f32> {
    let (notes, rate) = (notes(sound), SAMPLES_PER_SECOND as f32);
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let at = |sample: u32| notes.iter().map(|note| note.at(sample as f32 / rate)).sum();
    (0..=(seconds * rate) as u32).map(at).collect()
}

impl Note {
    fn at(&self, second: f32) -> f32 {
        let age = second - self.start;
        let share = age / self.length;
        if !(0.0..1.0).contains(&share) {
            return 0.0;
        }
        let cycles = age * (self.from + (self.to - self.from) * share / 2.0);
        let loudness = (age / ATTACK_SECONDS).min(1.0) * (1.0 - share).powi(2);
        self.peak * loudness * (TAU * cycles).sin()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_and_soft_and_has_no_click() {
        for sound in [Sound::Swim, Sound::Bite, Sound::Grow, Sound::Bump, Sound::Win] {
            let wave = [vec![0.0], samples(sound), vec![0.0]].concat();
            let peak = wave.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!(
                wave.len() < SAMPLES_PER_SECOND as usize && (0.04..0.35).contains(&peak),
                "{sound:?}"
            );
            assert!(wave.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.05), "{sound:?}");
        }
    }
}
