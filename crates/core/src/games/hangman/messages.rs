crate::refusals! {
    NotPlayable hangman_unfit()
        "Hangman needs a word or phrase in Latin letters, 2 to 60 characters long.";
    AlreadyTried letter_tried(letter) "You already tried {letter}.";
    NotPlayable hangman_needs(script)
        "Hangman needs words or phrases in {script} letters, 2 to 60 characters long.";
    NotALetter letter_not_a_to_z() "Try one letter, from A to Z.";
    NotALetter letter_not_in_alphabet() "Try one letter, from this deck's alphabet.";
    NoHint hint_has_no_clue() "This word has no clue.";
    NoHint hint_taken() "You already have the hint.";
    NoHint hint_on_last_life() "A hint can't take your last life.";
}

// Its scores.
message::messages! {
    hangman_won(lives, most) "{lives}/{most} lives";
    hangman_lost(most) "X/{most}";
}
