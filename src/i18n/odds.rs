//! What the page and the command line both say about luck.

use super::{Lang, Names};
use crate::engine::odds::{OddsError, Spread, Stake, any_family};
use crate::engine::{Bill, Risk, Step, Way, WayKind, drops_of, lacking_keys, price, risks};
use crate::model::{Item, Luck, Method, Via, limits};

impl Lang {
    pub fn luck(self, luck: Luck) -> &'static str {
        match luck {
            Luck::Mean => self.average(),
            Luck::P50 => self.typical(),
            Luck::P90 => self.unlucky(),
            Luck::P99 => self.very_unlucky(),
        }
    }

    pub fn luck_meaning(self, luck: Luck) -> &'static str {
        match luck {
            Luck::Mean => self.means_average(),
            Luck::P50 => self.means_typical(),
            Luck::P90 => self.means_unlucky(),
            Luck::P99 => self.means_very_unlucky(),
        }
    }

    /// `name` names an item, by id or by name.
    pub fn odds_error(self, error: OddsError, route: &str, name: &dyn Fn(Item) -> String) -> String {
        match error {
            OddsError::Unreachable(item) => self.never_gives(route, &name(item)),
            OddsError::TooLarge(item) => self.total_too_large(&name(item), &self.number(limits::TOTAL)),
            OddsError::TooInvolved(item) => self.odds_too_involved(&name(item)),
            OddsError::CountOver(limit) => self.count_over(&self.number(limit)),
            OddsError::MixedGrades => self.mixed_grades().to_owned(),
        }
    }
}

