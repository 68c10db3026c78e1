//! The fields of people and things, many of which plans have too.

use strum::VariantArray;

use crate::base::{Field, Holding, List};
use crate::pattern::fields::*;
use crate::pattern::{
    Asset, Crafter, Enchantment, Gem, Item, Kit, KitTerms, Nature, Pattern, PatternTerms, Piece,
    Points, Size, Stat, Stuff,
};
use crate::present::Form;
use crate::present::form::ListChange;
use crate::present::pattern::numbers::{gold_field, points_field};

pub fn crafter(form: &mut Form, crafter: &mut Crafter) {
    form.section("modifiers", "Ability modifiers", |form| {
        for (ability, modifier) in &mut crafter.modifiers {
            form.whole(Crafter::modifier_field(ability), ability.name(), modifier);
        }
    });
    form.section("levels", "Craft levels", |form| {
        for (craft, level) in &mut crafter.levels {
            let label = format!("{craft} level");
            form.within(craft.name(), |form| _ = form.whole(CRAFT_LEVEL, &label, level));
        }
    });
    form.section("enchanting", "Enchanting", |form| {
        school(form, &mut crafter.school);
        form.whole(ENCHANTER_LEVEL, "Enchanter level", &mut crafter.level);
        form.whole(FOCUS, "Caster Focus", &mut crafter.focus);
        form.choice(CASTS_BY, "Casts by", &mut crafter.casts_by);
    });
    form.fold("successes", "Successes so far", |form| {
        for (craft, successes) in &mut crafter.successes {
            let label = format!("{craft} successes");
            form.within(craft.name(), |form| _ = form.whole(SUCCESSES, &label, successes));
        }
    });
}

pub fn school(form: &mut Form, school: &mut bool) {
    form.tick(SCHOOL, "Has the Enchantment school", school).hint("As a Mage, Cleric or Druid.");
}

pub fn pattern(form: &mut Form, pattern: &mut Pattern) {
    form.choice(CRAFT, "Craft", &mut pattern.craft);
    pattern_terms(form, &mut pattern.terms);
}

pub fn pattern_terms(form: &mut Form, terms: &mut PatternTerms) {
    form.whole(PATTERN_BCR, "Pattern BCR", &mut terms.bcr)
        .hint("The total that the craft roll must meet. Plain patterns are 25.");
    gold_field(form, PATTERN_PRICE, "Pattern price", &mut terms.price);
    form.fold("pattern_details", "Pattern details", |form| {
        form.text(PATTERN_NEEDS, "Parts called for", &mut terms.needs);
        bonus_limit(form, &mut terms.limit);
    });
}

pub fn kit(form: &mut Form, kit: &mut Kit) {
    form.choice(CRAFT, "Craft", &mut kit.craft);
    form.pick(OWNER, "Owner", &mut kit.owner, Holding::<Asset>::is::<Crafter>);
    kit_terms(form, &mut kit.terms);
    form.whole(KIT_USED, "Uses spent", &mut kit.used);
}

pub fn kit_terms(form: &mut Form, terms: &mut KitTerms) {
    form.whole(KIT_LOWERS, "Kit lowers BCR by", &mut terms.lowers).hint("0 for a basic kit.");
    form.optional(KIT_USES, "Kit uses", &mut terms.uses)
        .hint("Rolls in a new kit. Blank for no limit.");
    gold_field(form, KIT_PRICE, "Kit price", &mut terms.price);
}

pub fn item(form: &mut Form, item: &mut Item) {
    form.choice(CRAFT, "Craft", &mut item.craft);
    points_field(form, ITEM_BCR, "BCR", &mut item.bcr)
        .hint("Its pattern and materials, without gems.");
    points_field(form, ITEM_BRM, "BRM", &mut item.brm).hint("Its materials, without gems.");
    bonus_limit(form, &mut item.limit);
    let change = form.list(GEMS, "Gem", &mut item.gems, gem);
    if let (Some(ListChange::Added), Some(added)) = (change, item.gems.last_mut()) {
        *added = Piece::blank_gem();
    }
    enchantments(form, ENCHANTMENTS, &mut item.enchantments);
    form.optional_money(ITEM_PRICE, "Price", &mut item.price).hint("In gold, without gems.");
    item.provenance.form(form);
}

