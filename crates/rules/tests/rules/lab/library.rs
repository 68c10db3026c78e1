//! Lab texts: written, copied, learned and followed.

use enchantry_rules::base::{Cause, Id, Project as _};
use enchantry_rules::lab::*;

use super::{Bench, answer, faults, flame, power, refusal, rule};

const AELIA: Id = Id(1);
const BERTRAND: Id = Id(2);
const FIRST_WAND: Id = Id(3);
const SECOND_WAND: Id = Id(4);
const TEXT: Id = Id(5);
const BOTH: Knowledge = Knowledge { learned: true, copy: true };
const COPY_ONLY: Knowledge = Knowledge { learned: false, copy: true };

/// Two magi and two like wands. Aelia has put a flame into the first, and it came out green.
fn covenant() -> Bench {
    let mut bench = Bench::default();
    bench.add("Aelia", 1, Magus::default());
    bench.add("Bertrand", 1, Magus { theory: 25, ..Magus::default() });
    let vessel =
        Vessel { shape: "wand".into(), material: "oak".into(), powers: vec!["Ward".into()] };
    bench.add("First wand", 1, Item { vessel: vessel.clone(), ..Default::default() });
    bench.add("Second wand", 1, Item { vessel, ..Default::default() });
    let setup = Setup { magus: bench.pick(AELIA), item: bench.pick(FIRST_WAND), ..flame(45, 25) };
    let plan = power(setup).into();
    bench.experiment(&plan, &[7, 5]).unwrap();
    bench.play(&plan, rule(0, None, "It burns green"), &[]).unwrap();
    bench.end(&plan).unwrap();
    bench
}

fn known_to(bench: &Bench, magus: Id) -> Knowledge {
    let person = Person::of(bench.stock().holding(magus).unwrap());
    bench.stock().get::<LabText>(TEXT).unwrap().known_to(&person, bench.stock())
}

fn text_mut(bench: &mut Bench) -> &mut LabText {
    bench.holding(TEXT).get_mut().unwrap()
}

/// A magus with the text, and the second wand to hand.
fn at_work(bench: &Bench, magus: Id) -> Setup {
    let mut setup = Setup::default();
    setup.pick_magus(bench.pick(magus));
    setup.pick_text(bench.pick(TEXT));
    setup.pick_item(bench.pick(SECOND_WAND));
    setup
}

fn learning(bench: &Bench, magus: Id) -> Learning {
    Learning { setup: at_work(bench, magus), ..Learning::default() }
}

fn copying(bench: &Bench, recipient: Person) -> Copying {
    Copying { recipients: vec![recipient], text: bench.pick(TEXT), ..Copying::default() }
}

fn copy_for_bertrand(bench: &mut Bench) {
    let bertrand = Person::of(bench.stock().holding(BERTRAND).unwrap());
    bench.start(copying(bench, bertrand)).unwrap();
}

/// The covenant once Bertrand has learned the text, and his plan to follow it.
fn taught() -> (Bench, Reproduction) {
    let mut bench = covenant();
    copy_for_bertrand(&mut bench);
    bench.start(learning(&bench, BERTRAND)).unwrap();
    let plan = Reproduction(at_work(&bench, BERTRAND));
    (bench, plan)
}

fn no_copy(magus: &str) -> Fault {
    Fault::NoCopy { magus: Some(magus.into()) }
}

#[test]
fn inventing_writes_a_text_that_the_inventor_has_learned_and_holds() {
    let bench = covenant();
    let (holding, text) = bench.newest::<LabText>();
    assert_eq!(holding.name, "Flame, lab text");
    assert_eq!([known_to(&bench, AELIA), known_to(&bench, BERTRAND)], [BOTH, Knowledge::default()]);
    assert_eq!(text.effect.vessel.powers, ["Ward"]);
    assert_eq!(text.effect.quirks, ["Minor problem: It burns green"]);
    let powers = &bench.stock().get::<Item>(FIRST_WAND).unwrap().vessel.powers;
    assert_eq!(powers, &["Ward", "Flame (Creo Ignem 25, uses a day: 1)"]);
}

