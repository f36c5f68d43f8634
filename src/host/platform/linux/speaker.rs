//! Sound on Linux, through ALSA, whose interface PulseAudio and PipeWire also offer.

use crate::host::platform::unix::DynamicLibrary;
use crate::ui::sound::SAMPLE_RATE;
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
const DEVICE_TIMEOUT_MILLIS: c_int = 3000;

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
        type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
        // ALSA's own handler would print to standard error whenever there is no device.
        extern "C" fn ignore_error() {}
        static ALSA: LazyLock<Option<DynamicLibrary>> =
            LazyLock::new(|| DynamicLibrary::open("libasound.so.2"));
        let alsa = (*ALSA)?;
        let mut device = std::ptr::null_mut();
        // SAFETY: the types are ALSA's, and the device is used only if it opened.
        unsafe {
            let set_error_handler: SetErrorHandler = alsa.function(c"snd_lib_error_set_handler")?;
            set_error_handler(ignore_error);
            let open: Open = alsa.function(c"snd_pcm_open")?;
            let configure: Configure = alsa.function(c"snd_pcm_set_params")?;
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
            // From here on, dropping the speaker closes the device.
            let speaker = Self { device, calls };
            let channels = 1;
            let may_resample = 1;
            let status = configure(
                device,
                SIGNED_16_LITTLE_ENDIAN,
                INTERLEAVED,
                channels,
                SAMPLE_RATE,
                may_resample,
                LATENCY_MICROSECONDS,
            );
            (status >= 0).then_some(speaker)
        }
    }

    /// Writes the samples, and waits if the device is full. Returns `false` if the device is gone.
    pub(crate) fn write(&mut self, mut samples: &[i16]) -> bool {
        let Calls { write, wait, recover, .. } = self.calls;
        // A block takes a few tries. Far more mean a device that only pretends to recover.
        for _ in 0..100 {
            // SAFETY: the device is open, and the pointer and the length are those of one slice.
            let result = unsafe { write(self.device, samples.as_ptr(), samples.len() as c_ulong) };
            // The result is the number of samples written, or else a negative error code.
            let result = result as c_int;
            if result as usize == samples.len() {
                return true;
            }
            let can_continue = if result > 0 {
                samples = &samples[result as usize..];
                true
            } else if result == 0 || result == -libc::EAGAIN {
                // SAFETY: the device is open.
                unsafe { wait(self.device, DEVICE_TIMEOUT_MILLIS) != 0 }
            } else {
                // SAFETY: the device is open.
                unsafe { recover(self.device, result, 1) >= 0 }
            };
            if !can_continue {
                break;
            }
        }
        false
    }

    /// Stops the device until the next write. It is not drained, because that can hang PipeWire.
    pub(crate) fn pause(&mut self) {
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
