//! Positions in lists, each of its own type, so that a player is never taken for a space.

/// Declares an id that indexes lists and tables. Templates and JSON receive it as its number.
macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[serde(transparent)]
        pub struct $name(usize);

        #[allow(dead_code, reason = "not every id needs all of these")]
        impl $name {
            pub const FIRST: Self = Self(0);

            pub fn new(index: usize) -> Self {
                Self(index)
            }

            pub fn index(self) -> usize {
                self.0
            }

            /// The ids of a list of this length.
            pub fn all(count: usize) -> impl ExactSizeIterator<Item = Self> + Clone + use<> {
                (0..count).map(Self)
            }

            /// Each item of a list, with its id.
            pub fn each<I: IntoIterator>(items: I) -> impl Iterator<Item = (Self, I::Item)> {
                (0..).map(Self).zip(items)
            }
        }

        $crate::id::index!($name, <T> [T]);
        $crate::id::index!($name, <T> Vec<T>);
        $crate::id::index!($name, <T> indexmap::IndexMap<String, T>);
    };
}

macro_rules! index {
    ($name:ident, <$item:ident> $list:ty) => {
        impl<$item> std::ops::Index<$name> for $list {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self[id.0]
            }
        }

        impl<$item> std::ops::IndexMut<$name> for $list {
            fn index_mut(&mut self, id: $name) -> &mut $item {
                &mut self[id.0]
            }
        }
    };
}

pub(crate) use {id, index};
