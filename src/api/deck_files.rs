//! Reading an uploaded file, and the preview of what it would make.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use message::Message;
use std::collections::BTreeMap;

use card_reader::{
    MAX_BYTES, MAX_CARDS, MAX_DOWNLOAD_BYTES, MAX_SIDE_CHARS, Overrides, Reading, Settings,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::description::Operation;
use super::routes::routes;
use super::{Call, json, spelling};
use crate::platform::{Reply, Request};
use daydeck_core::cards::{Card, Guess, Outline, Side};
use daydeck_core::content::dictionary;
use daydeck_core::decks::{Draft, SpellChoice};
use daydeck_core::games::{Kind, word};
use daydeck_core::text::{LENGTHS, Language};

routes! {
    POST "decks/preview" => preview, |it| takes_file(it)
        .named("previewDeck", "Read a file without saving it")
        .gives::<Preview>(200, "The cards, and how they were read.");
}

/// A card's text.
#[derive(Serialize, JsonSchema)]
pub struct Sides<'a> {
    #[schemars(length(min = 1, max = MAX_SIDE_CHARS))]
    front: &'a str,
    /// Empty in a bare word list.
    #[schemars(length(max = MAX_SIDE_CHARS))]
    back: &'a str,
    /// What it has in common with like cards, such as the heading that it stood under.
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<&'a str>,
    /// Wrong backs of its own, which the quiz offers in place of other cards'.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    wrong: &'a [String],
}

/// What a deck can play.
#[derive(Serialize, JsonSchema)]
pub struct Playable {
    /// The games that the deck can play.
    games: Vec<Kind>,
    /// For each other game, the reason.
    unplayable: BTreeMap<Kind, String>,
    unplayable_messages: BTreeMap<Kind, Message>,
    /// For each game, how many cards it can use.
    playable: BTreeMap<Kind, usize>,
    /// The word lengths that can be played.
    lengths: Vec<usize>,
    /// The side that spelling games are played on.
    spell: Side,

    /// That side's language. With null, any Latin letter is played on a to z.
    language: Option<Language>,
}

/// What some cards could play as they were sent, and how they might better be.
#[derive(Serialize, JsonSchema)]
pub struct Trial {
    #[serde(flatten)]
    playable: Playable,
    /// The side that a learner is likely to be learning, or the one that was named, and its language.
    guess: Guess,
}

impl Trial {
    /// The owner `speaks` a language that their players are unlikely to be learning.
    pub fn new(cards: &[Card], choice: SpellChoice, speaks: Option<&Language>) -> Result<Trial> {
        let guess = Guess::new(cards, choice.side, speaks, dictionary::contains);
        Ok(Trial { playable: Playable::from(&Draft::new(cards, choice)?.outline), guess })
    }
}

#[derive(Serialize, JsonSchema)]
struct Preview<'a> {
    #[schemars(length(max = MAX_CARDS))]
    cards: Vec<Sides<'a>>,
    /// Each line that has text but gave no card.
    skipped: Vec<Skipped>,
    /// Each guess that could have gone another way.
    warnings: Vec<String>,
    warning_messages: Vec<Message>,
    settings: Settings,
    /// Other ways to read the file that came close. Send one's `settings` as overrides to take it.
    alternatives: Vec<Alternative<'a>>,
    #[serde(flatten)]
    trial: Trial,
}

#[derive(Serialize, JsonSchema)]
struct Alternative<'a> {
    settings: Settings,
    /// Its first few.
    cards: Vec<Sides<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Skipped {
    line: usize,
    reason: String,
    reason_message: Message,
    /// The start of the line.
    text: String,
}

/// Describes a route whose body is a file for `read_file`.
pub fn takes_file(operation: Operation) -> Operation {
    spelling::takes_choice(operation)
        .takes_bytes(
            "The file's bytes, whatever the Content-Type.",
            "gato,cat\nperro,dog\ncaballo,horse\noveja,sheep\n",
        )
        .query_of::<Settings>("columns")
        .refuses(&[415, 422])
}

async fn preview(call: &Call<'_>) -> Result<Reply> {
    call.table()?;
    let choice = spelling::in_query(call)?;
    let Reading { cards, skipped, settings, warnings, alternatives } =
        read_file(call.request).await?;
    let cards = to_cards(cards);
    let others =
        Vec::from_iter(alternatives.into_iter().map(|it| (it.settings, to_cards(it.cards))));
    let preview = Preview {
        alternatives: Vec::from_iter(others.iter().map(|(settings, cards)| Alternative {
            settings: settings.clone(),
            cards: cards.iter().map(Sides::from).collect(),
        })),
        cards: cards.iter().map(Sides::from).collect(),
        skipped: skipped
            .into_iter()
            .map(|skip| Skipped {
                line: skip.line,
                reason: skip.reason.to_string(),
                reason_message: skip.reason,
                text: skip.text,
            })
            .collect(),
        warnings: warnings.iter().map(Message::to_string).collect(),
        warning_messages: warnings,
        settings,
        trial: Trial::new(&cards, choice, None)?,
    };
    Ok(json::reply(200, &preview))
}

pub async fn read_file(request: &Request) -> Result<Reading> {
    let bytes = request.body(MAX_DOWNLOAD_BYTES).await?;
    let bytes = bytes.filter(|file| file.len() <= MAX_BYTES || card_reader::is_download(file));
    // A file this large is more often a package or a photo than a list.
    let bytes = bytes.ok_or_else(refusal::file_too_large)?;
    let mut overrides = Overrides::default();
    for (name, value) in request.query() {
        overrides.set(&name, &value)?;
    }
    Ok(card_reader::read(&bytes, &overrides)?)
}

/// They get their ids when they are saved.
pub fn to_cards(read: Vec<card_reader::Card>) -> Vec<Card> {
    read.into_iter()
        .map(|card| Card {
            group: card.group.map(Into::into),
            wrong: card.wrong,
            ..Card::new(0, card.front, card.back)
        })
        .collect()
}

impl<'a> From<&'a Card> for Sides<'a> {
    fn from(card: &'a Card) -> Sides<'a> {
        Sides {
            front: &card.front,
            back: &card.back,
            group: card.group.as_deref(),
            wrong: &card.wrong,
        }
    }
}

impl From<&Outline> for Playable {
    fn from(outline: &Outline) -> Playable {
        let (mut games, mut lacks, mut playable) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        let lack = |pool| outline.lack(pool, Outline::LATEST);
        for &kind in Kind::ALL {
            let pool = kind.hand().pool;
            playable.insert(kind, outline.count(pool, Outline::LATEST));
            match lack(pool) {
                None => games.push(kind),
                Some(lack) => drop(lacks.insert(kind, lack.message)),
            }
        }
        let lengths = LENGTHS.filter(|&length| lack(word::pool(Some(length))).is_none()).collect();
        let (spell, language) = (outline.spell, outline.language.clone());
        let unplayable = lacks.iter().map(|(&kind, lack)| (kind, lack.to_string())).collect();
        Playable {
            games,
            unplayable,
            unplayable_messages: lacks,
            playable,
            lengths,
            spell,
            language,
        }
    }
}
