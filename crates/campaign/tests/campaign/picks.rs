//! Quotes and projects follow what they picked, unless they came with an old copy of it.

use enchantry_campaign::{Campaign, Command, Draft, Shared, file};
use enchantry_rules::base::Id;
use enchantry_rules::gurps::{self, Enchanter};
use enchantry_rules::kit::{Difference, Proposal};
use enchantry_rules::present::Stated;

use crate::support::*;

fn headline(proposal: &Proposal) -> Stated {
    (&proposal.detached().quote().unwrap().figures[0]).into()
}

fn at_skill(skill: &str) -> Stated {
    headline(&typed(&Campaign::default(), "#/rapid", &[("Energy", "250"), ("Skill", skill)]))
}

/// An enchanter of skill 15, with a quote and a project.
fn workshop() -> (Campaign, [Id; 3]) {
    let mut campaign = Campaign::new("Table");
    let mage = keep(&mut campaign, "Mirelle", gurps::Asset::from(Enchanter::default()));
    let plan = typed(&campaign, "#/rapid", &[("Energy", "250"), ("Enchanter", "Mirelle")]);
    let quote = save(&mut campaign, "Sword", plan.clone());
    let project = start(&mut campaign, "Sword", plan).unwrap();
    (campaign, [mage, quote, project])
}

#[test]
fn an_edit_reaches_the_quote_and_the_project_and_one_undo_takes_it_all_back() {
    let (mut campaign, [mage, ..]) = workshop();
    let before = file::export(&[&campaign]);
    edit_holding(&mut campaign, mage, "Enchant skill", "18");
    assert_eq!(campaign.quotes[0].headline, Some(at_skill("18")));
    assert_eq!(headline(&campaign.projects[0].proposal), at_skill("18"));
    undo(&mut campaign);
    assert_eq!(file::export(&[&campaign]), before);
}

#[test]
fn work_is_checked_again_before_each_roll() {
    let (mut campaign, [mage, _, project]) = workshop();
    let Command::Play(mut tap) = roll(&campaign, project, 10) else { unreachable!() };
    edit_holding(&mut campaign, mage, "Enchant skill", "12");
    tap.revision = campaign.revision();
    assert!(apply(&mut campaign, Command::Play(tap)).is_err());
    assert_eq!((campaign.projects[0].log.len(), &campaign.quotes[0].headline), (0, &None));
}

#[test]
fn a_pick_that_has_gone_is_named_and_marked() {
    let (mut campaign, [mage, ..]) = workshop();
    edit_holding(&mut campaign, mage, "Name", "Mirelle the Grey");
    assert_eq!(campaign.consequences(mage).unwrap().len(), 2);
    apply(&mut campaign, Command::Delete(mage)).unwrap();
    let complaints = campaign.quotes[0].proposal.quote_in(campaign.stocks(&[])).unwrap_err();
    assert_eq!(complaints[0].message, "Mirelle the Grey is no longer in the campaign.");
    assert_eq!((complaints[0].fields.len(), &campaign.quotes[0].headline), (1, &None));
}

#[test]
fn a_link_carries_a_copy() {
    let (mut campaign, [mage, ..]) = workshop();
    edit_holding(&mut campaign, mage, "Enchant skill", "18");
    let proposal = &campaign.quotes[0].proposal;
    let quote = proposal.quote_in(campaign.stocks(&[])).unwrap();
    let Shared::Quote(sent) = Shared::quote("Sword", &quote, proposal) else { unreachable!() };
    assert_eq!(sent.proposal.picks(), []);
    assert_eq!(sent.proposal.quote().unwrap().figures, quote.figures);
}

/// Mirelle has gone up to 18 since both plans copied her 15.
const STALE: &str = r#"{"format":"enchantry","version":1,"campaigns":[{"name":"Table",
  "holdings":[{"id":1,"name":"Mirelle","count":1,"asset":{"Rapid":{"Enchanter":{"enchant":18}}}}],
  "quotes":[{"id":2,"title":"Sword","headline":["Guaranteed price","$871.45"],"proposal":{"plan":
    {"Rapid":{"Job":{"energy":250.0,"crew":{"master":{"name":"Mirelle","link":1}}}}}}}],
  "projects":[{"id":3,"title":"Sword","proposal":{"plan":
    {"Rapid":{"Job":{"energy":250,"crew":{"master":{"name":"Mirelle","link":1}}}}}}}]}]}"#;

#[test]
fn a_format_1_project_names_the_difference_and_asks_before_it_rolls() {
    let (mut campaign, id) = (file::import(STALE).unwrap().campaigns.remove(0), Id(3));
    apply(&mut campaign, Command::Rename("Yrth".into())).unwrap();
    let skill = Difference { name: "Skill".into(), was: Some("15".into()), now: Some("18".into()) };
    assert_eq!(campaign.old_copy(id).unwrap().differences, [skill]);
    assert_eq!(headline(&campaign.projects[0].proposal), at_skill("15"));
    assert_eq!(offers(&campaign, id), []);

    apply(&mut campaign, Command::UseCurrentFigures(id)).unwrap();
    assert_eq!(campaign.old_copy(id), None);
    assert_eq!(headline(&campaign.projects[0].proposal), at_skill("18"));
    assert_ne!(offers(&campaign, id), []);
}

#[test]
fn a_format_1_quote_opens_with_its_old_figures_until_someone_chooses() {
    let campaign = file::import(STALE).unwrap().campaigns.remove(0);
    let mut draft = Draft::of_saved(&campaign, &campaign.quotes[0]);
    draft.follow(campaign.context(&[]));
    assert_eq!(headline(&draft.proposal), at_skill("15"));
    assert_eq!(draft.old_copy(campaign.stocks(&[])).unwrap().differences.len(), 1);

    draft.use_current_figures();
    draft.follow(campaign.context(&[]));
    assert_eq!(headline(&draft.proposal), at_skill("18"));
    assert_eq!(draft.old_copy(campaign.stocks(&[])), None);
}
