//! The inputs that all work in the lab shares.

use super::job::Mode;
use super::{
    Art, Effect, Item, Job, Kind, LabText, MOST_PAWNS, MOST_TOTAL, Magus, Total, Vis, effect,
};
use crate::kit::units::count;
use crate::kit::{Form, Holding, Id};
use crate::record;

pub(super) const PAWNS: &str = "Pawns of vis";
pub(super) const LIMIT: &str = "Vis limit";
pub(super) const EXPERIMENT: &str = "Experiment by choice";
pub(super) const LEARNED: &str = "Learned lab text";
pub(super) const COPY: &str = "Holds a copy";
pub(super) const WAIVE: &str = "Waive broken rules";

/// Who works, on what, and how boldly. Each activity reads only the fields that it shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub total: Total,
    pub effect: Effect,
    /// Whether to experiment even where nothing forces it.
    pub experiment: bool,
    /// For each season's experiment.
    pub pawns: i32,
    /// The most pawns that the magus can use in a season.
    pub limit: Option<i32>,
    pub unlearned: bool,
    pub no_copy: bool,
    /// What the lab text says, for the effect to be checked against.
    pub recorded: Option<Effect>,
    pub waived: bool,
    pub magus: Option<Id>,
    pub text: Option<Id>,
    pub item: Option<Id>,
    /// The pile that experiments draw on.
    pub vis: Option<Id>,
    /// The pile that pays for a power.
    pub power_vis: Option<Id>,
}

record!(Setup: total, effect, experiment, pawns, limit, unlearned, no_copy, recorded, waived, magus, text, item, vis, power_vis);

/// What vis is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Experiment,
    Power,
}

impl Purpose {
    pub fn label(self) -> &'static str {
        if self == Self::Power { "Vis for the power" } else { "Vis for experiments" }
    }
}

impl Setup {
    pub fn new(total: i32, effect: Effect) -> Self {
        Self { total: Total::typed(total), effect, ..Self::default() }
    }

    pub(super) fn blank() -> Self {
        Self::new(30, Effect::default())
    }

    fn arts(&self, kind: Kind) -> [Option<Art>; 3] {
        match kind {
            Kind::Longevity => [Some(Art::Creo), Some(Art::Corpus), None],
            _ => self.effect.arts(),
        }
    }

    pub(super) fn pile(&self, purpose: Purpose) -> Option<Id> {
        if purpose == Purpose::Power { self.power_vis } else { self.vis }
    }

    /// Whether a holding is vis of an Art that will serve.
    pub(super) fn suits(&self, holding: &Holding, kind: Kind, purpose: Purpose) -> bool {
        holding.get::<Vis>().is_some_and(|vis| {
            self.waived
                || self.arts(kind).contains(&Some(vis.art))
                || purpose == Purpose::Experiment && vis.art == Art::Vim
        })
    }

    /// Takes the magus's scores for these Arts. The bonuses that belong to the work are left.
    pub(super) fn take_scores(&mut self, magus: &Magus, kind: Kind) {
        let scores = magus.scores(self.arts(kind), kind);
        self.total.parts[..scores.len()].copy_from_slice(&scores);
    }

    pub(super) fn take_magus(&mut self, magus: &Magus, kind: Kind) {
        self.take_scores(magus, kind);
        self.total.summed = true;
        self.limit = magus.limit;
    }

    pub(super) fn take_text(&mut self, text: &LabText, mode: Mode) {
        let item = std::mem::replace(&mut self.effect, text.effect.clone()).item;
        if self.item.is_some() {
            self.effect.item = item;
        }
        self.unlearned = false;
        if text.kind == Kind::Longevity {
            self.total = Total::typed(text.effect.level.saturating_mul(5).min(MOST_TOTAL));
        } else if mode != Mode::Learn {
            self.recorded = Some(Effect { quirks: Vec::new(), ..text.effect.clone() });
        }
    }

    /// `kind` follows the text that is picked. `changed` says that the caller has just edited it.
    pub(super) fn inputs(&mut self, form: &mut Form, kind: &mut Kind, mode: Mode, changed: bool) {
        let before = (self.effect.arts(), self.magus, self.text);
        form.section("The work", &mut |form| self.work_inputs(form, kind, mode));
        let kind = *kind;
        if mode != Mode::Learn {
            form.section("Experiment and vis", &mut |form| self.vis_inputs(form, kind, mode));
        }
        self.effect_inputs(form, kind, mode);
        form.fold("Limits and waivers", &mut |form| {
            if mode != Mode::Learn {
                form.optional(LIMIT, &mut self.limit, 0..=200)
                    .hint("The most pawns that the magus can use in a season, if it matters.");
            }
            form.tick(WAIVE, &mut self.waived).hint("The storyguide allows it. The quote says so.");
        });

        let stock = form.stock();
        let Some(magus) = stock.get::<Magus>(self.magus) else { return };
        if changed || before.0 != self.effect.arts() || before.2 != self.text {
            self.take_scores(magus, kind);
        }
        if (before.1, before.2) != (self.magus, self.text)
            && let Some(text) = stock.get::<LabText>(self.text)
        {
            let (learned, copy) = text.known_to(self.magus);
            (self.unlearned, self.no_copy) = (!learned, !copy);
        }
    }

