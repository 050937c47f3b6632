//! All that the reader says: its refusals, warnings and reasons to skip a line.

message::messages! {
    anki_header_unknown(number, line)
        "Line {number}, “{line}”, is an Anki header with an unknown value, so it was ignored.";
    at_line(number) "line {number}";
    at_row(number) "row {number}";
    backs_are_questions()
        "The backs are questions and the fronts aren't, so the columns may be reversed. If they \
         are, swap the sides.";
    bad_override(value, name, advice) "“{value}” won't do for {name}. Use {advice}.";
    cards_share_lines(mark)
        "The cards don't seem to be one to a line, so they were split at each {mark}. If they \
         look wrong, change the separators.";
    column_unused(column, place)
        "Column {column} has text that is on no card, first in {place}. If it is a side, choose it \
         as the front or the back.";
    columns_have_rival()
        "Other columns could be the sides too. If the cards look wrong, choose the front and the back.";
    encoding_damaged(encoding)
        "Parts of this file aren't valid {encoding}, so cards with such parts were skipped. \
         Choose another encoding, or save the file as UTF-8.";
    encoding_guessed(encoding)
        "This file isn't UTF-8, so it was read as {encoding}, which its letters seem to fit. If \
         any look wrong, choose another encoding, or save the file as CSV UTF-8.";
    extra_separator(mark, place)
        "Some cards have an extra {mark}, first in {place}. It was kept as text, with all that \
         follows it.";
    file_has_too_many_bytes() "This file is larger than 2 MiB. Split it into smaller decks.";
    file_has_too_many_cards() "This file has more than 10,000 cards. Split it into smaller decks.";
    file_has_too_much_text()
        "These cards add up to more than 6 MiB of text. Split them into smaller decks.";
    file_is_anki()
        "This is an Anki package (.apkg or .colpkg), not a text list. In Anki, choose File > \
         Export > Notes in Plain Text (.txt).";
    file_is_archive()
        "This is a compressed archive, not a text list. Unpack it and choose the CSV or text file \
         inside, or export the list as CSV.";
    file_is_document()
        "This is a formatted document, not plain text. Copy the list and paste it here, or save \
         it as plain text (.txt).";
    file_is_empty() "There are no cards here. Put one word or one card on each line.";
    file_is_image()
        "This is an image, not a text list. Copy the words with your photo app's text selection, \
         or type them, and paste them here.";
    file_is_markup()
        "This is a web page or an XML file, not plain text. Open it, copy the list and paste it \
         here, or export it as CSV.";
    file_is_no_list(line, reason)
        "More than 10,000 lines of this file aren't cards. Check that it is the right file and \
         the right separator. For example, line {line}: {reason}";
    file_is_not_text()
        "This doesn't look like text, or it is UTF-16 with no byte-order mark. Save the list as CSV \
         UTF-8, or copy it and paste it here.";
    file_is_old_office()
        "This is an older or password-protected Office file, not a text list. Save a workbook as \
         CSV UTF-8, or copy the list and paste it here.";
    file_is_pdf()
        "This is a PDF, not a text list. Copy the list from it and paste it here, or export the \
         original as CSV or plain text.";
    file_is_workbook()
        "This is a workbook, not a text list. In Excel, choose File > Save As > CSV UTF-8; in \
         Numbers or LibreOffice, export as CSV. Or copy the cells and paste them here.";
    fronts_are_meanings()
        "The fronts read like meanings and the backs like terms, so the columns may be reversed. \
         If they are, swap the sides.";
    html_removed(place)
        "There seems to be HTML in {place}, so tags were removed from every card. To keep them, turn \
         HTML off.";
    json_is_damaged(line) "This looks like JSON, but it has a mistake on or just before line {line}.";
    kept_as_card(place, text)
        "“{text}”, in {place}, was kept as a card. If it is a heading, turn the header on.";
    letters_garbled(text)
        "Some letters are garbled, as in “{text}”, because UTF-8 was read in another encoding. Choose \
         UTF-8, or export the list again from where it was made.";
    letters_lost(text)
        "Some letters are missing, as in “{text}”, because the file was once saved in an encoding \
         that lacks them. Correct those cards, or export the list again as UTF-8.";
    lines_alternate()
        "The lines seem to be fronts and backs in turn, so each two made a card. If each is a \
         word of its own, set the separator to none.";
    mark_blank_line() "blank line";
    mark_colon() "colon";
    mark_comma() "comma";
    mark_dash() "dash";
    mark_gap_between_words() "gap between words";
    mark_line_break() "line break";
    mark_none() "none";
    mark_own(text) "“{text}”";
    mark_pipe() "pipe";
    mark_run_of_spaces() "run of spaces";
    mark_semicolon() "semicolon";
    mark_tab() "tab";
    markdown_too_rich() "This Markdown has too much formatting. Split it into smaller decks.";
    quotes_join_lines(place)
        "Quotation marks join {place} and what follows into one card. If those are several cards, \
         turn quotes off.";
    quotes_kept()
        "Quotation marks around a whole side were kept as text. To remove them, turn quotes on.";
    quotes_removed()
        "Quotation marks around a whole side were removed. To keep them, turn quotes off.";
    same_column_twice() "The front and the back can't be the same column. Change one of them.";
    separator_has_rival(mark, rival)
        "The sides were split at the {mark}, but the {rival} would fit too. If the cards look \
         wrong, change the separator.";
    separator_rare(mark)
        "This was read as a list of words without clues. If the {mark} separates them, choose it as \
         the separator.";
    separator_weak(mark)
        "The sides were split at the {mark}. If it belongs to the words, set the separator to \
         none.";
    several_answers(place)
        "Some questions have several correct answers, first in {place}. Their backs list them all.";
    sides_out_of_step(place)
        "From {place}, fronts and backs may be out of step. Look for a missing or extra line above it.";
    skipped_answer_not_offered() "Its correct answer is none of its options.";
    skipped_back_garbled() "The back has characters that can't be read in this encoding.";
    skipped_back_long() "The back is longer than 1,000 characters.";
    skipped_back_media() "The back has only an image or a sound.";
    skipped_comment() "It starts with #, so it was taken for a comment.";
    skipped_empty_cloze() "A cloze deletion has no text, so it gave no card.";
    skipped_formula_error(error) "A side is {error}, which a spreadsheet shows when a formula fails.";
    skipped_front_empty() "The front is empty.";
    skipped_front_garbled() "The front has characters that can't be read in this encoding.";
    skipped_front_long() "The front is longer than 1,000 characters.";
    skipped_front_media() "The front has only an image or a sound.";
    skipped_header() "It was taken for a table's header.";
    skipped_heading() "It was taken for a heading, which names the group of the cards below it.";
    skipped_no_answer() "No answer is marked as correct.";
    skipped_no_back() "The back is empty.";
    skipped_no_separator(mark) "It has no {mark} between a front and a back.";
    skipped_open_cloze() "A cloze deletion is never closed.";
    skipped_prose() "It was taken for text between the cards.";
    skipped_title() "It stands above the cards and isn't one, so it was taken for a title.";
    split_otherwise(mark, place)
        "Some lines have no {mark}, first {place}, so they were split at a hyphen or another mark. \
         Check those cards.";
    stray_quote(place)
        "In {place}, a quotation mark starts a side but doesn't wrap it, so it was kept as text.";
    tab_in_word(place)
        "A tab in {place} was read as a space. If it separates a word from its clue, choose it as \
         the separator.";
    taken_for_header(place, text)
        "“{text}”, in {place}, was taken for a heading. If it is a card, turn the header off.";
    use_a_column(most) "a column number from 1 to {most}";
    use_a_separator(names, most) "{names} or up to {most} characters without quotation marks";
    use_an_encoding() "an encoding's usual name, such as utf-8, windows-1252 or shift_jis";
    use_true_or_false() "true or false";
    word_much_longer(place)
        "The text in {place} is much longer than the other words. If it is an instruction, remove \
         its card.";
}
