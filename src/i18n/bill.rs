//! What the page and the command line both say about a bill.

use super::{Lang, Names};
use crate::engine::{Bill, Step};
use crate::model::{Bag, GradeId, Item, Luck, Method, Origin, Plan, Recipe};

impl Lang {
    /// A version that is a date is written as the language writes dates.
    pub fn version(self, version: &str) -> String {
        match version.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if [year.len(), month.len(), day.len()] == [4, 2, 2] => {
                self.whole_date(year, month, day)
            }
            _ => version.to_owned(),
        }
    }
}

impl Names<'_> {
    pub fn starting_at(self, grade: GradeId) -> String {
        self.lang.starting_from(&self.colour_in_sentence(grade))
    }

    /// Adds the starting grade to a phrase, under rules where that is a choice.
    pub fn with_start(self, phrase: &str, grade: GradeId) -> String {
        if self.rules.has_synthesis() { format!("{phrase}, {}", self.starting_at(grade)) } else { phrase.to_owned() }
    }

    /// Adds the level that a bill needs to a phrase, if it needs any.
    pub fn with_level(self, phrase: &str, bill: &Bill) -> String {
        match bill.min_level() {
            0 | 1 => phrase.to_owned(),
            level => format!("{phrase} ({})", self.lang.needs_level(&self.lang.number(level.into()))),
        }
    }

    pub fn rules_version(self) -> String {
        let wording = if self.rules.version.split('-').count() == 3 { Lang::rules_of } else { Lang::rules_numbered };
        let mut version = wording(self.lang, self.lang.noun(&self.rules.name), &self.lang.version(&self.rules.version));
        if let Some(caution) = &self.rules.caution {
            version = format!("{version} ({})", self.lang.noun(caution));
        }
        match self.rules.patch.as_ref().filter(|patch| patch.changes > 0) {
            Some(patch) => self.lang.with_patch(&version, &self.lang.number(patch.changes as u64)),
            None => version,
        }
    }

    /// How far the totals can be trusted, if they depend on luck.
    pub fn uncertainty(self, bill: &Bill, luck: Luck) -> Option<String> {
        let (lang, meaning) = (self.lang, self.lang.luck_meaning(luck));
        let of_several = bill.joint_chance.map(|chance| lang.not_certain_each(meaning, &lang.percent(chance)));
        (!bill.is_certain()).then(|| of_several.unwrap_or_else(|| lang.not_certain(meaning)))
    }

    pub fn incompleteness(self, unknown: impl IntoIterator<Item = Item>) -> Option<String> {
        let unknown: Bag = unknown.into_iter().map(|item| (item, 1)).collect();
        (!unknown.is_empty()).then(|| self.lang.incomplete(&self.items(unknown.items())))
    }

    /// What is missing of an item, in a few characters.
    pub fn short_total(self, bill: &Bill, item: Item) -> String {
        self.lang.with_unknown(bill.missing.count(item), bill.has_unknown(item), Lang::short)
    }

    pub fn waiting_time(self, hours: f64) -> Option<String> {
        (hours > 0.0).then(|| self.lang.waits(&self.lang.decimal(hours, 1)))
    }

    /// What a recipe hands back, and what this many runs give besides its product.
    pub fn extras(self, recipe: &Recipe, times: u64) -> Vec<String> {
        let (mut tools, mut by_products) = (Vec::new(), Vec::new());
        for flow in recipe.gives().map(|(item, _)| recipe.flow(item)) {
            tools.extend((flow.kept > 0).then_some((flow.item, flow.kept)));
            by_products
                .extend((flow.gained > 0 && flow.item != recipe.makes()).then(|| (flow.item, flow.gained * times)));
        }
        let mut extras = Vec::new();
        extras.extend((!tools.is_empty()).then(|| self.lang.keeps(&self.amounts(tools))));
        extras.extend((!by_products.is_empty()).then(|| self.lang.also_gives(&self.amounts(by_products))));
        extras
    }

    /// "8 × This", for the whole step or for some of its runs.
    pub fn made(self, step: &Step, times: u64) -> String {
        self.counted(step.make(), step.made_by(times))
    }

    /// What changes how a bill should be read.
    pub fn remarks(self, bill: &Bill, plan: &Plan, promotable: &[Recipe]) -> Vec<String> {
        let lang = self.lang;
        let mut remarks = Vec::new();
        remarks.extend(self.uncertainty(bill, plan.luck));
        remarks.extend(self.risks(&bill.steps, plan.ward));
        if !bill.raising_fees.is_empty() {
            remarks
                .push(lang.raising_adds(&self.colour_in_sentence(plan.from), &self.amounts(bill.raising_fees.iter())));
        }
        remarks.extend(self.waiting_time(bill.wait_hours()));
        if let Some((step, days)) = bill.slowest_step().filter(|(_, days)| *days > 1.0) {
            remarks.push(lang.daily_limit_takes(&self.item(step.make()), &lang.number(days.ceil() as u64)));
        }
        if !bill.left.is_empty() {
            remarks.push(lang.left_after(&self.amounts(bill.left.iter())));
        }
        remarks.extend(promotable.iter().map(|offer| {
            lang.could_promote(
                self.method(Method::Fusing),
                &self.amounts(offer.cost.inputs[..1].iter().copied()),
                &self.item(offer.makes()),
                &self.amounts(offer.cost.inputs[1..].iter().copied()),
            )
        }));
        remarks
    }

    /// A sentence for each figure under the bill that is less than certain.
    pub fn caveats(self, bill: &Bill) -> Vec<String> {
        self.by_origin(self.figures_from(bill, Origin::is_doubtful))
    }

    /// Where every figure under the bill comes from.
    pub fn origins(self, bill: &Bill) -> Vec<String> {
        self.by_origin(self.figures(bill))
    }

    /// A sentence for each origin, naming each of its figures once.
    pub fn by_origin(self, figures: Vec<(String, Origin)>) -> Vec<String> {
        let mut groups: Vec<(Origin, Vec<String>)> = Vec::new();
        for (name, origin) in figures {
            match groups.iter_mut().find(|(known, _)| *known == origin) {
                Some((_, names)) if names.contains(&name) => {}
                Some((_, names)) => names.push(name),
                None => groups.push((origin, vec![name])),
            }
        }
        groups
            .iter()
            .map(|(origin, names)| self.lang.rests_on(&self.lang.list(names), self.lang.origin(*origin)))
            .collect()
    }

    pub fn figures(self, bill: &Bill) -> Vec<(String, Origin)> {
        self.figures_from(bill, |_| true)
    }

    /// Only those wanted are named, since the page asks at each keystroke.
    fn figures_from(self, bill: &Bill, is_wanted: fn(Origin) -> bool) -> Vec<(String, Origin)> {
        let (lang, mut figures) = (self.lang, Vec::new());
        for step in &bill.steps {
            let (method, made) = (step.recipe.method, step.make());
            let name = || match (method, made.grade) {
                (Method::Refining, _) => format!("{} ({})", lang.refinement(), self.item(made)),
                (_, Some(grade)) if step.recipe.raises().is_some() && !self.is_colour(grade) => {
                    format!("{} ({})", self.method(method), self.colour(grade))
                }
                (_, Some(grade)) if step.recipe.raises().is_some() => {
                    lang.recipe_to(self.method(method), &self.colour_in_sentence(grade))
                }
                (Method::Exchange, _) => self.recipe(&step.recipe).to_owned(),
                _ => self.method(method).to_owned(),
            };
            figures.extend(is_wanted(step.recipe.origin).then(|| (name(), step.recipe.origin)));
            figures.extend(
                self.rules
                    .trade_in
                    .iter()
                    .filter(|rule| step.recipe.traded_in.is_some() && is_wanted(rule.origin))
                    .map(|rule| (lang.trade_in().to_owned(), rule.origin)),
            );
        }
        figures
    }
}

/// More lines than this are too long for a chat.
const LINES_IN_SHORT: usize = 9;

impl Names<'_> {
    /// A heading and a line for each total, or nothing if none is missing.
    pub fn missing_in_short(self, bill: &Bill) -> Vec<String> {
        let line = |item: Item| format!("• {}: {}", self.item(item), self.short_total(bill, item));
        let mut lines = Vec::from_iter(bill.lacking().into_iter().map(line));
        if lines.len() > LINES_IN_SHORT {
            let others = lines.drain(LINES_IN_SHORT - 1..).count();
            lines.push(self.lang.and_more("…", &self.lang.number(others as u64)));
        }
        if !lines.is_empty() {
            lines.insert(0, format!("{}:", self.lang.still_missing()));
        }
        lines
    }
}
