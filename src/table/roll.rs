//! A move that takes dice: tap their faces, type their total, or have the app roll them.

use enchantry_campaign::{Campaign, Hand, Play, rolls};
use enchantry_rules::base::Rolled;
use enchantry_rules::present::{DiceRequest, Halt, Offer, Prompt, Tone};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::dice_tray::DiceTray;
use super::mover::Mover;
use crate::form::TextForm;
use crate::state::TabValue;
use crate::ui::{Button, Maybe, Notice, part};

/// The table's dice for one move, as far as they have been entered.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Entered {
    /// Dice entered before the campaign last changed belong to another step.
    revision: u32,
    /// The faces of each earlier roll, for a move that takes several. A typed total stands alone.
    earlier: Vec<Vec<i32>>,
    total: String,
    tapped: Vec<i32>,
}

impl Entered {
    /// The rolls that were typed or tapped, as faces.
    fn read(&self, ask: &DiceRequest) -> Result<Vec<Vec<i32>>, String> {
        if !self.tapped.is_empty() {
            let faces = Hand::of(ask).faces(&self.tapped);
            return Ok(vec![faces.ok_or("Tap the rest of the dice, or type their total.")?]);
        }
        let faces = |roll| match roll {
            Rolled::Total(total) => vec![total],
            Rolled::Faces(faces) => faces,
        };
        let rolls = rolls::read(&self.total, ask).map_err(|error| error.to_string())?;
        Ok(rolls.into_iter().map(faces).collect())
    }
}

#[derive(Clone, Copy)]
struct Rolling {
    mover: Mover,
    prompt: Memo<Prompt>,
    offer: Memo<Offer>,
    entered: Memo<Entered>,
    stored: TabValue<Entered>,
    refusal: RwSignal<String>,
}

impl Rolling {
    fn new(mover: Mover, prompt: Memo<Prompt>, offer: Memo<Offer>) -> Self {
        let stored = TabValue::<Entered>::new(&format!(
            "dice-{}-{}",
            mover.target.0,
            prompt.read_untracked().key
        ));
        let revision = mover.campaigns.memo(Campaign::revision);
        let entered = Memo::new(move |_| {
            let (entered, revision) = (stored.get(), revision.get());
            // Changed answers can leave the earlier rolls with nothing to follow them.
            let fits = || {
                entered.earlier.is_empty()
                    || matches!(
                        mover.rehearse(&play(mover, offer, &entered.earlier)),
                        Err(Halt::Ask(_))
                    )
            };
            if entered.revision == revision && fits() {
                entered
            } else {
                Entered { revision, ..Entered::default() }
            }
        });
        Self { mover, prompt, offer, entered, stored, refusal: RwSignal::default() }
    }

    fn enter(self, total: String, tapped: Vec<i32>) {
        self.store(Entered { total, tapped, ..self.entered.get() });
    }

    fn store(self, entered: Entered) {
        self.stored.update(|stored| *stored = entered);
        self.refusal.write().clear();
    }

    /// Makes the move if these are all the dice that it needs, and otherwise waits for the next.
    fn record(self, ask: &DiceRequest) {
        let entered = self.entered.get();
        let earlier = match entered.read(ask) {
            Ok(rolls) => [entered.earlier, rolls].concat(),
            Err(message) => return self.refusal.set(message),
        };
        let play = Play { app_rolls: false, ..play(self.mover, self.offer, &earlier) };
        match self.mover.rehearse(&play) {
            Err(Halt::Ask(_)) => {
                self.store(Entered { revision: entered.revision, earlier, ..Entered::default() })
            }
            _ => self.send(play),
        }
    }

    fn roll_the_rest(self) {
        self.send(play(self.mover, self.offer, &self.entered.get().earlier));
    }

    fn send(self, play: Play) {
        let outcome = self.mover.send(&self.prompt.get(), &self.offer.get().label, play);
        self.refusal.set(outcome.err().map(|error| error.to_string()).unwrap_or_default());
    }
}

