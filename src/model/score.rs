//! How a finished round stands to its par.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) moves: u32,
    pub(crate) par: u32,
    pub(crate) helped: bool,
}

impl Score {
    pub(crate) fn stars(self) -> u8 {
        let is_near = u64::from(self.moves) * 100 <= u64::from(self.par) * 105;
        1 + u8::from(is_near) + u8::from(self.moves <= self.par)
    }
}
