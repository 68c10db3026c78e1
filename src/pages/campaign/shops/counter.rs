//! One shop's state on screen. Stocking and pricing go in slices, so the page never waits for them.

use std::collections::BTreeMap;

use enchantry_campaign::shops::{LineCommand, ShopCommand};
use enchantry_campaign::{Campaign, Command, Refusal};
use enchantry_rules::base::Id;
use enchantry_rules::gurps::shop::{Line, Pricer, Shop, Stocking};
use enchantry_rules::present::shop::Row;
use enchantry_rules::present::units::count;
use leptos::prelude::*;

use crate::platform::{entropy, page};
use crate::state::{Campaigns, Job, Slice, Toasts};

/// Rows that one slice may change. Drawing them takes longer than pricing them.
const MOST_REDRAWN: usize = 10;
const MOST_REMOVED: usize = 30;

#[derive(Clone, Copy)]
pub struct Counter {
    pub id: Id,
    pub campaigns: Campaigns,
    pub name: Memo<String>,
    /// A row stays as it was until its turn to be priced has come.
    pub rows: Memo<Vec<Row>>,
    pub pricer: StoredValue<Pricer, LocalStorage>,
    priced: RwSignal<BTreeMap<i32, Row>>,
    pricing: Job,
    stocking: Job,
    toasts: Toasts,
}

impl Counter {
    pub fn new(id: Id) -> Self {
        let campaigns = expect_context::<Campaigns>();
        let priced = RwSignal::new(BTreeMap::<i32, Row>::new());
        let this = Self {
            id,
            campaigns,
            name: campaigns.memo(move |campaign| campaign.title_of(id).unwrap_or_default()),
            rows: Memo::new(move |_| priced.read().values().cloned().collect()),
            pricer: StoredValue::new_local(Pricer::default()),
            priced,
            pricing: Job::default(),
            stocking: Job::default(),
            toasts: expect_context(),
        };
        Effect::new(move || {
            // Any change to the campaign may change a price.
            campaigns.with(Campaign::revision);
            let mut next = 0;
            this.pricing.start(move |slice| {
                if this.clear_away() { this.price_from(&mut next, slice) } else { Some(0.0) }
            });
        });
        this
    }

    /// `None` once the shop has gone.
    pub fn with<T>(self, read: impl FnOnce(&Campaign, &Shop) -> T) -> Option<T> {
        self.campaigns.with(|campaign| Some(read(campaign, campaign.shop(self.id)?)))
    }

    /// How far the stocking or the pricing has come, while the list is not yet whole.
    pub fn progress(self) -> Option<f64> {
        self.stocking.progress.get().or(self.pricing.progress.get())
    }

    pub fn send(self, command: ShopCommand, done: &str) {
        _ = self.campaigns.command_with_toast(Command::Shop(self.id, command), done);
        // The button may go with its line. The list is long, so it must not scroll for that.
        request_animation_frame(|| {
            if let (None, Ok(top)) = (page::find(":focus"), window().scroll_y()) {
                page::focus(&[".price-list"]);
                page::scroll_to(top);
            }
        });
    }

    /// Removes some rows whose lines have gone, and says whether that was all of them.
    fn clear_away(self) -> bool {
        let mut gone: Vec<_> = self.priced.read().keys().copied().collect();
        self.with(|_, shop| gone.retain(|&number| shop.line(number).is_none()));
        for number in gone.iter().take(MOST_REMOVED) {
            self.priced.write().remove(number);
        }
        gone.len() <= MOST_REMOVED
    }

    fn price_from(self, next: &mut usize, slice: Slice) -> Option<f64> {
        let mut changed = Vec::new();
        let lines = self.with(|campaign, shop| {
            while let Some(line) = shop.lines.get(*next)
                && slice.has_time()
                && changed.len() < MOST_REDRAWN
            {
                if let Some(row) = campaign.shop_row(shop, line, &mut self.pricer.write_value()) {
                    let is_new = self.priced.read().get(&row.number) != Some(&row);
                    changed.extend(is_new.then_some((row.number, row)));
                    *next += 1;
                }
            }
            shop.lines.len()
        })?;
        if !changed.is_empty() {
            self.priced.write().extend(changed);
        }
        (*next < lines).then(|| *next as f64 / lines as f64)
    }

    pub fn stock(self) {
        let Some(mut stocking) = self.with(|_, shop| Stocking::new(shop, &entropy)) else { return };
        let revision = self.campaigns.shown_revision();
        self.stocking.start(move |slice| {
            while slice.has_time() {
                if self
                    .with(|it, _| stocking.advance(&it.house.gurps, it.gurps_stock(), &entropy))?
                {
                    self.restock(std::mem::take(&mut stocking.lines), revision);
                    return None;
                }
            }
            Some(stocking.progress())
        });
    }

    pub fn restock(self, lines: Vec<Line>, revision: u32) {
        if lines.is_empty() {
            return self.toasts.show(
                "There is no room beside the kept lines, or nothing that this \
                shop can make. See its settings.",
            );
        }
        let done = format!("Stocked {}.", count(lines.len() as i64, "line"));
        self.send(ShopCommand::Restock { lines, revision }, &done);
    }

    /// Nobody pays a price that they were not shown.
    pub fn buy(self, row: &Row) {
        let now = self.with(|campaign, shop| {
            campaign.shop_row(shop, shop.line(row.number)?, &mut self.pricer.write_value())
        });
        let Some(article) = now.flatten().filter(|now| now == row).and_then(|now| now.article)
        else {
            return self.toasts.show(Refusal::Stale.to_string());
        };
        let done = match row.is_on_shelf {
            true => format!("Bought for {}. It is in the party's stock.", article.price),
            false => format!("Ordered for {}. It is on the calendar.", article.price),
        };
        let revision = self.campaigns.shown_revision();
        self.send(ShopCommand::Line(row.number, LineCommand::Buy { revision }), &done);
    }
}
