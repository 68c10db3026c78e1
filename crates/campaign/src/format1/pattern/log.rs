//! Logs. Format 1 kept each roll as its line for chat:
//!
//! ```text
//! Kitz rolled to craft Ring: 21 + 8 = 29 against BCR 29. Success. It is made. Witness: Rakuro
//! ```
//!
//! The numbers and the witness are read back out of that. The names came from the plan, which
//! never changed, and are taken from there again.

use enchantry_rules::House;
use enchantry_rules::base::{Pick, Step};
use enchantry_rules::pattern::{
    self, Aim, Event, KitLoss, Outcome, Place, Plan, Planner, Points, Powdered, Refinement, Roll,
    Rolled, Size, Who,
};
use strum::VariantArray;

use crate::format1::step::OldStep;

/// One step for each old one. Fails with the step that it cannot read.
pub fn log<'a>(
    plan: &Plan,
    house: &House,
    steps: &'a [OldStep],
) -> Result<Vec<Step<Event>>, &'a OldStep> {
    let mut reader = Reader { plan, house: &house.pattern, position: 0, last_roller: 0 };
    steps.iter().map(|step| reader.event(step).map(|event| step.with(event)).ok_or(step)).collect()
}

struct Reader<'a> {
    plan: &'a Plan,
    house: &'a pattern::House,
    /// Who rolls next in a group.
    position: usize,
    last_roller: usize,
}

impl Reader<'_> {
    fn event(&mut self, step: &OldStep) -> Option<Event> {
        let (gold, made) = (step.cost, step.made);
        Some(match &*step.event {
            "Won" => self.rolled(step, Outcome::Success)?,
            "Lost" => self.rolled(step, Outcome::Failure)?,
            "Passed" => self.rolled(step, Outcome::PassedTo(self.who(self.position + 1)))?,
            "Powdered" => {
                let Aim::Refine(refinement) = self.aim(step)? else { return None };
                Event::Powdered(Powdered { refinement, witness: witness(step)?, gold, made })
            }
            "Prepped" => {
                Event::Prepped { preps: step.work.try_into().ok()?, note: step.note.clone() }
            }
            "KitLost" => Event::KitLost { who: self.who(self.last_roller), loss: kit_loss(step)? },
            "KitReplaced" => {
                let who = self.who(self.position);
                match spare_kit(step) {
                    Some(kit) => Event::KitTaken { who, kit },
                    None => Event::KitBought { who, gold, kit: made },
                }
            }
            _ => return None,
        })
    }

    fn rolled(&mut self, step: &OldStep, outcome: Outcome) -> Option<Event> {
        let (crew, (bonus, bcr)) = (self.plan.crew(), bonus_and_bcr(&step.note)?);
        let helpers = self.casters().map(|casters| casters.named_helpers()).unwrap_or_default();
        let roll =
            Roll { who: self.who(self.position), helpers, bonus, bcr, fumbles: crew.is_some() };
        let group = crew.filter(|crew| crew.is_group());
        let place = group.map(|crew| Place { number: self.position + 1, of: crew.size() });
        let (aim, witness) = (self.aim(step)?, witness(step)?);
        self.last_roller = self.position;
        self.position = if let Outcome::PassedTo(_) = outcome { self.position + 1 } else { 0 };
        let (gold, made) = (step.cost, step.made);
        Some(Event::Rolled(Rolled { aim, roll, place, outcome, witness, gold, made }))
    }

    fn casters(&self) -> Option<&pattern::Casters> {
        match self.plan {
            Plan::Enchanting(enchanting) => Some(&enchanting.casters),
            Plan::Clearing(clearing) => Some(&clearing.then.casters),
            _ => None,
        }
    }

    fn who(&self, position: usize) -> Who {
        let crafter = self.plan.crew().map(|crew| crew.who(position));
        crafter.or(self.casters().map(pattern::Casters::who)).unwrap_or(Who::TheCrafter)
    }

    fn aim(&self, step: &OldStep) -> Option<Aim> {
        let refine = |change| Aim::Refine(Refinement::of(&change, self.house));
        match self.plan {
            Plan::Crafting(crafting) => Some(crafting.aim()),
            Plan::Refining(refining) => refining.change().map(refine),
            Plan::Planner(planner) => planner.change(size(planner, step)?).map(refine),
            Plan::Setting(setting) => Some(setting.aim()),
            Plan::Enchanting(enchanting) => Some(enchanting.aim()),
            Plan::Clearing(clearing) => Some(clearing.aim()),
        }
    }
}

/// What went into a planner's attempt. A roll that passed the turn on has that only in its words.
fn size(planner: &Planner, step: &OldStep) -> Option<Size> {
    if step.event != "Passed" {
        return Size::VARIANTS.get(usize::try_from(step.work).ok()?).copied();
    }
    let (_, piece) = step.note.split_once(" × ")?;
    let (piece, _) = piece.rsplit_once(" (group roll ")?;
    let named = |size: &Size| piece.starts_with(planner.piece.stuff.nature.size_name(*size));
    // Only a gem's smallest size follows its name.
    Some(Size::VARIANTS.iter().copied().rfind(named).unwrap_or(Size::Tiny))
}

fn witness(step: &OldStep) -> Option<String> {
    step.note.rsplit_once(" Witness: ").map(|(_, witness)| witness.into())
}

/// From ": 21 + 8 = 29 against BCR 29. ", wherever names have left it.
fn bonus_and_bcr(note: &str) -> Option<(i32, Points)> {
    note.match_indices(" against BCR ").find_map(|(at, words)| {
        let (_, sum) = note[..at].rsplit_once(": ")?;
        let (_face, bonus) = sum.split_once(" = ")?.0.split_once(' ')?;
        let (bcr, _) = note[at + words.len()..].split_once(". ")?;
        Some((digits(bonus).parse().ok()?, Points::nearest(digits(bcr).parse().ok()?)))
    })
}

/// A number as it was written for people, made fit to parse.
fn digits(number: &str) -> String {
    number.replace('−', "-").replace([' ', ','], "")
}

fn kit_loss(step: &OldStep) -> Option<KitLoss> {
    let endings = [
        ("natural 1 fails.", KitLoss::Broken),
        ("the roll succeeds.", KitLoss::UsedUpInSuccess),
        ("the roll fails.", KitLoss::UsedUpInFailure),
    ];
    endings.into_iter().find(|(ending, _)| step.note.ends_with(ending)).map(|(_, loss)| loss)
}

fn spare_kit(step: &OldStep) -> Option<Pick> {
    let (_, name) = step.note.strip_suffix('.')?.split_once(" takes up ")?;
    Some(Pick { id: step.made?, name: name.into() })
}
