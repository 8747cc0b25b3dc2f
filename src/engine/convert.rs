//! What the whole bag becomes when every material is raised as far as whole batches go.

use super::Step;
use crate::model::{Bag, GradeId, Recipe, Ruleset, TooLarge};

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
        let made = rules.recipes.defaults().map(Recipe::makes).filter(|item| item.grade == Some(grade));
        for recipe in made.filter_map(|item| rules.synthesis(item)) {
            let Some((lower, each)) = recipe.raises().filter(|(lower, each)| result.count(*lower) >= *each) else {
                continue;
            };
            let step = Step::new(recipe, result.count(lower) / each)?;
            for &(input, count) in &step.cost {
                missing.add(input, count - result.take(input, count))?;
                if input != lower {
                    fees.add(input, count)?;
                }
            }
            for (tool, count) in step.tools() {
                let lacking = count.saturating_sub(result.count(tool));
                missing.add(tool, lacking)?;
                result.add(tool, lacking)?;
            }
            step.gains().try_for_each(|(item, count)| result.add(item, count))?;
            steps.push(step);
        }
    }
    Ok(conversion)
}
