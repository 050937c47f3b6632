crate::refusals! {
    NotPlayable groups_unfit() "Groups needs four named groups, each of four words.";
    NotPlayable groups_word_unfit(word, most) "“{word}” must be a single word of at most {most} letters.";
    NotPlayable groups_word_twice(word) "“{word}” is on the board twice.";
    NotPlayable groups_name_too_long(most) "A group's name can be at most {most} characters long.";
    BadRequest groups_bad_move() "Try four different tiles by their places, from 0 to 15, as in 0,5,9,12.";
    BadRequest groups_tile_found(word) "{word} is in a group that you have found.";
    AlreadyTried groups_tried() "You already tried those four.";
}

// Its scores.
message::messages! {
    groups_perfect() "no mistakes";
    groups_mistake() "1 mistake";
    groups_mistakes(mistakes) "{mistakes} mistakes";
    groups_lost(found, most) "{found}/{most} found";
}
