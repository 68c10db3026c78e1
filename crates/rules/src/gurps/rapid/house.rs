//! The source's options, each off until a campaign turns it on.

use crate::kit::{Form, Inputs, Money, choice};
use crate::record;

choice! {
    /// Whether hurry may be negative, to trade speed for skill.
    #[derive(Default)]
    pub enum LowSkill {
        #[default]
        Off = "Not allowed",
        Free = "Allowed",
        Matched = "Assistants must match the item's Power",
        NotLeader = "Not for a master with assistants",
    }
}

choice! {
    /// What a critical success adds.
    #[derive(Default)]
    pub enum Critical {
        #[default]
        Nothing = "Nothing extra",
        DoubleWork = "Double work",
        Power = "+1 Power",
    }
}

choice! {
    /// What becomes of a fatally flawed item.
    #[derive(Default)]
    pub enum Botch {
        #[default]
        Cursed = "Cursed",
        Destroyed = "Destroyed",
    }
}

choice! {
    /// How study slows as skill rises.
    #[derive(Default)]
    pub enum Study {
        #[default]
        Full = "Full rate",
        Fading = "20% less for each level above 15",
        Longer = "A point takes longer above skill 12",
    }
}

choice! {
    /// Whose prices Quick and Dirty and Slow and Sure follow.
    #[derive(Default)]
    pub enum Edition {
        #[default]
        Third = "Third edition",
        Fourth = "Fourth edition",
        Own = "Our own",
    }
}

/// What the parent game's two methods cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prices {
    /// Quick and Dirty, for each point of energy.
    pub quick: Money,
    /// The most energy that Quick and Dirty takes.
    pub quick_limit: i32,
    /// Slow and Sure, for each point of energy.
    pub slow: Money,
}

record!(Prices: quick, quick_limit, slow);

impl Default for Prices {
    fn default() -> Self {
        Self { quick: Money::dollars(1), quick_limit: 100, slow: Money::dollars(25) }
    }
}

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct House {
    pub half_rate: bool,
    /// Assistants hurry no more than the master.
    pub capped_hurry: bool,
    pub low_skill: LowSkill,
    pub apprentices: bool,
    /// Teaching costs the master 1 skill.
    pub teaching_costs: bool,
    pub study: Study,
    /// The hours added under [`Study::Longer`], where they are not 50.
    pub extra_hours: Option<i32>,
    pub critical: Critical,
    pub botch: Botch,
    pub edition: Edition,
    /// Read only under [`Edition::Own`].
    pub own_prices: Prices,
}

record!(House: half_rate, capped_hurry, low_skill, apprentices, teaching_costs, study, extra_hours, critical, botch, edition, own_prices);

impl House {
    /// Study hours in one work day.
    const DAILY_STUDY: i64 = 4;

    pub fn prices(&self) -> Prices {
        match self.edition {
            Edition::Third => Prices::default(),
            Edition::Fourth => {
                Prices { quick_limit: 60, slow: Money::dollars(33), ..Prices::default() }
            }
            Edition::Own => self.own_prices,
        }
    }

    /// The whole hours that someone of this skill studies in so many work days.
    pub fn study_hours(&self, skill: i32, days: i64) -> i64 {
        let fifths = if self.study == Study::Fading { (20 - skill).clamp(0, 5) } else { 5 };
        days * Self::DAILY_STUDY * i64::from(fifths) / 5
    }

    /// The taught hours that earn one character point at this skill.
    pub fn hours_for_a_point(&self, skill: i32) -> i32 {
        let extra = if self.study == Study::Longer { self.extra_hours.unwrap_or(50) } else { 0 };
        200 + extra * (skill - 12).max(0)
    }
}

impl Inputs for House {
    fn inputs(&mut self, form: &mut Form) {
        form.tick("Half rate", &mut self.half_rate).hint("Rapid work goes half as fast.");
        form.tick("Assistants hurry no more than the master", &mut self.capped_hurry);
        form.choice("Low-skill enchanting", &mut self.low_skill)
            .hint("Hurry may go down to −5: slower work, higher skill.");
        form.tick("Apprentices", &mut self.apprentices)
            .hint("Someone who knows only the spell's prerequisites may assist.");
        form.tick("Teaching costs 1 skill", &mut self.teaching_costs);
        form.choice("Study", &mut self.study);
        if self.study == Study::Longer {
            form.optional("Extra hours", &mut self.extra_hours, 0..=1000)
                .hint("For each level above 12. Blank is 50.");
        }
        form.choice("Critical success", &mut self.critical);
        form.choice("A botched item is", &mut self.botch);
        form.choice("Standard prices", &mut self.edition)
            .hint("For Quick and Dirty, and Slow and Sure.");
        if self.edition == Edition::Own {
            let Prices { quick, quick_limit, slow } = &mut self.own_prices;
            form.hundredths("Quick and Dirty price", &mut quick.0, 0..=1_000_000)
                .hint("Dollars for each point of energy.");
            form.whole("Quick and Dirty limit", quick_limit, 0..=10_000).hint("Energy.");
            form.hundredths("Slow and Sure price", &mut slow.0, 0..=1_000_000)
                .hint("Dollars for each point of energy.");
        }
    }
}
