//! Sound on Windows, through waveOut.

use crate::ui::sound::SAMPLE_RATE;
use std::ptr::null_mut;
use std::time::{Duration, Instant};
use windows_sys::Win32::Media::Audio::{
    CALLBACK_NULL, HWAVEOUT, WAVE_FORMAT_PCM, WAVE_MAPPER, WAVEFORMATEX, WAVEHDR, WHDR_INQUEUE,
    waveOutClose, waveOutOpen, waveOutPrepareHeader, waveOutReset, waveOutUnprepareHeader,
    waveOutWrite,
};

const BUFFERS: usize = 6;
const BUFFER_BYTES: usize = 4096;
const HEADER_BYTES: u32 = size_of::<WAVEHDR>() as u32;

/// A device that keeps a buffer for this long has hung.
const DEVICE_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) struct Speaker {
    device: HWAVEOUT,
    /// The headers are used in turn. The device writes to them, so each is freed only once the
    /// device has let go of it.
    headers: [*mut WAVEHDR; BUFFERS],
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_PCM as u16,
            nChannels: 1,
            nSamplesPerSec: SAMPLE_RATE,
            nAvgBytesPerSec: 2 * SAMPLE_RATE,
            nBlockAlign: 2,
            wBitsPerSample: 16,
            cbSize: 0,
        };
        let mut device = null_mut();
        // SAFETY: every pointer is to live memory, and the device is used only if it opened.
        unsafe {
            if waveOutOpen(&mut device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != 0 {
                return None;
            }
            let speaker = Self { device, headers: std::array::from_fn(|_| new_header()) };
            let prepare = |&header| waveOutPrepareHeader(device, header, HEADER_BYTES) == 0;
            speaker.headers.iter().all(prepare).then_some(speaker)
        }
    }

    /// Writes the samples, and waits if the device is full. Returns `false` if the device is gone.
    pub(crate) fn write(&mut self, samples: &[i16]) -> bool {
        self.headers.rotate_left(1);
        let header = self.headers[0];
        let bytes = size_of_val(samples).min(BUFFER_BYTES);
        let began = Instant::now();
        // SAFETY: the buffer is filled only once the device has let go of it, and the samples fit it.
        unsafe {
            while (&raw const (*header).dwFlags).read_volatile() & WHDR_INQUEUE != 0 {
                if began.elapsed() > DEVICE_TIMEOUT {
                    return false;
                }
                std::thread::sleep(Duration::from_millis(2));
            }
            (*header).lpData.copy_from_nonoverlapping(samples.as_ptr().cast(), bytes);
            (*header).dwBufferLength = bytes as u32;
            waveOutWrite(self.device, header, HEADER_BYTES) == 0
        }
    }

    /// The device stops by itself when it has nothing to play.
    pub(crate) fn pause(&mut self) {}
}

fn new_header() -> *mut WAVEHDR {
    let data = Box::into_raw(Box::new([0u8; BUFFER_BYTES])).cast();
    Box::into_raw(Box::new(WAVEHDR {
        lpData: data,
        dwBufferLength: BUFFER_BYTES as u32,
        ..WAVEHDR::default()
    }))
}

impl Drop for Speaker {
    fn drop(&mut self) {
        // SAFETY: the device is open, and each header and its buffer come from `new_header`.
        unsafe {
            waveOutReset(self.device);
            for header in self.headers {
                if waveOutUnprepareHeader(self.device, header, HEADER_BYTES) == 0 {
                    let header = Box::from_raw(header);
                    drop(Box::from_raw(header.lpData.cast::<[u8; BUFFER_BYTES]>()));
                }
            }
            waveOutClose(self.device);
        }
    }
}
