//! Counting only the drops that are good enough, and that come to one member of a party.

use super::Trial;
use crate::model::{Kind, Loot, Quality, Standard, Via};

/// That a dropped piece meets the standard.
pub fn chance_of_meeting(loot: &Loot, quality: Quality, standard: &Standard) -> f64 {
    let rolls = loot.attributes.iter().map(|attribute| attribute.roll + 1).max().unwrap_or(0);
    // That every roll has what is asked of it, and that besides none reaches a cut-off.
    let (mut has_all, mut stays_below) = (1.0, 1.0);
    for roll in 0..rolls {
        let attributes =
            Vec::from_iter(loot.attributes.iter().enumerate().filter(|(_, attribute)| attribute.roll == roll));
        let asked =
            || standard.having.iter().filter(|(position, least)| *least > 0 && loot.attributes[*position].roll == roll);
        let (mut has, mut is_below) = (0.0, 0.0);
        for (own, attribute) in attributes.iter().filter(|(own, _)| asked().all(|(position, _)| position == own)) {
            let least = asked().filter(|(position, _)| position == own).map(|(_, least)| *least).max().unwrap_or(0);
            let reaches = attribute.cut_off.map_or(0.0, |cut_off| quality.chance_of_at_least(cut_off.max(least)));
            has += quality.chance_of_at_least(least);
            is_below += quality.chance_of_at_least(least) - reaches;
        }
        has_all *= has / attributes.len() as f64;
        stays_below *= is_below / attributes.len() as f64;
    }
    if standard.is_spoils { has_all - stays_below } else { has_all }
}

impl Trial<'_> {
    /// Each drop is the player's with a chance of one in `party`. Only gear from a source with a quality can meet a standard.
    pub fn counting_only(mut self, standard: &Standard, party: f64) -> Self {
        let (rules, asks_nothing) =
            (self.rules, !standard.is_spoils && standard.having.iter().all(|(_, least)| *least == 0));
        let quality = if let Via::Source(source) = self.via { rules.sources[source].quality } else { None };
        let of_gear =
            rules.loot.as_ref().zip(quality).map_or(0.0, |(loot, quality)| chance_of_meeting(loot, quality, standard));
        for line in self.tables.to_mut().iter_mut().flat_map(|table| &mut table.lines) {
            let is_gear = line.choices.iter().all(|base| rules.catalogue.base(*base).kind == Kind::Gear);
            line.chance *= match (asks_nothing, is_gear) {
                (true, _) => 1.0,
                (false, true) => of_gear,
                (false, false) => 0.0,
            } / party;
        }
        self
    }
}