fn play(mover: Mover, offer: Memo<Offer>, rolls: &[Vec<i32>]) -> Play {
    let rolled = |faces: &Vec<i32>| match faces[..] {
        [total] => Rolled::Total(total),
        _ => Rolled::Faces(faces.clone()),
    };
    Play { rolled: rolls.iter().map(rolled).collect(), ..mover.play(&offer.read()) }
}

#[component]
pub(super) fn Roll(
    mover: Mover,
    prompt: Memo<Prompt>,
    offer: Memo<Offer>,
    leads: Memo<bool>,
) -> impl IntoView {
    let rolling = Rolling::new(mover, prompt, offer);
    let earlier = part(rolling.entered, |entered| entered.earlier.clone());
    let halt = Memo::new(move |_| {
        let answered = prompt.read().complaints.is_empty();
        answered.then(|| mover.rehearse(&play(mover, offer, &earlier.get())).err()).flatten()
    });
    let ask = part(halt, |halt| match halt {
        Some(Halt::Ask(ask)) => Some(ask.clone()),
        _ => None,
    });
    let why_not = move || match halt.get() {
        Some(refusal) => view! { <Notice tone=Tone::Bad text=refusal.to_string() /> }.into_any(),
        None => view! { <p class="hint">"Fill in the above, and then roll."</p> }.into_any(),
    };
    view! {
        <Maybe value=ask fallback=move || why_not let:ask>
            <DiceForm rolling ask leads />
        </Maybe>
    }
}

#[component]
fn DiceForm(rolling: Rolling, ask: Memo<DiceRequest>, leads: Memo<bool>) -> impl IntoView {
    let Rolling { entered, offer, refusal, .. } = rolling;
    let label = part(ask, |ask| String::from(if ask.sides == 100 { "d100" } else { "Dice total" }));
    let why = Memo::new(move |_| {
        let totals: Vec<_> =
            entered.read().earlier.iter().map(|it| it.iter().sum::<i32>().to_string()).collect();
        match totals.join(", ") {
            so_far if so_far.is_empty() => format!("Roll {}", ask.read()),
            so_far => format!("So far: {so_far}. Now roll {}", ask.read()),
        }
    });
    let tapped = part(entered, |entered| entered.tapped.clone());
    let tray = move |hand: Hand| {
        let on_change = Callback::new(move |tapped: Vec<i32>| {
            rolling.enter(
                hand.total(&tapped).map(|total| total.to_string()).unwrap_or_default(),
                tapped,
            );
        });
        view! { <DiceTray hand tapped on_change /> }
    };
    // Once the table has begun to enter its dice, the highlighted button must never roll others.
    let begun = part(entered, |it| {
        !it.total.trim().is_empty() || !it.tapped.is_empty() || !it.earlier.is_empty()
    });
    let look = |highlighted| if highlighted { "primary" } else { "" };
    view! {
        <div class="roll">
            <p class="why" prop:textContent=why></p>
            <For each=move || [ask.with(Hand::of)] key=|hand| *hand children=tray />
            <TextForm
                label
                mode="numeric"
                text=part(entered, |entered| entered.total.clone())
                refusal
                on_input=Callback::new(move |total| rolling.enter(total, Vec::new()))
            >
                <Button
                    label=move || {
                        if leads.get() {
                            "Record roll".into()
                        } else {
                            format!("Record {}", label.read().to_lowercase())
                        }
                    }
                    look=move || look(begun.get())
                    submit=true
                    guarded=true
                    on_press=move || rolling.record(&ask.get())
                />
                <Button
                    label=move || if leads.get() { "Roll for me".into() } else { offer.get().label }
                    look=move || look(leads.get() && !begun.get())
                    guarded=true
                    on_press=move || rolling.roll_the_rest()
                />
                <Show when=move || !entered.read().earlier.is_empty()>
                    <Button
                        label="Start the roll again"
                        look="quiet"
                        on_press=move || rolling.store(Entered::default())
                    />
                </Show>
            </TextForm>
        </div>
    }
}
