//! Which cards a puzzle has.

mod dealer;
pub mod edition;
mod rota;
pub mod schedule;
mod spoilers;

pub use dealer::{Dealer, Mode};
