//! Standard input that ends when Ctrl-C is pressed.
//!
//! A blocked read cannot be called off. So a thread does the reading, and the program waits on a
//! channel, which it can stop doing.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use crate::interrupt;

type Chunk = io::Result<Vec<u8>>;

pub struct Stdin {
    chunks: Receiver<Chunk>,
    unread: VecDeque<u8>,
}

impl Stdin {
    pub fn new() -> Self {
        let (sender, chunks) = mpsc::sync_channel(1024);
        std::thread::spawn(move || {
            if let Err(error) = forward(&sender) {
                let _ = sender.send(Err(io::Error::other(format!("standard input: {error}"))));
            }
        });
        let unread = VecDeque::new();
        Self { chunks, unread }
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() && !interrupt::requested() {
            match self.chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => self.unread = chunk?.into(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // Large reads mean few flushes of the output, and that keeps a long script fast.
        while self.unread.len() < buffer.len()
            && let Ok(chunk) = self.chunks.try_recv()
        {
            self.unread.extend(&chunk?);
        }
        self.unread.read(buffer)
    }
}

/// Sends on what arrives, until the input ends or nobody listens. UTF-16 is turned into UTF-8.
fn forward(sender: &SyncSender<Chunk>) -> io::Result<()> {
    let mut stdin = io::stdin().lock();
    let mut utf16 = encoding_rs::Encoding::for_bom(stdin.fill_buf()?)
        .filter(|&(encoding, _)| encoding != encoding_rs::UTF_8)
        .map(|(encoding, _)| encoding.new_decoder());
    loop {
        let mut bytes = stdin.fill_buf()?.to_vec();
        if bytes.is_empty() {
            return Ok(());
        }
        stdin.consume(bytes.len());
        if let Some(decoder) = &mut utf16 {
            // Two bytes become three at most, and a few may be left over from the last chunk.
            let mut text = String::with_capacity(2 * bytes.len() + 16);
            let _ = decoder.decode_to_string(&bytes, &mut text, false);
            bytes = text.into_bytes();
        }
        if sender.send(Ok(bytes)).is_err() {
            return Ok(());
        }
    }
}
