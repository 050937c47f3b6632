//! Which cards a puzzle has.

mod dealer;
pub mod edition;
mod rota;
pub mod schedule;
mod spoilers;
mod stock;
mod turns;

pub use dealer::{Dealer, Mode, check_daily};
