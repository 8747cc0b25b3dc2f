//! Someone's file, as the text of each of its tabs.

use serde::{Deserialize, Serialize};

/// A workbook is unpacked beforehand, so that the code for it loads only when there is one.
#[derive(Clone, Serialize, Deserialize)]
pub enum Upload {
    /// As the browser or the command line decoded it, with the replacement character for what it could not.
    Text(String),
    Workbook(Result<Vec<Tab>, UploadError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UploadError {
    /// Not UTF-8, nor UTF-16 with its mark.
    NotUnicode,
    /// A zip file that is damaged, or is no xlsx workbook.
    NotAWorkbook,
    UnpacksTooFar,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tab {
    /// Nothing for a text file.
    pub name: Option<String>,
    /// In a workbook's, each row is on the line of its own number.
    pub text: String,
    pub merges: Vec<Merge>,
}

/// Cells merged down a column. Rows count from 1, and columns from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Merge {
    pub column: usize,
    pub first_row: usize,
    pub last_row: usize,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn is_unicode(decoded: &str) -> bool {
    !decoded.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

impl Upload {
    pub fn tabs(&self) -> Result<Vec<Tab>, UploadError> {
        self.read(false)
    }

    /// For a file whose names are only looked up. A letter in another encoding becomes the replacement character.
    pub fn tabs_of_known_names(&self) -> Result<Vec<Tab>, UploadError> {
        self.read(true)
    }

    fn read(&self, may_lose_letters: bool) -> Result<Vec<Tab>, UploadError> {
        match self {
            Self::Text(text) if text.contains('\0') || !may_lose_letters && !is_unicode(text) => {
                Err(UploadError::NotUnicode)
            }
            Self::Text(text) => Ok(vec![Tab { name: None, text: text.clone(), merges: Vec::new() }]),
            Self::Workbook(tabs) => tabs.clone(),
        }
    }
}
