//! Any file that is dropped or picked, and the screen that it leads to.

use std::sync::Arc;

use enchantry_campaign::incoming::{Incoming, recognise};
use enchantry_campaign::{Route, file};
use enchantry_gcs::{Character, Document, Kind};
use enchantry_rules::Plan;
use enchantry_rules::base::Shelf;
use enchantry_rules::gurps::focus::Creature;
use enchantry_rules::present::Tone;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::importer::Importer;
use crate::platform::{files, history, page};
use crate::state::{Navigation, PastedList};
use crate::ui::{Button, FileButton, Notice};

#[derive(Clone, Copy)]
pub struct Inbox {
    /// A sheet or a library that waits to be added to the campaign.
    pub sheet: RwSignal<Option<Arc<Document>>>,
    /// A sheet or a template that waits for the creature's form.
    pub creature: RwSignal<Option<Arc<Document>>>,
    /// How many of those forms are on screen. Two overlap as one screen gives way to the next.
    creature_forms: StoredValue<u32>,
    /// Why the last file was not taken.
    refusal: RwSignal<String>,
    importer: Importer,
    list: PastedList,
}

impl Inbox {
    pub fn provide() {
        let inbox = Self {
            sheet: RwSignal::default(),
            creature: RwSignal::default(),
            creature_forms: StoredValue::new(0),
            refusal: RwSignal::default(),
            importer: Importer::new(),
            list: expect_context(),
        };
        provide_context(inbox);
        provide_context(inbox.importer);
        page::listen(ev::dragover, |event| event.prevent_default());
        page::listen(ev::drop, move |event| {
            if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
                event.prevent_default();
                inbox.open(file);
            }
        });
    }

    pub fn open(self, file: File) {
        self.refusal.write().clear();
        spawn_local(async move {
            let name = file.name();
            if let Err(cause) = self.read(&name, file).await {
                self.refusal.set(format!("{name} was not imported. {cause} Nothing has changed."));
                page::after_render(|| page::scroll_to(0.0));
            }
        });
    }

    async fn read(self, name: &str, file: File) -> Result<(), Box<dyn std::error::Error>> {
        match recognise(name, &files::read(file, file::LARGEST_FILE).await?)? {
            Incoming::Enchantry(contents) => self.importer.take(contents)?,
            Incoming::List(text) => self.list.open(text),
            Incoming::Gcs(document) if self.is_creature(&document) => {
                self.rate_creature(Arc::new(document));
            }
            Incoming::Gcs(document) => {
                history::go(&Route::Shelf(shelf_for(&document)));
                self.sheet.set(Some(Arc::new(document)));
            }
        }
        Ok(())
    }

    /// A sheet can be either. The screen says which, or else whether it has spells or gear.
    fn is_creature(self, document: &Document) -> bool {
        match document.kind {
            Kind::Equipment => false,
            Kind::Template => true,
            Kind::Sheet if self.creature_forms.get_value() > 0 => true,
            Kind::Sheet if matches!(history::route(), Route::Shelf(_)) => false,
            Kind::Sheet => {
                let character = Character::read(document);
                !character.is_mage() && character.gear.is_empty()
            }
        }
    }

    pub fn rate_creature(self, document: Arc<Document>) {
        self.creature.set(Some(document));
        if self.creature_forms.get_value() == 0 {
            history::go(&Route::Calculator(Plan::from(Creature::default()).kind()));
        }
    }

    /// Has sheets go to the creature's form for as long as the current component lives.
    pub fn expect_creatures(self) {
        *self.creature_forms.write_value() += 1;
        on_cleanup(move || *self.creature_forms.write_value() -= 1);
    }
}

/// Where a sheet or a library is shown before it is added.
pub fn shelf_for(document: &Document) -> Shelf {
    if document.kind == Kind::Equipment { Shelf::Stock } else { Shelf::Roster }
}

/// Takes any file that the app can read, whatever its label suggests.
#[component]
pub fn OpenFile(label: &'static str) -> impl IntoView {
    let inbox = expect_context::<Inbox>();
    view! { <FileButton label on_file=Callback::new(move |file| inbox.open(file)) /> }
}

#[component]
pub fn FileAlert() -> impl IntoView {
    let refusal = expect_context::<Inbox>().refusal;
    let visit = expect_context::<Navigation>().visit;
    Effect::new(move || {
        visit.track();
        refusal.write().clear();
    });
    view! {
        <div class="alerts">
            <Notice tone=Tone::Bad alert=true text=refusal>
                <Button label="Dismiss" look="small" on_press=move || refusal.write().clear() />
            </Notice>
        </div>
    }
}
