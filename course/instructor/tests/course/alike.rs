//! What all four programs do alike when their surroundings go wrong.

use crate::shell::shell;
use rexpect::session::{PtySession, spawn_command};

const READERS: [&str; 4] = [
    "line-search",
    "balloon-pop",
    "sliding-puzzle solve",
    "life run",
];
const DIALOGUES: [&str; 3] = [
    "line-search /dev/null",
    "balloon-pop --seed 1",
    "sliding-puzzle --seed 1",
];
const SCREENS: [&str; 3] = ["balloon-pop --tui", "sliding-puzzle --tui", "life"];

/// The output of a script, ending with its exit status. It has a folder of its own and 8 GiB.
fn run(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("ulimit -v 8388608; {script}; echo status $?");
    String::from_utf8(shell(&script, folder.path()).output().unwrap().stdout).unwrap()
}

#[track_caller]
fn assert_refused(script: &str, cause: &str) {
    let output = run(script);
    let is_named = output
        .lines()
        .any(|line| line.starts_with("error: ") && line.contains(cause));
    assert!(
        is_named && output.ends_with("status 2\n"),
        "{script} gave: {output}"
    );
}

/// Starts a program on a terminal. Afterward the shell says whether the terminal is as it was.
fn on_terminal(program: &str, rows: u16, cols: u16) -> PtySession {
    let before = format!("stty rows {rows} cols {cols}; trap : INT; before=$(stty -g)");
    let script = format!(
        r#"{before}; {program}; echo "status $? $([ "$before" = $(stty -g) ] && echo same)""#
    );
    spawn_command(shell(&script, &std::env::temp_dir()), Some(20_000)).unwrap()
}

#[test]
fn what_is_not_a_text_file_is_refused() {
    for reader in READERS {
        assert_refused(&format!("{reader} /dev/zero"), "/dev/zero: this is binary");
        assert_refused(&format!("{reader} ."), "folder");
        let cut_off_utf16 = r"printf '\377\376a\000b'";
        assert_refused(&format!("{cut_off_utf16} > x; {reader} x"), "cut short");
        assert_refused(
            &format!("{cut_off_utf16} | {reader} /dev/stdin"),
            "cut short",
        );
        assert_refused(&format!("truncate -s 2G x; {reader} x"), "1 GiB");
    }
}

#[test]
fn endless_line_is_refused() {
    for dialogue in DIALOGUES {
        assert_refused(
            &format!("tr '\\0' x < /dev/zero | {dialogue} > /dev/null"),
            "16 MiB",
        );
    }
}

#[test]
#[ignore = "slow"]
fn endless_stream_is_refused() {
    for reader in READERS {
        assert_refused(&format!("yes | {reader} /dev/stdin"), "1 GiB");
    }
}

#[test]
fn interrupted_save_leaves_no_new_file_behind() {
    // The signals come as soon as the temporary file is there.
    let signals = r#"until [ -e .tmp* ] || [ -s x.rle ]; do :; done; kill $!; kill $!"#;
    let save = "touch x.rle; life run --size 3000 --seed 1 -g 0 -o x.rle";
    let output = run(&format!("{save} & {signals}; wait; ls -A"));
    assert!(
        output.ends_with("nothing was saved\nx.rle\nstatus 0\n"),
        "{output}"
    );
}

#[test]
fn hangup_stops_a_save() {
    let save = "life run --size 3000 --seed 1 -g 0 -o x.rle >/dev/null 2>&1";
    let hang_up = "until [ -e .tmp* ] || [ -e x.rle ]; do :; done; kill -HUP $!; wait";
    assert_eq!(run(&format!("{save} & {hang_up}; ls -A")), "status 0\n");
}

#[test]
fn ignored_signal_stays_ignored() {
    // `nohup` ignores HUP, and a shell ignores INT in a script's background jobs.
    let save = "life run --size 3000 --seed 1 -g 0 -o x.rle >/dev/null 2>&1";
    for signal in ["HUP", "INT"] {
        let send = format!("until [ -e .tmp* ] || [ -e x.rle ]; do :; done; kill -{signal} $!");
        let script = format!("trap '' {signal}; {save} & {send}; wait $! && ls -A");
        assert_eq!(run(&script), "x.rle\nstatus 0\n");
    }
}

#[test]
fn closed_pipe_does_not_turn_no_into_yes() {
    let boards = "(yes '1 2/3 0' | head -n 20000; echo '2 1/3 0') > boards";
    let queries = "$(yes -- '-q absent' | head -n 20000)";
    for command in [
        "sliding-puzzle solve boards 2> notes".to_owned(),
        format!("line-search boards {queries}"),
    ] {
        let script = format!("{boards}; ({command}; echo $? > status) | head -c 1 > /dev/null");
        assert_eq!(run(&format!("{script}; cat status")), "1\nstatus 0\n");
    }
}

