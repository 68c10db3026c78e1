//! Rules that several calculators share, and the DM's waiver.

use crate::base::{Cause, Field, Id, List, Pick, Problem, Problems, Stock};
use crate::pattern::casters::Casters;
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::fields::{CRAFTERS, FROM_ROSTER, HELPERS, ITEM, KIT, SCHOOL, of_member};
use crate::pattern::stock::asset::Asset;
use crate::pattern::subject::Subject;

/// The rules that are set aside, or else every problem that stands.
pub fn waive(problems: Problems<Fault>, waived: bool) -> Result<Vec<Fault>, Problems<Fault>> {
    let set_aside = |fault: &Fault| waived && fault.is_waivable();
    let faults = problems.faults().filter(|fault| set_aside(fault)).cloned().collect();
    let stands = |it: &Problem<Fault>| !matches!(&it.cause, Cause::Rule(rule) if set_aside(rule));
    Problems::from_iter(problems.into_iter().filter(stands)).into_result().map(|()| faults)
}

/// Anyone, or any kit, that is picked twice.
pub fn crew(crew: &Crew) -> Problems<Fault> {
    let people = crew.makers().map(|maker| &maker.pick);
    let kits = crew.makers().map(|maker| &maker.kit_pick);
    let mut problems = twice(people, CRAFTERS, FROM_ROSTER, &Fault::PickedTwice);
    problems.extend(twice(kits, CRAFTERS, KIT, &Fault::SharedKit));
    problems
}

/// What enchanting and clearing both ask of the people and the thing.
pub fn enchanters(casters: &Casters, subject: &Subject, stock: Stock<Asset>) -> Problems<Fault> {
    let people = casters.all().map(|caster| &caster.pick);
    let mut problems = twice(people, HELPERS, FROM_ROSTER, &Fault::PickedTwice);
    for (index, _) in casters.all().enumerate().filter(|(_, caster)| !caster.school) {
        problems.add([of_member(HELPERS, index, SCHOOL)], Fault::NoSchool);
    }
    if stock.holding(Pick::id(&subject.pick)).is_some_and(|it| Subject::of(it).is_none()) {
        problems.add([ITEM.into()], Fault::AlreadyPowder);
    }
    problems
}

/// Each holding that two members of a team have picked in the same field.
fn twice<'a>(
    picks: impl Iterator<Item = &'a Option<Pick>>,
    others: List,
    field: Field,
    fault: &Fault,
) -> Problems<Fault> {
    let ids: Vec<Option<Id>> = picks.map(Pick::id).collect();
    let mut problems = Problems::default();
    for (later, id) in ids.iter().enumerate().filter(|(_, id)| id.is_some()) {
        if let Some(first) = ids[..later].iter().position(|other| other == id) {
            problems.add([first, later].map(|it| of_member(others, it, field)), fault.clone());
        }
    }
    problems
}
