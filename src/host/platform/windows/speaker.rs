//! Sound on Windows, through waveOut.

use crate::ui::sound::RATE;
use std::ptr::null_mut;
use std::time::Duration;
use windows_sys::Win32::Media::Audio::{
    CALLBACK_NULL, HWAVEOUT, WAVE_FORMAT_PCM, WAVE_MAPPER, WAVEFORMATEX, WAVEHDR, WHDR_INQUEUE,
    waveOutOpen, waveOutPrepareHeader, waveOutWrite,
};

const BUFFERS: usize = 6;
const BUFFER_BYTES: usize = 4096;
const HEADER_BYTES: u32 = size_of::<WAVEHDR>() as u32;

pub(crate) struct Speaker {
    device: HWAVEOUT,
    /// Used in turn. They and their buffers are never freed, since the device writes to them.
    headers: [*mut WAVEHDR; BUFFERS],
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_PCM as u16,
            nChannels: 1,
            nSamplesPerSec: RATE,
            nAvgBytesPerSec: 2 * RATE,
            nBlockAlign: 2,
            wBitsPerSample: 16,
            cbSize: 0,
        };
        let headers = [(); BUFFERS].map(|()| {
            let data = vec![0; BUFFER_BYTES].leak().as_mut_ptr();
            Box::into_raw(Box::new(WAVEHDR {
                lpData: data,
                dwBufferLength: BUFFER_BYTES as u32,
                ..WAVEHDR::default()
            }))
        });
        let mut device = null_mut();
        // SAFETY: every pointer is to live memory, and the device is used only if it opened.
        let is_ready = unsafe {
            waveOutOpen(&mut device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == 0
                && headers
                    .iter()
                    .all(|&header| waveOutPrepareHeader(device, header, HEADER_BYTES) == 0)
        };
        is_ready.then_some(Self { device, headers })
    }

    /// Waits for room for the samples. `false` if the device is gone.
    pub(crate) fn write(&mut self, samples: &[i16]) -> bool {
        self.headers.rotate_left(1);
        let (header, bytes) = (self.headers[0], size_of_val(samples));
        // SAFETY: the buffer is filled only once the device has let go of it, and the samples fit it.
        unsafe {
            while (&raw const (*header).dwFlags).read_volatile() & WHDR_INQUEUE != 0 {
                std::thread::sleep(Duration::from_millis(2));
            }
            (*header)
                .lpData
                .copy_from_nonoverlapping(samples.as_ptr().cast(), bytes.min(BUFFER_BYTES));
            (*header).dwBufferLength = bytes.min(BUFFER_BYTES) as u32;
            waveOutWrite(self.device, header, HEADER_BYTES) == 0
        }
    }

    /// The device stops by itself when it has nothing to play.
    pub(crate) fn rest(&mut self) {}
}
