//! Reading folders and archives into memory.
//!
//! Nothing is unpacked to the disk, so no path in an archive can reach a file there. Only the
//! files that could be somebody's work are kept.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use course::ASSIGNMENT;
use course::files::Files;
use flate2::CrcWriter;
use flate2::bufread::MultiGzDecoder;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::loose;

/// The limits for one student. A tar has to be read to its end, build products and all.
const MAX_TEXT_BYTES: u64 = 16 << 20;
const MAX_INNER_ARCHIVE_BYTES: u64 = 256 << 20;
const MAX_TAR_BYTES: u64 = 2 << 30;
const MAX_FILES: usize = 20_000;
/// More than this is no error, since documents are not graded. The checksums just leave it out.
const MAX_DOCUMENT_BYTES: u64 = 1 << 30;

/// The offset of an uncompressed tar's magic number. Zip and gzip files begin with theirs.
const TAR_MARK_OFFSET: usize = 257;
const SAMPLE_BYTES: u64 = 512;

/// The files of a folder or an archive, by their paths in it.
#[derive(Default)]
pub struct Tree {
    pub texts: Files,
    /// They are opened only if they are needed.
    pub archives: BTreeMap<String, Archive>,
    /// A checksum of each file that may hold written answers.
    pub documents: BTreeMap<String, u32>,
    /// The path of every file, kept or not.
    pub paths: Vec<String>,
    pub used: Used,
}

/// How much has been read for this student so far.
#[derive(Clone, Copy, Default)]
pub struct Used {
    text_bytes: u64,
    archive_bytes: u64,
    document_bytes: u64,
    files: usize,
}

pub enum Archive {
    OnDisk(PathBuf),
    InMemory(Vec<u8>),
}

enum Format {
    Zip,
    GzippedTar,
    Tar,
}

impl Tree {
    /// Adds a file, or all that is in a folder, under this name. Links in a folder are left out.
    pub fn add_path(&mut self, name: &str, path: &Path) -> Result<()> {
        if !path.is_dir() {
            ensure!(path.is_file(), "{name} is not a file or a folder");
            return self.add_file_on_disk(name, path);
        }
        let is_wanted = |entry: &DirEntry| !is_passed_over(&entry.file_name().to_string_lossy());
        let entries = WalkDir::new(path).min_depth(1).into_iter();
        for entry in entries.filter_entry(is_wanted) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let inside = entry.path().strip_prefix(path)?.to_string_lossy();
                self.add_file_on_disk(&format!("{name}/{inside}"), entry.path())?;
            }
        }
        Ok(())
    }

    /// The files of an archive. `used` carries on the count toward the limits.
    pub fn of_archive(archive: &Archive, used: Used) -> Result<Self> {
        let mut tree = Self {
            used,
            ..Self::default()
        };
        match archive {
            Archive::OnDisk(path) => tree.unpack(BufReader::new(File::open(path)?))?,
            Archive::InMemory(bytes) => tree.unpack(Cursor::new(bytes))?,
        }
        Ok(tree)
    }

    /// Adds one file of a zip, under this name.
    pub fn add_from_zip(
        &mut self,
        name: &str,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
    ) -> Result<()> {
        check_stays_inside(&name_in_zip(zip, index)?)?;
        let is_encrypted = zip.by_index_raw(index)?.encrypted();
        ensure!(!is_encrypted, "this archive is encrypted");
        let file = zip.by_index(index).context(DAMAGED)?;
        if file.is_file() {
            self.add(name, file, None)?;
        }
        Ok(())
    }

    fn add_file_on_disk(&mut self, name: &str, path: &Path) -> Result<()> {
        let file = File::open(path).with_context(|| name.to_owned())?;
        self.add(name, file, Some(path))
    }

    fn unpack(&mut self, mut archive: impl BufRead + Seek) -> Result<()> {
        let format = format_of(&sample(&mut archive)?);
        archive.rewind()?;
        match format {
            Some(Format::Zip) => self.unpack_zip(archive),
            Some(Format::GzippedTar) => self.unpack_tar(MultiGzDecoder::new(archive)),
            Some(Format::Tar) | None => self.unpack_tar(archive),
        }
    }

    fn unpack_zip(&mut self, archive: impl Read + Seek) -> Result<()> {
        let mut zip = ZipArchive::new(archive).context(DAMAGED)?;
        for index in 0..zip.len() {
            let name = name_in_zip(&mut zip, index)?;
            self.add_from_zip(&name, &mut zip, index)?;
        }
        Ok(())
    }

    fn unpack_tar(&mut self, archive: impl Read) -> Result<()> {
        let mut limited = archive.take(MAX_TAR_BYTES);
        let result = self.add_tar_entries(&mut limited);
        ensure!(limited.limit() > 0, "this unpacks past the limit of 2 GiB");
        result
    }

    fn add_tar_entries(&mut self, archive: &mut impl Read) -> Result<()> {
        for entry in tar::Archive::new(&mut *archive).entries()? {
            let entry = entry.context(DAMAGED)?;
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            check_stays_inside(&name)?;
            if entry.header().entry_type().is_file() {
                self.add(&name, entry, None)?;
            }
        }
        // Gzip has its checksum at the very end, after the last entry.
        std::io::copy(archive, &mut std::io::sink()).context(DAMAGED)?;
        Ok(())
    }

    fn add(&mut self, name: &str, mut file: impl Read, on_disk: Option<&Path>) -> Result<()> {
        let steps = steps(name);
        if steps.iter().any(|step| is_passed_over(step)) {
            return Ok(());
        }
        let path = steps.join("/");
        self.used.files += 1;
        let is_too_many = self.used.files > MAX_FILES;
        ensure!(!is_too_many, "this holds over the limit of 20,000 files");
        self.paths.push(path.clone());

        let start = sample(&mut file).with_context(|| format!("{path} is damaged"))?;
        let whole_file = start.as_slice().chain(file);
        if format_of(&start).is_some() && !is_zipped_document(&path) {
            let archive = match on_disk {
                Some(path) => Archive::OnDisk(path.to_owned()),
                None => {
                    let used = &mut self.used.archive_bytes;
                    let bytes = read_within(&path, whole_file, used, MAX_INNER_ARCHIVE_BYTES)?;
                    Archive::InMemory(bytes)
                }
            };
            let is_new = self.archives.insert(path.clone(), archive).is_none();
            ensure!(is_new, "there are two files called {path}");
        } else if may_be_work(&path) {
            let used = &mut self.used.text_bytes;
            let bytes = read_within(&path, whole_file, used, MAX_TEXT_BYTES)?;
            // What is not text cannot compile, and the compiler will say so.
            let text = shared::text::decode(bytes).text;
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            let old = self.texts.insert(path.clone(), text.clone());
            let is_ambiguous = old.is_some_and(|old| old != text);
            ensure!(!is_ambiguous, "there are two files called {path}");
        } else if loose::is_document(&path) {
            let mut crc = CrcWriter::new(std::io::sink());
            let mut limited = whole_file.take(MAX_DOCUMENT_BYTES - self.used.document_bytes);
            let copied = std::io::copy(&mut limited, &mut crc);
            self.used.document_bytes += copied.with_context(|| format!("{path} is damaged"))?;
            self.documents.insert(path, crc.crc().sum());
        }
        Ok(())
    }
}

