//! Chiptune sounds, each synthesised from a few notes, and their mixer. The host plays the samples.

use crate::model::event::Event;
use crate::model::settings::MAX_VOLUME;
use std::f32::consts::TAU;

/// The sample rate, in samples a second.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
/// Every note fades in for this long, since a sudden start is heard as a click.
const ATTACK_SECONDS: f32 = 0.005;
/// The same sound does not start again sooner than this, so that a burst of keys is not a roar.
const MIN_SAMPLES_BETWEEN_REPEATS: u32 = SAMPLE_RATE / 25;
const MIDDLE_C_HERTZ: f32 = 261.63;
/// A major scale in semitones above middle C. Each digit that is taken plays the next note.
const SCALE: [i8; 9] = [12, 14, 16, 17, 19, 21, 23, 24, 26];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Step,
    Bump,
    /// A digit is taken. The number is how many were taken before it, which raises the pitch.
    Digit(usize),
    Lay,
    Push,
    Carry,
    Wheel,
    Water,
    Drain,
    Ripen,
    Grow,
    GateOpens,
    GateShuts,
    Coins,
    Win,
    Loss,
}

/// A note is `(start, length, pitch, slide, strength)`. The times are in milliseconds, the pitch is
/// in semitones above middle C, the slide is how many semitones it rises by the end, and the
/// strength is in per cent.
type Note = (u16, u16, i8, i8, u8);

impl Sound {
    /// The sounds to play for the events of one input.
    pub(crate) fn of(events: &[Event]) -> Vec<Self> {
        let sounds = |event: &Event| match *event {
            Event::Stepped { .. } | Event::Lifted | Event::Hopped => vec![Self::Step],
            Event::Bumped(_) | Event::Refused(_) => vec![Self::Bump],
            Event::Took(_, before) => vec![Self::Digit(before)],
            Event::Shifted(shift) => {
                let moving = if shift.is_carried { Self::Carry } else { Self::Push };
                if shift.turns { vec![moving, Self::Wheel] } else { vec![moving] }
            }
            Event::Drained(_) => vec![Self::Drain],
            Event::Ripened(..) => vec![Self::Ripen],
            Event::Grew(..) => vec![Self::Grow],
            Event::GateOpened(..) => vec![Self::GateOpens],
            Event::GateShut(_) => vec![Self::GateShuts],
            Event::Finale => vec![Self::Water, Self::Win],
            Event::Laid(_) => vec![Self::Lay],
            Event::Watered(_, 0) | Event::Flourished => vec![Self::Water],
            Event::Spent | Event::VolumeChanged => vec![Self::Coins],
            Event::Cleared(..) => vec![Self::Win],
            Event::Won { .. } => vec![Self::Win, Self::Coins],
            Event::Lost => vec![Self::Loss],
            _ => Vec::new(),
        };
        let mut all: Vec<Self> = events.iter().flat_map(sounds).collect();
        all.dedup();
        all
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Self::Step => vec![(0, 45, -3, -4, 36)],
            Self::Bump => vec![(0, 90, -14, -7, 70)],
            Self::Digit(before) => {
                let pitch = SCALE[before % SCALE.len()];
                vec![(0, 70, pitch - 5, 0, 40), (45, 170, pitch, 0, 55)]
            }
            Self::Push => vec![(0, 120, -17, 2, 60), (20, 100, -16, -2, 30)],
            Self::Carry => vec![(0, 60, -5, 5, 40), (65, 60, 0, 5, 36)],
            Self::Wheel => vec![
                (120, 25, 7, 0, 35),
                (170, 25, 9, 0, 35),
                (220, 25, 11, 0, 35),
                (270, 60, 12, 0, 40),
            ],
            Self::Drain => vec![(30, 80, 14, -9, 24), (110, 120, 7, -12, 22)],
            Self::Ripen => vec![(240, 90, 19, 0, 30), (310, 90, 24, 0, 32), (380, 260, 31, 0, 28)],
            Self::Grow => vec![(120, 90, -12, 5, 40), (190, 90, -9, 6, 42), (260, 200, -6, 7, 45)],
            Self::GateOpens => vec![(120, 40, 2, 0, 32), (170, 40, 2, 0, 32), (220, 150, 7, 5, 36)],
            Self::GateShuts => {
                vec![(70, 70, 2, -7, 32), (170, 170, -10, 0, 50), (170, 110, -4, 0, 26)]
            }
            Self::Lay => vec![(0, 80, -5, -10, 70)],
            Self::Water => vec![(50, 70, 9, 9, 30), (120, 70, 14, 9, 26), (200, 90, 11, 12, 22)],
            Self::Coins => vec![(0, 70, 23, 0, 34), (60, 220, 28, 0, 34)],
            Self::Win => vec![
                (120, 130, 12, 0, 45),
                (220, 130, 16, 0, 45),
                (320, 130, 19, 0, 45),
                (420, 420, 24, 0, 50),
            ],
            Self::Loss => vec![(60, 180, 3, 0, 45), (220, 180, 0, 0, 45), (380, 380, -4, -2, 45)],
        }
    }

    /// Synthesises the whole sound.
    fn samples(self, gain: f32) -> Vec<f32> {
        let to_samples =
            |milliseconds: u16| usize::from(milliseconds) * SAMPLE_RATE as usize / 1000;
        let mut samples = Vec::new();
        for (start, length, pitch, slide, strength) in self.notes() {
            let start = to_samples(start);
            let length = to_samples(length);
            samples.resize(samples.len().max(start + length), 0.0);
            let mut phase: f32 = 0.0;
            for (index, sample) in samples[start..][..length].iter_mut().enumerate() {
                let progress = index as f32 / length as f32;
                let semitones = f32::from(pitch) + f32::from(slide) * progress;
                phase += TAU * MIDDLE_C_HERTZ * (semitones / 12.0).exp2() / SAMPLE_RATE as f32;
                let fade_in = (index as f32 / SAMPLE_RATE as f32 / ATTACK_SECONDS).min(1.0);
                let fade_out = (1.0 - progress).powi(2);
                let envelope = fade_in * fade_out;
                // The first two harmonics of a square wave give its tone without its harshness.
                let wave = phase.sin() + (3.0 * phase).sin() / 4.0;
                *sample += wave * envelope * gain * f32::from(strength) / 100.0;
            }
        }
        samples
    }
}

