//! Puts things in order: by a comparison, or by what they wait for, as recipes do for those of their ingredients.

use std::cmp::Ordering;

/// A stable sort. The standard one is compiled anew for each caller, at some 4 KB of wasm, and this one is shared.
pub fn sort_by<T>(things: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = sorted_positions(things.len(), &|a, b| compare(&things[a], &things[b]));
    for start in 0..things.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            things.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

pub fn sort_by_key<T, K: Ord>(things: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(things, |a, b| key(a).cmp(&key(b)));
}

fn sorted_positions(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..count);
    positions.sort_unstable_by(|a, b| compare(*a, *b).then(a.cmp(b)));
    positions
}

/// One thing comes after another, which goes by its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct After {
    pub other: usize,
    /// In a loop, the least firm gives way.
    pub firmness: u32,
}

impl After {
    /// The firmness that never gives way.
    pub const FIRM: u32 = u32::MAX;

    pub fn firm(other: usize) -> Self {
        Self { other, firmness: Self::FIRM }
    }
}

/// For each thing, a depth from 1 that is greater than those of all that it comes after. Whatever has to
/// give way is removed from `ties`. Fails with the positions around a loop in which nothing can.
pub fn depths(ties: &mut [Vec<After>]) -> Result<Vec<u32>, Vec<usize>> {
    let mut depths = vec![0; ties.len()];
    let mut place_on_trail: Vec<Option<usize>> = vec![None; ties.len()];
    // Each thing being walked, and which of its ties is being followed. A file may chain thousands.
    let mut trail: Vec<(usize, usize)> = Vec::new();
    let mut start = 0;
    while start < ties.len() {
        if depths[start] > 0 {
            start += 1;
            continue;
        }
        trail.push((start, 0));
        while let Some(&(current, next)) = trail.last() {
            let top = trail.len() - 1;
            place_on_trail[current] = Some(top);
            let Some(&After { other, .. }) = ties[current].get(next) else {
                depths[current] = 1 + ties[current].iter().map(|tie| depths[tie.other]).max().unwrap_or(0);
                place_on_trail[current] = None;
                trail.pop();
                continue;
            };
            match place_on_trail[other] {
                None if depths[other] > 0 => trail[top].1 += 1,
                None => trail.push((other, 0)),
                Some(first) => {
                    let firmness = |place: &usize| ties[trail[*place].0][trail[*place].1].firmness;
                    let weakest = (first..=top).rev().min_by_key(firmness).unwrap_or(top);
                    if firmness(&weakest) == After::FIRM {
                        return Err(trail[first..].iter().map(|(thing, _)| *thing).collect());
                    }
                    ties[trail[weakest].0].remove(trail[weakest].1);
                    for (unwalked, _) in trail.drain(weakest + 1..) {
                        place_on_trail[unwalked] = None;
                    }
                }
            }
        }
    }
    Ok(depths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shared_sort_is_the_standard_stable_one() {
        for count in 0..60 {
            let mut ours = Vec::from_iter((0..count).map(|place| (place * place * 7 % 11, place)));
            let mut standard = ours.clone();
            sort_by_key(&mut ours, |(key, _)| *key);
            standard.sort_by_key(|(key, _)| *key);
            assert_eq!(ours, standard);
        }
    }

    #[test]
    fn in_a_loop_only_the_least_firm_tie_gives_way() {
        let tie = |other, firmness| vec![After { other, firmness }];
        let mut ties = [tie(1, 2), tie(2, 1), tie(0, After::FIRM), tie(0, 0)];
        assert_eq!(depths(&mut ties), Ok(vec![2, 1, 3, 3]));
        assert_eq!(ties.map(|left| left.len()), [1, 0, 1, 1]);
    }

    #[test]
    fn a_firm_loop_is_named_without_what_leads_into_it() {
        assert_eq!(depths(&mut [1, 2, 1].map(|other| vec![After::firm(other)])), Err(vec![1, 2]));
    }
}