#[test]
fn a_copy_is_not_learning_and_learning_needs_a_copy() {
    let mut bench = covenant();
    let early = learning(&bench, BERTRAND);
    assert_eq!(faults(bench.answer(&early)), [no_copy("Bertrand")]);
    assert!(refusal(bench.start(early)).faults().eq([&no_copy("Bertrand")]));
    copy_for_bertrand(&mut bench);
    assert_eq!(known_to(&bench, BERTRAND), COPY_ONLY);

    let unlearned = Reproduction(at_work(&bench, BERTRAND));
    let [Fault::NotLearned(lesson)] = &faults(bench.answer(&unlearned))[..] else { panic!() };
    assert!(matches!(
        refusal(bench.start(unlearned.clone()))[0].cause,
        Cause::Rule(Fault::NotLearned(_))
    ));
    bench.start(Learning::from((**lesson).clone())).unwrap();
    assert!(bench.answer(&unlearned).is_ok());
}

#[test]
fn a_copy_for_a_typed_name_goes_to_that_magus_of_the_roster() {
    let mut bench = covenant();
    bench.start(copying(&bench, Person::named("bertrand"))).unwrap();
    bench.holding(BERTRAND).name = "Bertrand the Elder".into();
    assert_eq!(known_to(&bench, BERTRAND), COPY_ONLY);
    bench.start(learning(&bench, BERTRAND)).unwrap();
    assert_eq!((known_to(&bench, BERTRAND), text_mut(&mut bench).readers.len()), (BOTH, 2));
}

#[test]
fn a_reader_typed_on_the_text_is_that_magus_unless_two_bear_the_name() {
    let mut bench = covenant();
    text_mut(&mut bench)
        .readers
        .push(Reader { person: Person::named("Bertrand"), knowledge: BOTH });
    assert_eq!(known_to(&bench, BERTRAND), BOTH);
    bench.add("Bertrand", 1, Magus::default());
    assert_eq!(known_to(&bench, BERTRAND), Knowledge::default());
}

#[test]
fn no_one_learns_a_text_twice() {
    let mut bench = covenant();
    let mut own = learning(&bench, AELIA);
    own.setup.waived = true;
    let fault = Fault::AlreadyLearned { magus: "Aelia".into() };
    assert!(refusal(bench.start(own.clone())).faults().eq([&fault]));
    assert_eq!(faults(bench.answer(&own)), [fault]);
    let again = bench.answer(&copying(&bench, Person::named("Aelia"))).unwrap();
    assert_eq!(again.already_held_by, ["Aelia"]);
}

#[test]
fn a_second_magus_reproduces_the_power_with_its_quirks() {
    let (mut bench, plan) = taught();
    assert_eq!(bench.answer(&plan).unwrap().planned().forecast.one_season(), 1.0);
    bench.start(plan.clone()).unwrap();
    assert_eq!(bench.holdings[3].asset, bench.holdings[2].asset);
    assert_eq!(bench.newest::<Item>().1.quirks, ["Flame: Minor problem: It burns green"]);
    assert_eq!(bench.holdings.len(), 5);
    // The wand now holds a power that the text's did not.
    let refused = refusal(bench.start(plan));
    let Cause::Rule(Fault::Mismatch { difference, .. }) = &refused[0].cause else { panic!() };
    assert!(matches!(difference, Difference::ExtraPower { row: 1, .. }));
}

#[test]
fn a_text_for_an_item_with_powers_asks_for_such_an_item() {
    let (mut bench, mut plan) = taught();
    plan.0.pick_item(None);
    let wanted = Fault::NeedsItem(text_mut(&mut bench).effect.vessel.clone());
    assert!(bench.answer(&plan).unwrap_err().names(fields::ITEM));
    assert!(refusal(bench.start(plan.clone())).faults().eq([&wanted]));

    // Even by the storyguide's leave, the new wand gains no power that was never put into it.
    plan.0.waived = true;
    bench.start(plan).unwrap();
    assert_eq!(bench.newest::<Item>().1.vessel.powers, ["Flame (Creo Ignem 25, uses a day: 1)"]);
}