/// A sound that is playing.
struct Voice {
    sound: Sound,
    samples: Vec<f32>,
    /// How many of the samples have been mixed so far.
    played: usize,
}

/// Adds the sounds that are playing into one stream of samples.
#[derive(Default)]
pub(crate) struct Mixer {
    voices: Vec<Voice>,
}

impl Mixer {
    pub(crate) fn play(&mut self, sound: Sound, loudness: u8) {
        let has_just_begun = |voice: &Voice| {
            std::mem::discriminant(&voice.sound) == std::mem::discriminant(&sound)
                && voice.played < MIN_SAMPLES_BETWEEN_REPEATS as usize
        };
        if !self.voices.iter().any(has_just_begun) {
            let gain = 1.2 * f32::from(loudness) / f32::from(MAX_VOLUME);
            self.voices.push(Voice { sound, samples: sound.samples(gain), played: 0 });
        }
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Writes the next samples of the stream, and drops the sounds that have ended.
    pub(crate) fn fill(&mut self, block: &mut [i16]) {
        for (index, sample) in block.iter_mut().enumerate() {
            let sum: f32 = self
                .voices
                .iter()
                .filter_map(|voice| voice.samples.get(voice.played + index))
                .sum();
            // However many sounds overlap, `tanh` keeps their sum below the limit without clipping.
            *sample = (sum.tanh() * 0.9 * f32::from(i16::MAX)) as i16;
        }
        self.voices.retain_mut(|voice| {
            voice.played += block.len();
            voice.played < voice.samples.len()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;
    use crate::model::settings::Settings;

    fn heard(sounds: &[Sound]) -> Vec<i16> {
        let mut mixer = Mixer::default();
        let mut samples = vec![0; SAMPLE_RATE as usize];
        for &sound in sounds.iter() {
            mixer.play(sound, MAX_VOLUME);
        }
        mixer.fill(&mut samples);
        assert!(mixer.is_silent(), "{sounds:?} lasts more than a second");
        samples
    }

    #[test]
    fn sounds_begin_and_end_softly_and_never_clip_even_all_at_once() {
        let all = [
            Step,
            Bump,
            Digit(0),
            Lay,
            Push,
            Carry,
            Wheel,
            Water,
            Drain,
            Ripen,
            Grow,
            GateOpens,
            GateShuts,
            Coins,
            Win,
            Loss,
        ];
        for sounds in all.chunks(1).chain([&all[..]]) {
            let samples = heard(sounds);
            assert!(
                (2000..30_000).contains(&samples.iter().map(|sample| sample.abs()).max().unwrap()),
                "{sounds:?}"
            );
            let audible: Vec<i16> = samples.into_iter().filter(|&sample| sample != 0).collect();
            assert!(
                audible[0].abs() < 100 && audible[audible.len() - 1].abs() < 100,
                "{sounds:?} clicks"
            );
        }
    }

    #[test]
    fn at_the_usual_volume_even_a_step_is_within_18_db_of_full_scale() {
        let mut mixer = Mixer::default();
        let mut samples = [0; 4096];
        mixer.play(Step, Settings::default().volume);
        mixer.fill(&mut samples);
        assert!(samples.into_iter().max() > Some(i16::MAX / 8));
    }

    #[test]
    fn each_digit_sounds_higher_than_the_last() {
        let crossings = |before| {
            heard(&[Digit(before)]).windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count()
        };
        assert!((0..9).map(crossings).is_sorted_by(|lower, higher| lower < higher));
    }
}
