use crate::model::lowercase;

/// Longer text is nobody's misspelling, and would be slow to compare.
const LONGEST: usize = 80;

/// The candidate that `text` most likely misspells, if any is close.
pub fn nearest<T>(text: &str, candidates: impl IntoIterator<Item = (impl AsRef<str>, T)>) -> Option<T> {
    if text.len() > LONGEST {
        return None;
    }
    let text = lowercase(text);
    let tolerated = ((text.chars().count() + 1) / 3).max(1);
    let distances = candidates
        .into_iter()
        .filter(|(spelling, _)| spelling.as_ref().len() <= LONGEST)
        .map(|(spelling, value)| (strsim::osa_distance(&text, spelling.as_ref()), spelling.as_ref().len(), value));
    // People drop letters more often than they add them, so the longer spelling wins a tie.
    let close = distances.filter(|(distance, ..)| *distance <= tolerated);
    close.min_by_key(|(distance, length, _)| (*distance, LONGEST - length)).map(|(.., value)| value)
}
