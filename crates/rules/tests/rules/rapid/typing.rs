//! What typing into the forms fills in, and what it leaves alone.

use enchantry_rules::gurps::Listing;
use enchantry_rules::present::form::Button;

use super::*;

fn numbers(job: Job, edits: &[Edit]) -> (i32, Money) {
    let proposal = typed(job, edits);
    (job_of(&proposal).energy, job_of(&proposal).materials)
}

fn first(field: impl Into<Key>) -> Key {
    WANTED.row(0).join(field)
}

fn energy_at(level: usize) -> Key {
    first(ENERGIES.row(level - 1)).join(ENERGY)
}

fn blank_row() -> ItemPlan {
    ItemPlan { wanted: vec![Wanted::default()], ..ItemPlan::default() }
}

#[test]
fn malformed_energy_is_refused() {
    for text in ["0", "1e309", "99999999999", "", "2.5"] {
        let (job, edit) = (Proposal::new(Job::default()), Edit::text(ENERGY, text));
        let complaints = crate::support::typed(job, Stocks::default(), &[edit]).unwrap_err();
        assert!(complaints[0].names(ENERGY), "{text}");
    }
}

#[test]
fn a_spell_and_its_level_fill_in_the_energy_whether_typed_or_pasted() {
    let cases = [
        ("Accuracy +2", 1000, 0),
        ("Accuracy +1", 250, 0),
        ("fireball", 800, 500),
        ("Fireball Ward", 100, 0),
    ];
    for (spell, energy, materials) in cases {
        for start in [Job::default(), sword()] {
            for edits in [key_by_key(SPELL, spell), vec![Edit::text(SPELL, spell)]] {
                assert_eq!(
                    numbers(start.clone(), &edits),
                    (energy, Money::dollars(materials)),
                    "{spell}"
                );
            }
        }
    }
}

#[test]
fn a_typed_energy_outlasts_any_spell() {
    for energy in [100, 300, 800] {
        let edits = [vec![Edit::text(ENERGY, energy)], key_by_key(SPELL, "Fireball Ward")].concat();
        assert_eq!(numbers(Job::default(), &edits), (energy, Money::ZERO));
    }
    let from_a_link = Job { energy: 800, materials: Money(1), ..Job::default() };
    assert_eq!(numbers(from_a_link, &key_by_key(SPELL, "Fireball Ward")), (800, Money(1)));
}

#[test]
fn an_energy_that_the_catalogue_does_not_bear_out_is_pointed_out() {
    let advice = |spell: &str, energy| {
        answer(&Job { spell: spell.into(), energy, ..Job::default() }).catalogue
    };
    assert_eq!(advice("Fireball", 300), Some(CatalogueAdvice::Differs(800)));
    assert_eq!(advice("Accuracy +2", 250), Some(CatalogueAdvice::Differs(1000)));
    assert_eq!(advice("Accuracy +4", 100), Some(CatalogueAdvice::StopsAt(3)));
    assert_eq!([advice("Accuracy", 1000), advice("Hum", 7)], [None, None]);
}

#[test]
fn the_planner_takes_a_level_from_a_name_whether_typed_or_pasted() {
    let name = "Accuracy +2";
    for mut edits in [key_by_key(first(SPELL), name), vec![Edit::text(first(SPELL), name)]] {
        let energy = |edits: &[Edit]| -> i32 {
            let tasks = answer(item_of(&typed(blank_row(), edits).plan)).hand.order.tasks;
            tasks.iter().map(|task| task.energy).sum()
        };
        assert_eq!(energy(&edits), 1000);
        edits.push(Edit::text(first(LEVEL), 3));
        assert_eq!(energy(&edits), 5000);
        assert_eq!(item_of(&typed(blank_row(), &edits).plan).wanted[0].name, "Accuracy");
    }
}

#[test]
fn an_energy_typed_in_the_planner_outlasts_a_new_name() {
    let own = vec![Edit::text(first(SPELL), "Hum"), Edit::text(energy_at(1), 12)];
    let proposal = typed(blank_row(), &[own, key_by_key(first(SPELL), "Fireball Ward")].concat());
    assert_eq!(answer(item_of(&proposal.plan)).hand.estimate.attempt, 12.0);
}

#[test]
fn enchantments_come_from_the_catalogue_the_stock_or_the_keyboard() {
    let mut bench = Bench::default();
    bench.add(
        "Glow",
        1,
        Listing { energies: vec![20, 70], materials: Money::dollars(33), ..Listing::default() },
    );
    let named = |name, more: &[Edit]| {
        let proposal =
            bench.typed(blank_row(), &[&[Edit::text(first(SPELL), name)], more].concat());
        bench.answer(item_of(&proposal.plan))
    };
    let cost = |name, more: &[Edit]| named(name, more).unwrap().hand.estimate.attempt;
    assert_eq!(cost("sTAFF", &[]), 30.0);
    assert_eq!(cost("Staff", &[Edit::text(energy_at(1), 45)]), 45.0);
    assert_eq!(cost("glow", &[Edit::text(first(LEVEL), 2)]), 103.0);
    assert_eq!(cost("glow +2", &[]), 103.0);
    let own = named("Hum", &[Edit::text(energy_at(1), 12)]).unwrap().own_entries;
    assert_eq!(own, [("Hum".into(), Listing { energies: vec![12], ..Listing::default() })]);

    let refused = |name, more: &[Edit], field: Key| named(name, more).unwrap_err().names(field);
    assert!(refused("", &[], first(SPELL)) && refused("Hum", &[], first(SPELL)));
    assert!(refused("Accuracy +4", &[], first(LEVEL)));
    assert!(refused("Accuracy +2", &[Edit::text(energy_at(2), 250)], energy_at(2)));
    let second = WANTED.row(1).join(SPELL);
    let twice = [Edit::press(Button::Add.key(WANTED)), Edit::text(second.clone(), "bane")];
    assert!(refused("Bane", &twice, first(SPELL)) && refused("Bane", &twice, second));
}

#[test]
fn lowering_assistants_and_raising_it_again_brings_them_back() {
    let mut job = Job { crew: Crew::new(20, 3), ..Job::default() };
    job.crew.assistants[1] = Mage { name: "Ana".into(), hurry: 2, ..Mage::of_skill(17) };
    let counts = |counts: &[i32]| {
        let edits: Vec<_> = counts.iter().map(|count| Edit::text(ASSISTANT_COUNT, count)).collect();
        job_of(&typed(job.clone(), &edits)).clone()
    };
    assert_eq!(counts(&[1, 0, 12, 3]), job);
    assert_eq!(answer(&counts(&[1])).task.crew, Crew::new(20, 1));
}