    fn work_inputs(&mut self, form: &mut Form, kind: &mut Kind, mode: Mode) {
        let picked = form.pick("Magus", &mut self.magus, &Holding::is::<Magus>);
        if let Some(magus) = picked.and_then(Holding::get) {
            self.take_magus(magus, *kind);
        }
        let brewed = matches!(kind, Kind::Potion | Kind::Longevity);
        if brewed || mode.has_text() {
            let fits = |text: &LabText| match mode {
                Mode::Learn => text.kind != Kind::Longevity,
                _ => text.kind == *kind,
            };
            let linked = self.text.is_some();
            let picked = form.pick("Lab text", &mut self.text, &|it| it.get().is_some_and(fits));
            if let Some(text) = picked.and_then(Holding::get::<LabText>) {
                *kind = text.kind;
                self.take_text(text, mode);
            } else if linked && self.text.is_none() && form.editing() {
                self.recorded = None;
                self.effect.quirks.clear();
            }
        }
        if *kind == Kind::Power && mode != Mode::Learn {
            let picked = form.pick("Item", &mut self.item, &Holding::is::<Item>);
            if let Some(item) = picked.and_then(Holding::get::<Item>) {
                self.effect.item = item.vessel();
            }
        }
        if mode == Mode::FromText || *kind == Kind::Potion && mode != Mode::Learn {
            lack(form, LEARNED, &mut self.unlearned, "A season's study, or having invented it.");
        }
        if mode.has_text() {
            lack(form, COPY, &mut self.no_copy, "No one can work from memory alone.");
        }
        self.total.number_input(form);
        if *kind != Kind::Longevity {
            self.effect.level_inputs(form, *kind);
        }
        self.total.part_inputs(form, self.magus.is_some());
    }

    fn vis_inputs(&mut self, form: &mut Form, kind: Kind, mode: Mode) {
        form.whole(PAWNS, &mut self.pawns, 0..=MOST_PAWNS)
            .hint("Burned each season. Each adds a quality die and a chart roll.");
        form.tick(EXPERIMENT, &mut self.experiment)
            .hint("Take the dice and their risks even where nothing forces it.");
        self.vis = self.pick_vis(form, kind, Purpose::Experiment);
        if kind == Kind::Power {
            self.power_vis = self.pick_vis(form, kind, Purpose::Power);
        }
        let job = Job { kind, mode, setup: self };
        let cost = job.cost(job.level());
        let shared = if self.vis == self.power_vis { cost } else { 0 };
        self.check_pile(form, kind, Purpose::Experiment, self.pawns, shared);
        self.check_pile(form, kind, Purpose::Power, cost, 0);
    }

    /// Refuses a pile that cannot give the first season's pawns, after those that are `taken`.
    fn check_pile(&self, form: &mut Form, kind: Kind, purpose: Purpose, pawns: i32, taken: i32) {
        let stock = form.stock();
        let pile = self.pile(purpose).and_then(|id| stock.holding(id));
        let Some(pile) = pile.filter(|_| pawns > 0 && !self.waived) else { return };
        let free = stock.free(pile.id).saturating_sub(taken).max(0);
        if !self.suits(pile, kind, purpose) {
            form.refuse(purpose.label(), "That pile's Art does not suit the effect. Pick another.");
        } else if free < pawns {
            let (pawns, free) = (count(pawns, "pawn"), count(free, "pawn"));
            let message = format!(
                "This takes {pawns}, and the pile has {free} to spare. Pick another, or None."
            );
            form.refuse(purpose.label(), message);
            let field = if purpose == Purpose::Power { "Level" } else { PAWNS };
            form.refuse(field, "There is not enough vis for this.");
        }
    }

    fn pick_vis(&self, form: &mut Form, kind: Kind, purpose: Purpose) -> Option<Id> {
        let mut link = self.pile(purpose);
        form.pick(purpose.label(), &mut link, &|holding| self.suits(holding, kind, purpose));
        link
    }

    fn effect_inputs(&mut self, form: &mut Form, kind: Kind, mode: Mode) {
        let from_text = mode.has_text() || kind == Kind::Longevity;
        let effect = &mut |form: &mut Form| {
            if kind != Kind::Longevity {
                self.effect.inputs(form, kind);
            }
            if from_text {
                effect::notes(form, "Quirk", &mut self.effect.quirks);
            }
        };
        // The Arts change no odds, unless a magus's scores follow them.
        if self.magus.is_some() && !from_text {
            form.section("The effect", effect);
        } else {
            form.fold("The effect", effect);
        }
        if kind == Kind::Power {
            form.fold("The item", &mut |form| self.effect.item.vessel_inputs(form));
        }
        if mode == Mode::FromText {
            form.fold("What the text records", &mut |form| {
                let mut checked = self.recorded.is_some();
                if form.tick("Check against the text", &mut checked).edited {
                    self.recorded =
                        checked.then(|| Effect { quirks: Vec::new(), ..self.effect.clone() });
                }
                if let Some(text) = &mut self.recorded {
                    form.row("Text", &mut |form| text.recorded_inputs(form, kind));
                }
            });
        }
    }
}

/// A tick for a prerequisite, which is stored as its lack so that the usual case takes no room.
fn lack(form: &mut Form, label: &str, lacking: &mut bool, hint: &'static str) {
    let mut met = !*lacking;
    form.tick(label, &mut met).hint(hint);
    *lacking = !met;
}
