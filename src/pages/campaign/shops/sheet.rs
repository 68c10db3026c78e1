//! The price list, on screen and on paper.

use enchantry_campaign::shops;
use enchantry_rules::present::shop::{Article, PriceList};
use leptos::prelude::*;

use crate::card::Medallion;
use crate::platform::{files, page};
use crate::ui::{Button, KeyedList, Title, part};

/// An article, and a number that stays with it.
type Numbered = (i32, Article);

#[component]
pub fn SharedPricesPage(list: PriceList) -> impl IntoView {
    let list = Memo::new(move |_| list.clone());
    view! {
        <div class="page narrow">
            <Sign name=part(list, |list| list.title.clone()) />
            <PriceSheet articles=part(list, |list| (0..).zip(list.articles.clone()).collect()) />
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
    articles: Memo<Vec<Numbered>>,
    /// What the GM has beside the article with a number.
    #[prop(optional)]
    controls: Option<Callback<i32, AnyView>>,
) -> AnyView {
    let sections = part(articles, |articles| {
        let mut sorted = articles.clone();
        sorted.sort_by_key(|(_, article)| article.place());
        sorted.chunk_by(|a, b| a.1.section == b.1.section).map(<[_]>::to_vec).collect::<Vec<_>>()
    });
    let section = move |articles: Memo<Vec<Numbered>>| {
        let section = articles.read_untracked()[0].1.section;
        view! {
            <section>
                <h2>
                    <Medallion emblem=section.emblem() />
                    {section.to_string()}
                </h2>
                <ul>
                    <KeyedList each=articles key=|it| it.0 children=move |it| article(it, controls) />
                </ul>
            </section>
        }
    };
    view! {
        <div class="price-list">
            <KeyedList each=sections key=|it| it[0].1.section children=section />
            <p class="hint" prop:textContent=part(articles, |all| footnote(all.is_empty()))></p>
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

fn article(numbered: Memo<Numbered>, controls: Option<Callback<i32, AnyView>>) -> AnyView {
    let text = move |pick: fn(&Article) -> String| move || pick(&numbered.read().1);
    let number = numbered.read_untracked().0;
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
            {controls.map(|controls| untrack(|| controls.run(number)))}
        </li>
    }
    .into_any()
}
