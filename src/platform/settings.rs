//! The host's variables and secret.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use worker::Env;
use worker::js_sys::Reflect;

use daydeck_core::cards::Edition;
use daydeck_core::content::{Calendar, Catalog};
use daydeck_core::day::Day;
use daydeck_core::decks::{DeckId, home};
use daydeck_core::games::Kind;
use daydeck_core::keys::{Keys, SHORTEST_SECRET};
use daydeck_core::owner::KeyHash;
use daydeck_core::play::Site;

const SECRET: &str = "PUZZLE_SECRET";
const FIRST_DAY: &str = "FIRST_DAY";
const SITE_NAME: &str = "SITE_NAME";
const HOME_THEME: &str = "HOME_THEME";
const WORDS: &str = "WORDS";
const GAMES: &str = "GAMES";
const USUAL_NAME: &str = "Daydeck";
const LONGEST_NAME: usize = 30;
/// 2026-01-01.
const USUAL_FIRST_DAY: Day = Day::from_epoch_days(20_454);
const USUAL_STORAGE_MB: f64 = 300.0;
const USUAL_ROWS_PER_VISITOR: f64 = 4_500.0;

thread_local! {
    /// The variables that a `Site` is made from.
    static SITE_VARIABLES: Vec<JsValue> = {
        let editions = (2..=Catalog::built_in().newest_edition()).map(edition_variable);
        let fixed = [SECRET, FIRST_DAY, SITE_NAME, HOME_THEME, WORDS, GAMES].map(String::from);
        fixed.into_iter().chain(editions).map(JsValue::from).collect()
    };
    /// Kept with the values that it came from, since an isolate can outlive a change of settings.
    static SITE: RefCell<Option<(Vec<JsValue>, Rc<Site>)>> = const { RefCell::new(None) };
}

fn edition_variable(edition: Edition) -> String {
    format!("EDITION_{edition}")
}

pub fn site(env: &Env) -> Result<Rc<Site>> {
    let read = |name: &JsValue| Reflect::get(env, name).unwrap_or_default();
    let current: Vec<JsValue> = SITE_VARIABLES.with(|names| names.iter().map(read).collect());
    SITE.with_borrow_mut(|kept| match kept {
        Some((source, site)) if *source == current => Ok(site.clone()),
        _ => {
            let site = Rc::new(Site {
                keys: keys(env)?,
                calendar: calendar(env)?,
                name: name(env)?,
                home: home(env)?,
                games: games(env)?,
            });
            *kept = Some((current, site.clone()));
            Ok(site)
        }
    })
}

pub fn keys(env: &Env) -> Result<Keys> {
    Keys::new(&variable(env, SECRET).as_string().unwrap_or_default())
}

pub fn first_day(env: &Env) -> Result<Day> {
    Ok(date(env, FIRST_DAY)?.unwrap_or(USUAL_FIRST_DAY))
}

pub fn calendar(env: &Env) -> Result<Calendar> {
    let mut later_editions: Vec<Day> = Vec::new();
    for edition in 2..=Catalog::built_in().newest_edition() {
        let name = edition_variable(edition);
        let Some(start) = date(env, &name)? else { continue };
        if later_editions.len() + 2 != usize::from(edition) || Some(&start) < later_editions.last()
        {
            let before = edition_variable(edition - 1);
            return Err(refusal::editions_out_of_order(name, before));
        }
        later_editions.push(start);
    }
    Ok(Calendar { first_day: first_day(env)?, later_editions })
}

fn name(env: &Env) -> Result<String> {
    let name = text(env, SITE_NAME)?.unwrap_or(USUAL_NAME.into());
    let is_barred = |c: char| c.is_control() || matches!(c, '<' | '>');
    if name.chars().count() > LONGEST_NAME || name.contains(is_barred) {
        return Err(refusal::bad_site_name(SITE_NAME, LONGEST_NAME));
    }
    Ok(name)
}

fn games(env: &Env) -> Result<Vec<Kind>> {
    let Some(list) = text(env, GAMES)? else { return Ok(Kind::ALL.into()) };
    let game = |id: &str| Kind::ALL.iter().copied().find(|kind| kind.id() == id);
    let games: Option<_> = list.split([' ', ',']).filter(|id| !id.is_empty()).map(game).collect();
    games.ok_or_else(|| {
        refusal::bad_games(Vec::from_iter(Kind::ALL.iter().map(|it| it.id())).join(", "))
    })
}

fn home(env: &Env) -> Result<Option<String>> {
    if text(env, WORDS)?.is_some() {
        return Ok(Some(home::ID.into()));
    }
    match text(env, HOME_THEME)? {
        Some(id) if Catalog::built_in().theme(&id).is_none() && DeckId::parse(&id).is_none() => {
            Err(refusal::bad_home_theme(HOME_THEME))
        }
        home => Ok(home),
    }
}

pub fn only_host_creates(env: &Env) -> Result<bool> {
    match text(env, "CREATING")?.as_deref() {
        None | Some("open") => Ok(false),
        Some("host") => Ok(true),
        Some(_) => Err(refusal::bad_creating()),
    }
}

/// Whether clubs and rooms are kept in the EU.
pub fn is_in_eu(env: &Env) -> Result<bool> {
    match text(env, "JURISDICTION")?.as_deref() {
        None => Ok(false),
        Some("eu") => Ok(true),
        Some(_) => Err(refusal::bad_jurisdiction()),
    }
}

pub fn host_key(env: &Env) -> Result<KeyHash> {
    let key = text(env, "HOST_KEY")?.filter(|key| key.len() >= SHORTEST_SECRET);
    key.as_deref().map(KeyHash::of).ok_or_else(|| refusal::host_key_missing(SHORTEST_SECRET))
}

/// `None` if the variable is missing or empty.
fn text(env: &Env, name: &str) -> Result<Option<String>> {
    let value = variable(env, name);
    match value.as_string() {
        None if !value.is_undefined() => Err(refusal::setting_not_text(name)),
        text => Ok(text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())),
    }
}

fn variable(env: &Env, name: &str) -> JsValue {
    Reflect::get(env, &name.into()).unwrap_or_default()
}

fn date(env: &Env, name: &str) -> Result<Option<Day>> {
    let value = variable(env, name);
    match value.as_string().and_then(|text| Day::parse(&text)) {
        None if !value.is_undefined() => Err(refusal::setting_not_date(name)),
        day => Ok(day),
    }
}

/// The room for all decks together, in bytes.
pub fn deck_storage(env: &Env) -> Result<f64> {
    Ok((number(env, "DECK_STORAGE_MB", USUAL_STORAGE_MB)? * 1e6).floor())
}

/// The rows that one visitor may write in a day by saving, editing and creating.
pub fn rows_per_visitor(env: &Env) -> Result<f64> {
    number(env, "ROWS_PER_VISITOR", USUAL_ROWS_PER_VISITOR)
}

pub fn number(env: &Env, name: &str, usual: f64) -> Result<f64> {
    let value = variable(env, name);
    let number = match value.as_string() {
        Some(text) => text.trim().parse().ok(),
        None if value.is_undefined() => Some(usual),
        None => value.as_f64(),
    };
    number
        .filter(|number| (0.0..1e9).contains(number))
        .ok_or_else(|| refusal::setting_not_number(name))
}
