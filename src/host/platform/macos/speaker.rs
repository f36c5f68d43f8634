//! Sound on macOS, through an audio queue.

use super::{POLL_INTERVAL, Pointer, framework};
use crate::ui::sound::SAMPLE_RATE;
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// This is AudioStreamBasicDescription.
#[repr(C)]
struct Format {
    rate: f64,
    id: u32,
    flags: u32,
    bytes_per_packet: u32,
    frames_per_packet: u32,
    bytes_per_frame: u32,
    channels: u32,
    bits_per_channel: u32,
    reserved: u32,
}

/// The first fields of an AudioQueueBuffer.
#[repr(C)]
struct Buffer {
    capacity: u32,
    data: *mut i16,
    size: u32,
}

const BUFFERS: usize = 6;
const BUFFER_BYTES: u32 = 4096;
/// A queue that starts with less than 30 ms in it clips the sound.
const BUFFERS_TO_START: usize = 4;

pub(crate) struct Speaker {
    queue: Pointer,
    /// The buffers are used in turn, and the queue gives them back in the same order.
    buffers: [*mut Buffer; BUFFERS],
    enqueue: unsafe extern "C" fn(Pointer, *mut Buffer, u32, Pointer) -> i32,
    start: unsafe extern "C" fn(Pointer, Pointer) -> i32,
    pause: unsafe extern "C" fn(Pointer) -> i32,
    dispose: unsafe extern "C" fn(Pointer, u8) -> i32,
    /// How many buffers the queue holds. Its callback has a pointer to this.
    queued: Arc<AtomicUsize>,
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        type Done = extern "C" fn(Pointer, Pointer, *mut Buffer);
        type New = unsafe extern "C" fn(
            *const Format,
            Done,
            Pointer,
            Pointer,
            Pointer,
            u32,
            *mut Pointer,
        ) -> i32;
        extern "C" fn done(queued: Pointer, _: Pointer, _: *mut Buffer) {
            // SAFETY: the count outlives the queue.
            unsafe { &*queued.cast::<AtomicUsize>() }.fetch_sub(1, Ordering::AcqRel);
        }
        let signed_and_packed = 4 | 8;
        let format = Format {
            rate: SAMPLE_RATE.into(),
            id: u32::from_be_bytes(*b"lpcm"),
            flags: signed_and_packed,
            bytes_per_packet: 2,
            frames_per_packet: 1,
            bytes_per_frame: 2,
            channels: 1,
            bits_per_channel: 16,
            reserved: 0,
        };
        let audio = framework("AudioToolbox")?;
        // SAFETY: the types are those of AudioQueue.h, and the queue is used only if it was made.
        unsafe {
            let new: New = audio.function(c"AudioQueueNewOutput")?;
            let allocate: unsafe extern "C" fn(Pointer, u32, *mut *mut Buffer) -> i32 =
                audio.function(c"AudioQueueAllocateBuffer")?;
            let mut speaker = Self {
                queue: null_mut(),
                buffers: [null_mut(); BUFFERS],
                queued: Arc::default(),
                enqueue: audio.function(c"AudioQueueEnqueueBuffer")?,
                start: audio.function(c"AudioQueueStart")?,
                pause: audio.function(c"AudioQueuePause")?,
                dispose: audio.function(c"AudioQueueDispose")?,
            };
            let queued = Arc::as_ptr(&speaker.queued).cast_mut().cast();
            if new(&format, done, queued, null_mut(), null_mut(), 0, &mut speaker.queue) != 0 {
                return None;
            }
            for buffer in &mut speaker.buffers {
                if allocate(speaker.queue, BUFFER_BYTES, buffer) != 0 {
                    return None;
                }
            }
            Some(speaker)
        }
    }

    /// Writes the samples, and waits if the queue is full. Returns `false` if the device is gone.
    pub(crate) fn write(&mut self, samples: &[i16]) -> bool {
        if size_of_val(samples) > BUFFER_BYTES as usize || !self.wait_until_queued(BUFFERS - 1) {
            return false;
        }
        self.buffers.rotate_left(1);
        let queued = self.queued.fetch_add(1, Ordering::AcqRel) + 1;
        // SAFETY: the queue has given this buffer back, and the samples fit it.
        unsafe {
            let buffer = self.buffers[0];
            (*buffer).data.copy_from_nonoverlapping(samples.as_ptr(), samples.len());
            (*buffer).size = size_of_val(samples) as u32;
            (self.enqueue)(self.queue, buffer, 0, null_mut()) == 0
                && (queued < BUFFERS_TO_START || (self.start)(self.queue, null_mut()) == 0)
        }
    }

    /// Plays what is left, and stops until the next write.
    pub(crate) fn pause(&mut self) {
        self.wait_until_queued(0);
        // SAFETY: the queue is live.
        unsafe { (self.pause)(self.queue) };
    }

    /// Waits until the queue holds at most `limit` buffers. Returns `false` after a second in vain.
    fn wait_until_queued(&self, limit: usize) -> bool {
        for _ in 0..250 {
            if self.queued.load(Ordering::Acquire) <= limit {
                return true;
            }
            std::thread::sleep(POLL_INTERVAL / 2);
        }
        false
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if !self.queue.is_null() {
            let immediately = 1;
            // SAFETY: the queue is live. It frees its buffers, and calls back no more after this.
            unsafe { (self.dispose)(self.queue, immediately) };
        }
    }
}