/// A gem that goes into an item, or is in one.
pub fn gem(form: &mut Form, gem: &mut Piece) {
    piece_name(form, gem);
    kind(form, &mut gem.stuff, Gem::NATURES);
    brm_and_price(form, &mut gem.stuff);
    size_and_bonuses(form, &mut gem.stuff);
}

pub fn piece_name(form: &mut Form, piece: &mut Piece) {
    form.text(PIECE_NAME, "Name", &mut piece.name);
}

/// A material or a gem whose size matters.
pub fn sized_stuff(form: &mut Form, stuff: &mut Stuff, natures: &[Nature]) {
    kind(form, stuff, natures);
    size(form, SIZE, "Size", stuff.nature, &mut stuff.size);
    brm_and_price(form, stuff);
    natural_bonus(form, stuff);
    form.fold("added", "Added enchantments", |form| added(form, stuff));
}

/// One of `natures`. What it is now stays on show, even if it is none of them.
pub fn kind(form: &mut Form, stuff: &mut Stuff, natures: &[Nature]) {
    let offered = |nature: &&Nature| natures.contains(nature) || **nature == stuff.nature;
    let options: Vec<_> = Nature::VARIANTS.iter().filter(offered).copied().collect();
    let mut chosen = options.iter().position(|&it| it == stuff.nature).unwrap_or_default();
    form.select(NATURE, "Kind", &mut chosen, options.iter().map(Nature::to_string).collect());
    stuff.nature = options[chosen];
    stuff.size = stuff.nature.nearest_size(stuff.size);
}

pub fn size(form: &mut Form, field: Field, label: &str, nature: Nature, size: &mut Size) {
    let (mut chosen, names) = (*size as usize, nature.size_names());
    form.select(field, label, &mut chosen, names.iter().map(|&name| name.into()).collect());
    *size = Size::VARIANTS[chosen];
}

pub fn brm_and_price(form: &mut Form, stuff: &mut Stuff) {
    points_field(form, stuff.bound(BRM), "BRM", &mut stuff.brm)
        .hint("What one piece adds to a BCR.");
    gold_field(form, PRICE, "Price", &mut stuff.price);
}

/// The rest of a material or a gem whose size does not matter here.
pub fn size_and_bonuses(form: &mut Form, stuff: &mut Stuff) {
    form.fold("size_and_bonuses", "Size and bonuses", |form| {
        size(form, SIZE, "Size", stuff.nature, &mut stuff.size);
        natural_bonus(form, stuff);
        added(form, stuff);
    });
}

fn natural_bonus(form: &mut Form, stuff: &mut Stuff) {
    if !stuff.is_gem() {
        return;
    }
    points_field(form, stuff.bound(NATURAL_BONUS), "Natural bonus", &mut stuff.natural)
        .hint("It doubles with each size.");
    if stuff.natural > Points::ZERO {
        form.choice(NATURAL_STAT, "Adds to", &mut stuff.stat);
    }
}

fn added(form: &mut Form, stuff: &mut Stuff) {
    enchantments(form, ENCHANTMENTS, &mut stuff.added);
    bonus_limit(form, &mut stuff.limit);
}

pub fn enchantments(form: &mut Form, field: List, enchantments: &mut Vec<Enchantment>) {
    form.list(field, "Enchantment", enchantments, enchantment);
}

pub fn enchantment(form: &mut Form, enchantment: &mut Enchantment) {
    form.choice(STAT, "Type", &mut enchantment.stat);
    if enchantment.stat == Stat::Miscellaneous {
        form.text(EFFECT, "Effect", &mut enchantment.effect);
    } else {
        points_field(form, PLUSES, "Bonus", &mut enchantment.bonus);
    }
}

pub fn bonus_limit(form: &mut Form, limit: &mut Option<i32>) {
    form.optional(BONUS_LIMIT, "Bonus limit", limit)
        .hint("The most pluses it holds. Blank for no limit.");
}
