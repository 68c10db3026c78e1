//! What kind of object a name suggests.

use super::subject::ObjectKind;

/// A word that starts with a dash also ends longer ones, as "sword" ends "broadsword".
const WORDS: [(ObjectKind, &str); 9] = [
    (
        ObjectKind::Weapon,
        "-sword -axe -hammer -spear blade club cutlass dagger flail glaive halberd hatchet \
        javelin katana knife lance mace maul morningstar pick rapier saber sabre scimitar weapon \
        whip",
    ),
    (ObjectKind::MissileWeapon, "-bow blowpipe musket pistol sling"),
    (ObjectKind::Missile, "arrow bolt bullet dart quarrel"),
    (
        ObjectKind::Armour,
        "-mail -plate armor armour corselet cuirass gauntlet greave hauberk helm helmet",
    ),
    (ObjectKind::Shield, "buckler shield"),
    (ObjectKind::Staff, "-staff rod scepter sceptre wand"),
    (
        ObjectKind::Jewellery,
        "amulet bracelet brooch circlet crown earring jewellery jewelry medallion necklace \
        pendant ring talisman torc",
    ),
    (
        ObjectKind::Clothing,
        "belt boot cape cloak clothing coat glove hat hood mantle robe sandal shirt shoe tunic",
    ),
    (ObjectKind::Container, "-pack bag box chest pouch purse quiver sack scabbard sheath"),
];

impl ObjectKind {
    /// Goes by the last such word before any "of", comma or colon.
    ///
    /// ```
    /// use enchantry_rules::gurps::ObjectKind;
    ///
    /// assert_eq!(ObjectKind::named("Thrusting Broadsword"), ObjectKind::Weapon);
    /// assert_eq!(ObjectKind::named("Ring of the Sword"), ObjectKind::Jewellery);
    /// assert_eq!(ObjectKind::named("Bowstring"), ObjectKind::Other);
    /// ```
    pub fn named(name: &str) -> Self {
        let name = name.to_lowercase();
        let head = name.split([',', ':']).next().unwrap_or_default();
        let words = head.split(|it: char| !it.is_alphabetic()).take_while(|word| *word != "of");
        words.filter_map(Self::of_word).last().unwrap_or_default()
    }

    /// Itself, or what the name suggests if nobody has said.
    #[must_use]
    pub fn or_named(self, name: &str) -> Self {
        if self.is_other() { Self::named(name) } else { self }
    }

    fn of_word(word: &str) -> Option<Self> {
        let word = word.strip_suffix('s').filter(|it| !it.ends_with('s')).unwrap_or(word);
        let fits =
            |known: &str| known.strip_prefix('-').map_or(known == word, |end| word.ends_with(end));
        WORDS.iter().find(|(_, words)| words.split(' ').any(fits)).map(|(kind, _)| *kind)
    }
}
