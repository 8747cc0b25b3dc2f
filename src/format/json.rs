use serde::{Deserialize, Serialize};

/// JSON that is malformed, or not of the shape expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeError {
    /// Empty at the top level.
    pub path: String,
    pub reason: String,
}

pub fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, ShapeError> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| ShapeError {
        path: error.path().to_string().trim_matches(['.', '?']).to_owned(),
        reason: error.inner().to_string(),
    })?;
    reader.end().map_err(|error| ShapeError { path: String::new(), reason: error.to_string() })?;
    Ok(value)
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types hold only text, numbers, lists and maps with text keys")
}
