//! The months in which work is done, a row for each year.

use enchantry_rules::present::CalendarYear;
use leptos::prelude::*;

use crate::ui::{List, part};

#[component]
pub fn Years(years: Memo<Vec<CalendarYear>>) -> impl IntoView {
    view! {
        <ul class="calendar">
            <List each=years let:year>
                <li>
                    <span
                        class="muted"
                        prop:textContent=part(year, |year| year.label.clone())
                    ></span>
                    <span class="months" role="img" aria-label=part(year, describe)>
                        {(0..12)
                            .map(|month| {
                                view! {
                                    <span class:worked=move || {
                                        year.read().working[month]
                                    }>{month + 1}</span>
                                }
                            })
                            .collect_view()}
                    </span>
                </li>
            </List>
        </ul>
    }
}

fn describe(year: &CalendarYear) -> String {
    let months = (1..).zip(year.working).filter(|(_, working)| *working);
    let months: Vec<_> = months.map(|(month, _): (u32, _)| month.to_string()).collect();
    if months.is_empty() {
        "No work".into()
    } else {
        format!("Months of work: {}", months.join(", "))
    }
}
