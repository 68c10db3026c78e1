//! The rules of enchanting, and its quote.

use super::caster::{LEVEL, SCHOOL};
use super::{BONUS, Caster, Clearing, Enchanting, Goal, PREPS_A_PLUS, STAKE, SURCHARGE, Subject};
use crate::House;
use crate::kit::units::{signed, whole};
use crate::kit::{Action, Example, Origin, Problem, Problems, Procedure, Quote, Table, Tone, Work};
use crate::pattern::attempt::odds;
use crate::pattern::points::mean;
use crate::pattern::team::CASTERS;
use crate::pattern::{Ability, Attempt, Enchantment, Points, Stat, waiver};

impl Enchanting {
    /// Anyone who is picked twice.
    pub(super) fn doubled(&self) -> Problems {
        let casters = self.casters();
        CASTERS.doubled(casters.len(), &|index| casters[index].link)
    }

    pub(super) fn unschooled(&self) -> Problems {
        let rule = "Every enchanter needs the Enchantment school. Find someone who has it.";
        let mut problems = Vec::new();
        for (index, caster) in self.casters().iter().enumerate() {
            if !caster.school {
                problems.push(Problem::new(&[&CASTERS.field(index, SCHOOL)], rule));
            }
        }
        problems
    }

    /// The pluses that the item still has room for, if it has a limit.
    fn room(&self) -> Option<i32> {
        let held =
            self.subject.enchantments().iter().fold(Points::ZERO, |sum, it| sum + it.pluses());
        self.subject.limit.map(|limit| limit - held.rounded_up())
    }

    /// What the leader's level and the item do not allow.
    pub(super) fn broken(&self) -> Problems {
        let (mut broken, new) = (Vec::new(), self.enchantment());
        let mut cap = |most: i32, field, message| {
            if !self.miscellaneous() && self.bonus > most {
                let mut problem = Problem::new(&[BONUS, field], message);
                problem.actions.extend(
                    (most > 0).then(|| Action::set(format!("Make it +{most}"), BONUS, &most)),
                );
                broken.push(problem);
            }
        };
        let (level, most) = (self.lead.level, self.lead.cap());
        let needed = 5 * (i64::from(self.bonus) - 1);
        let message = format!("Level {level} enchants up to +{most}. {new} takes level {needed}.");
        cap(most, LEVEL, message);
        if let Some(room) = self.room() {
            let message = format!(
                "The item has room for {} more. Aim lower, or clear it first.",
                signed(room.max(0))
            );
            cap(room, "Bonus limit", message);
        }
        if let Some(index) = self.subject.enchantments().iter().position(|it| it.same_type(&new)) {
            let message =
                format!("{new} does not stack with {}. Clear that first.", self.subject.has[index]);
            let fields = ["Goal", &format!("Enchantment {} type", index + 1), "Ability"];
            let problem =
                Problem::new(&fields[..2 + usize::from(self.goal == Goal::Ability)], message);
            broken.push(problem.offering(self.clear_first()));
        }
        broken
    }

    /// Even a waiver leaves no room for more than this.
    pub(super) fn full(&self) -> Option<Problem> {
        let rule = "The item has as many enchantments as can be kept. Clear one first.";
        (self.subject.enchantments().len() >= Enchantment::MOST)
            .then(|| Problem::new(&["Already enchanted"], rule))
    }

    fn clear_first(&self) -> Action {
        Action::open("Clear it first", Clearing::before(self.clone()))
    }

