//! The quiz on a saved deck, where cards can share a front or a back.

use daydeck_core::games::Kind;
use daydeck_core::problem::{Code, Result};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{
    Question, TODAY, World, daily, day, distinct, free, made_up, refusal, seeded,
};

fn whole_deck(cards: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Vec<Question>> {
    let world = World::built_in();
    let setup = json!({ "rounds": "all" });
    let player = world.try_start(Kind::Quiz, free(world.save(cards), 0), &setup)?;
    Ok(player.questions())
}

#[test]
fn the_quiz_asks_each_front_and_offers_backs_in_any_script() {
    let mut cards = made_up::deck(230);
    cards
        .extend([("שלום", "سلام"), ("猫", "ねこ")].map(|(front, back)| (front.into(), back.into())));
    let questions = whole_deck(&cards).unwrap();
    questions.iter().for_each(Question::assert_is_fair);
    let mut asked = Vec::from_iter(questions.into_iter().map(|asked| (asked.prompt, asked.answer)));
    asked.sort();
    assert_eq!(asked, cards);
}

#[test]
fn cards_that_share_an_answer_still_get_four_distinct_options() {
    let cards =
        [("a", "big"), ("b", "Big"), ("c", "big"), ("d", "red"), ("e", "old"), ("f", "wet")];
    let questions = whole_deck(&cards).unwrap();
    assert_eq!(questions.len(), 6);
    questions.iter().for_each(Question::assert_is_fair);
}

#[test]
fn the_back_of_a_card_with_the_same_front_is_never_offered_as_wrong() {
    let cards = [("bank", "shore"), ("Bank", "lender"), ("a", "red"), ("b", "old"), ("c", "wet")];
    let mut questions = whole_deck(&cards).unwrap();
    questions.retain(|question| question.prompt.len() > 1);
    assert_eq!(questions.len(), 2);
    for mut question in questions {
        question.options.retain(|option| *option != question.answer);
        question.options.sort();
        assert_eq!(question.options, ["old", "red", "wet"]);
    }
}

#[test]
fn options_have_the_form_of_the_right_one() {
    let forms = |number| {
        [format!("19{number}"), made_up::word("word", number), format!("a phrase {number}")]
    };
    let cards: Vec<_> = (0..6).flat_map(forms).map(|back| (format!("{back}?"), back)).collect();
    for question in whole_deck(&cards).unwrap() {
        let openings = question.options.iter().map(|option| &option[..2]);
        assert_eq!(distinct(openings), 1, "{question:?}");
    }
}

#[test]
fn a_deck_that_makes_no_quiz_says_why() {
    for (cards, reason) in [
        ([("a", ""), ("b", ""), ("c", ""), ("d", "")], "needs a meaning"),
        ([("a", "x"), ("b", "X"), ("c", "y"), ("d", "z")], "the deck has 3"),
        ([("a", "w"), ("a", "x"), ("b", "y"), ("b", "z")], "share a front"),
    ] {
        let problem = whole_deck(&cards).unwrap_err();
        assert!(
            problem.code == Code::NotPlayable && problem.detail.contains(reason),
            "{problem:?}"
        );
    }
}

#[test]
fn a_quiz_is_cut_short_if_its_cards_are_replaced_and_can_be_given_up_if_it_goes() {
    let world = made_up::world();
    let player = world
        .start(Kind::Quiz, daily(world.save(&made_up::deck(30)), day(TODAY)))
        .play("0 0 0 0 0");
    world.replace(&made_up::deck(30));
    player.play("0").shows(json!({"status": "playing", "round": 7}));

    world.replace(&made_up::deck(40));
    let over = player.play("0");
    let interrupted = "deck_replaced";
    over.shows(json!({"status": "finished", "interrupted": interrupted, "round": 6, "rounds": 10, "question": null}));
    assert!(over.text("share").contains("/10 (cut short)"));
    assert!(over.session().finish(world.now.get()).is_none());
    assert_eq!(refusal(over.try_play("0")), Some(Code::GameOver));

    world.store.decks.borrow_mut().clear();
    assert_eq!(refusal(player.try_play("0")), Some(Code::UnknownTheme));
    player.play("give_up").shows(json!({"status": "finished"}));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_deck_asks_once_each_card_that_has_three_wrong_answers_and_only_one_right(
        cards in vec(("[a-dA]", "[u-zUV1-4]|[uv] [uv]"), 1..30)
    ) {
        let lower = |front: &str, back: &str| (front.to_lowercase(), back.to_lowercase());
        let pairs: Vec<_> = cards.iter().map(|(front, back)| lower(front, back)).collect();
        let backs = || pairs.iter().map(|pair| &pair.1);
        let is_right = |front: &str, back: &str| pairs.contains(&lower(front, back));
        let askable = pairs.iter().filter(|(front, _)| distinct(backs().filter(|back| !is_right(front, back))) >= 3);

        let questions = whole_deck(&cards).unwrap_or_default();
        prop_assert_eq!(questions.len(), distinct(askable));
        let asked = questions.iter().map(|asked| lower(&asked.prompt, &asked.answer));
        prop_assert_eq!(distinct(asked), questions.len());
        for question in &questions {
            question.assert_is_fair();
            let right = question.options.iter().filter(|option| is_right(&question.prompt, option));
            prop_assert_eq!(Vec::from_iter(right), [&question.answer]);
        }
    }
}
