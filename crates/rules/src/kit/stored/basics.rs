//! The standard types that records are made of.

use super::{Shape, Stored};

macro_rules! numbers {
    ($($Number:ty),+) => {$(
        impl Stored for $Number {
            fn shape(&self) -> Shape<'_> {
                Shape::Number(*self as i64)
            }

            fn set(&mut self, shape: Shape) -> bool {
                let Shape::Number(number) = shape else { return false };
                Self::try_from(number).map(|number| *self = number).is_ok()
            }
        }
    )+};
}

numbers!(i32, i64, u32, usize);

impl Stored for bool {
    fn shape(&self) -> Shape<'_> {
        Shape::Flag(*self)
    }

    fn set(&mut self, shape: Shape) -> bool {
        let Shape::Flag(flag) = shape else { return false };
        *self = flag;
        true
    }
}

impl Stored for String {
    fn shape(&self) -> Shape<'_> {
        Shape::Text(self)
    }

    fn set(&mut self, shape: Shape) -> bool {
        let Shape::Text(text) = shape else { return false };
        *self = text.into();
        true
    }
}

impl<T: Stored + Default> Stored for Option<T> {
    fn shape(&self) -> Shape<'_> {
        self.as_ref().map_or(Shape::Null, T::shape)
    }

    fn set(&mut self, shape: Shape) -> bool {
        if matches!(shape, Shape::Null) {
            *self = None;
            return true;
        }
        self.get_or_insert_default().set(shape)
    }

    fn part(&self, index: usize) -> Option<&dyn Stored> {
        self.as_ref()?.part(index)
    }

    fn part_mut(&mut self, index: usize) -> Option<&mut dyn Stored> {
        self.as_mut()?.part_mut(index)
    }
}

impl<T: Stored + Default> Stored for Vec<T> {
    fn shape(&self) -> Shape<'_> {
        Shape::List(self.len())
    }

    fn set(&mut self, shape: Shape) -> bool {
        *self = Self::new();
        matches!(shape, Shape::List(_))
    }

    fn part(&self, index: usize) -> Option<&dyn Stored> {
        Some(self.get(index)?)
    }

    fn part_mut(&mut self, index: usize) -> Option<&mut dyn Stored> {
        if index == self.len() {
            self.push(T::default());
        }
        Some(self.get_mut(index)?)
    }
}

impl<T: Stored, const LENGTH: usize> Stored for [T; LENGTH] {
    fn shape(&self) -> Shape<'_> {
        Shape::List(LENGTH)
    }

    fn set(&mut self, shape: Shape) -> bool {
        matches!(shape, Shape::List(_))
    }

    fn part(&self, index: usize) -> Option<&dyn Stored> {
        Some(self.get(index)?)
    }

    fn part_mut(&mut self, index: usize) -> Option<&mut dyn Stored> {
        Some(self.get_mut(index)?)
    }
}
