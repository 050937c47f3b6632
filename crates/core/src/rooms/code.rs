use crate::codes;

/// What players type to find a room.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomCode(String);

impl RoomCode {
    pub const LENGTH: usize = 6;

    pub fn new(random: [u8; 32]) -> RoomCode {
        RoomCode(codes::new(random, RoomCode::LENGTH))
    }

    /// In either case.
    pub fn parse(typed: &str) -> Option<RoomCode> {
        codes::parse(typed, RoomCode::LENGTH).map(RoomCode)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
