crate::refusals! {
    NotPlayable crossword_words_apart()
        "The crossword needs 4 words that cross, with no clue naming another of them. Add more \
         words.";
    BadRequest crossword_move_too_long(most) "A move can have at most {most} parts.";
    BadRequest crossword_bad_move()
        "Try an entry as in 1a:otter, or ask for a letter as in hint:1a.";
    BadRequest crossword_no_entry(ids) "There is no such entry. This grid has {ids}.";
    NotALetter crossword_not_letters() "Use only letters.";
    NoHint crossword_entry_solved(id) "{id} is already solved.";
    BadRequest crossword_no_square(id, last) "{id} has squares 0 to {last}.";
    NotPlayable worksheet_words_apart()
        "A crossword needs 4 single words that cross, each with a clue. Choose more cards.";
    NotPlayable crossword_needs(script)
        "The crossword needs at least 4 single words of 3 to 11 {script} letters, each with a \
         clue.";
    WrongLength crossword_grid_length(length) "The grid has {length} squares for letters.";
    WrongLength crossword_entry_length(id, length) "{id} has {length} letters.";
}

// Its scores.
message::messages! {
    crossword_no_hints(time) "{time}, no hints";
    crossword_hint(time) "{time}, 1 hint";
    crossword_hints(time, hints) "{time}, {hints} hints";
    crossword_check(time) "{time}, 1 check";
    crossword_checks(time, checks) "{time}, {checks} checks";
    crossword_helps(time, helps) "{time}, {helps} hints and checks";
    crossword_unsolved(solved, entries) "{solved}/{entries} solved";
}
