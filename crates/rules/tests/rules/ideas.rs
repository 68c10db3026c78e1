//! What a focus or an enchanter can make, and keeping a typed energy.

use enchantry_rules::base::{Id, Money, Pick, Plan, Stock};
use enchantry_rules::gurps::catalogue::Listed;
use enchantry_rules::gurps::focus::{self, Appraisal, Chosen, Creature};
use enchantry_rules::gurps::ideas::{Idea, Ideas, Lack, Maker};
use enchantry_rules::gurps::{Advantage, Beast, Enchanter, Focus, FocusRules, House, Spell};

fn names(ideas: &[Idea]) -> Vec<String> {
    ideas.iter().map(Idea::name).collect()
}

fn ideas_for(name: &str, capacity: i32) -> Ideas {
    Maker::Focus(Chosen::new(name, Focus::plain(capacity))).ideas(Stock::default())
}

#[test]
fn a_wyverns_wing_leads_to_slow_fall_and_falls_short_of_flight() {
    let advantages = vec![Advantage::new("Flight (Winged)", 40)];
    let beast = Beast { iq: 6, ht: 12, hp: 12, magical: true, automaton: false, advantages };
    let plan = focus::Plan::Creature(Creature::new("Wyvern", beast));
    let wing = Maker::of_plan(&plan, &FocusRules::default()).remove(0);
    let ideas = wing.ideas(Stock::default());
    assert_eq!(names(&ideas.related), ["Slow Fall"]);
    let nearest = &ideas.near_misses[0];
    assert_eq!((&*nearest.name(), nearest.lack), ("Flight", Some(Lack::Energy(2500 - 720 - 400))));
    assert!(ideas.others.iter().all(|idea| idea.energy <= 720), "the bonus is for flight alone");
}

#[test]
fn a_name_alone_suggests_what_a_part_or_a_gem_suits() {
    assert_eq!(names(&ideas_for("Wyvern's wing", 1000).related), ["Slow Fall"]);
    assert_eq!(ideas_for("Wyvern's wing", 999).near_misses[0].lack, Some(Lack::Energy(1)));
    assert!(names(&ideas_for("Star ruby", 800).related).contains(&"Fireball".into()));
    assert!(names(&ideas_for("Silver ingot", 800).related).contains(&"Relieve Sickness".into()));
    assert_eq!(ideas_for("Quicksilver", 800).related, []);
    assert_eq!(Appraisal::new("Star ruby", Money::ZERO).material.affinities, "fire");
}

#[test]
fn every_idea_that_fits_opens_a_plan_that_is_quoted_and_no_near_miss_does() {
    for chosen in Chosen::all_ready_made() {
        let ideas = Maker::Focus(chosen.clone()).ideas(Stock::default());
        for idea in ideas.related.iter().chain(&ideas.others).chain(&ideas.near_misses) {
            let plan = idea.through(chosen.clone(), Stock::default());
            let quoted = plan.answer(&House::default(), Stock::default()).is_ok();
            assert_eq!(
                (plan.energy, quoted),
                (idea.energy, idea.lack.is_none()),
                "{}",
                idea.name()
            );
        }
    }
}

#[test]
fn an_enchanter_starts_from_the_spells_that_are_listed() {
    let spell = |name: &str, skill| Spell { name: name.into(), skill };
    let spells = vec![spell("fireball", 15), spell("Flight", 14)];
    let mage = Enchanter { enchant: 16, spells, ..Enchanter::default() };
    let ideas =
        Maker::Enchanter(Pick { id: Id(1), name: "Mira".into() }, mage).ideas(Stock::default());
    assert_eq!(names(&ideas.related), ["Fireball"]);
    assert_eq!(names(&ideas.near_misses), ["Flight"]);
    assert_eq!(ideas.near_misses[0].lack, Some(Lack::Skill(1)));
}

#[test]
fn a_typed_energy_corrects_one_level_or_makes_a_new_entry() {
    let typed = |spell, energy| {
        Listed::typed(spell, energy, None, Stock::default())
            .map(|it| (it.name, it.listing.energies))
    };
    assert_eq!(typed("accuracy +2", 1200), Some(("Accuracy".into(), vec![250, 1200, 5000])));
    assert_eq!(typed("Luck ", 300), Some(("Luck".into(), vec![300])));
    for (spell, energy) in [("Accuracy", 1000), ("Accuracy +2", 200), ("Hideaway", 999), ("", 5)] {
        assert_eq!(typed(spell, energy), None, "{spell}");
    }
}
