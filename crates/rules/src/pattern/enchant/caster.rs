//! An enchanter, leading or helping.

use crate::kit::{Form, Holding, Id};
use crate::pattern::Crafter;
use crate::pattern::team::ROSTER;
use crate::record;

pub(super) const SCHOOL: &str = "Has the Enchantment school";
pub(super) const LEVEL: &str = "Enchanter level";

#[derive(Clone, Debug, PartialEq)]
pub struct Caster {
    pub link: Option<Id>,
    pub name: String,
    /// Only the leader's counts.
    pub level: i32,
    /// Wisdom or Intelligence.
    pub modifier: i32,
    pub focus: i32,
    pub school: bool,
}

record!(Caster: link, name, level, modifier, focus, school);

impl Default for Caster {
    fn default() -> Self {
        Self::new(1, 0, 0)
    }
}

impl Caster {
    /// Someone with the Enchantment school.
    pub fn new(level: i32, modifier: i32, focus: i32) -> Self {
        Self { link: None, name: String::new(), level, modifier, focus, school: true }
    }

    pub(in crate::pattern) fn of(holding: &Holding) -> Self {
        holding.get().map_or_else(Self::default, |it: &Crafter| Self {
            link: Some(holding.id),
            name: holding.name.clone(),
            school: it.school,
            ..Self::new(it.level, it.casting_modifier(), it.focus)
        })
    }

    /// The largest bonus that they can enchant.
    pub fn cap(&self) -> i32 {
        1 + self.level / 5
    }

    pub(in crate::pattern) fn school_field(form: &mut Form, school: &mut bool) {
        form.tick(SCHOOL, school).hint("As a Mage, Cleric or Druid.");
    }

    pub(super) fn inputs(&mut self, form: &mut Form, lead: bool) {
        if let Some(holding) = form.pick(ROSTER, &mut self.link, &Holding::is::<Crafter>) {
            *self = Self::of(holding);
        }
        form.name(if lead { "Enchanter name" } else { "Name" }, &mut self.name);
        let hint = |hint| if lead { hint } else { "" };
        if lead {
            form.whole(LEVEL, &mut self.level, Crafter::LEVELS).hint("It caps the bonus.");
        }
        form.whole("Casting modifier", &mut self.modifier, Crafter::MODIFIERS)
            .hint(hint("Wisdom or Intelligence, as for a spell."));
        form.whole("Caster Focus", &mut self.focus, Crafter::MODIFIERS)
            .hint(hint("The Focus bonus to casting rolls."));
        Self::school_field(form, &mut self.school);
    }
}
