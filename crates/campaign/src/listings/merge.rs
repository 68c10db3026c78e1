//! From rows to listings. Several rows may each give one level of an enchantment.

use enchantry_rules::base::Stock;
use enchantry_rules::gurps::catalogue::{self, Listed};
use enchantry_rules::gurps::fields::{MOST_ENERGY, MOST_LEVELS};
use enchantry_rules::gurps::spell::split_level;
use enchantry_rules::gurps::{Asset, Listing, Per};

use super::cells::Kind;
use super::fault::{BadRow, RowFault};
use super::row::Row;

/// One enchantment, and the rows that are about it.
struct Group {
    listed: Listed,
    rows: Vec<Row>,
}

pub(super) fn merge(rows: Vec<Row>, stock: Stock<Asset>, bad: &mut Vec<BadRow>) -> Vec<Listed> {
    let mut groups: Vec<Group> = Vec::new();
    let first_levels: Vec<_> = rows.iter().filter_map(first_level_of).collect();
    for mut row in rows {
        let listed = subject(&mut row, &first_levels, stock);
        match groups.iter_mut().find(|it| it.listed.name.eq_ignore_ascii_case(&listed.name)) {
            Some(group) => group.rows.push(row),
            None => groups.push(Group { listed, rows: vec![row] }),
        }
    }
    groups.into_iter().filter_map(|group| group.finish(bad)).collect()
}

fn first_level_of(row: &Row) -> Option<String> {
    let (name, level) = split_level(&row.name);
    (level.unwrap_or(1) == 1).then(|| name.to_lowercase())
}

/// What a row is about, as the catalogue has it now. A level in its name moves to `row.level`,
/// unless the number is part of the name, as in "Ward 13".
fn subject(row: &mut Row, first_levels: &[String], stock: Stock<Asset>) -> Listed {
    let is_one_level = row.energies.len() == 1 && row.kind.is_none();
    let (bare, level) = split_level(&row.name);
    let unlisted = |name: &str| Listed {
        name: name.into(),
        listing: Listing { energies: Vec::new(), ..Listing::default() },
    };
    let (listed, level) = match catalogue::find(&row.name, stock) {
        Some(found) if found.level.is_none() || is_one_level => {
            (Listed { name: found.name.clone(), listing: found.listing.clone() }, found.level)
        }
        None if is_one_level && first_levels.contains(&bare.to_lowercase()) => {
            (unlisted(bare), level)
        }
        _ => (unlisted(&row.name), None),
    };
    row.level = row.level.or(level);
    listed
}

impl Group {
    fn finish(mut self, bad: &mut Vec<BadRow>) -> Option<Listed> {
        let level = |row: &Row| row.level.unwrap_or(1);
        self.rows.sort_by_key(level);
        let mut taken: Vec<&Row> = Vec::new();
        for row in &self.rows {
            let outcome = match taken.iter().find(|earlier| level(earlier) == level(row)) {
                Some(it) if (&it.energies, it.materials) == (&row.energies, row.materials) => {
                    Ok(())
                }
                Some(earlier) => Err(RowFault::Repeats(earlier.line)),
                None => apply(row, &mut self.listed.listing),
            };
            match outcome {
                Ok(()) => taken.push(row),
                Err(fault) => bad.push(BadRow { line: row.line, name: row.name.clone(), fault }),
            }
        }
        self.listed.listing.drop_falling_levels();
        (!taken.is_empty()).then_some(self.listed)
    }
}

fn apply(row: &Row, listing: &mut Listing) -> Result<(), RowFault> {
    match (row.kind, &row.energies[..]) {
        (Some(Kind::PerLevel), &[rate]) => {
            let by_rate = listing.per.is_level() && listing.energies.len() > 1;
            let levels = if by_rate { listing.energies.len() as i32 } else { MOST_LEVELS };
            let energies = (1..=levels).map(|level| level * rate);
            listing.energies = energies.take_while(|&energy| energy <= MOST_ENERGY).collect();
            listing.per = Per::Level;
        }
        (Some(Kind::Other), _) if listing.per.is_level() => {
            return Err(RowFault::Kind("other".into()));
        }
        (Some(Kind::Exactly(per)), energies) if row.level.is_none() => {
            // Lists say "per pound" for what a bag holds too.
            if (per, listing.per) != (Per::Pound, Per::PoundHeld) {
                listing.per = per;
            }
            listing.energies = energies.into();
        }
        (_, &[energy]) => listing.set_level(row.level.unwrap_or(1), energy)?,
        (_, energies) => listing.energies = energies.into(),
    }
    listing.materials = row.materials.unwrap_or(listing.materials);
    Ok(())
}