const DAMAGED: &str = "this archive is damaged";

/// The folders and the file name of a path. Archives from Windows may have `\` between them.
pub fn steps(path: &str) -> Vec<&str> {
    let steps = path.split(['/', '\\']);
    steps
        .filter(|step| !["", ".", ".."].contains(step))
        .collect()
}

/// Whether a file or folder of this name is hidden, or was made by cargo or by macOS.
pub fn is_passed_over(name: &str) -> bool {
    name.starts_with('.') || name == "target" || name == "__MACOSX"
}

fn check_stays_inside(path: &str) -> Result<()> {
    let climbs = path.split(['/', '\\']).any(|step| step == "..");
    if climbs || path.starts_with(['/', '\\']) || path.get(1..2) == Some(":") {
        bail!("the path {path} leads outside its archive");
    }
    Ok(())
}

pub fn open_zip(path: &Path) -> Result<ZipArchive<BufReader<File>>> {
    let file = BufReader::new(File::open(path)?);
    ZipArchive::new(file).context("this is neither a folder nor a whole zip")
}

/// macOS writes names in UTF-8 without saying so, so that is tried first.
pub fn name_in_zip(zip: &mut ZipArchive<impl Read + Seek>, index: usize) -> Result<String> {
    let file = zip.by_index_raw(index).context(DAMAGED)?;
    let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
    Ok(name.to_owned())
}

fn may_be_work(path: &str) -> bool {
    path.to_lowercase().ends_with(".rs") || path.contains(ASSIGNMENT) || loose::is_answer_file(path)
}

/// Word processors save their files as zips.
fn is_zipped_document(path: &str) -> bool {
    let path = path.to_lowercase();
    let kinds = [".docx", ".odt", ".pages"];
    kinds.iter().any(|kind| path.ends_with(kind))
}

fn sample(file: &mut impl Read) -> std::io::Result<Vec<u8>> {
    let mut start = Vec::new();
    file.take(SAMPLE_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

fn format_of(start: &[u8]) -> Option<Format> {
    let at_tar_mark = start.get(TAR_MARK_OFFSET..).unwrap_or_default();
    if start.starts_with(b"PK\x03\x04") {
        Some(Format::Zip)
    } else if start.starts_with(b"\x1f\x8b") {
        Some(Format::GzippedTar)
    } else if at_tar_mark.starts_with(b"ustar") && start.contains(&0) {
        Some(Format::Tar)
    } else {
        None
    }
}

/// Reads a file to its end, and adds its size to `used`, which may not pass `max`.
fn read_within(path: &str, file: impl Read, used: &mut u64, max: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = file.take(max - *used + 1).read_to_end(&mut bytes);
    *used += read.with_context(|| format!("{path} is damaged"))? as u64;
    let mib = max >> 20;
    ensure!(
        *used <= max,
        "with {path}, this passes the limit of {mib} MiB"
    );
    Ok(bytes)
}