#[test]
fn closed_pipe_ends_the_program_quietly() {
    for program in DIALOGUES.iter().chain(&["life block -g 999999999999"]) {
        let output = run(&format!(
            "yes x | ({program}; echo $? > status) | head -c 1 > /dev/null; cat status"
        ));
        assert_eq!(output, "0\nstatus 0\n", "{program}");
    }
}

#[test]
fn full_disk_is_an_error() {
    let others = ["life block", "life --help", "sliding-puzzle scramble 3"];
    for program in DIALOGUES.into_iter().chain(others) {
        let script = format!("{program} < /dev/null > /dev/full");
        assert_refused(&script, "No space left");
    }
}

#[test]
fn failed_save_leaves_the_game_running() {
    for game in &DIALOGUES[1..] {
        let output = run(&format!(
            "printf 'save /dev/full\\nsave /proc/x\\n\\377\\nsave x\\n' | {game}"
        ));
        assert_eq!(output.matches("Not saved: ").count(), 2, "{output}");
        assert!(
            output.contains("Saved to x.") && output.ends_with("status 0\n"),
            "{output}"
        );
    }
}

#[test]
fn full_screen_gives_the_terminal_back() {
    for (program, key) in SCREENS.into_iter().zip(["q", "\x03", "\x04"]) {
        for (rows, cols, sign) in [(24, 80, "quit"), (3, 12, "small")] {
            let mut session = on_terminal(program, rows, cols);
            session.exp_string(sign).unwrap();
            session.send(key).unwrap();
            session.flush().unwrap();
            // The mouse is let go, and the ordinary screen comes back.
            for text in ["[?1000l", "[?1049l", "status 0 same"] {
                session.exp_string(text).unwrap();
            }
        }
    }
}

/// Starts a program on a terminal, and gives its process ID once it shows `sign`.
fn waiting_on_terminal(program: &str, sign: &str) -> (PtySession, String) {
    let program = format!("ulimit -c 0; sh -c 'echo \"id $$.\"; exec {program}'");
    let mut session = on_terminal(&program, 24, 80);
    session.exp_string("id ").unwrap();
    let id = session.exp_string(".").unwrap();
    session.exp_string(sign).unwrap();
    (session, id)
}

#[test]
fn any_signal_ends_it_and_gives_the_terminal_back() {
    let prompts = DIALOGUES.map(|program| (program, "Enter "));
    let screens = SCREENS.map(|program| (program, "quit"));
    std::thread::scope(|scope| {
        for (program, sign) in prompts.into_iter().chain(screens) {
            scope.spawn(move || {
                for signal in ["INT", "TERM", "HUP", "QUIT"] {
                    let (mut session, id) = waiting_on_terminal(program, sign);
                    run(&format!("kill -{signal} {id}"));
                    session.exp_regex(r"status \d+ same").unwrap();
                }
            });
        }
    });
}

#[test]
fn ctrl_z_suspends_a_full_screen_and_fg_brings_it_back() {
    for program in SCREENS {
        // `set -m` gives the script the job control of an interactive shell.
        let is_same = r#"[ "$before" = $(stty -g) ] && echo suspended"#;
        let mut session = on_terminal(&format!("set -m; {program}; {is_same}; fg"), 24, 80);
        session.exp_string("quit").unwrap();
        session.send_control('z').unwrap();
        for text in ["[?1049l", "suspended", "[?1049h", "quit"] {
            session.exp_string(text).unwrap();
        }
        session.send_control('c').unwrap();
        session.exp_string("status 0 same").unwrap();
    }
}

#[test]
fn burst_of_input_does_not_stall_a_full_screen() {
    for program in SCREENS {
        let (mut session, _id) = waiting_on_terminal(program, "quit");
        let mouse_moves = "\x1b[<35;20;10M".repeat(200);
        session.send(&(mouse_moves + "q")).unwrap();
        session.flush().unwrap();
        session.exp_string("status 0 same").unwrap();
    }
}

#[test]
fn ctrl_c_at_a_prompt_quits() {
    for dialogue in DIALOGUES {
        let mut session = on_terminal(dialogue, 24, 80);
        session.exp_string("Enter ").unwrap();
        session.send_control('c').unwrap();
        session.exp_string("status 0 same").unwrap();
    }
}

#[test]
fn script_that_is_killed_after_a_save_is_no_success() {
    for game in &DIALOGUES[1..] {
        // The input ends just after the signal, so the game could still end as if it were done.
        let start = format!("mkfifo in; {game} < in > out 2>&1 & exec 3> in");
        let save = "echo save x >&3; until [ -e x ]; do :; done";
        let output = run(&format!("{start}; {save}; kill $!; exec 3>&-; wait $!"));
        assert!(output.ends_with("status 143\n"), "{game} gave: {output}");
    }
}

#[test]
fn word_too_many_is_not_called_a_subcommand() {
    for program in ["balloon-pop", "sliding-puzzle", "life", "line-search"] {
        assert_refused(&format!("{program} 10 12"), "unexpected argument '12'");
    }
}
