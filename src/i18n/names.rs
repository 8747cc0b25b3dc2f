use super::Lang;
use crate::model::{
    Adjective, BaseId, Form, Goal, GradeId, Item, Kind, Method, Noun, Origin, Recipe, Ruleset, Source, TradeIn,
    lowercase,
};

impl Lang {
    pub fn noun(self, noun: &Noun) -> &str {
        noun.text(self)
    }

    pub fn adjective(self, adjective: &Adjective, form: Form) -> &str {
        adjective.text(self, form)
    }

    /// Adds the origin to a figure that is less than certain.
    pub fn qualified_figure(self, figure: String, origin: Origin) -> String {
        if origin.is_doubtful() { format!("{figure} ({})", self.origin(origin)) } else { figure }
    }

    pub fn origin(self, origin: Origin) -> &'static str {
        match origin {
            Origin::Design => self.origin_design(),
            Origin::Game => self.origin_game(),
            Origin::Community => self.origin_community(),
            Origin::Extrapolated => self.origin_extrapolated(),
            Origin::Planned => self.origin_planned(),
            Origin::Assumed => self.origin_assumed(),
            Origin::Unknown => self.origin_unknown(),
        }
    }
}

impl Lang {
    /// The tier and the refinement that a piece needs to be traded in.
    pub fn traded_piece(self, rule: &TradeIn) -> String {
        format!("{} +{}", self.tier(&roman(rule.tier)), rule.refinement)
    }
}

pub fn roman(number: u8) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 10] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"];
    [TENS[usize::from(number / 10 % 10)], UNITS[usize::from(number % 10)]].concat()
}

/// A ruleset's names in one language.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub rules: &'a Ruleset,
    pub lang: Lang,
}

impl<'a> Names<'a> {
    pub fn base(self, base: BaseId) -> &'a str {
        self.lang.noun(&self.rules.catalogue.base(base).name)
    }

    pub fn colour(self, grade: GradeId) -> &'a str {
        self.lang.adjective(&self.rules.catalogue.grade(grade).colour, Form::Masculine)
    }

    /// False where the grade has only its own name, which keeps its capitals in a sentence.
    pub fn is_colour(self, grade: GradeId) -> bool {
        let grade = self.rules.catalogue.grade(grade);
        grade.colour.en() != grade.name.en()
    }

    pub fn colour_in_sentence(self, grade: GradeId) -> String {
        if self.is_colour(grade) { lowercase(self.colour(grade)) } else { self.colour(grade).to_owned() }
    }

    pub fn grade_and_colour(self, grade: GradeId) -> String {
        let name = self.lang.adjective(&self.rules.catalogue.grade(grade).name, Form::Masculine);
        if name == self.colour(grade) { name.to_owned() } else { format!("{name} ({})", lowercase(self.colour(grade))) }
    }

    /// The word for an item's grade, agreeing with it: gear goes by grade, all else by colour.
    pub fn grade_of(self, item: Item) -> Option<&'a str> {
        let (base, grade) = (self.rules.catalogue.base(item.base), self.rules.catalogue.grade(item.grade?));
        Some(
            self.lang.adjective(
                if base.kind == Kind::Gear { &grade.name } else { &grade.colour },
                base.name.form(self.lang),
            ),
        )
    }

    pub fn item(self, item: Item) -> String {
        self.full_name(item, None, None)
    }

    /// The base, its grade, its property, its prefix, and then its tier and refinement.
    pub fn full_name(self, item: Item, property: Option<&Adjective>, prefix: Option<&Noun>) -> String {
        let (lang, base) = (self.lang, &self.rules.catalogue.base(item.base).name);
        let adjectives = [self.grade_of(item), property.map(|property| lang.adjective(property, base.form(lang)))];
        let mut name = lang.noun(base).to_owned();
        for adjective in adjectives.into_iter().flatten() {
            name = lang.qualified(&name, adjective);
        }
        if let Some(prefix) = prefix {
            name = format!("{name} {}", lang.noun(prefix));
        }
        if item.tier > 1 {
            name = format!("{name} {}", self.lang.tier(&roman(item.tier)));
        }
        if item.refinement > 0 {
            name = format!("{name} +{}", item.refinement);
        }
        name
    }

    pub fn items(self, items: impl IntoIterator<Item = Item>) -> String {
        self.lang.list(&items.into_iter().map(|item| self.item(item)).collect::<Vec<_>>())
    }

    pub fn counted(self, item: Item, count: u64) -> String {
        self.partly_counted(item, count, false)
    }

    pub fn partly_counted(self, item: Item, known: u64, has_unknown: bool) -> String {
        format!("{}\u{a0}× {}", self.lang.partly_known(known, has_unknown), self.item(item))
    }

    pub fn goal(self, goal: Goal) -> String {
        if goal.count == 1 { self.item(goal.item) } else { self.counted(goal.item, goal.count) }
    }

    /// The first goal, and how many follow it.
    pub fn goals(self, goals: &[Goal]) -> String {
        match goals {
            [] => String::new(),
            [only] => self.goal(*only),
            [first, others @ ..] => self.lang.and_more(&self.goal(*first), &self.lang.number(others.len() as u64)),
        }
    }

    /// "10 × This, 5 × That and 1 × Other".
    pub fn amounts(self, amounts: impl IntoIterator<Item = (Item, u64)>) -> String {
        self.lang.list(&amounts.into_iter().map(|(item, count)| self.counted(item, count)).collect::<Vec<_>>())
    }

    pub fn method(self, method: Method) -> &'a str {
        match method {
            Method::Table(table) => self.lang.noun(&self.rules.tables[table].name),
            Method::Refining => self.lang.refinement(),
            Method::Fusing => self.rules.tiers.as_ref().map_or("", |tiers| self.lang.noun(&tiers.name)),
            Method::Gamble => self
                .rules
                .recipes
                .any_gamble()
                .and_then(|gamble| gamble.name.as_ref())
                .map_or("", |name| self.lang.noun(name)),
            Method::Salvage => self.rules.salvage.as_ref().map_or("", |salvage| self.lang.noun(&salvage.name)),
            Method::Exchange => self.lang.other_recipe(),
            Method::Trade => self.lang.between_players(),
            Method::Reward => self.lang.one_off_reward(),
        }
    }

    /// Its own name, or else its method's.
    pub fn recipe<'r>(self, recipe: &'r Recipe) -> &'r str
    where
        'a: 'r,
    {
        recipe.name.as_ref().map_or_else(|| self.method(recipe.method), |name| self.lang.noun(name))
    }

    pub fn source(self, source: &Source) -> String {
        let name = self.lang.noun(&source.name);
        let colour = |grade: GradeId| {
            self.lang.adjective(&self.rules.catalogue.grade(grade).colour, source.name.form(self.lang))
        };
        source.grade.map_or_else(|| name.to_owned(), |grade| self.lang.qualified(name, colour(grade)))
    }
}
