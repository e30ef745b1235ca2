//! Writing a file whole or not at all.
//!
//! The file is written under a temporary name and then renamed. A rename cannot half happen, so a
//! full disk or a Ctrl-C leaves the old file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::frontend::signals::{self, Cleanup};
use crate::text::file::BUFFER_BYTES;
use crate::text::{FileError, MAX_FILE_BYTES};

/// Puts what `contents` writes at `path`, whole or not at all.
pub fn write_file(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    replace(path, contents).map_err(|cause| FileError::new(path, cause))
}

/// Finds out, before long work, whether [`write_file`] could write to `path`. It changes nothing.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let checked = match file_to_replace(path) {
        Ok(Some(file)) => tempfile::tempfile_in(folder_of(&file)).map(drop),
        other => other.map(drop),
    };
    checked.map_err(|cause| FileError::new(path, cause))
}

/// [`write_file`], with an error that does not name the file.
pub fn replace(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let Some(path) = file_to_replace(path)? else {
        return fill(&File::create(path)?, contents);
    };
    // The handlers are installed before the file exists, so that Ctrl-C cannot leave it behind.
    signals::watch()?;
    // The file goes in the target's folder, because a rename cannot cross file systems. It is made
    // by `File::create_new`, because `tempfile` by default lets only the owner read its files.
    let temporary =
        tempfile::Builder::new().make_in(folder_of(&path), |name| File::create_new(name))?;
    let temporary_path = temporary.path().to_owned();
    // `temporary` removes its file when it is dropped, but a signal may end the program first.
    let _remove_temporary = Cleanup::new(move || {
        fs::remove_file(&temporary_path).ok();
    })?;

    if let Ok(old) = fs::metadata(&path) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    fill(temporary.as_file(), contents)?;
    // The data must be on the disk before `persist` renames the file, in case the power fails.
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}

/// The path with links followed, so that the file behind a link is replaced and the link stays. It
/// is `None` for a device or a pipe, which has no old contents, and which a rename would destroy.
fn file_to_replace(path: &Path) -> io::Result<Option<PathBuf>> {
    let old = match fs::metadata(path) {
        Ok(old) => old,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return file_to_create(path),
        Err(error) => return Err(error),
    };
    if old.is_dir() {
        Err(io::Error::other("this is a folder, not a file"))
    } else if !old.is_file() {
        Ok(None)
    } else if old.permissions().readonly() {
        Err(io::Error::other("this file is read-only"))
    } else {
        fs::canonicalize(path).map(Some)
    }
}

/// There is no file at `path` yet, but there may be a link that says where to make it.
fn file_to_create(path: &Path) -> io::Result<Option<PathBuf>> {
    if let Ok(destination) = fs::read_link(path) {
        return file_to_replace(&folder_of(path).join(destination));
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::other("this names a folder, not a file"));
    }
    Ok(Some(path.to_owned()))
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    }
}

fn fill(file: &File, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(BUFFER_BYTES, CheckedWriter { file, size: 0 });
    contents(&mut writer)?;
    writer.flush()
}

/// Fails after Ctrl-C, and on a file too large to read back.
struct CheckedWriter<'a> {
    file: &'a File,
    size: u64,
}

impl Write for CheckedWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if signals::received() {
            return Err(io::Error::other("interrupted, so nothing was saved"));
        }
        if self.size + bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(io::Error::other("this would pass the limit of 1 GiB"));
        }
        let written = self.file.write(bytes)?;
        self.size += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
