//! Sound on Linux, through ALSA, which PulseAudio and PipeWire also answer to.

use crate::host::platform::unix::Loaded;
use crate::ui::sound::RATE;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

type Device = *mut c_void;
type OnDevice = unsafe extern "C" fn(Device) -> c_int;

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;

const WITHOUT_BLOCKING: c_int = 1;
/// A device that has no room for this many milliseconds has hung.
const PATIENCE: c_int = 3000;

/// The functions of ALSA that are called once a device is open.
struct Calls {
    write: unsafe extern "C" fn(Device, *const i16, c_ulong) -> c_long,
    wait: unsafe extern "C" fn(Device, c_int) -> c_int,
    recover: unsafe extern "C" fn(Device, c_int, c_int) -> c_int,
    stop: OnDevice,
    prepare: OnDevice,
    close: OnDevice,
}

pub(crate) struct Speaker {
    device: Device,
    calls: Calls,
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        type Open = unsafe extern "C" fn(*mut Device, *const c_char, c_int, c_int) -> c_int;
        type Configure =
            unsafe extern "C" fn(Device, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        extern "C" fn say_nothing() {}
        static ALSA: LazyLock<Option<Loaded>> = LazyLock::new(|| Loaded::open("libasound.so.2"));
        let (alsa, mut device) = ((*ALSA)?, std::ptr::null_mut());
        // SAFETY: the types are ALSA's, and the device is used only if it opened.
        unsafe {
            alsa.function::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(
                c"snd_lib_error_set_handler",
            )?(say_nothing);
            let (open, configure): (Open, Configure) =
                (alsa.function(c"snd_pcm_open")?, alsa.function(c"snd_pcm_set_params")?);
            let calls = Calls {
                write: alsa.function(c"snd_pcm_writei")?,
                wait: alsa.function(c"snd_pcm_wait")?,
                recover: alsa.function(c"snd_pcm_recover")?,
                stop: alsa.function(c"snd_pcm_drop")?,
                prepare: alsa.function(c"snd_pcm_prepare")?,
                close: alsa.function(c"snd_pcm_close")?,
            };
            if open(&mut device, c"default".as_ptr(), PLAYBACK, WITHOUT_BLOCKING) < 0 {
                return None;
            }
            let (speaker, channels, may_resample) = (Self { device, calls }, 1, 1);
            let status = configure(
                device,
                SIGNED_16_LITTLE_ENDIAN,
                INTERLEAVED,
                channels,
                RATE,
                may_resample,
                LATENCY_MICROSECONDS,
            );
            (status >= 0).then_some(speaker)
        }
    }

    /// Waits for room for the samples. `false` if the device is gone.
    pub(crate) fn write(&mut self, mut samples: &[i16]) -> bool {
        let (device, Calls { write, wait, recover, .. }) = (self.device, &self.calls);
        // A block takes a few tries. Far more mean a device that only pretends to recover.
        for _ in 0..100 {
            // SAFETY: the device is open, and the pointer and length are of one slice.
            let goes_on = unsafe {
                match write(device, samples.as_ptr(), samples.len() as c_ulong) as c_int {
                    written if written as usize == samples.len() => return true,
                    written @ 1.. => {
                        samples = &samples[written as usize..];
                        true
                    }
                    error if error == 0 || error == -libc::EAGAIN => wait(device, PATIENCE) != 0,
                    error => recover(device, error, 1) >= 0,
                }
            };
            if !goes_on {
                break;
            }
        }
        false
    }

    /// Stops until the next write. Draining instead can hang PipeWire.
    pub(crate) fn rest(&mut self) {
        // SAFETY: the device is open.
        unsafe {
            (self.calls.stop)(self.device);
            (self.calls.prepare)(self.device);
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.calls.close)(self.device) };
    }
}