#[test]
fn a_lost_copy_or_text_stops_the_work() {
    let (mut bench, plan) = taught();
    text_mut(&mut bench).readers[1].knowledge.copy = false;
    assert!(refusal(bench.start(plan.clone())).faults().eq([&no_copy("Bertrand")]));
    bench.holdings.pop();
    assert_eq!(refusal(bench.start(plan))[0].cause, Cause::Gone("Flame, lab text".into()));
}

#[test]
fn a_reworded_quirk_and_a_new_name_follow_into_running_work() {
    let (mut bench, plan) = taught();
    let plan = Plan::from(plan);
    bench.log.clear();
    bench.experiment(&plan, &[1, 6, 5]).unwrap();
    bench.play(&plan, rule(0, Some(Ruling::ExtraPoint), ""), &[]).unwrap();
    text_mut(&mut bench).effect.quirks = vec!["It burns blue".into()];
    bench.holding(BERTRAND).name = "Bertrand the Elder".into();
    assert_eq!(bench.work(&plan).setup.magus.unwrap().name, "Bertrand the Elder");
    bench.end(&plan).unwrap();
    assert_eq!(bench.newest::<Item>().1.quirks, ["Flame: It burns blue"]);
}

#[test]
fn finished_work_reads_the_same_whatever_becomes_of_the_stock() {
    let (mut bench, plan) = taught();
    let mut plan = Plan::from(plan);
    bench.log.clear();
    Project::read(&mut plan, &bench.run());
    bench.start(plan.clone()).unwrap();
    let before = (bench.state(&plan), bench.work(&plan).setup);
    text_mut(&mut bench).effect.level = 40;
    bench.holdings.retain(|holding| holding.id == TEXT);
    assert_eq!((bench.state(&plan), bench.work(&plan).setup), before);
    assert_eq!(bench.project(&plan).ready(), Ok(()));
}

#[test]
fn a_potion_from_a_text_writes_no_second_text() {
    let mut bench = Bench::default();
    let effect = Effect { quirks: vec!["Bitter".into()], ..flame(0, 25).effect };
    let text = bench.add("Draught", 1, LabText { kind: Kind::Potion, effect, readers: Vec::new() });
    let mut plan = Potion::default();
    plan.0.pick_text(bench.pick(text));
    bench.start(plan).unwrap();
    let (pile, doses) = bench.newest::<Doses>();
    assert_eq!((pile.count, &*doses.quirks[0], bench.holdings.len()), (6, "Bitter", 2));
}

#[test]
fn copies_are_made_at_the_storyguide_s_pace() {
    let copying = Copying { recipients: vec![Person::default(); 3], pace: 2, ..Copying::default() };
    assert_eq!(answer(&copying).unwrap().seasons, 2);
    let (plan, mut bench) = (copying.into(), Bench::default());
    for made in [2, 3] {
        bench.play(&plan, Move::Copy, &[]).unwrap();
        let Project::Transcription(transcription) = bench.project(&plan) else { panic!() };
        assert_eq!(transcription.copies_made, made);
    }
    assert_eq!(bench.play(&plan, Move::Copy, &[]), Err(super::Stop::NotOpen));
    let nobody = Copying { recipients: Vec::new(), ..Copying::default() };
    assert_eq!(faults(answer(&nobody)), [Fault::NoRecipients]);
}

#[test]
fn a_text_with_fifty_readers_takes_no_more() {
    let mut bench = covenant();
    let reader =
        |number| Reader { person: Person::named(&format!("Magus {number}")), knowledge: BOTH };
    text_mut(&mut bench).readers.extend((2..50).map(reader));
    bench.start(copying(&bench, Person::named("The fiftieth"))).unwrap();
    let refused = refusal(bench.start(copying(&bench, Person::named("One more"))));
    assert!(refused.faults().eq([&Fault::TooManyReaders]));
}
