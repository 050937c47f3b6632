//! A saved deck's cards: reading them, and editing them in place.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use std::collections::BTreeMap;

use card_reader::{MAX_GROUP_CHARS, MAX_SIDE_CHARS, MAX_WRONG, MAX_WRONG_CHARS, SideError};
use daydeck_core::text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deck_files::Sides;
use super::decks::{Deck, checked_name, of_deck, owned_deck};
use super::routes::routes;
use super::spelling::LanguageChoice;
use super::{Call, json};
use crate::platform::{Limiter, Reply};
use daydeck_core::cards::{Card, CardId, Revision, Side};
use daydeck_core::day::Day;
use daydeck_core::decks::editing::{self, Correction, Edit, Pinning};
use daydeck_core::decks::{self, LONGEST_NAME, SavedDeck};
use daydeck_core::games::Kind;

const ABOUT_PAGE: &str =
    "From 0. Left out: every card, which a large deck has too little CPU for on the free plan.";

routes! {
    PATCH "decks/{id}" => patch, |it| of_deck(it)
        .named("editDeck", "Correct, add, remove or pin cards")
        .notes("Corrections show at once. So does a removal, which erases the card. Cards that are \
                added reach free play at once, and the dailies from the first date that is not open.")
        .needs_key()
        .takes::<EditRequest>()
        .gives::<EditedDeck>(200, "The deck at its new revision.")
        .refuses(&[409, 422, 429, 507]);
    GET "decks/{id}/cards" => cards, |it| of_deck(it)
        .named("listCards", "Download a deck's cards")
        .needs_key()
        .query::<usize>("page", ABOUT_PAGE)
        .query::<String>("format", "`json`, the default, or `csv`.")
        .gives::<CardList>(200, "The cards. In CSV, an apostrophe leads any cell that could run as a formula.")
        .or_text(200, "text/csv")
        .refuses(&[409]);
    GET "decks/{id}/study" => study, |it| of_deck(it)
        .named("studyCards", "Read a deck's cards, if its owner allows it")
        .query::<usize>("page", ABOUT_PAGE)
        .gives::<StudyPage>(200, "The cards.")
        .refuses(&[403, 409]);
}

#[derive(Deserialize, JsonSchema)]
struct EditRequest {
    /// The deck's revision as the owner last saw it. If that is old, nothing is changed.
    revision: Revision,
    #[schemars(length(max = LONGEST_NAME))]
    name: Option<String>,
    /// Whether anyone with the deck's link may read its cards.
    study: Option<bool>,
    /// The side to spell. A new side or alphabet starts the deck's puzzles afresh, but its cards keep their ids.
    spell: Option<Side>,
    #[serde(default)]
    language: LanguageChoice,
    /// Lets a large deck take a new side or alphabet within the free plan's CPU. It can then be played
    /// once it has been described `steps_left` more times.
    #[serde(default)]
    in_steps: bool,
    add: Option<Vec<TypedCard>>,
    change: Option<Vec<ChangedCard>>,
    remove: Option<Vec<CardId>>,
    pin: Option<Vec<PinChange>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct TypedCard {
    #[schemars(length(max = MAX_SIDE_CHARS))]
    front: String,
    /// Empty or left out in a bare word list.
    #[schemars(length(max = MAX_SIDE_CHARS))]
    back: Option<String>,
    /// In a change it stays if it is left out, and goes if it is empty.
    #[schemars(length(max = MAX_GROUP_CHARS))]
    group: Option<String>,
    /// Wrong backs for the quiz to offer. In a change they stay if this is left out.
    #[schemars(length(max = MAX_WRONG), inner(length(max = MAX_WRONG_CHARS)))]
    wrong: Option<Vec<String>>,
}

#[derive(Deserialize, JsonSchema)]
struct ChangedCard {
    id: CardId,
    #[serde(flatten)]
    text: TypedCard,
}

/// Makes a card the daily of a date that is not open yet, in a game that is played on one card.
#[derive(Deserialize, JsonSchema)]
struct PinChange {
    #[schemars(with = "Day")]
    date: String,
    game: Kind,
    /// Left out: the date is unpinned.
    id: Option<CardId>,
}

#[derive(Serialize, JsonSchema)]
struct EditedDeck<'a> {
    #[serde(flatten)]
    deck: Deck<'a>,
    /// The ids of the cards that were added.
    added: Vec<CardId>,
    /// Those that stand now. A pin goes if its card is removed, or no longer suits its game.
    pins: Vec<Pin>,
}

#[derive(Serialize, JsonSchema)]
struct CardList<'a> {
    #[serde(flatten)]
    page: CardPage<'a>,
    /// For the dates that are not open yet.
    pins: Vec<Pin>,
}

#[derive(Serialize, JsonSchema)]
struct CardPage<'a> {
    revision: Revision,
    cards: Vec<SavedCard<'a>>,
    pages: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Card")]
struct SavedCard<'a> {
    /// Never given to another card of the deck.
    id: CardId,
    #[serde(flatten)]
    sides: Sides<'a>,
}

#[derive(Serialize, JsonSchema)]
struct StudyPage<'a> {
    #[serde(flatten)]
    page: CardPage<'a>,
    /// By a card's id, the other ways to give its front and its back, if there are any.
    forms: BTreeMap<CardId, [Vec<String>; 2]>,
    /// Those that a learner may add to a front, and to a back.
    articles: [Vec<&'static str>; 2],
}

#[derive(Serialize, JsonSchema)]
struct Pin {
    date: Day,
    game: Kind,
    id: CardId,
}

