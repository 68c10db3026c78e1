//! Tags that hint at which spells a focus suits. They only suggest: the GM decides.
//!
//! A list of tags is a text with commas between them.

const USUAL: &str = "fire, flight, healing, fear, air, earth, water, mind, protection";
const MOST_SUGGESTED: usize = 50;

/// The materials whose affinities the source gives.
const MATERIALS: [(&str, &str); 2] = [("fire", "ruby rubies"), ("healing", "silver")];

/// Tags, and the words that suggest them in the name of a spell, a college, an advantage or a part.
const WORDS: [(&str, &str); 20] = [
    ("fire", "fire fireball flame flaming burning heat"),
    ("flight", "flight fly flying wing wings winged feather fall levitation"),
    ("healing", "heal healing regeneration regrowth recovery"),
    ("fear", "fear terror panic nightmare"),
    ("protection", "protection deflect fortify defending scales shell carapace"),
    ("cold", "cold ice icy frost frostbite freeze snow hail"),
    ("lightning", "lightning spark shocking electric"),
    ("acid", "acid corrosion corrosive"),
    ("poison", "poison venom toxic pestilence stench"),
    ("stealth", "invisibility chameleon blur silence stealth"),
    ("air", "air wind"),
    ("earth", "earth petrifaction petrifying tunneling"),
    ("water", "water amphibious gills"),
    ("mind", "mind telepathy"),
    ("movement", "movement move"),
    ("light", "light darkness"),
    ("sound", "sound voice"),
    ("death", "necromancy leech"),
    ("plant", "plant"),
    ("animal", "animal"),
];

/// The tags that a name suggests, which may be none.
///
/// ```
/// use enchantry_rules::gurps::affinity::{of_material, suggested_by};
///
/// assert_eq!(suggested_by("Wyvern's wing"), "flight");
/// assert_eq!(of_material("Star ruby"), "fire");
/// ```
pub fn suggested_by(name: &str) -> String {
    tags_for(name, &WORDS)
}

pub fn of_material(name: &str) -> String {
    tags_for(name, &MATERIALS)
}

fn tags_for(name: &str, table: &[(&str, &str)]) -> String {
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphabetic()).collect();
    let is_used = |known: &str| words.iter().any(|word| word.eq_ignore_ascii_case(known));
    let found = table.iter().filter(|(_, known)| known.split(' ').any(is_used));
    found.map(|&(tag, _)| tag).collect::<Vec<_>>().join(", ")
}

/// Whether two lists have a tag in common.
pub fn share(ours: &str, theirs: &str) -> bool {
    tags(ours).any(|tag| has(theirs, tag))
}

/// The tags in some lists and then the usual ones, once each.
pub fn suggestions<'a>(lists: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut known: Vec<&str> = Vec::new();
    for tag in lists.into_iter().chain([USUAL]).flat_map(tags) {
        if known.len() < MOST_SUGGESTED && !known.iter().any(|old| has(old, tag)) {
            known.push(tag);
        }
    }
    known
}

fn tags(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|tag| !tag.is_empty())
}

fn has(list: &str, tag: &str) -> bool {
    tags(list).any(|known| known.eq_ignore_ascii_case(tag))
}
