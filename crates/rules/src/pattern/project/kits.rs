//! The crew's kits in play: wearing them, losing them and replacing them.

use super::event::{Event, KitLoss};
use super::job::Turn;
use super::state::{KitState, State};
use crate::base::{Holding, Pick, Picks, Stock};
use crate::pattern::crew::{Crew, Maker};
use crate::pattern::fields::{CRAFTERS, KIT, KIT_USED, of_member};
use crate::pattern::house::House;
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::kit::Kit;

/// Reads a crew, but for the kits that the project has lost or replaced. A kit that has gone stops
/// nothing, since another can take its place.
pub fn read_crew(crew: &mut Crew, state: &State, house: &House, picks: &mut Picks<Asset>) {
    let before = crew.clone();
    crew.read(house, picks);
    for ((maker, before), kit) in crew.makers_mut().zip(before.makers()).zip(state.kits) {
        if kit != KitState::Planned {
            (maker.kit_pick, maker.kit) = (before.kit_pick.clone(), before.kit);
        }
    }
    let kits: Vec<_> = (0..crew.size()).map(|index| of_member(CRAFTERS, index, KIT)).collect();
    picks.gone.retain(|gone| !kits.contains(&gone.field));
}

/// Gives each crafter the kit from stock that took the place of their planned one.
pub fn hand_out(crew: &mut Crew, state: &State, stock: Stock<Asset>) {
    for (maker, kit) in crew.makers_mut().zip(state.kits) {
        if let KitState::Replaced(Some(id)) = kit {
            let gone = Pick { id, name: String::new() };
            maker.kit_pick = Some(stock.holding(id).map_or(gone, Pick::of));
            maker.kit = stock.get(id).map_or(maker.kit, |kit: &Kit| kit.terms);
        }
    }
}

/// The kit in stock that a crafter holds, if it is still fit for use.
pub fn held<'a>(crew: &Crew, maker: &Maker, stock: Stock<'a, Asset>) -> Option<&'a Holding<Asset>> {
    stock.holding(Pick::id(&maker.kit_pick)).filter(|kit| maker.can_use(kit, crew.craft))
}

/// Someone from the roster needs a kit in stock. Anyone else is taken to have one until it goes.
pub fn is_missing(crew: &Crew, state: &State, stock: Stock<Asset>) -> bool {
    let maker = crew.maker(state.position);
    state.kits[state.position] == KitState::Lost
        || (is_from_stock(maker) && held(crew, maker, stock).is_none())
}

fn is_from_stock(maker: &Maker) -> bool {
    maker.pick.is_some() || maker.kit_pick.is_some()
}

/// The kits that whoever rolls next could use, and that nobody else in the crew holds.
pub fn spares(crew: &Crew, state: &State, stock: Stock<Asset>) -> Vec<Pick> {
    let kits = crew.maker(state.position).kits(crew.craft, &crew.kit_ids(), stock);
    kits.into_iter().map(Pick::of).collect()
}

/// Buys whoever rolls next a kit like their last.
pub fn buy(crew: &Crew, state: &State, turn: &mut Turn) {
    let (maker, who) = (crew.maker(state.position), crew.who(state.position));
    let kit = is_from_stock(maker).then(|| {
        let owner = who.name().map(|name| format!(" ({name})")).unwrap_or_default();
        let kit = Kit { craft: crew.craft, owner: maker.pick.clone(), terms: maker.kit, used: 0 };
        turn.add(&format!("{} kit{owner}", crew.craft.name()), 1, kit)
    });
    turn.log(Event::KitBought { who, gold: maker.kit.price, kit });
}

/// Takes one use of the roller's kit, and logs it if that was the end of the kit.
pub fn wear(crew: &Crew, state: &State, face: i32, won: bool, turn: &mut Turn) {
    let maker = crew.maker(state.position);
    let worn_out = match turn.asset::<Kit>(Pick::id(&maker.kit_pick)) {
        Some(kit) => {
            kit.used = KIT_USED.bounds.clamp(kit.used + 1);
            kit.terms.worn_out(kit.used)
        }
        None => maker.kit.worn_out(state.kit_uses[state.position] + 1),
    };
    let loss = match (face, worn_out, won) {
        (1, ..) => KitLoss::Broken,
        (_, true, true) => KitLoss::UsedUpInSuccess,
        (_, true, false) => KitLoss::UsedUpInFailure,
        (_, false, _) => return,
    };
    if let Some(kit) = &maker.kit_pick {
        turn.destroy(kit.id);
    }
    turn.log(Event::KitLost { who: crew.who(state.position), loss });
}
