//! Saving without loss.

use std::fs;
use std::io;

use homework_shared::console::Console;
use homework_shared::save::{self, SavedText, Saver};

#[test]
fn failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    fs::write(&path, "old").unwrap();
    let error = save::write_file(&path, |file| {
        file.write_all(&[b'x'; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(error.unwrap_err().to_string().contains("game.txt"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("real");
    let link = folder.path().join("link");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    save::write_file(&link, |file| file.write_all(b"new")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(
        fs::metadata(&path).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn save_asks_only_before_it_replaces_a_strangers_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.txt");
    fs::write(&path, "old").unwrap();
    let mut saver = Saver::default();
    for (answer, text, expected) in [
        ("n", "1", "old"),
        ("", "2", "old"),
        ("Y", "3", "3"),
        ("", "4", "4"),
    ] {
        let mut console = Console::piped(answer.as_bytes(), io::sink());
        saver
            .save(&mut console, &format!("\"{}\"", path.display()), text)
            .unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    }
}

#[test]
fn saved_game_must_be_whole_and_of_this_version() {
    for (text, cause) in [
        (
            "# game save 2\nx\nmoves:",
            "version '2', not 1; a newer game",
        ),
        ("# other save 1\nx\nmoves:", "saved by 'other'"),
        ("# game save 1\nx\n", "cut short"),
    ] {
        let error = SavedText::split("game", text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let saved = SavedText::split("game", "# game save 1\nx\n Moves: a # b\n\nc").unwrap();
    assert_eq!(saved.move_lines().collect::<Vec<_>>(), [(3, "a"), (5, "c")]);
}

#[cfg(unix)]
#[test]
fn saving_through_a_dangling_link_makes_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("real", &link).unwrap();
    save::write_file(&link, |file| file.write_all(b"new")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(folder.path().join("real")).unwrap(), b"new");
}

#[test]
fn output_that_cannot_be_written_is_found_out_beforehand() {
    let folder = tempfile::tempdir().unwrap();
    let read_only = folder.path().join("read-only");
    fs::write(&read_only, "old").unwrap();
    let mut permissions = fs::metadata(&read_only).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&read_only, permissions).unwrap();

    for (name, cause) in [
        ("read-only", "this file is read-only"),
        (".", "this is a folder"),
        ("new/", "this names a folder"),
        ("missing/new", "os error"),
    ] {
        let error = save::check_writable(&folder.path().join(name)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    save::check_writable(&folder.path().join("new")).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
