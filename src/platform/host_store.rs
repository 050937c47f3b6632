//! What the host sees of D1: the room that decks take, their last play, and players' reports.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::Deserialize;

use super::database::Database;
use super::{Platform, now, settings};
use daydeck_core::day::Day;
use daydeck_core::decks::DeckId;
use daydeck_core::problem::Result;
use daydeck_core::reports::{MOST_PER_DECK, Reason};

pub const DECKS_PER_PAGE: usize = 25;
const MOST_REMEMBERED: usize = 1_000;
const DECK_COLUMNS: &str = "id, name, bytes, first_day, last_played AS played";

thread_local! {
    /// The plays that this isolate has noted, which spares asking D1 again on the same date.
    static NOTED: RefCell<HashMap<DeckId, Day>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub enum DeckOrder {
    Largest,
    LatestPlay,
    LongestIdle,
}

#[derive(Deserialize)]
pub struct DeckUse {
    pub id: String,
    pub name: String,
    pub bytes: u64,
    pub first_day: String,
    pub played: Option<String>,
}

#[derive(Deserialize)]
pub struct Report {
    pub deck: String,
    pub reason: String,
    pub date: String,
}

#[derive(Default, Deserialize)]
pub struct StorageUse {
    pub used: u64,
    pub room: u64,
    pub decks: u64,
}

impl Platform {
    /// After the reply has gone, writes two rows if this is the deck's first play of the UTC date.
    pub fn note_play_later(&self, theme: &str) {
        let Some(id) = DeckId::parse(theme) else { return };
        let (env, today) = (self.env.clone(), now().utc_day());
        let last_noted = NOTED.with_borrow_mut(|noted| {
            if noted.len() >= MOST_REMEMBERED {
                noted.clear();
            }
            noted.insert(id.clone(), today)
        });
        if last_noted == Some(today) {
            return;
        }
        self.context.wait_until(async move {
            let sql = "UPDATE decks SET last_played = ?2 WHERE id = ?1 AND last_played IS NOT ?2";
            let values = [id.as_str().into(), today.to_string().into()];
            if async { Database::open(&env)?.run(sql, &values).await }.await.is_err() {
                NOTED.with_borrow_mut(|noted| noted.remove(&id));
            }
        });
    }

    pub async fn storage_use(&self) -> Result<StorageUse> {
        let sql = "SELECT used, ? AS room, decks FROM deck_storage";
        let room = settings::deck_storage(&self.env)?;
        Ok(Database::open(&self.env)?.rows(sql, &[room.into()]).await?.pop().unwrap_or_default())
    }

    /// A page of decks, and one more if there is another page. Each order is an index's.
    pub async fn decks_in_use(&self, order: DeckOrder, page: u16) -> Result<Vec<DeckUse>> {
        let decks = format!("SELECT {DECK_COLUMNS} FROM decks WHERE upload IS NULL");
        let by_play = "ORDER BY last_played, first_day, id LIMIT ?1 + ?2";
        let sql = match order {
            DeckOrder::Largest => format!("{decks} ORDER BY bytes DESC, id"),
            DeckOrder::LatestPlay => {
                format!("{decks} ORDER BY played DESC, first_day DESC, id DESC")
            }
            DeckOrder::LongestIdle => format!(
                "SELECT * FROM (SELECT * FROM ({decks} AND last_played IS NULL {by_play}) \
                 UNION ALL SELECT * FROM ({decks} AND last_played IS NOT NULL {by_play})) \
                 ORDER BY coalesce(played, first_day), first_day, id"
            ),
        } + " LIMIT ?1 OFFSET ?2";
        let values = [(DECKS_PER_PAGE + 1).into(), (usize::from(page) * DECKS_PER_PAGE).into()];
        Database::open(&self.env)?.rows(&sql, &values).await
    }

    /// The decks that have the most reports, and those reports.
    pub async fn most_reported(&self) -> Result<(Vec<DeckUse>, Vec<Report>)> {
        let worst = format!(
            "(SELECT deck, count(*) AS count, max(date) AS latest FROM reports GROUP BY deck \
             ORDER BY count DESC, latest DESC, deck LIMIT {DECKS_PER_PAGE})"
        );
        let decks = format!(
            "SELECT {DECK_COLUMNS} FROM {worst} CROSS JOIN decks ON id = deck \
             ORDER BY count DESC, latest DESC, deck"
        );
        let reports = format!(
            "SELECT deck, reason, date FROM {worst} JOIN reports USING (deck) ORDER BY date DESC"
        );
        let database = Database::open(&self.env)?;
        Ok((database.rows(&decks, &[]).await?, database.rows(&reports, &[]).await?))
    }

    pub async fn reasons_reported(&self, deck: &DeckId) -> Result<Vec<String>> {
        let sql = "SELECT reason AS data FROM reports WHERE deck = ?";
        Database::open(&self.env)?.data(sql, &[deck.as_str().into()]).await
    }

    /// Does nothing if the deck has gone or filled up with reports meanwhile.
    pub async fn add_report(&self, deck: &DeckId, reason: &Reason) -> Result<()> {
        let sql = "INSERT INTO reports (deck, reason, date) SELECT id, ?2, ?3 FROM decks \
                   WHERE id = ?1 AND (SELECT count(*) FROM reports WHERE deck = ?1) < ?4 \
                   ON CONFLICT DO NOTHING";
        let today = now().utc_day().to_string();
        let values =
            [deck.as_str().into(), reason.as_str().into(), today.into(), MOST_PER_DECK.into()];
        Database::open(&self.env)?.run(sql, &values).await.map(drop)
    }

    pub async fn dismiss_reports(&self, deck: &DeckId) -> Result<()> {
        let sql = "DELETE FROM reports WHERE deck = ?";
        Database::open(&self.env)?.run(sql, &[deck.as_str().into()]).await.map(drop)
    }
}