    /// The odds of each bonus. With `cleared`, also what they would be on a bare item.
    pub(super) fn ladder(&self, quote: &mut Quote, title: &str, cleared: bool) {
        if self.miscellaneous() {
            return;
        }
        let head = [BONUS, "Preps", "BCR", "Success", "If cleared"];
        let mut table = Table::new(title, &head[..4 + usize::from(cleared)]);
        for bonus in (1..=5).chain(Some(self.bonus).filter(|&bonus| bonus > 5)) {
            let bcr = self.bcr_for(bonus, self.subject.enchanted);
            let bar = if bonus > self.lead.cap() {
                " (over the cap)"
            } else if self.room().is_some_and(|room| bonus > room) {
                " (no room)"
            } else {
                ""
            };
            let chance = |bcr| odds(self.roll(bcr).chance());
            let mut cells = vec![
                format!("+{bonus}{bar}"),
                whole(PREPS_A_PLUS * bonus),
                bcr.to_string(),
                chance(bcr),
            ];
            cells.extend(cleared.then(|| chance(self.bcr_for(bonus, false))));
            table.row(cells).current = bonus == self.bonus;
        }
        quote.table(table);
    }

    pub(super) fn explain_roll(&self, quote: &mut Quote) {
        let mut sum = String::from("d30");
        for caster in self.casters() {
            let [modifier, focus] =
                [caster.modifier, caster.focus].map(|it| Points::whole(it).term());
            sum += &format!(" {modifier} (modifier) {focus} (Focus)");
        }
        quote.line(
            if self.helpers.is_empty() { Origin::Source } else { Origin::Ruling },
            "Roll",
            sum,
        );
    }

    /// The source's ruby, once it is cleared.
    pub(super) fn ruby() -> Self {
        let subject =
            Subject { name: "Pristine Ruby".into(), brm: Points::whole(5), ..Subject::default() };
        Self {
            subject,
            goal: Goal::Focus,
            bonus: 5,
            lead: Caster::new(20, 12, 12),
            ..Self::default()
        }
    }
}

/// The figures that enchanting and clearing share.
pub(super) fn present(quote: &mut Quote, attempt: &Attempt, preps: i32) {
    attempt.present(quote, STAKE);
    quote.figure("Preps", whole(preps), "to play out before each roll");
    if attempt.chance() > 0.0 {
        let expected = mean(f64::from(preps) / attempt.chance());
        quote.figure("Expected preps", expected, "for one success");
    }
}

impl Procedure for Enchanting {
    fn quote(&self, _: &House) -> Result<Quote, Problems> {
        let (mut firm, mut broken) = (self.doubled(), self.broken());
        firm.extend(self.full());
        broken.extend(self.unschooled());
        let mut quote = waiver::begin(firm, broken, self.waived)?;
        let (subject, bcr) = (&self.subject, self.bcr());
        present(&mut quote, &self.attempt(), self.preps());
        if self.miscellaneous() {
            quote.line(Origin::Source, "BCR", format!("{bcr}, as the DM gives it"));
        } else {
            self.ladder(&mut quote, "Each bonus", subject.enchanted);
            let mut sum =
                format!("{} × {} {} (BRM)", self.bcr_a_plus(), self.bonus, subject.brm.term());
            if subject.enchanted {
                let advice =
                    format!("Clearing every enchantment first takes {SURCHARGE} off the BCR.");
                quote.offer(Tone::Plain, advice, vec![self.clear_first()]);
                sum += &format!(" + {SURCHARGE} (already enchanted)");
            }
            quote.line(Origin::Source, "BCR", format!("{sum} = {bcr}"));
            quote.line(
                Origin::Source,
                "Preps",
                format!("{PREPS_A_PLUS} × {} = {}", self.bonus, self.preps()),
            );
            let cap =
                format!("1 + level {} / 5, rounded down = +{}", self.lead.level, self.lead.cap());
            quote.line(Origin::Ruling, "Cap", cap);
        }
        self.explain_roll(&mut quote);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let mut second = Self {
            goal: Goal::Ability,
            ability: Ability::Constitution,
            bonus: 2,
            lead: Caster::new(5, 5, 4),
            ..Self::default()
        };
        second.subject = Subject {
            name: "Rough Agate".into(),
            brm: Points::whole(4),
            enchanted: true,
            has: vec![Enchantment::new(Stat::Intelligence, 2)],
            ..Subject::default()
        };
        vec![
            Example::new("A +5 Focus ruby", Self::ruby()),
            Example::new("A second enchantment", second),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
