//! Dice as an argument, so that the table's and the app's take one path.

/// A source of random bits.
pub type Entropy<'a> = &'a dyn Fn() -> u32;

/// A roll that a move is waiting for. `R` is the system's own list of what dice are for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ask<R> {
    pub count: i32,
    pub sides: i32,
    pub purpose: R,
}

/// One roll of the table's own dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rolled {
    Total(i32),
    Faces(Vec<i32>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRoll {
    /// These dice cannot give that.
    Impossible { count: i32, sides: i32, rolled: Rolled },
    /// The move was over before the rolls were.
    TooMany,
}

/// Why there is no roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoRoll<R> {
    Ask(Ask<R>),
    Bad(BadRoll),
}

/// The table's rolls, used first and in order, and then random bits if there are any.
pub struct Dice<'a> {
    rolled: &'a [Rolled],
    entropy: Option<Entropy<'a>>,
}

impl<'a> Dice<'a> {
    pub fn new(rolled: &'a [Rolled], entropy: Option<Entropy<'a>>) -> Self {
        Self { rolled, entropy }
    }

    /// The faces, or a total by itself. A 0 on a d10, or 00 on a d100, is the highest face.
    pub(super) fn roll<R>(&mut self, ask: Ask<R>) -> Result<Vec<i32>, NoRoll<R>> {
        let Ask { count, sides, .. } = ask;
        let Some(rolled) = self.rolled.split_off_first() else {
            let Some(entropy) = self.entropy else { return Err(NoRoll::Ask(ask)) };
            return Ok((0..count).map(|_| face(sides as u32, entropy)).collect());
        };
        let worth = |face: i32| if face == 0 && matches!(sides, 10 | 100) { sides } else { face };
        let is_face = |&face: &i32| (1..=sides).contains(&worth(face));
        match rolled {
            Rolled::Total(face) if count == 1 && is_face(face) => Ok(vec![worth(*face)]),
            Rolled::Total(total) if (count..=count * sides).contains(total) => Ok(vec![*total]),
            Rolled::Faces(faces) if faces.len() == count as usize && faces.iter().all(is_face) => {
                Ok(faces.iter().copied().map(worth).collect())
            }
            _ => Err(NoRoll::Bad(BadRoll::Impossible { count, sides, rolled: rolled.clone() })),
        }
    }

    pub(super) fn has_unused(&self) -> bool {
        !self.rolled.is_empty()
    }
}

/// Draws again past the last whole multiple of `sides`, so that no face is favoured.
fn face(sides: u32, entropy: Entropy) -> i32 {
    let fair = u32::MAX - u32::MAX % sides;
    loop {
        let bits = entropy();
        if bits < fair {
            return (bits % sides) as i32 + 1;
        }
    }
}
