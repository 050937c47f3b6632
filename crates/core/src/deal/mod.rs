//! Which cards a puzzle has.

mod daily;
mod dealer;
pub mod edition;
mod rota;
pub mod schedule;
mod spacing;
mod spoilers;
mod stock;
mod turns;

pub use daily::check_daily;
pub use dealer::{Dealer, Mode};
pub use spacing::{days_of, is_all_shown};
