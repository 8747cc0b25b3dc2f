//! What a player still lacks, in whole batches.

use crate::engine::farm::crafting::{Crafting, Needs};

/// By slot.
#[derive(Clone)]
pub struct Shortage {
    /// What the goals and their steps call for.
    pub needs: Needs,
    pub short: Box<[f64]>,
    /// Whether it is short, and can't yet be made from what there is.
    pub is_wanted: Box<[bool]>,
    pub is_over: bool,
}

impl Shortage {
    pub fn none(slots: usize) -> Self {
        Self {
            needs: Needs::none(slots),
            short: vec![0.0; slots].into(),
            is_wanted: vec![false; slots].into(),
            is_over: true,
        }
    }

    pub fn assess(&mut self, crafting: &Crafting, goals: &[f64], held: &[f64]) {
        let Self { needs, short, is_wanted, is_over } = self;
        crafting.expand(goals, needs, |slot, need, main| {
            // Income comes in fractions, and its sum may fall a rounding error short.
            let gap = need - held[slot];
            short[slot] = if gap > need * 1e-12 + 1e-9 { gap } else { 0.0 };
            match main {
                Some(main) if short[slot] > 0.0 => main.runs_for(gap),
                _ => 0.0,
            }
        });
        *is_over = true;
        for &slot in crafting.order.iter().rev() {
            is_wanted[slot] = short[slot] > 0.0
                && match &crafting.mains[slot] {
                    Some(main) => has_any(&main.inputs, is_wanted) || has_any(&main.tools, is_wanted),
                    None => true,
                };
            *is_over &= !is_wanted[slot];
        }
    }

    /// What tries and fractions of the main recipes must add to each slot, if they are to do as well as whole batches.
    pub fn demands(&self, crafting: &Crafting, held: &[f64], demands: &mut Vec<f64>) {
        demands.clear();
        demands.extend(self.needs.amounts.iter().zip(held).enumerate().map(|(slot, (need, held))| {
            match (&crafting.mains[slot], self.short[slot]) {
                (_, 0.0) => (need - held).min(0.0),
                (Some(main), short) => main.runs_for(short) * main.batch,
                (None, short) => short,
            }
        }));
        for (main, short) in crafting.mains.iter().zip(&self.short).filter(|(_, short)| **short > 0.0) {
            if let Some(main) = main {
                main.inputs.iter().for_each(|&(input, each)| demands[input] -= main.runs_for(*short) * each);
            }
        }
    }
}

fn has_any(amounts: &[(usize, f64)], is_wanted: &[bool]) -> bool {
    amounts.iter().any(|(slot, _)| is_wanted[*slot])
}
