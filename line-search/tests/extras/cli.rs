//! The real program, through pipes.

use std::fs;
use std::process::Output;

fn line_search(args: &[&str], input: &str) -> Output {
    duct::cmd(env!("CARGO_BIN_EXE_line-search"), args)
        .stdin_bytes(input)
        .stdout_capture()
        .stderr_capture()
        .unchecked()
        .run()
        .unwrap()
}

/// Searches a file with this content. Gives the exit status and the output.
fn run(content: &str, args: &[&str], typed: &str) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    let path = file.path().to_str().unwrap();
    let done = line_search(&[&[path], args].concat(), typed);
    (
        done.status.code().unwrap(),
        String::from_utf8(done.stdout).unwrap(),
    )
}

#[test]
fn example_run_is_exact() {
    let expected = "\
Read 4 lines
Enter text to search ('quit' to quit): This
Found 'This' at line 0.
Enter text to search ('quit' to quit): testing
'testing' not found.
Enter text to search ('quit' to quit): is
Found 'is' at line 1.
Enter text to search ('quit' to quit): quit
Deleted 4 lines. Goodbye.
";
    let got = run("This\nis\na\ntest\n", &[], "This\ntesting\nis\nquit\n");
    assert_eq!(got, (0, expected.to_owned()));
}

#[test]
fn blank_lines_are_lines_and_only_lower_case_quits() {
    let (_, output) = run("Quit\n\n\n", &[], "Quit\n\n");
    for line in [
        "Read 3 lines\n",
        "Found 'Quit' at line 0.\n",
        "Found '' at line 1.\n",
    ] {
        assert!(output.contains(line), "{output}");
    }
}

#[test]
fn end_of_input_quits_and_one_line_is_singular() {
    let expected =
        "Read 1 line\nEnter text to search ('quit' to quit): \nDeleted 1 line. Goodbye.\n";
    assert_eq!(run("only", &[], ""), (0, expected.to_owned()));
}

#[test]
fn million_lines_are_read_searched_and_freed() {
    let (_, output) = run(&("x\n".repeat(999_999) + "last"), &[], "last\n");
    assert!(output.contains("at line 999999."), "{output}");
    assert!(
        output.ends_with("Deleted 1000000 lines. Goodbye.\n"),
        "{output}"
    );
}

#[test]
fn missing_file_exits_with_2() {
    let done = line_search(&["missing.txt"], "");
    assert_eq!(done.status.code(), Some(2));
    assert!(done.stderr.starts_with(b"error: missing.txt: "));
}

#[test]
fn options_change_what_matches() {
    let file = "\u{feff}This\r\nis\n  padded \ncafe\u{301}\nquit\nis\nΟΔΌΣ\nStraße\n-x";
    for (options, query, place) in [
        ("", "This", "line 0"),
        ("", "this", ""),
        ("", "padded", "line 2"),
        ("", "café", "line 3"),
        ("", "quit", "line 4"),
        ("", "-x", "line 8"),
        ("--exact", "padded", ""),
        ("--exact", "  padded ", "line 2"),
        ("--exact", "café", ""),
        ("-i", "οδός", "line 6"),
        ("-i", "STRASSE", "line 7"),
        ("--all", "is", "lines 1, 5"),
        ("--contains --all", "is", "lines 0, 1, 5"),
    ] {
        let args: Vec<_> = options.split_whitespace().chain(["-q", query]).collect();
        let expected = match place {
            "" => (1, format!("'{query}' not found.\n")),
            _ => (0, format!("Found '{query}' at {place}.\n")),
        };
        assert_eq!(run(file, &args, ""), expected, "{args:?}");
    }
}

#[test]
fn show_prints_the_matching_lines_under_each_answer() {
    let file = "one\n  Two\x1b[2J\nthree\ntwo";
    let expected = "\
Found 'two' at lines 1, 3.
1:   Two\\u{1b}[2J
3: two
'six' not found.
";
    let args = ["--contains", "-i", "--all", "--show", "-qtwo", "-qsix"];
    assert_eq!(run(file, &args, ""), (1, expected.to_owned()));

    let (_, output) = run(file, &["--show"], "three\n");
    assert!(output.contains("at line 2.\n2: three\nEnter"), "{output}");
}

#[test]
fn standard_input_is_the_file_only_with_queries() {
    let with_query = line_search(&["-", "-q", "b"], "a\nb");
    assert_eq!(with_query.stdout, b"Found 'b' at line 1.\n");

    let without_query = line_search(&["-"], "a\nb");
    assert_eq!(without_query.status.code(), Some(2));
}

#[test]
fn too_many_lines_are_refused() {
    assert_eq!(
        run(&"\n".repeat(20_000_001), &["-q", ""], ""),
        (2, String::new())
    );
}
