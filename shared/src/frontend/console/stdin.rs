//! Standard input that ends when a signal such as Ctrl-C arrives.
//!
//! A read that is waiting for input cannot be canceled. So a thread does the reading and sends the
//! bytes through a channel. The program waits on that with a timeout, and checks for a signal each
//! time it wakes.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};

use crate::frontend::signals;
use crate::text::file::BUFFER_BYTES;

/// How far the thread may read ahead of the program.
const MAX_CHUNKS_WAITING: usize = 16;

type Chunk = io::Result<Vec<u8>>;

pub struct InterruptibleStdin {
    chunks: Receiver<Chunk>,
    unread: VecDeque<u8>,
}

impl InterruptibleStdin {
    pub fn new() -> io::Result<Self> {
        signals::watch()?;
        let (sender, chunks) = mpsc::sync_channel(MAX_CHUNKS_WAITING);
        std::thread::spawn(move || forward_stdin(&sender));
        Ok(Self {
            chunks,
            unread: VecDeque::new(),
        })
    }
}

impl Read for InterruptibleStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() && !signals::received() {
            match self.chunks.recv_timeout(signals::CHECK_INTERVAL) {
                Ok(chunk) => self.unread = chunk?.into(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // If there is still nothing, this reads 0 bytes, which means the end of the input.
        self.unread.read(buffer)
    }
}

/// Copies standard input into the channel, until the input ends or the receiver is dropped.
fn forward_stdin(sender: &SyncSender<Chunk>) {
    let mut buffer = vec![0; BUFFER_BYTES];
    loop {
        let chunk = match io::stdin().read(&mut buffer) {
            Ok(0) => return,
            Ok(length) => Ok(buffer[..length].to_vec()),
            Err(error) => Err(error),
        };
        if sender.send(chunk).is_err() {
            return;
        }
    }
}
