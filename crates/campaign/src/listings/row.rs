//! From a row's cells to a name and its figures.

use enchantry_rules::base::{LONGEST_NAME, Money};
use enchantry_rules::gurps::fields::MOST_LEVELS;

use super::cells::{self, Kind};
use super::fault::RowFault;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Row {
    pub line: usize,
    pub name: String,
    /// From a column of its own. It may be in the name instead.
    pub level: Option<i32>,
    pub energies: Vec<i32>,
    pub kind: Option<Kind>,
    pub materials: Option<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    Energy,
    /// The energy of one level.
    EnergyAt(i32),
    Level,
    Kind,
    Materials,
    Unused,
}

impl Column {
    /// What each cell of a header stands for, if it is one.
    pub fn of_header(header: &[String]) -> Option<Vec<Self>> {
        let mut columns: Vec<_> = header.iter().map(|cell| Self::named(cell)).collect();
        let is_energy = |column: &Self| matches!(column, Self::Energy | Self::EnergyAt(_));
        // "Cost" is the energy only where nothing else is, and "Item" likewise the name.
        let mut fall_back = |missing: fn(&Self) -> bool, words: &[&str], column| {
            let place = header.iter().position(|cell| words.contains(&&*cells::words(cell)));
            if let Some(place) = place.filter(|_| !columns.iter().any(missing)) {
                columns[place] = column;
            }
        };
        fall_back(is_energy, &["cost", "points", "fp"], Self::Energy);
        fall_back(|column| *column == Self::Name, &["item", "effect", "title"], Self::Name);
        for place in 0..columns.len() {
            if columns[..place].contains(&columns[place]) {
                columns[place] = Self::Unused;
            }
        }
        (columns.contains(&Self::Name) && columns.iter().any(is_energy)).then_some(columns)
    }

    fn named(heading: &str) -> Self {
        let words = cells::words(heading);
        let words: Vec<_> = words.split(' ').collect();
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
        let level = words.last().and_then(|last| cells::level(last).ok());
        let energy = has(&["energy", "energies"]);
        match level {
            Some(level) if energy || has(&["level", "lvl"]) || heading.starts_with('+') => {
                Self::EnergyAt(level)
            }
            _ if energy && !has(&["min", "minimum"]) => Self::Energy,
            _ if has(&["material", "materials", "components"]) => Self::Materials,
            _ => match words[..] {
                [.., "name"] | ["enchantment" | "enchantments" | "spell" | "spells"] => Self::Name,
                ["level" | "lvl"] => Self::Level,
                ["kind" | "per"] => Self::Kind,
                _ => Self::Unused,
            },
        }
    }
}

impl Row {
    pub fn under(columns: &[Column], line: usize, cells: &[String]) -> Result<Self, RowFault> {
        let mut row = Self { line, ..Self::default() };
        let mut by_level = Vec::new();
        for (place, cell) in cells.iter().enumerate() {
            match columns.get(place) {
                Some(Column::Name) => row.name.clone_from(cell),
                _ if cells::is_blank(cell) => {}
                Some(Column::Energy) => row.take_energies(cell)?,
                Some(&Column::EnergyAt(level)) => by_level.push((level, cell)),
                Some(Column::Level) => row.level = Some(cells::level(cell)?),
                Some(Column::Kind) => {
                    let kind = cells::kind(cell).ok_or_else(|| RowFault::Kind(cells::quoted(cell)));
                    row.kind = row.kind.or(Some(kind?));
                }
                Some(Column::Materials) => row.materials = Some(cells::materials(cell)?),
                Some(Column::Unused) => {}
                None => return Err(RowFault::ExtraCells),
            }
        }
        by_level.sort();
        for (level, cell) in by_level {
            if row.energies.len() + 1 != level as usize {
                return Err(RowFault::Gap);
            }
            row.take_energies(cell)?;
        }
        row.checked()
    }

    /// With no header, a row is a name, its energy, and perhaps more levels or a price.
    pub fn bare(line: usize, cells: &[String]) -> Result<Self, RowFault> {
        let mut cells = cells.iter().filter(|cell| !cells::is_blank(cell));
        let name = cells.next().filter(|name| name.contains(char::is_alphabetic));
        let mut row = Self { line, name: name.ok_or(RowFault::NoName)?.clone(), ..Self::default() };
        // "Flight;2,500" must not pass for a name and 500, with a comma between.
        let is_a_figure = |rest: &str| rest.starts_with(|it: char| it.is_numeric() || it == '$');
        if row.name.split([',', ';', '|', '\t']).skip(1).any(is_a_figure) {
            return Err(RowFault::Unseparated);
        }
        let rest: Vec<_> = cells.collect();
        let is_number =
            |cell: &&String| cell.trim_start_matches(['$', '-', ' ']).starts_with(char::is_numeric);
        let (prices, numbers): (Vec<_>, Vec<_>) =
            rest.iter().copied().filter(is_number).partition(|cell| cells::is_price(cell));
        row.materials = prices.first().map(|cell| cells::materials(cell)).transpose()?;
        match numbers[..] {
            [] => rest.first().map_or(Ok(()), |cell| row.take_energies(cell))?,
            [energy, second] if prices.is_empty() => {
                row.take_energies(energy)?;
                // Levels rise, so a second number that does not is a price.
                let price = cells::materials(second)?;
                if row.energies.len() == 1 && price > Money::dollars(row.energies[0].into()) {
                    return Err(RowFault::Ambiguous);
                }
                row.materials = Some(price);
            }
            _ => numbers.iter().try_for_each(|cell| row.take_energies(cell))?,
        }
        row.checked()
    }

    fn take_energies(&mut self, cell: &str) -> Result<(), RowFault> {
        let (energies, kind) = cells::energies(cell)?;
        self.energies.extend(energies);
        self.kind = kind.or(self.kind);
        Ok(())
    }

    fn checked(mut self) -> Result<Self, RowFault> {
        self.name = self.name.split_whitespace().collect::<Vec<_>>().join(" ");
        let fault = match () {
            () if self.name.is_empty() => RowFault::NoName,
            () if self.name.chars().count() > LONGEST_NAME => RowFault::LongName,
            () if self.energies.is_empty() => RowFault::NoEnergy,
            () if self.energies.len() > MOST_LEVELS as usize => RowFault::TooManyLevels,
            () if !self.energies.is_sorted_by(|lower, higher| lower < higher) => RowFault::Falls,
            () => return Ok(self),
        };
        Err(fault)
    }
}
