crate::refusals! {
    NotPlayable quiz_unfit() "The quiz needs a deck of cards, not one word.";
    BadRequest quiz_bad_move() "Answer with 0, 1, 2, 3 or timeout.";
    GameOver no_question_open() "No question is open.";
    BadRequest bad_rounds() "The rounds must be 10, 20 or \"all\".";
}

// Its scores.
message::messages! {
    quiz_given_up(score) "{score} (gave up)";
    quiz_reversed(score) "{score}, reversed";
    quiz_point(points, right, rounds) "{points} point, {right}/{rounds}";
    quiz_points(points, right, rounds) "{points} points, {right}/{rounds}";
    quiz_untimed(right, rounds) "{right}/{rounds} untimed";
}
