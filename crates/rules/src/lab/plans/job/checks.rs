//! The rules that work in the lab can break.

use super::rules::Job;
use super::setup::{Mode, Purpose};
use crate::base::{Cause, Key, Pick, Problem, Problems, Stock};
use crate::lab::difference::Difference;
use crate::lab::effect::{Effect, Kind};
use crate::lab::fault::{Fault, Lesson};
use crate::lab::fields::{COPY, ITEM, LEARNED, LEVEL, LIMIT, MAGUS, MODIFIERS, PAWNS, TEXT};
use crate::lab::stock::Asset;
use crate::lab::stock::item::Item;
use crate::lab::stock::text::LabText;

impl Job<'_> {
    /// Every rule that the plan breaks. Gives those that are waived, if there are no others.
    pub(in crate::lab) fn judge(self, stock: Stock<Asset>) -> Result<Vec<Fault>, Problems<Fault>> {
        self.check_level()?;
        let mut problems = self.vis_problems(self.pawns(), stock);
        problems.extend(self.text_problems(stock));
        let (level, total) = (self.level(), &self.setup.total);
        if self.mode == Mode::Learn && total.value() < level {
            let (short, can_type_total) = (level - total.value(), total.accepts(level));
            let fault = Fault::TooWeakToLearn { level, short, can_type_total };
            problems.add([total.field(), LEVEL.into()], fault);
        }
        let waived = problems.faults().cloned().collect();
        self.unless_waived(problems).map(|()| waived)
    }

    pub(in crate::lab) fn check_level(self) -> Result<(), Problems<Fault>> {
        if LEVEL.bounds.contains(self.level()) {
            return Ok(());
        }
        Err(Problems::of([LEVEL.into(), MODIFIERS.into()], Fault::LevelOutOfRange))
    }

    pub(in crate::lab) fn unless_waived(
        self,
        problems: Problems<Fault>,
    ) -> Result<(), Problems<Fault>> {
        let stands = |problem: &Problem<Fault>| {
            !(self.setup.waived && matches!(&problem.cause, Cause::Rule(it) if it.can_be_waived()))
        };
        problems.into_iter().filter(stands).collect::<Problems<_>>().into_result()
    }

    /// What is wrong with the first season's vis, at so many pawns for the experiment.
    pub(super) fn vis_problems(self, pawns: i32, stock: Stock<Asset>) -> Problems<Fault> {
        let mut problems = Problems::default();
        if let Some(limit) = self.setup.limit.filter(|&limit| pawns > limit) {
            problems.add([PAWNS.into(), LIMIT.into()], Fault::OverLimit { limit });
        }
        let cost = self.cost(self.level());
        let is_shared = self.pile(Purpose::Experiment) == self.pile(Purpose::Power);
        let mut check_pile = |purpose: Purpose, field: Key, needed: i32, taken: i32| {
            let Some(holding) = stock.holding(self.pile(purpose)).filter(|_| needed > 0) else {
                return;
            };
            let (pile, spare) = (holding.name.clone(), (stock.free(holding.id) - taken).max(0));
            if !self.suits(holding, purpose) {
                problems.add([purpose.field().into()], Fault::WrongArt { pile });
            } else if spare < needed {
                let fault = Fault::ShortOfVis { pile, needed, spare };
                problems.add([purpose.field().into(), field], fault);
            }
        };
        check_pile(Purpose::Experiment, PAWNS.into(), pawns, if is_shared { cost } else { 0 });
        check_pile(Purpose::Power, LEVEL.into(), cost, 0);
        problems
    }

    /// What stands between the magus and the text.
    pub(in crate::lab) fn text_problems(self, stock: Stock<Asset>) -> Problems<Fault> {
        let (setup, mut problems) = (self.setup, Problems::default());
        let uses_text = self.mode.has_text() || self.kind.is_brewed();
        if let Some(holding) = stock.holding(Pick::id(&setup.text)).filter(|_| uses_text)
            && let Some(text) = holding.get::<LabText>()
            && !self.mode.can_use(text, self.kind)
        {
            let fault = Fault::WrongText { text: holding.name.clone(), kind: text.kind };
            return Problems::of([TEXT.into()], fault);
        }
        let magus = setup.magus.as_ref().map(|magus| magus.name.clone());
        if self.mode == Mode::Learn
            && let Some(magus) = magus.clone().filter(|_| setup.text.is_some() && setup.learned)
        {
            return Problems::of([MAGUS.into(), TEXT.into()], Fault::AlreadyLearned { magus });
        }
        if self.mode.has_text() && !setup.has_copy {
            problems.add([COPY.into()], Fault::NoCopy { magus });
        }
        if self.mode == Mode::FromText && self.kind != Kind::Longevity {
            if !setup.learned {
                problems.add([LEARNED.into()], Fault::NotLearned(Box::new(self.lesson())));
            }
            if let Some(recorded) = &setup.recorded {
                problems.extend(self.mismatches(recorded, stock));
            }
        }
        problems
    }

    fn mismatches(self, recorded: &Effect, stock: Stock<Asset>) -> Problems<Fault> {
        let setup = self.setup;
        let differences = Difference::between(&setup.effect, recorded, self.kind);
        if setup.text.is_some() && setup.item.is_none() && !differences.is_empty() {
            // The effect is the text's own, so only the item's powers can differ.
            let picker = stock.all::<Item>().next().map(|_| ITEM.into());
            let fields = picker.into_iter().chain(differences.iter().flat_map(Difference::fields));
            return Problems::of(fields, Fault::NeedsItem(recorded.vessel.clone()));
        }
        let mut problems = Problems::default();
        for difference in differences {
            let can_match = match &difference {
                Difference::Level(level) => {
                    !setup.effect.summed && LEVEL.bounds.contains(level.text)
                }
                Difference::Shape(_) | Difference::Material(_) => setup.item.is_none(),
                Difference::ExtraPower { .. } | Difference::MissingPower { .. } => false,
                _ => true,
            };
            problems.add(difference.fields(), Fault::Mismatch { difference, can_match });
        }
        problems
    }

    fn lesson(self) -> Lesson {
        let setup = self.setup;
        let recorded = setup.recorded.as_ref().unwrap_or(&setup.effect).clone();
        Lesson {
            kind: self.kind,
            effect: Effect { quirks: setup.effect.quirks.clone(), ..recorded },
            total: setup.total.clone(),
            magus: setup.magus.clone(),
            text: setup.text.clone(),
            has_copy: setup.has_copy,
        }
    }
}
