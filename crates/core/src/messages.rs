//! What the Worker says besides refusals and scores.

message::messages! {
    wait_a_minute() "a minute";
    wait_minutes(minutes) "{minutes} minutes";
    wait_hours(hours) "about {hours} hours";

    script_arabic() "Arabic";
    script_armenian() "Armenian";
    script_cyrillic() "Cyrillic";
    script_georgian() "Georgian";
    script_greek() "Greek";
    script_hebrew() "Hebrew";
    script_latin() "Latin";

    verdict_found_the_last() "Only one word was left, and you found it.";
    verdict_missed_the_last(best) "Only {best} was left by then.";
    verdict_picked(left) "You picked the answer out of {left} possible words.";
    verdict_best() "Best possible guess.";
    verdict_as_good(best) "That narrowed it about as well as our pick, {best}.";
    verdict_close(expected, best, best_expected)
        "Close to the best: yours leaves {expected} words on average, and {best} leaves \
         {best_expected}.";
    verdict_blunt(expected, best, best_expected)
        "There was a sharper guess: yours leaves {expected} words on average, and {best} leaves \
         {best_expected}.";
}
