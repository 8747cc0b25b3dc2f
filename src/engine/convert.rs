//! What the whole bag becomes when every material is raised as far as whole batches go.

use super::Step;
use crate::model::{Bag, GradeId, Ruleset, TooLarge};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conversion {
    pub steps: Vec<Step>,
    /// Everything that the steps charge besides the materials raised.
    pub fees: Bag,
    /// The part of the fees that the bag lacks.
    pub missing: Bag,
    /// The bag afterwards, once `missing` has been got and spent.
    pub result: Bag,
}

pub fn convert(rules: &Ruleset, bag: &Bag, to: GradeId) -> Result<Conversion, TooLarge> {
    let mut conversion = Conversion { result: bag.clone(), ..Conversion::default() };
    let Conversion { steps, fees, missing, result } = &mut conversion;
    for grade in rules.catalogue.grade_ids().filter(|grade| *grade <= to) {
        let made = rules.recipes.iter().map(|recipe| recipe.makes).filter(|item| item.grade == Some(grade));
        for recipe in made.filter_map(|item| rules.synthesis(item)) {
            let Some((lower, each)) = recipe.raises().filter(|(lower, each)| result.count(*lower) >= *each) else {
                continue;
            };
            let step = Step::new(recipe.into_owned(), result.count(lower) / each, None)?;
            for &(input, count) in &step.cost {
                missing.add(input, count - result.take(input, count))?;
                if input != lower {
                    fees.add(input, count)?;
                }
            }
            result.add(step.make(), step.times)?;
            steps.push(step);
        }
    }
    Ok(conversion)
}
