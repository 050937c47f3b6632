//! The daily bound on what one visitor's playing may write. Unlike a budget, it must not cost a write of
//! its own each time, nor fail with the database. So each isolate counts, and reports in batches.

use std::cell::RefCell;
use std::collections::HashMap;

use daydeck_core::day::Day;
use daydeck_core::problem::Result;
use daydeck_core::refusal;
use serde::Deserialize;
use worker::Env;

use super::budget::Visitor;
use super::database::Database;
use super::{Platform, now, quota, settings};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Meter {
    /// Dailies that are counted, and synced copies that are brought up to date.
    Results,
    /// Rows written in clubs and rooms.
    Groups,
}

#[derive(Default)]
struct Reading {
    unreported: usize,
    is_spent: bool,
}

type Readings = HashMap<(Meter, Visitor), Reading>;

thread_local! {
    static TODAY: RefCell<(Option<Day>, Readings)> = RefCell::default();
}

impl Meter {
    pub(super) fn check(self, visitor: Visitor) -> Result<()> {
        match self.reading(visitor, |it| it.is_spent) {
            true => Err(refusal::rows_spent(quota::wait())),
            false => Ok(()),
        }
    }

    /// Gives the report to send, if a batch is due. One that fails is logged and let go.
    pub(super) fn add(
        self,
        env: &Env,
        visitor: Visitor,
        used: usize,
    ) -> Option<impl Future<Output = ()> + use<>> {
        let batch = self.reading(visitor, |it| {
            it.unreported += used;
            (it.unreported >= self.terms().1).then(|| std::mem::take(&mut it.unreported))
        })?;
        let env = env.clone();
        Some(async move {
            if let Ok(is_spent) = self.report(&env, visitor, batch).await {
                self.reading(visitor, |it| it.is_spent = is_spent);
            }
        })
    }

    /// Its variable, the size of a batch, and its usual bound.
    fn terms(self) -> (&'static str, usize, f64) {
        match self {
            Meter::Results => ("RESULTS_PER_VISITOR", 20, 10_000.0),
            Meter::Groups => ("GROUP_ROWS_PER_VISITOR", 100, 60_000.0),
        }
    }

    async fn report(self, env: &Env, visitor: Visitor, batch: usize) -> Result<bool> {
        #[derive(Deserialize)]
        struct Row {
            used: f64,
        }
        let (variable, _, usual) = self.terms();
        let sql = "INSERT INTO meters VALUES (?, ?, ?, ?) \
                   ON CONFLICT DO UPDATE SET used = used + excluded.used RETURNING used";
        let today = now().utc_day().to_string();
        let values = [today.into(), visitor.0.into(), variable.into(), batch.into()];
        let rows: Vec<Row> = Database::open(env)?.rows(sql, &values).await?;
        let most = settings::number(env, variable, usual)?;
        Ok(rows.iter().any(|row| row.used >= most))
    }

    fn reading<T>(self, visitor: Visitor, work: impl FnOnce(&mut Reading) -> T) -> T {
        let today = Some(now().utc_day());
        TODAY.with_borrow_mut(|(date, readings)| {
            if std::mem::replace(date, today) != today {
                readings.clear();
            }
            work(readings.entry((self, visitor)).or_default())
        })
    }
}

impl Platform {
    pub fn check_meter(&self, meter: Meter, address: &str) -> Result<()> {
        meter.check(Visitor::at(&*self.site()?, address))
    }

    pub fn add_to_meter(&self, meter: Meter, address: &str, used: usize) {
        let Ok(site) = self.site() else { return };
        if let Some(report) = meter.add(&self.env, Visitor::at(&site, address), used) {
            self.context.wait_until(report);
        }
    }
}
