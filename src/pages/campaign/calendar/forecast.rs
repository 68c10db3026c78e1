//! What the next advance would finish, and what it would take.

use enchantry_campaign::Draft;
use enchantry_campaign::calendar::{Chance, Forecast, Prospect, Schedule};
use enchantry_rules::Plan;
use enchantry_rules::downtime::Currency;
use enchantry_rules::gurps::rapid::ItemPlan;
use enchantry_rules::gurps::rapid::fields::DEADLINE;
use enchantry_rules::present::units::percent;
use enchantry_rules::present::{Edit, Figure, Value};
use enchantry_rules::systems::Game;
use leptos::prelude::*;

use crate::sheet::Figures;
use crate::state::{Actions, Campaigns};
use crate::ui::{Button, Card, KeyedList, part};

/// The projects that end soonest. The queues list them all.
const MOST_SHOWN: usize = 30;

#[component]
pub fn ForecastCard(schedule: Memo<Schedule>, date: Memo<i64>) -> impl IntoView {
    let (campaigns, actions) = (expect_context::<Campaigns>(), Actions::from_context());
    let game = schedule.read_untracked().game;
    let forecast = campaigns.memo(move |campaign| campaign.forecast(&schedule.read(), date.get()));
    let plan_for_the_date = move || {
        let set_deadline = |draft: &mut Draft| {
            campaigns.with(|campaign| {
                let days = campaign.time_before(&draft.proposal, date.get());
                draft.edit(campaign.stocks(&[]), &Edit::text(DEADLINE, days));
            });
        };
        actions.revise(Plan::from(ItemPlan::default()).kind(), set_deadline);
    };
    let shown = part(forecast, |it| it.projects.iter().take(MOST_SHOWN).cloned().collect());
    view! {
        <Card
            class="forecast secret"
            title=Memo::new(move |_| format!("By the end of {}", game.end(date.get())))
        >
            <Figures figures=Memo::new(move |_| figures(game, &forecast.read())) />
            <ul class="prospects">
                <KeyedList each=shown key=|it: &Prospect| it.project let:prospect>
                    <li class:done=move || prospect.read().chance.is_certain()>
                        <span class="name" prop:textContent=move || prospect.get().title></span>
                        <span prop:textContent=move || outlook(game, &prospect.read())></span>
                    </li>
                </KeyedList>
            </ul>
            <p class="hint">
                "Change Advance by to look at another date. "
                {(game == Game::Gurps).then_some("A disaster would end its project sooner.")}
                {(game == Game::Lab).then_some("Chances allow for restarts, but not for rulings.")}
            </p>
            {(game == Game::Gurps)
                .then(|| {
                    view! {
                        <div class="buttons">
                            <Button
                                label="Plan an item for this date"
                                look="small"
                                on_press=plan_for_the_date
                            />
                        </div>
                    }
                })}
        </Card>
    }
}

fn figures(game: Game, forecast: &Forecast) -> Vec<Figure> {
    let sure = forecast.projects.iter().filter(|it| it.chance.is_certain()).count();
    let note =
        if forecast.depends_on_dice { "for certain; the rest is up to the dice" } else { "" };
    let done = Value::words(format!("{sure} of {}", forecast.projects.len()));
    let mut figures = vec![Figure::new("done", "Projects finished", done, note)];
    let note = match forecast.depends_on_dice {
        true => "for the projects, at the pace that is drawn",
        false => "for the projects",
    };
    let vis = Value::words(Currency::Vis.brief(forecast.spend.pawns));
    figures.extend(match game {
        Game::Gurps => {
            Some(Figure::new("money", "Money needed", Value::money(forecast.spend.money), note))
        }
        Game::Lab => Some(Figure::new("vis", "Vis needed", vis, note)),
        Game::Pattern | Game::Rhand => None,
    });
    figures
}

fn outlook(game: Game, prospect: &Prospect) -> String {
    let end = game.rough_date((prospect.end - 1).max(0));
    match prospect.chance {
        chance if chance.is_certain() => "Finished".into(),
        Chance::Exactly(0.0) => format!("Not yet: {end}"),
        Chance::Exactly(chance) => format!("{} chance", percent(chance)),
        Chance::AtLeast(chance) => format!("{} or better", percent(chance)),
    }
}
