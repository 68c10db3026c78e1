//! What to do with a quote: save it, share it, or start the work.

use enchantry_campaign::{Command, Route, Shared, chat, check_name};
use enchantry_rules::kit::{Proposal, Quote, Tone};

use super::{Calculator, TITLE};
use crate::app::app;
use crate::components::basics::{Markup, alert, announced, button, div, link, nothing, notice};
use crate::components::share;
use crate::platform::{page, storage};

#[derive(Clone, Default, PartialEq)]
pub enum News {
    #[default]
    None,
    Saved(String),
    Refused(String),
    Sharing,
}

/// A finished quote with its title, and the plan that it pins.
struct Ready {
    title: String,
    proposal: Proposal,
    quote: Quote,
}

pub fn view(calculator: Calculator) -> Markup {
    let when_ready = move |act: fn(Calculator, Ready) -> News| {
        move || {
            calculator
                .news
                .set(ready(calculator).map_or_else(News::Refused, |ready| act(calculator, ready)))
        }
    };
    let mut buttons = vec![
        button("Save to campaign")
            .primary()
            .on(when_ready(|calculator, ready| save(calculator, ready, true))),
        button("Share").on(when_ready(|_, _| News::Sharing)),
    ];
    if (calculator.kind.blank)().procedure().work().is_some() {
        buttons.push(button("Start project").guarded().on(when_ready(start)));
    }
    if calculator.saved.is_some() {
        buttons.push(
            button("Save as a copy")
                .on(when_ready(|calculator, ready| save(calculator, ready, false))),
        );
    }
    let news = match calculator.news.get() {
        News::None => nothing(),
        News::Saved(text) => {
            notice(Tone::Good, &text, [link("button small", "Open the campaign", &Route::Campaign)])
        }
        News::Refused(text) => alert(&text, []),
        News::Sharing => ready(calculator).map_or_else(
            |_| nothing(),
            |Ready { title, proposal, quote }| {
                let shared = Shared::quote(&title, &quote.headline()[1], proposal);
                share::panel(&shared, "Link", &|link| chat::quote(&title, &quote, link))
            },
        ),
    };
    let line = calculator.title.line(
        TITLE,
        "Left blank, it takes the heading above.",
        &calculator.saved_title().unwrap_or_default(),
        buttons,
    );
    let (told, shown) = if matches!(calculator.news.get(), News::Saved(_)) {
        (news, nothing())
    } else {
        (nothing(), news)
    };
    div("card no-print", [line, announced("", told), shown])
}

fn ready(calculator: Calculator) -> Result<Ready, String> {
    let title = calculator.title();
    if let Err(message) = check_name(&title) {
        calculator.title.refuse(&message);
        return Err("The title is too long.".into());
    }
    let state = calculator.quoting.state.read();
    let quote = state.finished().cloned().ok_or(match state.progress {
        Some(_) => "The search is still running. Try again when it ends.",
        None => "There is no quote yet. Mend the marked fields first.",
    })?;
    let mut proposal = calculator.draft.read().proposal.clone().trimmed();
    proposal.plan = quote.pinned.clone().unwrap_or(proposal.plan);
    Ok(Ready { title, proposal, quote })
}

fn save(calculator: Calculator, Ready { title, proposal, quote }: Ready, in_place: bool) -> News {
    let over =
        calculator.saved.filter(|_| in_place).map(|id| (id, calculator.draft.read().revision));
    let id = match app().command(Command::SaveQuote {
        over,
        title,
        headline: quote.headline(),
        proposal,
    }) {
        Ok(id) => id,
        Err(refusal) => return News::Refused(refusal.to_string()),
    };
    let (name, revision) = {
        let campaign = app().campaign();
        (
            campaign.name.clone(),
            id.and_then(|id| campaign.quote(id)).map_or(0, |saved| saved.revision),
        )
    };
    if calculator.saved.is_some() {
        calculator.draft.write().revision = revision;
        calculator.title.clear();
        storage::forget(&app().screen());
    }
    // The edits now live in another quote, so carry on there and leave the first as it was.
    if let Some(copy) = id.filter(|_| calculator.saved.is_some() && calculator.saved != id) {
        app().tell(
            if in_place {
                "The quote had changed elsewhere, so both are kept."
            } else {
                "Saved as a copy."
            }
            .into(),
        );
        page::go(&Route::SavedQuote(copy));
    }
    if app().has_unsaved() { News::None } else { News::Saved(format!("Saved to {name}.")) }
}

fn start(_: Calculator, Ready { title, proposal, .. }: Ready) -> News {
    match app().command(Command::Start { title, proposal }) {
        Ok(id) => {
            page::go(&id.map_or(Route::Campaign, Route::Project));
            News::None
        }
        Err(refusal) => News::Refused(refusal.to_string()),
    }
}
