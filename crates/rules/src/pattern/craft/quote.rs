//! The crafting quote.

use super::{Crafting, Part};
use crate::House;
use crate::kit::units::cents;
use crate::kit::{Action, Example, Money, Origin, Problem, Problems, Procedure, Quote, Work};
use crate::pattern::setting::{FOURTH_GEM, ONLY_POWDER, compare_with_setting};
use crate::pattern::{
    Craft, Crew, Item, Maker, Nature, Operation, Pattern, Piece, Points, Refining, Size, Stat,
    waiver,
};

impl Crafting {
    /// The start of the quote, unless a rule is broken.
    fn open(&self, gems: usize) -> Result<Quote, Problems> {
        let (mut firm, mut broken, mut gem_fields) = (self.crew.problems(), Vec::new(), Vec::new());
        let mut last = 0;
        for (number, Part { piece, .. }) in (1..).zip(&self.parts) {
            let kind = format!("Part {number} kind");
            if piece.stuff.nature == Nature::Gem && self.crew.craft == Craft::Alchemy {
                let powdering = Refining {
                    operation: Operation::Powder,
                    piece: piece.clone(),
                    ..Refining::default()
                };
                let problem = Problem::new(&[&kind, "Craft"], ONLY_POWDER);
                broken.push(problem.offering(Action::open("Powder it", powdering)));
            }
            if piece.stuff.is_gem() {
                gem_fields.push(kind);
                gem_fields.push(format!("Part {number} count"));
                last = number;
            }
        }
        if gems > Item::GEMS as usize {
            let remove = format!("Remove part {last}");
            let actions = vec![Action::set("Drop the last gem", &remove, &"")];
            let problems = if gems > Item::MOST_GEMS as usize { &mut firm } else { &mut broken };
            problems.push(Problem { fields: gem_fields, message: FOURTH_GEM.into(), actions });
        }
        waiver::begin(firm, broken, self.waived)
    }
}

impl Procedure for Crafting {
    fn quote(&self, house: &House) -> Result<Quote, Problems> {
        let (house, gems) = (&house.pattern, self.gems());
        let mut quote = self.open(gems.len())?;
        let (bcr, stake) = (self.bcr(), self.stake());
        self.crew.present(&mut quote, bcr, self.loss(), house);
        if stake.0 > 0 {
            quote.figure("At stake", cents(stake.0), "gold an attempt");
        }
        if !gems.is_empty() {
            let bare = gems.iter().fold(bcr, |bare, gem| bare - gem.stuff.brm);
            let cost = Money(gems.iter().fold(stake.0, |cost, gem| cost - gem.stuff.price.0));
            compare_with_setting(&mut quote, &self.crew, bare, cost, &gems, house);
        }

        let mut sum = format!("Pattern {}", self.pattern.bcr);
        for Part { piece, count } in &self.parts {
            sum += &format!(" {} ({})", (piece.stuff.brm * *count).term(), piece.title());
        }
        quote.line(Origin::Source, "BCR", format!("{sum} = {bcr}"));
        self.crew.explain(&mut quote, house);
        self.crew.price(&mut quote, bcr, stake, house);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let mut quartz = Piece::new("Quartz", Nature::Gem, Size::default(), 2);
        (quartz.stuff.natural, quartz.stuff.stat) = (Points::whole(2), Stat::Intelligence);
        let ring = Self {
            name: "Ring of Regeneration +1".into(),
            pattern: Pattern { bcr: 30, ..Pattern::default() },
            parts: vec![quartz.into()],
            crew: Crew::solo(Craft::Jewelry, 4, 4),
            ..Self::default()
        };
        let mut group = ring.clone();
        group.crew.others = vec![Maker::new(3, 4), Maker::new(2, 4)];
        vec![
            Example::new("A ring with quartz", ring),
            Example::new("The ring, by three crafters", group),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
