//! The price list, on screen and on paper.

use std::sync::Arc;

use enchantry_campaign::shops;
use enchantry_rules::present::shop::{Article, PriceList, Row};
use leptos::prelude::*;

use crate::card::Medallion;
use crate::platform::{files, page};
use crate::ui::{Button, KeyedList, Title, part, variant};

/// An article on the list.
#[derive(Clone, PartialEq)]
pub struct Ticket {
    /// It stays with the article.
    number: i32,
    article: Article,
    /// What the GM knows of it. A list from a link has none.
    row: Option<Row>,
}

impl Ticket {
    pub fn of(row: &Row) -> Option<Arc<Self>> {
        let article = row.article.clone()?;
        Some(Arc::new(Self { number: row.number, article, row: Some(row.clone()) }))
    }

    fn shared(list: &PriceList) -> Vec<Arc<Self>> {
        let ticket = |(number, article)| Arc::new(Self { number, article, row: None });
        (0..).zip(list.articles.clone()).map(ticket).collect()
    }
}

#[component]
pub fn SharedPricesPage(list: PriceList) -> impl IntoView {
    let list = Memo::new(move |_| list.clone());
    view! {
        <div class="page narrow">
            <Sign name=part(list, |list| list.title.clone()) />
            <PriceSheet tickets=part(list, Ticket::shared) />
            <div class="buttons">
                <Button label="Print" on_press=page::print />
                <Button label="Export CSV" on_press=move || export_csv(&list.read()) />
                <p class="hint">"Nothing from this link has been stored on your device."</p>
            </div>
        </div>
    }
}

pub fn export_csv(list: &PriceList) {
    files::download_as(&format!("{}.csv", list.title), "text/csv", &shops::csv(list));
}

#[component]
pub fn Sign(name: Memo<String>) -> impl IntoView {
    view! {
        <div class="sign">
            <Title eyebrow="Price list" text=name />
        </div>
    }
}

#[component]
pub fn PriceSheet(
    tickets: Memo<Vec<Arc<Ticket>>>,
    /// What the GM has beside each.
    #[prop(optional)]
    controls: Option<Callback<Memo<Row>, AnyView>>,
) -> AnyView {
    let sections = part(tickets, |tickets| {
        let mut sorted = tickets.clone();
        sorted.sort_by_key(|it| it.article.place());
        let sections = sorted.chunk_by(|a, b| a.article.section == b.article.section);
        sections.map(<[_]>::to_vec).collect::<Vec<_>>()
    });
    let section = move |tickets: Memo<Vec<Arc<Ticket>>>| {
        let section = tickets.read_untracked()[0].article.section;
        view! {
            <section>
                <h2>
                    <Medallion emblem=section.emblem() />
                    {section.to_string()}
                </h2>
                <ul>
                    <KeyedList each=tickets key=|it| it.number let:ticket>
                        {article(ticket, controls)}
                    </KeyedList>
                </ul>
            </section>
        }
    };
    view! {
        <div class="price-list">
            <KeyedList each=sections key=|it| it[0].article.section children=section />
            <p class="hint" prop:textContent=part(tickets, |all| footnote(all.is_empty()))></p>
        </div>
    }
    .into_any()
}

fn footnote(is_empty: bool) -> String {
    match is_empty {
        true => "Nothing is for sale yet.".into(),
        false => "Orders are paid for in advance. A week has five work days.".into(),
    }
}

fn article(ticket: Memo<Arc<Ticket>>, controls: Option<Callback<Memo<Row>, AnyView>>) -> AnyView {
    let text = move |pick: fn(&Article) -> String| move || pick(&ticket.read().article);
    let controls = controls.zip(variant(ticket, |it| it.row.clone()));
    view! {
        <li class="article">
            <div class="ticket">
                <p>
                    <b class="name" prop:textContent=text(|it| it.name.clone())></b>
                    <b class="cost" prop:textContent=text(|it| it.price.to_string())></b>
                </p>
                <p>
                    <span class="name" prop:textContent=text(|it| it.magic.clone())></span>
                    <span class="supply" prop:textContent=text(|it| it.supply.to_string())></span>
                </p>
                <p class="note" prop:textContent=text(|it| it.note.clone())></p>
            </div>
            {controls.map(|(controls, row)| untrack(|| controls.run(row)))}
        </li>
    }
    .into_any()
}
