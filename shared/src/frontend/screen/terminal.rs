//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode};
use ratatui::crossterm::{cursor, execute};

use super::app::App;
use super::frame::{Screen, has_control};
use crate::frontend::signals::{self, Cleanup};
use crate::text::show::IS_SCREEN_OPEN;

/// The time between two redraws while something moves, and while nothing does.
const MOVING_INTERVAL: Duration = Duration::from_millis(15);
const STILL_INTERVAL: Duration = Duration::from_millis(100);

/// The timeout when polling for events that are already queued. With a timeout of zero, crossterm
/// would not check for them.
const MIN_WAIT: Duration = Duration::from_millis(1);

/// Far longer than a signal takes to stop every thread.
const TIME_TO_STOP: Duration = Duration::from_millis(250);

/// Why the program leaves the full screen: for good, or because of Ctrl-Z.
#[derive(PartialEq)]
enum Leave {
    Quit,
    Suspend,
}

/// Whether the output is a terminal that can show a full screen.
pub fn is_available() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

impl<A: App> Screen<A> {
    /// Shows its program until the player quits, and then hands that back.
    pub fn run(mut self) -> io::Result<A> {
        if !is_available() {
            return Err(io::Error::other(
                "the full screen needs a terminal; leave out --tui",
            ));
        }
        while !signals::received() && show(&mut self)? == Leave::Suspend {
            suspend()?;
        }
        Ok(self.app)
    }
}

/// Takes over the terminal, draws and answers events, and gives the terminal back.
fn show<A: App>(screen: &mut Screen<A>) -> io::Result<Leave> {
    let _give_back = Cleanup::new(give_terminal_back)?;
    IS_SCREEN_OPEN.store(true, Ordering::SeqCst);
    // `ManuallyDrop` skips the `drop` of ratatui's terminal, which panics if the window has been
    // closed. All that it does is show the cursor, and `give_terminal_back` does that too.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    execute!(io::stdout(), EnableMouseCapture)?;
    #[cfg(unix)]
    make_reads_nonblocking()?;

    loop {
        let is_moving = !screen.is_asking() && screen.app.tick();
        if signals::received() || screen.app.has_failed() {
            return Ok(Leave::Quit);
        }
        screen.report_notes();
        // Once the terminal is gone this fails, and that ends the program.
        terminal.draw(|frame| screen.draw(frame.buffer_mut()))?;
        let wait = if is_moving {
            MOVING_INTERVAL
        } else {
            STILL_INTERVAL
        };
        if let Some(leave) = answer_events(screen, wait)? {
            return Ok(leave);
        }
    }
}

/// Makes reads from the terminal non-blocking. After an unknown key, crossterm reads again without
/// polling, and that read would block. Leaving raw mode puts the old settings back.
#[cfg(unix)]
fn make_reads_nonblocking() -> io::Result<()> {
    use rustix::termios::{self, OptionalActions, SpecialCodeIndex};

    let mut settings = termios::tcgetattr(io::stdout())?;
    settings.special_codes[SpecialCodeIndex::VMIN] = 0;
    settings.special_codes[SpecialCodeIndex::VTIME] = 0;
    Ok(termios::tcsetattr(
        io::stdout(),
        OptionalActions::Now,
        &settings,
    )?)
}

/// Waits up to `wait` for an event, and then handles all that are queued, so that input does not
/// lag behind the redraws. It stops after `STILL_INTERVAL`, so that a flood of events cannot
/// freeze the screen.
fn answer_events<A: App>(screen: &mut Screen<A>, mut wait: Duration) -> io::Result<Option<Leave>> {
    let start = Instant::now();
    while start.elapsed() < STILL_INTERVAL && event::poll(wait)? {
        let event = event::read()?;
        if asks_to_suspend(&event) {
            return Ok(Some(Leave::Suspend));
        }
        screen.handle(event);
        if screen.is_done() {
            return Ok(Some(Leave::Quit));
        }
        wait = MIN_WAIT;
    }
    Ok(None)
}

/// Whether the event is a press of Ctrl-Z, on a system that can suspend a program.
fn asks_to_suspend(event: &Event) -> bool {
    let Some(key) = event.as_key_press_event() else {
        return false;
    };
    cfg!(unix) && has_control(key) && key.code == KeyCode::Char('z')
}

fn give_terminal_back() {
    IS_SCREEN_OPEN.store(false, Ordering::SeqCst);
    execute!(io::stdout(), DisableMouseCapture, cursor::Show).ok();
    // On a panic, ratatui has already left the full screen so that the message can be read.
    if !std::thread::panicking() {
        ratatui::try_restore().ok();
    }
}

/// Pauses the program, as Ctrl-Z does outside raw mode. This returns when the user resumes it with
/// the shell's `fg` command.
fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    // Another thread may be the one to get the signal. Until it has stopped the program, this one
    // must not take over the terminal again.
    std::thread::sleep(TIME_TO_STOP);
    Ok(())
}
