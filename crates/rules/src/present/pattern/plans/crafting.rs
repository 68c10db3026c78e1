//! Crafting from a pattern.

use strum::VariantArray;

use super::crew::{self, Work};
use super::{odds, parts};
use crate::base::{Holding, Money};
use crate::pattern::fields::{ITEM_NAME, PART_COUNT, PARTS, PATTERN};
use crate::pattern::{
    Asset, Craft, Crafting, CraftingAnswer, Crew, House, Maker, Nature, PLAIN_PATTERNS, Part,
    Pattern, PatternTerms, Piece, Points, Size, Stat,
};
use crate::present::pattern::faults::quote_under_waiver;
use crate::present::pattern::house;
use crate::present::pattern::labels::{crafting_stake, joined};
use crate::present::pattern::numbers::{gold_value, term};
use crate::present::pattern::stock::forms;
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote};

impl PresentPlan for Crafting {
    const ABOUT: About = About {
        path: "pattern",
        short: "Craft",
        name: "Craft from a pattern",
        blurb: "The roll, odds and gold to make an item, alone or in a group.",
    };

    fn examples() -> Vec<Example> {
        let mut quartz = Piece::new("Quartz", Nature::Gem, Size::default(), 2);
        (quartz.stuff.natural, quartz.stuff.stat) = (Points::whole(2), Stat::Intelligence);
        let ring = Self {
            name: "Ring of Regeneration +1".into(),
            pattern: PatternTerms { bcr: 30, ..PatternTerms::default() },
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

    fn title(&self) -> String {
        if !self.name.is_empty() {
            return self.name.clone();
        }
        let noun = self.item_name().to_lowercase();
        format!("{} {noun} of BCR {}", self.crew.craft, self.bcr())
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        form.section("item", "What to make", |form| {
            let mut pattern = self.pick.clone();
            form.pick(PATTERN, "Pattern from stock", &mut pattern, Holding::<Asset>::is::<Pattern>);
            if pattern != self.pick {
                self.choose_pattern(pattern);
            }
            let mut name = self.name.clone();
            form.text(ITEM_NAME, "Item name", &mut name).suggest(PLAIN_PATTERNS.map(|it| it.name));
            self.rename(name);
            form.locked(self.pick.is_some(), |form| forms::pattern_terms(form, &mut self.pattern));
        });
        form.section("parts", "Parts and gems", |form| {
            if !self.pattern.needs.is_empty() {
                form.remark("needs", &format!("The pattern calls for: {}", self.pattern.needs));
            }
            form.list(PARTS, "Part", &mut self.parts, part);
        });
        let work = Work { house, bcr: self.bcr(), fixed_craft: self.pick.is_some() };
        crew::form(form, &mut self.crew, work);
        parts::waiver(form, &mut self.waived);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        house::for_crew(&self.crew, house, form);
    }

    fn quote(&self, answer: &CraftingAnswer, house: &House) -> Quote {
        let mut quote = quote_under_waiver(&answer.waived);
        if !answer.item.gems.is_empty() {
            let gems =
                answer.item.gems.iter().map(|gem| format!("{} ({})", gem.title(), gem.stuff));
            quote.summary.push(format!("It will hold {}.", joined(gems, ", ")));
        }
        if !answer.item.enchantments.is_empty() {
            let bonuses = joined(&answer.item.enchantments, ", ");
            quote.summary.push(format!("Its materials give it {bonuses}."));
        }
        odds::craft_roll(&mut quote, &answer.odds, crafting_stake(answer.keeps_scroll), true);
        if answer.stake > Money::ZERO {
            quote.figure("at_stake", "At stake", gold_value(answer.stake), "gold an attempt");
        }
        parts::compare(&mut quote, answer.comparison.as_ref());

        let mut sum = format!("Pattern {}", self.pattern.bcr);
        for part in &self.parts {
            sum += &format!(" {} ({})", term(part.brm()), part.piece.title());
        }
        quote.line(Origin::Source, "BCR", format!("{sum} = {}", answer.bcr));
        odds::explain_bonuses(&mut quote, &answer.odds.bonuses, house);
        odds::expected_gold(&mut quote, answer.expected_gold);
        quote
    }
}

fn part(form: &mut Form, Part { pick, piece, count }: &mut Part) {
    parts::pile(form, pick, Nature::VARIANTS);
    form.locked(pick.is_some(), |form| {
        forms::piece_name(form, piece);
        forms::kind(form, &mut piece.stuff, Nature::VARIANTS);
        forms::brm_and_price(form, &mut piece.stuff);
    });
    form.whole(PART_COUNT, "Count", count);
    form.locked(pick.is_some(), |form| forms::size_and_bonuses(form, &mut piece.stuff));
}
