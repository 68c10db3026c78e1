//! A crew's fields.

use super::parts::pick;
use crate::base::Holding;
use crate::pattern::fields::{
    CRAFT, CRAFT_LEVEL, CRAFTERS, FROM_ROSTER, KIT, MODIFIER, PERSON_NAME, REORDER, SCHOOL,
};
use crate::pattern::{Asset, Craft, Crafter, Crew, House, Maker, Points};
use crate::present::Form;
use crate::present::pattern::stock::forms;

/// What a crew's fields depend on in the rest of its plan.
pub struct Work<'a> {
    pub house: &'a House,
    /// What a group is put in order for.
    pub bcr: Points,
    /// Whether something picked decides the craft.
    pub fixed_craft: bool,
}

pub fn form(form: &mut Form, crew: &mut Crew, Work { house, bcr, fixed_craft }: Work) {
    form.section("crew", "Who crafts", |form| {
        let mut craft = crew.craft;
        form.locked(fixed_craft, |form| _ = form.choice(CRAFT, "Craft", &mut craft));
        crew.choose_craft(craft);
        let about = match house.ability(craft) {
            Some(ability) => format!("{craft} goes by {ability}, and needs its own kit."),
            None => "Type Tailoring's modifier, or set its ability under House rules.".into(),
        };
        form.remark("about_craft", &about);
        maker(form, &mut crew.lead, craft, house, true);
        form.ordered_list(CRAFTERS, "Crafter", 2, &mut crew.others, |form, other| {
            maker(form, other, craft, house, false);
        });
        if crew.is_group() && form.button(REORDER, "Put in the best order") {
            crew.put_in_best_order(bcr, house);
        }
    });
}

fn maker(form: &mut Form, maker: &mut Maker, craft: Craft, house: &House, leads: bool) {
    let is_crafter = Holding::<Asset>::is::<Crafter>;
    if pick(form, FROM_ROSTER, "From roster", &mut maker.pick, is_crafter).is_some() {
        maker.choose(maker.pick.clone());
    }
    let picked = maker.pick.is_some();
    form.locked(picked && house.ability(craft).is_some(), |form| {
        form.whole(MODIFIER, "Ability modifier", &mut maker.modifier);
    });
    form.locked(picked, |form| {
        form.whole(CRAFT_LEVEL, "Craft level", &mut maker.level).hint(if leads {
            "It multiplies half the ability modifier."
        } else {
            ""
        });
        if craft == Craft::Alchemy {
            form.tick(SCHOOL, "Has the Enchantment school", &mut maker.school)
                .hint("Such a caster keeps the potion's scroll.");
        }
    });
    let mut kit = maker.kit_pick.clone();
    form.pick(KIT, "Kit from stock", &mut kit, |holding| maker.can_use(holding, craft));
    maker.kit_pick = kit;
    form.fold("name_and_kit", "Name and kit", |form| {
        let label = if leads { "Crafter name" } else { "Name" };
        form.locked(picked, |form| _ = form.text(PERSON_NAME, label, &mut maker.name));
        form.locked(maker.kit_pick.is_some(), |form| forms::kit_terms(form, &mut maker.kit));
    });
}
