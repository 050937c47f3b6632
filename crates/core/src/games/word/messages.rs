crate::refusals! {
    NotPlayable word_unfit() "The word game needs a single word of 4 to 8 Latin letters.";
    NotAWord not_in_dictionary(guess) "{guess} is not in the dictionary.";
    WrongLength guess_length(length) "A guess needs {length} letters.";
    NotPlayable word_needs(script) "The word game needs single words of 4 to 8 {script} letters.";
    HardMode hard_letter_in_place(place, letter) "Hard mode: letter {place} must be {letter}.";
    HardMode hard_letter_once(letter) "Hard mode: the guess must contain {letter}.";
    HardMode hard_letter_twice(letter) "Hard mode: the guess must contain two {letter}s.";
    HardMode hard_letter_often(count, letter)
        "Hard mode: the guess must contain {count} {letter}s.";
    NotAWord guess_not_a_to_z() "A guess can hold only the letters A to Z.";
    NotAWord guess_not_in_alphabet() "A guess can hold only the letters of this deck's alphabet.";
    BadRequest bad_length() "The length must be from 4 to 8.";
}

// Its scores.
message::messages! {
    word_hard(score) "{score}*";
    word_solved(guesses, most) "{guesses}/{most}";
    word_missed(most) "X/{most}";
}
