//! The kit of whoever rolls next: wearing it, losing it and replacing it.

use super::{Act, Event, State};
use crate::kit::{Holding, Id, Prompt, Step, Stock, Stop, Turn};
use crate::pattern::points::gold;
use crate::pattern::{Crew, Kit};

const SPARE: &str = "Spare kit";

pub fn link(crew: &Crew, state: &State, index: usize) -> Option<Id> {
    state.kits[index].replacement.or(crew.maker(index).kit_link)
}

/// Someone from the roster needs a kit in stock. Anyone else is taken to have one until it goes.
pub fn missing(crew: &Crew, state: &State, stock: Stock) -> bool {
    let maker = crew.maker(state.position);
    state.kits[state.position].lost
        || match link(crew, state, state.position) {
            None => maker.link.is_some(),
            kit => !stock.get(kit).is_some_and(|kit: &Kit| kit.suits(crew.craft, maker.link)),
        }
}

/// Kits in stock that give the quoted BCR and that nobody else in the group holds.
fn spares<'a>(crew: &Crew, state: &State, stock: Stock<'a>) -> Vec<&'a Holding> {
    let maker = crew.maker(state.position);
    let serves = |kit: &Kit| kit.suits(crew.craft, maker.link) && kit.lowers == maker.kit.lowers;
    let held = |id| (0..crew.len()).any(|index| link(crew, state, index) == Some(id));
    stock.holdings.iter().filter(|it| it.get().is_some_and(serves) && !held(it.id)).collect()
}

pub fn prompt(crew: &Crew, state: &State, stock: Stock) -> Prompt {
    let (who, price) = (crew.name(state.position), gold(crew.maker(state.position).kit.price));
    let text = format!("{who} cannot roll without a kit for {}. A new one is {price}.", crew.craft);
    let mut prompt = Prompt::new("A kit is needed", text);
    let spares = spares(crew, state, stock);
    if !spares.is_empty() {
        prompt.ask_select(SPARE, "", spares.iter().map(|kit| kit.name.clone()).collect());
        prompt.offer(Act::UseSpare);
    }
    prompt.offer(Act::BuyKit);
    prompt
}

pub fn replace(crew: &Crew, state: &State, turn: &mut Turn) {
    let (maker, who) = (crew.maker(state.position), crew.name(state.position));
    let mut step = Step::new(Event::KitReplaced);
    let spare = spares(crew, state, turn.stock).get(turn.whole(SPARE) as usize).copied();
    if let Some(spare) = spare.filter(|_| turn.chosen() == Some(Act::UseSpare)) {
        (step.note, step.made) = (format!("{who} takes up {}.", spare.name), Some(spare.id));
    } else {
        step.cost = maker.kit.price;
        step.note = format!("{who} buys a kit for {}.", gold(step.cost));
        if maker.link.or(link(crew, state, state.position)).is_some() {
            let kit = Kit { craft: crew.craft, owner: maker.link, ..maker.kit.as_new() };
            step.made = Some(turn.add(&format!("{} kit ({who})", crew.craft), 1, kit));
        }
    }
    turn.log(step);
}

/// Takes one use. Gives the step to log if that was the end of the kit.
pub fn wear(
    crew: &Crew,
    state: &State,
    face: i32,
    won: bool,
    turn: &mut Turn,
) -> Result<Option<Step>, Stop> {
    let link = link(crew, state, state.position);
    let worn_out = match turn.asset::<Kit>(link) {
        Some(kit) => {
            kit.used = (kit.used + 1).min(Kit::MOST_USES);
            kit.worn_out(kit.used)
        }
        None => crew.maker(state.position).kit.worn_out(state.kits[state.position].used + 1),
    };
    if face != 1 && !worn_out {
        return Ok(None);
    }
    if let Some(id) = link {
        turn.spend(id, 1)?;
    }
    let fate = match (face, won) {
        (1, _) => "breaks as the natural 1 fails",
        (_, true) => "is used up as the roll succeeds",
        (_, false) => "is used up as the roll fails",
    };
    let note = format!("{}'s kit {fate}.", crew.name(state.position));
    Ok(Some(Step { note, ..Step::new(Event::KitLost) }))
}
