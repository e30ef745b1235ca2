//! Reading text as people save it, from a file and from a pipe.

use std::io::{self, Read, Write};

use flate2::write::GzEncoder;
use homework_shared::console::Console;
use homework_shared::text;
use proptest::prelude::*;

fn read_as_file(bytes: &[u8]) -> Result<String, String> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    text::read(file.path()).map_err(|error| error.to_string())
}

/// The lines that a prompt gets, each followed by a newline.
fn read_as_pipe(bytes: &[u8]) -> Result<String, String> {
    let mut console = Console::piped(SlowPipe(bytes), io::sink());
    let mut text = String::new();
    while let Some(line) = console.ask("").map_err(|error| error.to_string())? {
        text += &line;
        text.push('\n');
    }
    Ok(text)
}

/// A pipe that delivers one byte at a time.
struct SlowPipe<'a>(&'a [u8]);

impl Read for SlowPipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(to_bytes).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_text() {
    let forms: [&[u8]; 9] = [
        "né\n\n€\n".as_bytes(),
        "\u{feff}né\r\n\r\n€\r\n".as_bytes(),
        "né\r\r€\n".as_bytes(),
        "né\r\r\n\r\r\n€\r\r\n".as_bytes(),
        b"n\xe9\r\n\n\x80\r",
        b"n\xc3\xa9\n\n\x80\n",
        "né\n\n\u{feff}€\n".as_bytes(),
        &utf16("né\r\n\r\n€\r\n", u16::to_le_bytes),
        &utf16("né\n\n€\n", u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(read_as_file(form).unwrap(), "né\n\n€\n", "{form:?}");
        assert_eq!(read_as_pipe(form).unwrap(), "né\n\n€\n", "{form:?}");
        assert_eq!(read_as_file(&gzip(form)).unwrap(), "né\n\n€\n", "{form:?}");
    }
}

#[test]
fn older_encodings_are_told_apart() {
    for (saved, encoding) in [
        ("naïve\r\n£5", encoding_rs::WINDOWS_1252),
        ("привет\nмир\nдобрый день\n", encoding_rs::WINDOWS_1251),
        // The first line happens to be valid UTF-8 too.
        ("一\n你好\n世界\n今天天气很好\n", encoding_rs::GBK),
        ("こんにちは\n世界\nありがとう\n", encoding_rs::SHIFT_JIS),
        // So does this one.
        ("Её\nИван\nМария\nОльга\n", encoding_rs::WINDOWS_1251),
        ("Świetna robota, dziękuję", encoding_rs::WINDOWS_1250),
        ("Příliš žluťoučký kůň", encoding_rs::WINDOWS_1250),
        ("Szép munka, erős megoldás", encoding_rs::WINDOWS_1250),
        ("Çok güzel bir çalışma", encoding_rs::WINDOWS_1254),
    ] {
        let decoded = text::decode(encoding.encode(saved).0.into_owned());
        assert_eq!(decoded.text, saved);
    }
}

#[test]
fn utf8_with_one_bad_line_stays_utf8() {
    let chinese = "北京\n上海\n你好世界\n今天天".as_bytes();
    let cut_short = read_as_file(&chinese[..chinese.len() - 1]).unwrap();
    assert!(cut_short.starts_with("北京\n上海\n你好世界\n今天"));

    for good_part in ["café\n", "\u{feff}café\n"] {
        let saved = [good_part.as_bytes(), b"cr\xe8me br\xfbl\xe9e\n"].concat();
        assert_eq!(read_as_file(&saved).unwrap(), "café\ncrème brûlée\n");
    }
}

#[test]
fn piped_lines_share_one_encoding() {
    let names = ["Иван", "Её", "Мария", "Пётр", "Ян", "Анна"];
    let list = names.join("\n");
    let (saved, ..) = encoding_rs::WINDOWS_1251.encode(&list);
    let all_at_once = Console::piped(&saved[..], io::sink());
    let mut one_by_one = Console::piped(SlowPipe(&saved), io::sink());
    one_by_one.expect_encoding(encoding_rs::WINDOWS_1251);
    for mut console in [all_at_once, one_by_one] {
        for name in names {
            assert_eq!(console.ask("").unwrap().as_deref(), Some(name));
        }
    }
}

#[test]
fn what_is_not_text_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 6] = [
        (b"\x7fELF\0\0", "binary"),
        (b"text\nand then \0", "binary"),
        (b"a\0b\0", "save it as UTF-8"),
        (b"\xff\xfe\0\0a\0\0\0", "save it as UTF-8"),
        (b"\xff\xfea\0b", "cut short"),
        (b"\xff\xfea\0\n\0\x3d\xd8", "cut short"),
    ];
    for (bytes, cause) in cases {
        for error in [read_as_file(bytes), read_as_pipe(bytes)].map(Result::unwrap_err) {
            assert!(error.contains(cause), "{bytes:?} gave: {error}");
        }
    }
    let packed = gzip(b"one\ntwo\n");
    let cut_short = read_as_file(&packed[..packed.len() - 2]).unwrap_err();
    assert!(cut_short.contains("end of file"), "{cut_short}");
    let folder = text::read(&std::env::temp_dir()).unwrap_err();
    assert!(folder.to_string().contains("folder"), "{folder}");
}

#[test]
fn short_first_line_is_answered_without_waiting_for_more() {
    struct NothingYet;
    impl Read for NothingYet {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a real pipe would block here");
        }
    }
    for (typed, line) in [("\n", ""), ("u\n", "u"), ("u\r\n", "u")] {
        let mut console = Console::piped(typed.as_bytes().chain(NothingYet), io::sink());
        assert_eq!(console.ask("").unwrap().as_deref(), Some(line));
    }
}

#[test]
fn file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(text::MAX_FILE_BYTES + 1).unwrap();
    assert!(
        text::read(file.path())
            .unwrap_err()
            .to_string()
            .contains("1 GiB")
    );
}

#[test]
fn endless_line_is_refused_at_the_limit() {
    let mut console = Console::piped(io::repeat(b'x'), io::sink());
    assert!(console.ask("").unwrap_err().to_string().contains("16 MiB"));
    const MAX_LINE_BYTES: usize = 16 << 20;
    let longest = vec![b'x'; MAX_LINE_BYTES];
    let line = Console::piped(&longest[..], io::sink()).ask("").unwrap();
    assert_eq!(line.map(|line| line.len()), Some(MAX_LINE_BYTES));
}

proptest! {
    #[test]
    fn no_input_gets_control_characters_onto_the_screen(typed in "[\\x00-\\xa0]{0,40}") {
        let mut output = Vec::new();
        let mut console = Console::piped(typed.as_bytes(), &mut output);
        while let Ok(Some(_)) = console.ask(">") {}
        drop(console);
        let output = String::from_utf8(output).unwrap();
        prop_assert!(!output.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
    }

    #[test]
    fn lines_come_back_whatever_ends_them(
        lines in prop::collection::vec("[a-z é€😀]{1,5}", 0..8),
        end in "\n|\r|\r\n",
        is_utf16: bool,
    ) {
        let saved: String = lines.iter().map(|line| format!("{line}{end}")).collect();
        let expected: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let bytes = if is_utf16 { utf16(&saved, u16::to_le_bytes) } else { saved.into_bytes() };
        prop_assert_eq!(read_as_file(&bytes), Ok(expected.clone()));
        prop_assert_eq!(read_as_pipe(&bytes), Ok(expected));
    }
}
