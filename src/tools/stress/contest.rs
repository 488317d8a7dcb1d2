//! The contest problems, and their judges' limits.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    Hdu6341,
    Zoj3814,
    Luogu8549,
    Luogu4003,
}

impl Contest {
    /// For one file.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::Hdu6341 | Self::Luogu8549 | Self::Luogu4003 => 1,
            Self::Zoj3814 => 10,
        })
    }

    /// In one file. ZOJ states no limit, so there it is one cycle of the tricky cases.
    pub fn most_cases(self) -> usize {
        match self {
            Self::Hdu6341 => 1000,
            Self::Zoj3814 => 60,
            Self::Luogu8549 | Self::Luogu4003 => 1,
        }
    }
}
