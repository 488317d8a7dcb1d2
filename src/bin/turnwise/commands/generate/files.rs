//! Numbered files of cases.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use turnwise::{Format, Reader};

use crate::exit::Failure;

/// Those that [`FilePlan::path`] gives, but for `txt`, which any note may have.
const EXTENSIONS: [&str; 4] = ["toml", "json", "jsonl", "in"];

/// How the cases are spread over files.
pub struct FilePlan {
    pub format: Format,
    pub files: u64,
    pub cases_in_each: u64,
    pub earlier: Earlier,
}

/// The numbered files that an earlier run left, and that this one goes on from.
#[derive(Default)]
pub struct Earlier {
    pub paths: Vec<PathBuf>,
    pub last_number: u64,
    digits: usize,
}

impl Earlier {
    /// A folder that does not exist has none.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let mut earlier = Self::default();
        if !folder.exists() {
            return Ok(earlier);
        }
        for entry in folder.read_dir()? {
            let path = entry?.path();
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let extension = path.extension().unwrap_or_default().to_string_lossy();
            let is_of_cases =
                || EXTENSIONS.contains(&&*extension) || extension == "txt" && holds_a_puzzle(&path);
            if let Ok(number) = stem.parse::<u32>()
                && is_of_cases()
            {
                earlier.last_number = earlier.last_number.max(number.into());
                earlier.digits = earlier.digits.max(stem.len());
                earlier.paths.push(path);
            }
        }
        Ok(earlier)
    }
}

fn holds_a_puzzle(path: &Path) -> bool {
    let reader = File::open(path).ok().and_then(|file| Reader::new(file, None).ok());
    reader.and_then(|mut reader| reader.next()).is_some_and(|first| first.is_ok())
}

impl FilePlan {
    /// What each file starts with.
    pub fn header(&self) -> Result<String, Failure> {
        self.format.header(self.cases_in_each).map_err(Failure::bad_input)
    }

    /// Of the file with this number in this run, from 1.
    pub fn path(&self, folder: &Path, number: u64) -> PathBuf {
        let extension = match self.format {
            Format::Toml => "toml",
            Format::Json if self.cases_in_each == 1 => "json",
            Format::Json => "jsonl",
            Format::Net => "txt",
            _ => "in",
        };
        let number = self.earlier.last_number + number;
        let needed = if self.earlier.digits > 0 {
            self.earlier.digits
        } else {
            self.files.to_string().len()
        };
        let digits = needed.max(2);
        folder.join(format!("{number:0digits$}.{extension}"))
    }

    /// Whether new names are longer than the earlier ones, and so sort before most of them.
    pub fn outgrows_the_names(&self) -> bool {
        let last = self.earlier.last_number + self.files;
        self.earlier.digits > 0 && last.to_string().len() > self.earlier.digits.max(2)
    }

    /// Where a contest format has the verdicts for a file of cases.
    pub fn answers_path(&self, cases: &Path) -> Option<PathBuf> {
        (cases.extension() == Some("in".as_ref())).then(|| cases.with_extension("ans"))
    }
}
