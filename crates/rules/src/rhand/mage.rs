//! A mage on the roster, who carries the calendar and the leave that all their jobs share.

use super::calendar::{LAST_YEAR, date};
use super::enchanter::{Context, LP, skill_inputs};
use super::{
    Augmentation, Budget, Calendar, Clock, Enchanter, Enchantment, Order, Special, Spell,
    Spellform, Subject,
};
use crate::House;
use crate::kit::units::{count, whole};
use crate::kit::{
    Action, Card, Choice, Form, Held, Holding, Inputs, Prompt, Stock, Stop, Turn, choice,
};
use crate::record;

pub(super) const MOST_SPELLS: usize = 100;
pub(super) const MONTHS_AWAY: &str = "Months away";

choice! {
    enum Deed { Pass = "Let the months pass" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mage {
    pub mgsl: i32,
    pub orca: bool,
    /// For each [`Subject`], in its order.
    pub lp: [i32; 7],
    pub calendar: Calendar,
    pub spells: Vec<Spell>,
}

record!(Mage: mgsl, orca, lp, calendar, spells);

impl Default for Mage {
    fn default() -> Self {
        Self { mgsl: 8, orca: false, lp: [0; 7], calendar: Calendar::default(), spells: Vec::new() }
    }
}

impl Mage {
    pub fn lp(&self, subject: Subject) -> i32 {
        self.lp[subject.index()]
    }

    /// All that a plan tells of its mage.
    pub(super) fn of(order: &Order) -> Self {
        let Enchanter { mgsl, orca, start, .. } = order.enchanter;
        let mut mage = Self { mgsl, orca, calendar: start, ..Self::default() };
        for enchantment in &order.work {
            match enchantment {
                Enchantment::Spellform(it) => {
                    mage.lp[it.spell.subject.index()] = it.lp;
                    mage.learn(&it.spell);
                }
                Enchantment::Augmentation(it) => mage.lp[it.subject.index()] = it.lp,
                Enchantment::Special(_) => {}
            }
        }
        mage
    }

    /// Adds a named spell to the list, unless it is there.
    pub(super) fn learn(&mut self, spell: &Spell) {
        let known = self.spells.iter().any(|it| it.name.eq_ignore_ascii_case(&spell.name));
        if !known && !spell.name.is_empty() && self.spells.len() < MOST_SPELLS {
            self.spells.push(spell.clone());
        }
    }

    pub(super) fn set_clock(&mut self, clock: Clock) -> Result<(), Stop> {
        let year = clock.now / 12 + 1;
        if year > LAST_YEAR.into() {
            let last = whole(LAST_YEAR);
            return Err(Stop::Refused(format!("The calendar ends with year {last}.")));
        }
        let leave_used = if self.orca { clock.used as i32 } else { 0 };
        self.calendar =
            Calendar { year: year as i32, month: (clock.now % 12 + 1) as i32, leave_used };
        Ok(())
    }

    fn plans(&self, holding: &Holding) -> Vec<Action> {
        let mut enchanter = Enchanter { link: Some(holding.id), ..Enchanter::default() };
        enchanter.copy(self);
        let best = |subjects: &[Subject]| {
            subjects.iter().fold(Subject::Earth, |best, &it| {
                if self.lp(it) > self.lp(best) { it } else { best }
            })
        };
        let subject = best(&Subject::ALL[..4]);
        let known = self.spells.iter().find(|spell| spell.subject == subject);
        let spell = known.cloned().unwrap_or(Spell { subject, ..Spell::default() });
        let lp = self.lp(subject);
        let spellform = Spellform { spell, lp, ..Spellform::default() };
        let mut device = Augmentation::new(best(Subject::ALL), 0, 1);
        device.copy(self);
        device.reduction = device.cap().max(1);
        vec![
            Enchantment::Spellform(spellform).open("Spellform", &enchanter),
            Enchantment::Augmentation(device).open("Augmentation", &enchanter),
            Enchantment::Special(Special::default()).open("Special", &enchanter),
            Action::open("What fits?", Budget { enchanter, subject, lp, months: 12 }),
        ]
    }
}

/// Asks how long a mage is away from enchanting.
pub(super) fn time_away() -> Prompt {
    let text = "A month of training, missions or duty earns no cost points.";
    let mut prompt = Prompt::new("Time away", text);
    prompt.folded = true;
    prompt.ask_whole(MONTHS_AWAY, "", 1, 1..=1200);
    prompt
}

impl Inputs for Mage {
    fn inputs(&mut self, form: &mut Form) {
        skill_inputs(form, &mut self.mgsl, &mut self.orca);
        form.section("Learning Points", &mut |form| {
            for (subject, lp) in Subject::ALL.iter().zip(&mut self.lp) {
                form.whole(&format!("{subject} LP"), lp, LP);
            }
        });
        form.section("Calendar", &mut |form| self.calendar.inputs(form, self.orca));
        form.section("Spells", &mut |form| {
            let context = Context { in_row: true, ..Context::default() };
            form.list("Spell", &mut self.spells, MOST_SPELLS, &mut |form, spell| {
                spell.inputs(form, "Name", context);
                form.require("Name", &spell.name);
                form.fold("Stack and variable cost", &mut |form| spell.rare_inputs(form, context));
            });
        });
    }
}

impl Held for Mage {
    fn card(&self, holding: &Holding, house: &House) -> Card {
        let clock = self.calendar.clock(self.orca, &house.rhand);
        let (mgsl, today) = (self.mgsl, date(clock.now));
        let mut facts = vec![format!("MGSL {mgsl}"), format!("It is {today}")];
        if self.orca && self.mgsl < house.rhand.orca_level {
            facts.push(format!("Orca: no leave until MGSL {}", house.rhand.orca_level));
        } else if self.orca {
            facts.push(format!(
                "Orca: {} of leave left this year",
                count(clock.leave_left(), "month")
            ));
        }
        for &subject in Subject::ALL {
            let mut fact = format!("{subject} LP {}", whole(self.lp(subject)));
            let mut mark = ':';
            for spell in self.spells.iter().filter(|spell| spell.subject == subject) {
                fact += &format!("{mark} {} (MF {})", spell.name, whole(spell.full_mf()));
                mark = ',';
            }
            if self.lp(subject) > 0 || mark == ',' {
                facts.push(fact);
            }
        }
        Card { facts, secrets: Vec::new(), actions: self.plans(holding) }
    }

    fn prompts(&self, _: &Holding, _: Stock) -> Vec<Prompt> {
        let mut prompt = time_away();
        prompt.offer(Deed::Pass);
        vec![prompt]
    }

    fn apply(&self, holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
        let mut clock = self.calendar.clock(self.orca, &turn.house.rhand);
        clock.wait(turn.whole(MONTHS_AWAY).into());
        turn.asset::<Self>(Some(holding.id)).map_or(Ok(()), |mage| mage.set_clock(clock))
    }
}
