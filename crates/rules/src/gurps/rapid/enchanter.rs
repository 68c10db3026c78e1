//! A mage on the campaign's roster.

use super::{Crew, Job};
use crate::House;
use crate::kit::units::{count, whole};
use crate::kit::{
    Action, Card, Form, Held, Holding, Inputs, Money, Prompt, Stock, Stop, Turn, choice,
};
use crate::record;

/// A mage's skills, wage and study.
#[derive(Clone, Debug, PartialEq)]
pub struct Enchanter {
    /// Skill with the Enchant spell.
    pub enchant: i32,
    /// A spell that is not listed is taken to be known as well as Enchant.
    pub spells: Vec<Spell>,
    /// For a work day. `None` is the going rate.
    pub wage: Option<Money>,
    /// Hours of study with a teacher.
    pub taught: i32,
    /// Hours of study without one, which count half.
    pub self_study: i32,
}

record!(Enchanter: enchant, spells, wage, taught, self_study);

#[derive(Clone, Debug, PartialEq)]
pub struct Spell {
    pub name: String,
    pub skill: i32,
}

record!(Spell: name, skill);

choice! {
    enum Moves { Spend = "Spend a point's hours" }
}

impl Default for Enchanter {
    fn default() -> Self {
        Self { enchant: 15, spells: Vec::new(), wage: None, taught: 0, self_study: 0 }
    }
}

impl Default for Spell {
    fn default() -> Self {
        Self { name: String::new(), skill: 15 }
    }
}

impl Enchanter {
    pub const HIGHEST_SKILL: i32 = 40;
    const MOST_HOURS: i32 = 10_000_000;

    /// The lower of Enchant and the named spell.
    ///
    /// ```
    /// use enchantry_rules::gurps::rapid::{Enchanter, Spell};
    /// let spells = vec![Spell { name: "Fireball".into(), skill: 16 }];
    /// let mage = Enchanter { enchant: 18, spells, ..Enchanter::default() };
    /// assert_eq!((mage.skill("fireball"), mage.skill("Staff")), (16, 18));
    /// ```
    pub fn skill(&self, spell: &str) -> i32 {
        let mut named = self.spells.iter().filter(|_| !spell.is_empty());
        let known = named.find(|known| known.name.eq_ignore_ascii_case(spell));
        known.map_or(self.enchant, |known| known.skill.min(self.enchant))
    }

    /// Adds hours of study. Skills rise only when someone edits them.
    pub fn study(&mut self, hours: i64, taught: bool) {
        let tally = if taught { &mut self.taught } else { &mut self.self_study };
        *tally = (i64::from(*tally) + hours).clamp(0, Self::MOST_HOURS.into()) as i32;
    }

    /// Taught hours, with self-study at half.
    fn counted_hours(&self) -> i32 {
        self.taught + self.self_study / 2
    }
}

impl Inputs for Enchanter {
    fn inputs(&mut self, form: &mut Form) {
        form.whole("Enchant skill", &mut self.enchant, 1..=Self::HIGHEST_SKILL)
            .hint("Also stands for any spell that is not listed below.");
        form.optional_money("Wage", &mut self.wage).hint(Crew::WAGE_HINT);
        form.list("Spell", &mut self.spells, 100, &mut |form, spell| {
            form.name("", &mut spell.name);
            form.whole("Skill", &mut spell.skill, 1..=Self::HIGHEST_SKILL);
        });
        form.section("Study", &mut |form| {
            form.whole("Taught hours", &mut self.taught, 0..=Self::MOST_HOURS);
            form.whole("Self-study hours", &mut self.self_study, 0..=Self::MOST_HOURS);
        });
    }
}

impl Held for Enchanter {
    fn card(&self, holding: &Holding, house: &House) -> Card {
        let wage = self.wage.map_or("the going rate".into(), |wage| format!("{wage} a day"));
        let mut facts = vec![format!("Enchant {}, at {wage}", self.enchant)];
        facts.extend(self.spells.iter().map(|spell| format!("{} {}", spell.name, spell.skill)));
        if self.taught + self.self_study > 0 {
            let point = house.rapid.hours_for_a_point(self.enchant);
            facts.push(format!(
                "{} taught and {} of self-study: {} earned, at {} taught hours each",
                count(self.taught, "hour"),
                whole(self.self_study),
                count(self.counted_hours() / point, "point"),
                whole(point),
            ));
        }
        let mut job = Job::default();
        job.crew.master.hire(holding, self);
        Card { facts, secrets: Vec::new(), actions: vec![Action::open("Quote a job", job)] }
    }

    fn prompts(&self, _: &Holding, _: Stock) -> Vec<Prompt> {
        let mut prompt =
            Prompt::new("Study", "This takes the hours off. Raise the skill by editing it.");
        prompt.offer(Moves::Spend);
        if self.counted_hours() >= 200 { vec![prompt] } else { Vec::new() }
    }

    fn apply(&self, holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
        let point = turn.house.rapid.hours_for_a_point(self.enchant);
        if self.counted_hours() < point {
            let short = count(point - self.counted_hours(), "more taught hour");
            return Err(Stop::Refused(format!("A point at this skill takes {short}.")));
        }
        if let Some(mage) = turn.asset::<Self>(Some(holding.id)) {
            let taught = mage.taught.min(point);
            mage.taught -= taught;
            mage.self_study -= 2 * (point - taught);
        }
        Ok(())
    }
}
