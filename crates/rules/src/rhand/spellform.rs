//! Spellform: an object that casts a spell.

use super::check::Check;
use super::enchanter::{Context, LP};
use super::job::Enchanting;
use super::{
    Duration, Enchanter, Enchantment, House, Job, Material, Object, Spell, Subject, VariableCost,
};
use crate::kit::units::whole;
use crate::kit::{Action, Edit, Effect, Example, Form, Origin, Quote, Table, choice};
use crate::record;

pub type SpellformJob = Job<Spellform>;

choice! {
    /// Whom the item's spell affects. The bearer includes the object itself.
    pub enum Target { Bearer = "Bearer", Others = "Others" }
}

choice! {
    pub enum Usage { Once = "Once a day", Thrice = "Three a day", Always = "Always on" }
}

/// The five uses, and the cost points of each for one MF.
pub(super) const USES: [(Target, Usage, i64); 5] = [
    (Target::Bearer, Usage::Once, 3),
    (Target::Bearer, Usage::Thrice, 8),
    (Target::Bearer, Usage::Always, 14),
    (Target::Others, Usage::Once, 4),
    (Target::Others, Usage::Thrice, 10),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Spellform {
    pub spell: Spell,
    /// The mage's capability in the spell's subject.
    pub lp: i32,
    pub target: Target,
    pub usage: Usage,
    /// Whether one use is meant to reach several others.
    pub several: bool,
    pub object: Object,
}

record!(Spellform: spell, lp, target, usage, several, object);

impl Default for Spellform {
    fn default() -> Self {
        Self::new(Spell::default(), 20, Target::Bearer, Usage::Once)
    }
}

impl Spellform {
    pub fn new(spell: Spell, lp: i32, target: Target, usage: Usage) -> Self {
        Self { spell, lp, target, usage, several: false, object: Object::default() }
    }

    /// `None` where the rules give no price.
    pub fn points(&self) -> Option<i64> {
        Some(self.rate()? * self.factor()? * self.spell.full_mf())
    }

    fn rate(&self) -> Option<i64> {
        USES.iter().find(|it| (it.0, it.1) == (self.target, self.usage)).map(|it| it.2)
    }

    fn factor(&self) -> Option<i64> {
        if self.usage == Usage::Always { self.spell.duration.factor() } else { Some(1) }
    }

    /// `None` if it is always on.
    pub fn daily_uses(&self) -> Option<i32> {
        match self.usage {
            Usage::Once => Some(1),
            Usage::Thrice => Some(3),
            Usage::Always => None,
        }
    }

    pub(super) fn use_name(&self) -> String {
        match (self.usage, self.target) {
            (Usage::Always, _) => self.usage.to_string(),
            (usage, Target::Bearer) => format!("{usage}, bearer"),
            (usage, Target::Others) => format!("{usage}, others"),
        }
    }

    pub(super) fn effect(&self) -> String {
        let when = match self.usage {
            Usage::Once => "once a day",
            Usage::Thrice => "three times a day",
            Usage::Always => "without cease",
        };
        let whom = match self.target {
            Target::Bearer => "on its bearer or itself",
            Target::Others if self.several || self.spell.is_crowd_spell() => "at several targets",
            Target::Others => "at a single target",
        };
        let limit = self.spell.variable.as_ref().map_or(String::new(), |cost| {
            format!(" It fails against {} over {}.", cost.characteristic, whole(cost.limit()))
        });
        format!(
            "It casts its spell {when} {whom}, at exactly MF {}, for anyone who wears or holds \
             it.{limit}",
            whole(self.spell.full_mf())
        )
    }

    pub(super) fn check(&self, check: &mut Check) {
        let spell = &self.spell;
        if !spell.subject.is_elemental() && !spell.is_crowd_spell() {
            check.object(
                &["Subject"],
                "Only Earth, Air, Fire and Water spells can be put into an object.",
                "Choose one of those, or make an augmentation.",
                &[],
            );
        }
        self.check_capability(check);
        if self.usage == Usage::Always {
            self.check_always_on(check);
        }
        if self.several && self.target == Target::Others && !spell.is_crowd_spell() {
            check.object(
                &["Several targets", "Spell"],
                "An item casts at a single target.",
                "Only Calm Emotions, Flare Emotions, Incite Riot and Quell Riot reach several.",
                &[("Several targets", "false".into())],
            );
        }
        self.object.check(check, false);
    }

    fn check_capability(&self, check: &mut Check) {
        let (mf, lp) = (self.spell.full_mf(), i64::from(self.lp));
        if mf <= lp {
            return;
        }
        let (fields, field, most): (&[_], _, _) = match &self.spell.variable {
            None => (&["MF", "LP"], "MF", lp),
            Some(cost) => (
                &["MF", "LP", "Worst case"],
                "Worst case",
                cost.reach(lp - i64::from(self.spell.mf)),
            ),
        };
        let mut fixes = Vec::new();
        if most >= 1 {
            fixes.push((field, whole(most)));
        }
        if mf <= (*LP.end()).into() {
            fixes.push(("LP", whole(mf)));
        }
        let rule = format!(
            "The mage must be able to cast the spell, and MF {} is beyond LP {}.",
            whole(mf),
            whole(lp)
        );
        check.object(fields, &rule, "Choose a cheaper spell, or train first.", &fixes);
    }

    fn check_always_on(&self, check: &mut Check) {
        const ADVICE: &str = "Three a day is the nearest use.";
        let daily = [("Use", Usage::Thrice.to_string())];
        if self.rate().is_none() {
            let message =
                format!("Only a spell on the bearer or object can be always on. {ADVICE}");
            check.refuse(&["Use", "Target"], &message, &daily);
        }
        if self.factor().is_none() {
            let listed = self.spell.duration;
            let message = format!("A spell of duration {listed} cannot be always on. {ADVICE}");
            check.refuse(&["Use", "Duration"], &message, &daily);
        }
        if self.spell.inf_stack {
            let rule = "A spell with an Inf stack cannot be always on.";
            check.object(&["Use", "Inf stack"], rule, ADVICE, &daily);
        }
    }

    pub(super) fn working(&self, quote: &mut Quote) {
        let mf = whole(self.spell.full_mf());
        if let Some(cost) = &self.spell.variable {
            let VariableCost { characteristic: name, extra, per, worst } = cost;
            let fixed = whole(self.spell.mf);
            let sum = format!("{fixed} + {extra} × {name} {worst} ÷ {per}, rounded up = MF {mf}");
            quote.line(Origin::Ruling, "Worst case", sum);
        }
        let (rate, factor) = (self.rate().unwrap_or(0), self.factor().unwrap_or(0));
        let points = whole(self.points().unwrap_or(0));
        let duration = match self.usage {
            Usage::Always => format!(" × {factor} ({})", self.spell.duration),
            _ => String::new(),
        };
        let sum = format!("{}: {rate} × MF {mf}{duration} = {points}", self.use_name());
        quote.line(Origin::Source, "Spellform", sum);
    }

    fn known_spell_input(&mut self, form: &mut Form, known: &[Spell]) -> bool {
        let mut labels = vec!["Another spell"];
        let mut chosen = 0;
        for spell in known {
            if spell.name == self.spell.name {
                chosen = labels.len();
            }
            labels.push(&spell.name);
        }
        let edited = !known.is_empty() && form.select("Known spell", &mut chosen, &labels).edited;
        if edited {
            self.spell = chosen.checked_sub(1).map(|i| known[i].clone()).unwrap_or_default();
        }
        edited
    }
}

impl Enchanting for Spellform {
    fn inputs(&mut self, form: &mut Form, context: Context) {
        let known = context.mage().map_or(&[][..], |mage| &mage.spells);
        let changed =
            self.known_spell_input(form, known) | self.spell.inputs(form, "Spell", context);
        if let Some(mage) = context.copy_from(changed) {
            self.lp = mage.lp(self.spell.subject);
        }
        context.lp(form, &mut self.lp);
        form.choice("Target", &mut self.target)
            .hint(context.hint("Bearer includes the object itself."));
        form.choice("Use", &mut self.usage);
        form.fold("More about the spell and object", &mut |form| {
            self.spell.rare_inputs(form, context);
            if self.target == Target::Others {
                form.tick("Several targets", &mut self.several);
            }
            self.object.inputs(form);
        });
    }

    fn enchantments(&self) -> Vec<Enchantment> {
        vec![Enchantment::Spellform(self.clone())]
    }

    fn compare(&self, enchanter: &Enchanter, house: &House, quote: &mut Quote) {
        let mut table = Table::new("The five uses", &["Use", "Points", "Months"]);
        let mut other = self.clone();
        for (target, usage, _) in USES {
            (other.target, other.usage) = (target, usage);
            let stacks = usage == Usage::Always && self.spell.inf_stack && !enchanter.waive;
            let Some(points) = other.points().filter(|_| !stacks) else {
                table.row(vec![other.use_name(), "Banned".into(), "–".into()]);
                continue;
            };
            let row = table.row(enchanter.priced(other.use_name(), points, house));
            row.current = (target, usage) == (self.target, self.usage);
            let edits = vec![Edit::new("Target", &target), Edit::new("Use", &usage)];
            row.action = Some(Action { label: "Pick".into(), effect: Effect::Edit(edits) });
        }
        quote.table(table);
        if let Some(cost) = &self.spell.variable {
            quote.figure("Enchanted MF", whole(self.spell.full_mf()), "for the worst case");
            quote.table(cost.table(self.spell.mf.into()));
        }
    }

    fn examples(&self) -> Vec<Example> {
        let job = |mgsl, orca, spell, lp, target, usage, object| {
            let work = Self { object, ..Self::new(spell, lp, target, usage) };
            Job { enchanter: Enchanter::new(mgsl, orca), work }
        };
        let dart = Spell::new("Flame Dart", Subject::Fire, 6, Duration::Unlisted);
        let breath = Spell::new("Water Breath", Subject::Water, 4, Duration::Minutes);
        let grip = Spell::new("Stone Grip", Subject::Earth, 2, Duration::Phases);
        let grip = Spell { variable: Some(VariableCost::default()), ..grip };
        let wand = Object::new("Wand", Material::Other);
        let ring = Object::new("Ring", Material::Metal);
        let amulet = Object::new("Amulet", Material::Stone);
        vec![
            Example::new(
                "An Orca mage's wand",
                job(8, true, dart, 11, Target::Others, Usage::Thrice, wand),
            ),
            Example::new(
                "An always-on ring",
                job(12, false, breath, 9, Target::Bearer, Usage::Always, ring),
            ),
            Example::new(
                "A cost that depends on STR",
                job(10, false, grip, 12, Target::Others, Usage::Once, amulet),
            ),
        ]
    }
}
