use super::*;

fn deed(bench: &mut Bench, id: Id, label: &str, answers: Pairs) -> Result<(), Stop> {
    bench.play_card(id, (label, answers, &[]))
}

#[test]
fn daily_uses_run_out_and_return_with_a_new_day() {
    let mut bench = Bench::default();
    let thrice = make(&mut bench, &job(None, false, wand()));
    let once = make(&mut bench, &job(None, false, Spellform::default()));
    for (id, uses) in [(thrice, 3), (once, 1)] {
        (0..uses).for_each(|_| deed(&mut bench, id, "Use it", &[]).unwrap());
        assert!(deed(&mut bench, id, "Use it", &[]).is_err());
    }
    assert_eq!(facts(&bench, thrice)[0], "Flame Dart, 0 uses left today");
    deed(&mut bench, thrice, "New day", &[]).unwrap();
    assert_eq!(facts(&bench, thrice)[0], "Flame Dart, 3 uses left today");
    assert_eq!(facts(&bench, once)[0], "Earth spell, 1 use left today");
    assert!(facts(&bench, once)[1].contains("for anyone who wears or holds it"));

    let always = Spellform { usage: Usage::Always, ..Spellform::default() };
    let always = make(&mut bench, &job(None, false, always));
    assert!(deed(&mut bench, always, "Use it", &[]).is_err());
}

#[test]
fn a_sentry_remembers_twenty_names() {
    let mut bench = Bench::default();
    let id = make(&mut bench, &SpecialJob::default());
    let remember =
        |bench: &mut Bench, name: &str| deed(bench, id, "Remember", &[("Being to remember", name)]);
    assert!(matches!(remember(&mut bench, " "), Err(Stop::Problems(_))));
    (1..20).for_each(|number| remember(&mut bench, &format!("Guard {number}")).unwrap());
    assert!(matches!(remember(&mut bench, "guard 7"), Err(Stop::Refused(_))));
    remember(&mut bench, "The cook").unwrap();
    assert_eq!(facts(&bench, id)[0], "Sentry, 10 hexes, knows 20 of 20");
    assert!(remember(&mut bench, "The cat").is_err());
    deed(&mut bench, id, "Forget", &[("Being to forget", "Guard 1")]).unwrap();
    remember(&mut bench, "The cat").unwrap();
    let names = &facts(&bench, id)[2];
    assert!(names.starts_with("It knows Guard 2,") && names.ends_with("The cook, The cat."));
    assert_eq!(form::check(&mut bench.holdings[0]), []);
}

#[test]
fn a_mages_card_lists_their_spells_and_opens_each_calculator() {
    let mut bench = Bench::default();
    let id = enrol(&mut bench, 9, true);
    assert_eq!(
        facts(&bench, id),
        [
            "MGSL 9",
            "It is month 1 of year 1",
            "Orca: 4 months of leave left this year",
            "Earth LP 7",
            "Fire LP 23: Spark (MF 5), Inferno (MF 30)",
            "Mental Magic LP 10",
        ]
    );
    let holding = &bench.holdings[0];
    let cost = |action: Action| match action.effect {
        Effect::Open(plan) => points(Proposal::new(plan).quote()),
        other => panic!("{other:?}"),
    };
    let actions = holding.asset.held().card(holding, &bench.house).actions;
    assert_eq!(actions.into_iter().map(cost).collect::<Vec<_>>(), ["15", "40", "150", "36"]);
}

#[test]
fn a_quote_can_keep_its_mage_or_grow_into_an_order() {
    let quote = Proposal::new(job(None, true, wand())).quote().unwrap();
    let effects: Vec<_> = (quote.blocks.into_iter())
        .flat_map(|block| if let Block::Notice(it) = block { it.actions } else { Vec::new() })
        .map(|action| action.effect)
        .collect();
    let order = job(None, true, vec![Enchantment::Spellform(wand())]);
    let (lp, spells) = ([0, 0, 11, 0, 0, 0, 0], vec![wand().spell]);
    let mage = Mage { orca: true, lp, spells, ..Mage::default() };
    assert_eq!(effects, [Effect::Open(order.into()), Effect::Keep("Mage".into(), mage.into())]);
}

#[test]
fn an_untitled_project_names_its_item_for_what_it_does() {
    let (bench, job) = (Bench::default(), job(None, false, wand()));
    let run = Run { title: "Rhand spellform", ..bench.run() };
    let (chosen, dice) = (["Enchanting", "Work to the end"], work::Dice::new(&[], None));
    let mut turn =
        Turn::begin(job.prompts(&run), chosen, &[], dice, run.house, run.stock, Id(0)).unwrap();
    job.apply(&run, &mut turn).unwrap();
    assert_eq!(turn.finish().unwrap().kept[0].name, "Flame Dart");
}