impl Names<'_> {
    pub fn via(self, via: Via) -> String {
        match via {
            Via::Source(source) => self.source(&self.rules.sources[source]),
            Via::Gamble(_) => self.method(Method::Gamble).to_owned(),
        }
    }

    /// The label of each way to read a key's odds, and whether it takes any family.
    pub fn readings(self, key: Item) -> Vec<(&'static str, bool)> {
        match any_family(self.rules, key).len() {
            0 | 1 => vec![(self.lang.this_item(), false)],
            _ => vec![(self.lang.this_family(), false), (self.lang.any_family(), true)],
        }
    }

    /// What `count` tries are called.
    pub fn try_name(self, via: Via, count: u64) -> String {
        let lang = self.lang;
        let (one, many) = match via {
            Via::Gamble(_) => (lang.one_gamble(), lang.many_gambles()),
            Via::Source(source) => {
                let names = self.rules.sources[source].tries.as_ref();
                names.map_or((lang.one_try(), lang.many_tries()), |names| {
                    (lang.noun(&names.one), lang.noun(&names.many))
                })
            }
        };
        if count == 1 { one } else { many }.to_owned()
    }

    pub fn tries(self, via: Via, count: u64) -> String {
        format!("{} {}", self.lang.number(count), self.try_name(via, count))
    }

    /// What each try spends, if anything: its name and how many.
    pub fn price(self, via: Via) -> Option<(String, u64)> {
        match via {
            Via::Source(source) => {
                self.rules.sources[source].cost.inputs.first().map(|&(item, each)| (self.item(item), each))
            }
            Via::Gamble(_) => {
                self.rules.recipes.gambles().next().map(|((_, takes), _)| (self.lang.keys().to_owned(), takes))
            }
        }
    }

    pub fn spent_on(self, via: Via, tries: u64) -> Option<String> {
        let (name, each) = self.price(via)?;
        let (count, paid) = (
            tries.saturating_mul(each),
            if let Via::Source(source) = via { self.rules.sources[source].cost.items().next() } else { None },
        );
        let money = paid.and_then(|item| self.in_money(item, count)).map(|money| format!(", {money}"));
        Some(format!("{} {name}{}", self.lang.short(count), money.unwrap_or_default()))
    }

    /// What the packs that hold this many cost, if the item is sold for real money.
    pub fn in_money(self, item: Item, count: u64) -> Option<String> {
        let (price, hundredths) = price(self.rules, item, count)?;
        Some(self.lang.money(price, hundredths))
    }

    pub fn odds_error(self, via: Via, error: OddsError) -> String {
        super::sentence(&self.lang.odds_error(error, &self.via(via), &|item| self.item(item)))
    }

    pub fn headline(self, via: Via, spread: &Spread) -> String {
        let [half, most, nearly_all] = spread.percentiles;
        if spread.mean == half as f64 && half == nearly_all {
            self.lang.is_certain_in(&self.tries(via, half))
        } else {
            self.lang.half_and_most(&self.tries(via, half), &self.lang.number(most))
        }
    }

    pub fn chance_sentence(self, via: Via, tries: u64, chance: f64) -> String {
        let (lang, tries) = (self.lang, self.tries(via, tries));
        match chance {
            0.0 => lang.no_chance_in(&tries),
            1.0 => lang.sure_in(&tries),
            _ => lang.chance_in(&tries, &lang.percent(chance)),
        }
    }

    pub fn stake(self, stake: &Stake) -> Vec<String> {
        let lang = self.lang;
        let Some(grade) = stake.key.grade else {
            return Vec::new();
        };
        if stake.gambles == 0 {
            return vec![lang.stake_too_few(&lang.number(stake.takes))];
        }
        let chances = [stake.wins_any, stake.wins_prize, 1.0 - stake.wins_any].map(|chance| lang.percent(chance));
        vec![
            lang.stake_loses(
                &self.tries(Via::Gamble(grade), stake.gambles),
                &self.counted(stake.key, stake.spent),
                &lang.number(stake.kept),
            ),
            lang.stake_wins(&chances[0], &chances[1], &self.item(stake.prize), &chances[2]),
        ]
    }

    /// The pieces and attempts of a step that depends on luck.
    pub fn tally(self, step: &Step) -> Option<String> {
        let (lang, attempts) = (self.lang, step.attempts?);
        let pieces = step.cost.iter().filter(|(item, _)| item.plain() == step.make().plain());
        let pieces: u64 = pieces.map(|(_, count)| count).sum();
        let fresh = pieces - step.head_starts().map(|(_, count)| count).sum::<u64>();
        Some(lang.tally(&lang.number(fresh), &lang.number(pieces - step.times), &lang.number(attempts)))
    }

    /// A sentence for each owned piece that the steps may destroy.
    pub fn risks(self, steps: &[Step], ward: bool) -> Vec<String> {
        let lang = self.lang;
        let sentence = |risk: Risk| {
            let (piece, target) = (self.item(risk.piece), risk.goal.refinement.to_string());
            if risk.next_attempt > 0.0 {
                lang.may_be_lost(&piece, &lang.percent(risk.next_attempt), &target, &lang.percent(risk.before_goal))
            } else {
                lang.may_be_lost_later(&piece, &target, &lang.percent(risk.before_goal))
            }
        };
        risks(self.rules, steps, ward).into_iter().map(sentence).collect()
    }

    pub fn way(self, way: &Way) -> String {
        let title = match way.kind {
            WayKind::Craft => self.lang.way_craft().to_owned(),
            WayKind::TradeIn(piece) => self.lang.way_trade_in(&self.item(piece)),
            WayKind::Promotion(piece, takes) => {
                format!("{}: {}", self.method(Method::Fusing), self.counted(piece, takes))
            }
        };
        let unknown = way.unknown.iter().copied().chain(way.bill.iter().flat_map(Bill::unknown));
        let title = self.lang.qualified_figure(title, way.origin);
        self.incompleteness(unknown).map_or(title.clone(), |note| format!("{title}. {note}"))
    }

    /// Where the chances of these keys come from, and the figures of the bill that needs them.
    pub fn origins_of_luck(self, keys: &[Item], bill: &Bill) -> Vec<String> {
        let drops = keys.iter().flat_map(|key| drops_of(self.rules, *key));
        let mut figures: Vec<_> = drops.map(|drop| (self.source(drop.source), drop.line.origin)).collect();
        let gamble = self.rules.recipes.any_gamble().filter(|_| !keys.is_empty());
        figures.extend(gamble.map(|gamble| (self.recipe(gamble).to_owned(), gamble.origin)));
        self.by_origin([figures, self.figures(bill)].concat())
    }

    pub fn keys_in(self, bill: &Bill) -> String {
        let keys = self.amounts(lacking_keys(self.rules, bill));
        if keys.is_empty() { self.lang.no_keys().to_owned() } else { keys }
    }
}

impl Names<'_> {
    /// Tells the gambles of different grades apart.
    pub fn route(self, via: Via) -> String {
        match via {
            Via::Source(_) => self.via(via),
            Via::Gamble(grade) => format!("{} ({})", self.via(via), self.colour_in_sentence(grade)),
        }
    }
}