async fn patch(call: &Call<'_>) -> Result<Reply> {
    let deck = owned_deck(call).await?;
    let request: EditRequest = call.json().await?;
    deck.check_revision(Some(request.revision))?;
    let edit = request.into_edit()?;
    call.platform.admit(Limiter::Edits, &call.request.address()).await?;
    let added =
        (deck.outline.first_id + deck.outline.stored() as CardId..).take(edit.add.len()).collect();
    let today = call.table()?.today();
    let deck = editing::edit(&call.paid_decks()?, deck, edit, today).await?;
    let pins = pins_after(&deck, today);
    Ok(json::reply(200, &EditedDeck { deck: Deck::from(&deck), added, pins }))
}

async fn cards(call: &Call<'_>) -> Result<Reply> {
    let deck = owned_deck(call).await?;
    let cards = deck.cards(&call.decks, call.number("page")?).await?;
    if call.wants_csv()? {
        let rows =
            Vec::from_iter(cards.into_iter().map(|Card { front, back, group, wrong, .. }| {
                card_reader::Card {
                    front: front.into(),
                    back: back.into(),
                    group: group.map(Into::into),
                    wrong,
                }
            }));
        return Ok(Reply::csv(
            "deck",
            card_reader::to_csv(&rows).map_err(|_| refusal::file_unwritten())?,
        ));
    }
    let pins = pins_after(&deck, call.table()?.today());
    Ok(json::reply(200, &CardList { page: CardPage::new(&deck, &cards), pins }))
}

async fn study(call: &Call<'_>) -> Result<Reply> {
    call.table()?;
    let deck = decks::open(&call.decks, call.segment("{id}")).await?;
    deck.check_study()?;
    call.platform.note_play_later(deck.id.as_str());
    let cards = deck.cards(&call.decks, call.number("page")?).await?;
    let language = |side| deck.outline.language.as_ref().filter(|_| side == deck.outline.spell);
    let articles = [Side::Front, Side::Back].map(|side| text::articles(language(side)));
    let of_card = |card: &Card| {
        let forms = [0, 1].map(|n| text::other_forms([&card.front, &card.back][n], &articles[n]));
        forms.iter().any(|side| !side.is_empty()).then_some((card.id, forms))
    };
    let forms = cards.iter().filter_map(of_card).collect();
    Ok(json::reply(200, &StudyPage { page: CardPage::new(&deck, &cards), forms, articles }))
}

fn pins_after(deck: &SavedDeck, today: Day) -> Vec<Pin> {
    let mut pins = Vec::new();
    for &game in Kind::ALL {
        let pool = game.hand().pool;
        let standing = deck
            .outline
            .standing_pins(pool)
            .map(|pin| (Day::from_epoch_days(pin.epoch_days), pin.card));
        pins.extend(standing.filter(|(day, _)| *day > today).map(|(day, id)| Pin {
            date: day,
            game,
            id,
        }));
    }
    pins.sort_by_key(|pin| pin.date);
    pins
}

/// Tidies what was typed as the reader would a file. Nothing that the page did to it is trusted.
pub fn checked_cards(typed: Vec<TypedCard>) -> Result<Vec<Card>> {
    typed.into_iter().map(TypedCard::into_card).collect()
}

impl TypedCard {
    fn into_card(self) -> Result<Card> {
        let start = || String::from_iter(self.front.chars().take(30));
        let front = card_reader::tidy_side(&self.front).map_err(|why| match why {
            SideError::Empty => refusal::front_empty(start()),
            SideError::TooLong => refusal::front_too_long(start()),
        })?;
        let back = match card_reader::tidy_side(self.back.as_deref().unwrap_or_default()) {
            Err(SideError::Empty) => String::new(),
            back => back.map_err(|_| refusal::back_too_long(start()))?,
        };
        let group = self.group.as_deref().and_then(card_reader::tidy_group).map(Into::into);
        let wrong = self.wrong.unwrap_or_default();
        if wrong.len() > MAX_WRONG || wrong.iter().any(|it| it.chars().count() > MAX_WRONG_CHARS) {
            return Err(refusal::too_many_wrong(start(), MAX_WRONG, MAX_WRONG_CHARS));
        }
        let wrong = card_reader::tidy_wrong(
            wrong.iter().filter(|_| !back.is_empty()).map(|it| &**it),
            &back,
        );
        Ok(Card { group, wrong, ..Card::new(0, front, back) })
    }
}

impl EditRequest {
    fn into_edit(self) -> Result<Edit> {
        let correction = |ChangedCard { id, text }| {
            let (keeps_group, keeps_wrong) = (text.group.is_none(), text.wrong.is_none());
            Ok(Correction { card: Card { id, ..text.into_card()? }, keeps_group, keeps_wrong })
        };
        let pinning = |pin: PinChange| {
            Ok(Pinning { day: json::day(&pin.date)?, kind: pin.game, card: pin.id })
        };
        Ok(Edit {
            name: checked_name(self.name)?,
            study: self.study,
            spelling: self.language.with_side(self.spell)?,
            in_steps: self.in_steps,
            add: checked_cards(self.add.unwrap_or_default())?,
            change: self.change.into_iter().flatten().map(correction).collect::<Result<_>>()?,
            remove: self.remove.unwrap_or_default(),
            pin: self.pin.into_iter().flatten().map(pinning).collect::<Result<_>>()?,
        })
    }
}

impl<'a> CardPage<'a> {
    fn new(deck: &SavedDeck, cards: &'a [Card]) -> CardPage<'a> {
        let cards = cards.iter().map(|card| SavedCard { id: card.id, sides: card.into() });
        CardPage { revision: deck.revision, cards: cards.collect(), pages: deck.pages() }
    }
}
