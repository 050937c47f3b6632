//! Every refusal that is not one game's own: its code, its reason, its values and its English.

crate::refusals! {
    // Requests
    BadRequest bad_format() "The format must be json or csv.";
    BadRequest bad_utc_offset() "The utc_offset must be from -720 to 840 minutes.";
    BadRequest bad_member_key() "A key is 64 hexadecimal digits.";
    Unavailable club_updating() "The club is being updated. Please try again.";
    BadRequest club_name_needed() "Please name the club.";
    BadRequest seed_too_long(most) "A seed can be at most {most} characters long.";
    BadRequest puzzle_ambiguous() "Give exactly one of date, seed and challenge.";
    WrongKey not_host_key() "That is not the host's key.";
    HostOnly host_only() "On this site, only its host can make decks, clubs and live rounds.";
    BadRequest bad_order() "The order must be size, played or idle.";
    TooLarge request_too_large() "A request can be at most 64 KB.";
    BadRequest request_not_object() "The request must be a JSON object.";
    BadRequest request_unreadable(error) "The request could not be read: {error}.";
    BadRequest bad_date() "The date must be a real one, written as YYYY-MM-DD.";
    Unavailable no_free_code() "No code is free right now. Please try again.";
    BadRequest socket_only() "This route is a WebSocket.";
    BadRequest bad_seconds() "The seconds must be 10, 20 or 30.";
    Unavailable room_unreadable() "The room could not be understood.";
    NotFound no_route() "The API has no such route.";
    MethodNotAllowed wrong_method(allowed) "This route takes {allowed}.";
    BadRequest bad_month() "The month must be a real one, written as YYYY-MM.";
    BadRequest game_needed() "The query must name one of the games.";
    BadRequest worksheet_too_large(most) "A worksheet takes at most {most} cards.";
    BadRequest bad_language() "The language must be a BCP 47 tag, such as es for Spanish or pt-BR.";
    BadRequest not_a_whole_number(name) "The {name} must be a whole number.";
    BadRequest not_true_or_false(name) "The {name} must be true or false.";
    BadRequest not_a_side(name) "The {name} must be front or back.";
    KeyNeeded key_needed() "Only the holder of the key can do that.";
    BadRequest name_too_long(most) "The name can be at most {most} characters long.";

    BadDeck too_many_wrong(start, most, longest)
        "A card can have {most} wrong options of {longest} characters each, and “{start}” has more.";

    // Sync
    UnknownCopy no_copy() "No synced copy has that code.";
    WrongKey not_copys_key() "That is not the key to this copy.";
    CopyChanged copy_changed() "The copy is not in the state that the request names.";
    PreconditionRequired precondition_needed()
        "Send If-Match with the copy's ETag, or If-None-Match: * to make a new one.";
    BadRequest copy_empty() "A copy can't be empty.";
    TooLarge copy_too_large(most) "A synced copy can be at most {most} KB.";

    // The site
    NotConfigured secret_missing(fewest)
        "This site is not set up yet: its host must set PUZZLE_SECRET to at least {fewest} random \
         characters.";
    Unavailable deck_unreadable() "This deck is stored in a form that the site can't read.";
    StorageFull storage_full()
        "This site's storage for decks is full, so nothing was saved. Its host can make more \
         room.";
    StorageFull no_room_for_copy() "This site has no room left for syncing. Its host can make more.";
    DeckChanged save_overtaken()
        "The deck was changed a moment ago, so nothing was saved. Please try again.";
    BadRequest request_cut_off() "The request was cut off before its end.";
    Unavailable limiter_down() "Saving is unavailable right now. Please try again later.";
    NotConfigured editions_out_of_order(name, before)
        "This site's {name} needs an {before} that is no later.";
    NotConfigured bad_site_name(site_name, most)
        "This site's {site_name} must be one line of at most {most} characters, without < or >.";
    NotConfigured bad_home_theme(home_theme)
        "This site's {home_theme} is neither a theme's id nor a deck's.";
    NotConfigured bad_jurisdiction() "This site's JURISDICTION must be eu or empty.";
    NotConfigured bad_games(games) "This site's GAMES must name some of: {games}.";
    BadRequest no_puzzle_language() "The built-in puzzles come in en and es.";
    NotPlayable english_only() "Groups is in English only.";
    BadRequest plan_ambiguous() "Give exactly one of again, cards, groups and questions.";
    BadRequest plan_date_open(day) "{day} has already begun somewhere, so its puzzles can't be changed.";
    BadRequest plan_date_pinned() "A card is pinned to that date. Unpin it first.";
    NotPlayable plan_not_for_game() "That can't be done for this game.";
    NotPlayable plan_size(fewest, most) "This game takes from {fewest} to {most} cards.";
    NotPlayable plan_cards_unfit(count) "This game can't use some of those cards ({count}).";
    NotPlayable plan_question_unfit(number)
        "Question {number} needs its text, a right answer, and one to three different wrong ones.";
    NotConfigured bad_creating() "This site's CREATING must be open or host.";
    NotConfigured host_key_missing(fewest)
        "This site has no host's key: its host must set HOST_KEY to at least {fewest} random \
         characters.";
    NotConfigured setting_not_text(name) "This site's {name} is not text.";
    NotConfigured setting_not_date(name) "This site's {name} is not a YYYY-MM-DD date.";
    NotConfigured setting_not_number(name) "This site's {name} is not a number.";
    RateLimited too_many_misses() "That is a lot of wrong tries. Please wait a minute.";
    RateLimited too_many_reports() "That is a lot of reports at once. Please wait a minute.";
    RateLimited too_much_saving() "That is a lot of saving at once. Please wait a minute.";
    BudgetSpent rows_spent(wait)
        "That would take more saving than this site allows one network in a day. Please try again \
         in {wait}, at 00:00 UTC.";
    BudgetSpent bytes_spent(wait)
        "That would take more room than this site allows one network in a day. Please try again \
         in {wait}, at 00:00 UTC.";
    Unavailable database_down()
        "The database is unavailable right now, so decks and everyone's results are too. The \
         built-in themes still play.";
    QuotaSpent database_quota_spent(wait)
        "This site has used up today’s allowance for its database. It returns in {wait}, at 00:00 \
         UTC. The built-in themes still play.";
    Unavailable objects_down()
        "Clubs and live rounds are unavailable right now. Every game still plays.";
    QuotaSpent objects_quota_spent(wait)
        "This site has used up today’s allowance for clubs and live rounds. It returns in {wait}, \
         at 00:00 UTC. Every game still plays.";

    // Games
    NotPlayable no_cards_to_deal() "There are no cards to deal.";
    GameOver game_over() "This game is already over.";
    Unavailable game_unsaved() "The game could not be saved. Please try again.";
    NewerToken token_too_new()
        "This game is from a newer version of the site. It will open again once the site is \
         updated.";
    BadRequest review_not_word() "Only a word game can be reviewed.";
    GameNotOver review_unfinished() "Finish the game to see its review.";
    BadRequest word_too_long(most) "The word can be at most {most} characters long.";
    BadRequest clue_too_long(most) "The clue can be at most {most} characters long.";
    BadRequest challenge_group_size(group, count) "Group {group} needs four words, and has {count}.";
    BadRequest challenge_ambiguous() "Give either a word, or four groups of four words.";
    NotPlayable no_challenges() "That game can't be made into a challenge.";
    NotPlayable theme_not_in_play(theme, day) "{theme} is not in play on {day}.";
    NotPlayable theme_lacks_length(theme, length) "{theme} has too few words of {length} letters.";
    NotPlayable no_daily(day) "This game has no daily on {day}.";
    BadRequest no_revision(theme, revision) "{theme} has no revision {revision}.";
    BadToken token_damaged() "This saved game is damaged, or is from another site.";
    BadToken challenge_damaged()
        "This challenge link is incomplete, or is for another game or site.";
    BadToken damaged_or_newer(damaged) "{damaged} Or it is from a newer version of this one.";

    // Decks
    DeckChanged cards_replaced() "The deck's cards have been replaced since this link was made.";
    NotPlayable no_stand_in()
        "This puzzle's cards have been removed or corrected, and none can stand in.";
    DeckChanged deck_just_changed() "The deck was changed a moment ago. Please try again.";
    Unavailable file_unwritten() "The file could not be written.";
    Unavailable cards_unreadable() "This deck's stored cards could not be read.";
    BadRequest pins_with_respelling()
        "A change of side or language clears the pins. Pin cards after it.";
    BadRequest card_edited_twice() "A card can be changed or removed only once in a request.";
    TooLarge deck_too_heavy() "A deck can hold at most 6 MiB. Split it into smaller decks.";
    BadDeck deck_emptied() "A deck needs at least one card. To be rid of it, delete it.";
    TooLarge too_many_cards() "A deck can have at most 10,000 cards.";
    TooLarge deck_worn_out()
        "This deck has had too many cards added and removed. Replace its cards instead.";
    BadRequest no_card(id) "The deck has no card {id}.";
    BadRequest game_has_no_pins() "Only a game that is played on one card can have one pinned.";
    BadRequest pin_date_open(day)
        "{day} is open already, so its puzzle can't change. Choose a later date.";
    TooLarge too_many_pins(most) "At most {most} dates can be pinned ahead.";
    NotConfigured home_theme_missing()
        "This site's HOME_THEME names a deck or theme that it doesn't have, so the built-in \
         themes take turns instead.";
    DateNotOpen before_first_day(first_day) "The first puzzle is on {first_day}.";
    DateNotOpen date_not_open(day) "The puzzle for {day} is not open yet.";
    BadRequest no_edition(edition) "This site has no edition {edition}.";
    BadRequest home_key_fixed()
        "The key to the site's own words follows from its secret, so it can't be changed here.";
    WrongKey not_deck_key() "That is not this deck's key.";
    DeckChanged deck_changed_elsewhere()
        "The deck has been changed elsewhere since you opened it, so nothing was saved.";
    NotShared cards_private() "This deck's owner keeps its list of cards private.";
    UnknownTheme no_deck()
        "There is no such theme or deck. If it was a deck, its owner may have deleted it.";
    UnknownTheme upload_gone()
        "This upload has expired, or another took its place. Please save again.";
    DeckChanged upload_out_of_step(size)
        "The upload has {size} cards, which does not fit this request.";
    BadRequest report_empty() "Please say what is wrong.";
    BadRequest report_too_long(most) "The reason can be at most {most} characters long.";
    BadDeck front_empty(card) "The front of the card “{card}” won't do: it is empty.";
    BadDeck front_too_long(card)
        "The front of the card “{card}” won't do: it is longer than 1,000 characters.";
    BadDeck back_too_long(card)
        "The back of the card “{card}” won't do: it is longer than 1,000 characters.";
    BadDeck no_cards_found() "No cards were found.";
    BadDeck only_skipped_lines(line, cause) "No cards were found. Line {line}: {cause}";
    TooLarge file_too_large()
        "This file is larger than 2 MiB. Split it into smaller decks. If it is a workbook, an \
         Anki package, a PDF or an image, export its list as CSV or plain text instead.";
    NotPlayable card_unfit_for_pin(game, needs)
        "That card can't be the {game} daily, or repeats another. {needs}";
    NotPlayable deck_lacks_length(length) "The deck has no words of {length} letters.";
    NotPlayable deck_had_no_cards()
        "The deck had no cards for this game yet. Try free play, or the next daily.";
    NotPlayable language_has_no_keys()
        "This game is played a letter at a time, and the deck's language is not written with one \
         key for each letter.";
    NotPlayable sorting_needs_groups() "Groups needs four groups, each with four single words or more.";
    NotPlayable questions_need_clues() "The quiz needs a meaning or clue beside each word.";
    NotPlayable questions_need_answers(answers)
        "The quiz needs four different answers, and the deck has {answers}.";
    NotPlayable questions_too_alike()
        "Too many cards share a front or a meaning to leave the quiz three wrong answers.";
    Unavailable indexing() "This deck is being made ready for this game. Please try again.";

    // Clubs
    NotFound no_member() "The club has no such member.";
    GameNotOver hand_in_unfinished() "Only a finished game can be handed in.";
    NotForClub hand_in_cut_short() "A game that was cut short doesn't count.";
    WrongKey owner_not_member() "The owner plays by joining as a member too.";
    NotForClub wrong_task_options() "That game was not played with the task's options.";
    NotForClub not_this_clubs() "That game is not one of this club's dailies or tasks.";
    AlreadyCounted counts_for_another() "That game already counts for another member.";
    Unavailable club_unreadable()
        "This version of the site can't read this club. Nothing of it has been lost.";
    BadRequest former_members_key() "That key is a former member's.";
    BadRequest owners_key() "The owner's key can't also be a member's.";
    JoiningClosed club_closed() "This club is not taking new members.";
    Full too_many_former()
        "Too many have left this club lately. Its owner can erase them to make room.";
    Full club_full(most) "A club can have {most} members.";
    UnknownClub no_club() "There is no such club. It may have been deleted, or its link cut short.";
    KeyNeeded members_only() "Only the club's members can do that.";
    WrongKey owner_only() "Only the club's owner can do that.";
    WrongKey not_club_key() "That key is not this club's, or its member has been removed.";
    NotPlayable task_too_long(most) "A task can have {most} questions. Choose 10 or 20.";
    NotPlayable groups_need_deck() "Only a saved deck can be played by its groups.";
    NotPlayable no_group(name) "The deck has no group called “{name}”. It may have been renamed.";
    BadRequest bad_card_ids(most) "Give the ids of 1 to {most} cards, as in 36-40,51.";
    NotPlayable groups_lack_cards() "Those groups have too few cards for this game.";
    NotPlayable groups_too_large(groups, cards)
        "Choose at most {groups} groups, with {cards} cards between them, or else the whole deck.";
    NotPlayable too_much_to_learn(most)
        "A task can have {most} cards to learn. Choose fewer of the deck's groups.";
    NotPlayable learning_needs_study() "Only a deck that is open to study can be learned.";
    BadRequest task_opens_late() "A task can't start after it is due.";
    BadRequest title_too_long(most) "A title can be at most {most} characters long.";
    BadRequest bad_attempt() "An attempt has an id of 24 hexadecimal digits.";
    UnknownClub no_class_code() "No class has that code. Check it, or ask for the new one. A personal code comes after the class code.";
    WrongKey no_personal_code() "Nobody in this club has that personal code.";
    BadRequest name_twice(name)
        "{name} is on the list twice. Add an initial, so that each can find their own.";
    BadRequest listed_name_unfit(name, most)
        "“{name}” won't do for a name, which has 1 to {most} characters.";
    BadRequest merging_self() "Choose two different members.";
    NotFound no_task() "The club has no such task.";
    Full too_many_tasks(most) "A club can have {most} tasks. Delete an old one first.";
    BadRequest name_needed() "Please give a name.";
    NameTaken club_name_taken(name) "{name} is taken here. Please choose another name.";
    NotPlayable game_has_no_tasks() "That game can't be set as a task.";

    // Live rounds
    BadRequest message_not_object() "A message must be a JSON object.";
    BadRequest message_unreadable(error) "The message could not be read: {error}.";
    UnknownRoom no_room() "No round has that code. Check it against the host’s screen.";
    UnknownRoom room_closed() "This room has closed.";
    WrongKey not_room_key() "That is not this room’s key.";
    GameNotOver round_in_progress() "The round in progress must end first.";
    NotFound no_results(game) "Game {game} has no results here.";
    NoSeat seat_lost() "You no longer have a seat in this round.";
    JoiningClosed room_locked() "The host has locked this round.";
    Full no_names_left() "This round has no names left.";
    BadName name_refused() "That name can’t be used here. Please try another.";
    GameOver question_closed() "That question is not open.";
    BadRequest no_option() "The question has no such option.";
    Full room_full(most) "This round has its {most} players.";
    NameTaken room_name_taken() "Someone here has that name. Please try another.";
    RateLimited too_many_messages() "That is too many messages.";
    TooLarge message_too_long(most) "A message must be text of at most {most} bytes.";
    NoSeat removed_from_room() "The host has removed you from this round.";
    BadRequest hello_needed() "The first message must be host or join.";
    BadRequest already_joined() "This socket has already joined.";
    BadRequest players_only() "Only a player can answer.";
    KeyNeeded room_host_only() "Only the host can do that.";
}
