//! Sound on Linux, through ALSA, which PulseAudio and PipeWire also answer to.

use crate::host::platform::unix::Loaded;
use crate::ui::sound::RATE;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

type Device = *mut c_void;
type OnDevice = unsafe extern "C" fn(Device) -> c_int;

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;

pub(crate) struct Speaker {
    device: Device,
    write: unsafe extern "C" fn(Device, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Device, c_int, c_int) -> c_int,
    drain: OnDevice,
    prepare: OnDevice,
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        type Open = unsafe extern "C" fn(*mut Device, *const c_char, c_int, c_int) -> c_int;
        type Configure =
            unsafe extern "C" fn(Device, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        extern "C" fn say_nothing() {}
        let alsa = Loaded::open("libasound.so.2")?;
        let mut device = std::ptr::null_mut();
        // SAFETY: the types are ALSA's, and the device is used only if it opened.
        unsafe {
            alsa.function::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(
                c"snd_lib_error_set_handler",
            )?(say_nothing);
            let (open, configure): (Open, Configure) =
                (alsa.function(c"snd_pcm_open")?, alsa.function(c"snd_pcm_set_params")?);
            let (channels, may_resample) = (1, 1);
            let is_ready = open(&mut device, c"default".as_ptr(), PLAYBACK, 0) >= 0
                && configure(
                    device,
                    SIGNED_16_LITTLE_ENDIAN,
                    INTERLEAVED,
                    channels,
                    RATE,
                    may_resample,
                    LATENCY_MICROSECONDS,
                ) >= 0;
            is_ready.then_some(Self {
                device,
                write: alsa.function(c"snd_pcm_writei")?,
                recover: alsa.function(c"snd_pcm_recover")?,
                drain: alsa.function(c"snd_pcm_drain")?,
                prepare: alsa.function(c"snd_pcm_prepare")?,
            })
        }
    }

    /// Waits for room for the samples. `false` if the device is gone.
    pub(crate) fn write(&mut self, samples: &[i16]) -> bool {
        // SAFETY: the device is open, and the pointer and length are of one slice.
        unsafe {
            let written = (self.write)(self.device, samples.as_ptr(), samples.len() as c_ulong);
            written >= 0 || (self.recover)(self.device, written as c_int, 1) >= 0
        }
    }

    /// Plays what is left, and stops until the next write.
    pub(crate) fn rest(&mut self) {
        // SAFETY: the device is open.
        unsafe {
            (self.drain)(self.device);
            (self.prepare)(self.device);
        }
    }
}
