export default {
  already_joined: "Dieser Socket ist schon beigetreten.",
  anki_header_unknown:
    "Zeile {number}, „{line}“, ist eine Anki-Kopfzeile mit unbekanntem Wert und wurde ignoriert.",
  at_line: "Zeile {number}",
  at_row: "Zeile {number}",
  back_too_long: "Die Rückseite der Karte „{card}“ ist zu lang: Sie hat mehr als 1.000 Zeichen.",
  backs_are_questions:
    "Die Rückseiten sind Fragen, die Vorderseiten nicht. Falls die Spalten vertauscht sind, tausche die Seiten.",
  bad_attempt: "Die id eines Versuchs besteht aus 24 Hexadezimalziffern.",
  bad_card_ids: "Gib die IDs von 1 bis {most} Karten an, etwa 36-40,51.",
  bad_creating: "CREATING muss auf dieser Website open oder host sein.",
  bad_date: "Das Datum muss gültig sein und das Format YYYY-MM-DD haben.",
  bad_format: "Der Wert von format muss json oder csv sein.",
  bad_games: "GAMES muss auf dieser Website mindestens eines dieser Spiele nennen: {games}.",
  bad_home_theme:
    "{home_theme} ist auf dieser Website weder die ID eines Themas noch die einer Wortliste.",
  bad_jurisdiction: "JURISDICTION muss auf dieser Website eu oder leer sein.",
  bad_language: "Die Sprache muss ein BCP-47-Tag sein, etwa es für Spanisch oder pt-BR.",
  bad_length: "Die Länge muss zwischen 4 und 8 liegen.",
  bad_member_key: "Ein Schlüssel besteht aus 64 Hexadezimalziffern.",
  bad_month: "Der Monat muss gültig sein und das Format YYYY-MM haben.",
  bad_order: "Der Wert von order muss size, played oder idle sein.",
  bad_override: "„{value}“ ist für {name} ungültig. Verwende {advice}.",
  bad_rounds: 'Der Wert von rounds muss 10, 20 oder "all" sein.',
  bad_seconds: "Der Wert von seconds muss 10, 20 oder 30 sein.",
  bad_site_name:
    "{site_name} muss auf dieser Website eine Zeile mit höchstens {most} Zeichen sein, ohne < und >.",
  bad_utc_offset: "utc_offset muss zwischen -720 und 840 Minuten liegen.",
  before_first_day: "Das erste Rätsel gibt es am {first_day}.",
  bytes_spent:
    "Das braucht mehr Speicher, als diese Website pro Netzwerk und Tag erlaubt. Bitte versuch es in {wait} erneut, um 00:00 UTC.",
  card_edited_twice: "Eine Karte kann pro Anfrage nur einmal geändert oder entfernt werden.",
  card_unfit_for_pin:
    "Diese Karte passt nicht als Tagesrätsel für „{game}“ oder ist ein Duplikat. {needs}",
  cards_private: "Die Karten dieser Wortliste sind privat.",
  cards_replaced: "Die Karten der Wortliste wurden ersetzt, seit dieser Link erstellt wurde.",
  cards_share_lines:
    "Offenbar steht nicht jede Karte in einer eigenen Zeile, daher wurde an jedem Trennzeichen ({mark}) geteilt. Sehen die Karten falsch aus, ändere die Trennzeichen.",
  cards_unreadable: "Die gespeicherten Karten dieser Wortliste konnten nicht gelesen werden.",
  challenge_ambiguous: "Gib entweder ein Wort oder vier Gruppen mit je vier Wörtern an.",
  challenge_damaged:
    "Der Link zu dieser Herausforderung ist unvollständig oder gehört zu einem anderen Spiel oder einer anderen Website.",
  challenge_group_size: "Gruppe {group} braucht vier Wörter, hat aber {count}.",
  club_closed: "Dieser Club nimmt keine neuen Mitglieder auf.",
  club_full: "Mehr Mitglieder als {most} kann ein Club nicht haben.",
  club_name_needed: "Bitte gib dem Club einen Namen.",
  club_name_taken: "{name} ist hier schon vergeben. Bitte wähle einen anderen Namen.",
  club_unreadable:
    "Diese Version der Website kann den Club nicht lesen. Es ist nichts verloren gegangen.",
  club_updating: "Der Club wird gerade aktualisiert. Bitte versuch es erneut.",
  clue_too_long: "Der Hinweis darf höchstens {most} Zeichen lang sein.",
  column_unused:
    "Spalte {column} enthält Text, der auf keiner Karte steht, zuerst in {place}. Ist das eine Kartenseite, wähle die Spalte als Vorder- oder Rückseite.",
  columns_have_rival:
    "Auch andere Spalten könnten die Seiten sein. Sehen die Karten falsch aus, wähle Vorder- und Rückseite selbst.",
  copy_changed: "Die Kopie hat nicht den Stand, den die Anfrage nennt.",
  copy_empty: "Eine Kopie darf nicht leer sein.",
  copy_too_large: "Eine Sync-Kopie darf höchstens {most} KB groß sein.",
  counts_for_another: "Dieses Spiel zählt schon für ein anderes Mitglied.",
  crossword_bad_move:
    "Versuch ein Wort wie in 1a:otter oder frag nach einem Buchstaben wie in hint:1a.",
  crossword_entry_length: "{id} hat die Länge {length}.",
  crossword_entry_solved: "{id} ist schon gelöst.",
  crossword_grid_length: "Zahl der Buchstabenfelder im Gitter: {length}.",
  crossword_move_too_long: "Mehr Teile als {most} darf ein Zug nicht haben.",
  crossword_needs:
    "„Kreuzwort“ braucht mindestens 4 einzelne Wörter mit 3 bis 11 {script} Buchstaben, jedes mit Hinweis.",
  crossword_no_entry: "Diesen Eintrag gibt es nicht. Das Gitter hat {ids}.",
  crossword_no_square: "{id} hat die Felder 0 bis {last}.",
  crossword_not_letters: "Verwende nur Buchstaben.",
  crossword_words_apart:
    "„Kreuzwort“ braucht 4 Wörter, die sich kreuzen und deren Hinweise keines der anderen nennen. Füge mehr Wörter hinzu.",
  damaged_or_newer: "{damaged} Oder es stammt aus einer neueren Version dieser Website.",
  database_down:
    "Die Datenbank ist gerade nicht verfügbar, also auch keine Wortlisten und keine Ergebnisse der anderen. Die integrierten Themen kannst du weiter spielen.",
  database_quota_spent:
    "Das Tageskontingent dieser Website für die Datenbank ist aufgebraucht. In {wait} geht es weiter, um 00:00 UTC. Die integrierten Themen bleiben spielbar.",
  date_not_open: "Das Rätsel für den {day} ist noch nicht freigeschaltet.",
  deck_changed_elsewhere:
    "Die Wortliste wurde seit dem Öffnen anderswo geändert, daher wurde nichts gespeichert.",
  deck_emptied:
    "Eine Wortliste braucht mindestens eine Karte. Wenn du sie nicht mehr willst, lösche sie.",
  deck_had_no_cards:
    "Die Wortliste hatte noch keine Karten für dieses Spiel. Probier das freie Spiel oder das nächste Tagesrätsel.",
  deck_just_changed: "Die Wortliste wurde gerade geändert. Bitte versuch es erneut.",
  deck_lacks_length: "Die Wortliste hat keine Wörter mit {length} Buchstaben.",
  deck_too_heavy: "Eine Wortliste fasst höchstens 6 MiB. Teile sie in kleinere auf.",
  deck_unreadable:
    "Diese Wortliste ist in einem Format gespeichert, das die Website nicht lesen kann.",
  deck_worn_out:
    "In dieser Wortliste wurden zu viele Karten hinzugefügt und entfernt. Ersetze stattdessen ihre Karten.",
  editions_out_of_order:
    "{name} setzt auf dieser Website ein {before} voraus, das nicht später liegt.",
  encoding_damaged:
    "Teile dieser Datei sind kein gültiges {encoding}, daher wurden die betroffenen Karten übersprungen. Wähle eine andere Kodierung oder speichere die Datei als UTF-8.",
  encoding_guessed:
    "Diese Datei ist kein UTF-8 und wurde als {encoding} gelesen, was zu den Buchstaben zu passen scheint. Sehen welche falsch aus, wähle eine andere Kodierung oder speichere die Datei als CSV UTF-8.",
  english_only: "„Gruppen“ gibt es nur auf Englisch.",
  extra_separator:
    "Manche Karten haben ein Trennzeichen ({mark}) zu viel, zuerst in {place}. Es wurde samt allem, was folgt, als Text behalten.",
  file_has_too_many_bytes:
    "Diese Datei ist größer als 2 MiB. Teile sie in kleinere Wortlisten auf.",
  file_has_too_many_cards:
    "Diese Datei hat mehr als 10.000 Karten. Teile sie in kleinere Wortlisten auf.",
  file_has_too_much_text:
    "Diese Karten ergeben mehr als 6 MiB Text. Teile sie in kleinere Wortlisten auf.",
  file_is_anki:
    "Das ist ein Anki-Paket (.apkg oder .colpkg), keine Textliste. Wähle in Anki Datei > Exportieren und dann Notizen als Text (.txt).",
  file_is_archive:
    "Das ist ein komprimiertes Archiv, keine Textliste. Entpacke es und wähle die CSV- oder Textdatei darin, oder exportiere die Liste als CSV.",
  file_is_document:
    "Das ist ein formatiertes Dokument, kein reiner Text. Kopiere die Liste und füge sie hier ein, oder speichere sie als reinen Text (.txt).",
  file_is_empty: "Hier sind keine Karten. Schreib in jede Zeile ein Wort oder eine Karte.",
  file_is_image:
    "Das ist ein Bild, keine Textliste. Kopiere die Wörter mit der Textauswahl deiner Foto-App und füge sie hier ein, oder tippe sie ab.",
  file_is_markup:
    "Das ist eine Webseite oder XML-Datei, kein reiner Text. Öffne sie, kopiere die Liste und füge sie hier ein, oder exportiere sie als CSV.",
  file_is_no_list:
    "Mehr als 10.000 Zeilen dieser Datei sind keine Karten. Prüfe, ob Datei und Trennzeichen stimmen. Zum Beispiel Zeile {line}: {reason}",
  file_is_not_text:
    "Das sieht nicht nach Text aus oder ist UTF-16 ohne Byte Order Mark. Speichere die Liste als CSV UTF-8, oder kopiere sie und füge sie hier ein.",
  file_is_old_office:
    "Das ist eine ältere oder passwortgeschützte Office-Datei, keine Textliste. Speichere eine Arbeitsmappe als CSV UTF-8, oder kopiere die Liste und füge sie hier ein.",
  file_is_pdf:
    "Das ist ein PDF, keine Textliste. Kopiere die Liste daraus und füge sie hier ein, oder exportiere das Original als CSV oder reinen Text.",
  file_is_workbook:
    "Das ist eine Arbeitsmappe, keine Textliste. Wähle in Excel Datei > Speichern unter > CSV UTF-8; in Numbers oder LibreOffice exportierst du als CSV. Oder kopiere die Zellen und füge sie hier ein.",
  file_too_large:
    "Diese Datei ist größer als 2 MiB. Teile sie in kleinere Wortlisten auf. Ist es eine Arbeitsmappe, ein Anki-Paket, ein PDF oder ein Bild, exportiere die Liste stattdessen als CSV oder reinen Text.",
  file_unwritten: "Die Datei konnte nicht geschrieben werden.",
  former_members_key: "Dieser Schlüssel gehört einem ehemaligen Mitglied.",
  front_empty: "Die Vorderseite der Karte „{card}“ darf nicht leer sein.",
  front_too_long: "Die Vorderseite der Karte „{card}“ ist zu lang: Sie hat mehr als 1.000 Zeichen.",
  fronts_are_meanings:
    "Die Vorderseiten lesen sich wie Bedeutungen, die Rückseiten wie Begriffe. Falls die Spalten vertauscht sind, tausche die Seiten.",
  game_has_no_pins: "Einplanen geht nur bei Spielen, die mit einer einzigen Karte gespielt werden.",
  game_has_no_tasks: "Dieses Spiel lässt sich nicht als Aufgabe stellen.",
  game_needed: "Die Anfrage muss eines der Spiele nennen.",
  game_over: "Dieses Spiel ist schon vorbei.",
  game_unsaved: "Das Spiel konnte nicht gespeichert werden. Bitte versuch es erneut.",
  groups_bad_move:
    "Nenne vier verschiedene Kacheln mit ihrer Position von 0 bis 15, etwa 0,5,9,12.",
  groups_lack_cards: "Diese Gruppen haben zu wenige Karten für dieses Spiel.",
  groups_name_too_long: "Ein Gruppenname darf höchstens {most} Zeichen lang sein.",
  groups_need_deck: "Nur eine gespeicherte Wortliste lässt sich nach Gruppen spielen.",
  groups_tile_found: "{word} gehört zu einer Gruppe, die du schon gefunden hast.",
  groups_too_large:
    "Wähle weniger aus (Gruppen: höchstens {groups}, Karten insgesamt: höchstens {cards}) oder die ganze Wortliste.",
  groups_tried: "Diese vier hast du schon versucht.",
  groups_unfit: "„Gruppen“ braucht vier benannte Gruppen mit je vier Wörtern.",
  groups_word_twice: "„{word}“ kommt im Rätsel doppelt vor.",
  groups_word_unfit: "„{word}“ muss ein einzelnes Wort mit höchstens {most} Buchstaben sein.",
  guess_length: "Das Wort braucht {length} Buchstaben.",
  guess_not_a_to_z: "Erlaubt sind nur die Buchstaben A bis Z.",
  guess_not_in_alphabet: "Erlaubt sind nur Buchstaben aus dem Alphabet dieser Wortliste.",
  hand_in_cut_short: "Ein abgebrochenes Spiel zählt nicht.",
  hand_in_unfinished: "Nur ein beendetes Spiel kann abgegeben werden.",
  hangman_needs:
    "„Hangman“ braucht Wörter oder Ausdrücke in {script} Buchstaben, 2 bis 60 Zeichen lang.",
  hangman_unfit:
    "„Hangman“ braucht ein Wort oder einen Ausdruck in lateinischer Schrift mit 2 bis 60 Zeichen.",
  hard_letter_in_place: "Profimodus: Der {place}. Buchstabe muss {letter} sein.",
  hard_letter_often: "Profimodus: {letter} muss {count}-mal vorkommen.",
  hard_letter_once: "Profimodus: {letter} muss vorkommen.",
  hard_letter_twice: "Profimodus: {letter} muss zweimal vorkommen.",
  hello_needed: "Die erste Nachricht muss host oder join sein.",
  hint_has_no_clue: "Zu diesem Wort gibt es keinen Hinweis.",
  hint_on_last_life: "Ein Tipp darf nicht dein letztes Leben kosten.",
  hint_taken: "Du hast den Tipp schon.",
  home_theme_missing:
    "HOME_THEME nennt eine Wortliste oder ein Thema, das es auf dieser Website nicht gibt. Daher wechseln sich die integrierten Themen ab.",
  home_key_fixed:
    "Der Schlüssel zu den eigenen Wörtern der Website wird aus PUZZLE_SECRET abgeleitet und lässt sich hier nicht ändern.",
  host_key_missing:
    "Diese Website hat keinen Admin-Schlüssel: Die Administration muss HOST_KEY auf mindestens {fewest} zufällige Zeichen setzen.",
  host_only:
    "Auf dieser Website kann nur die Administration Wortlisten, Clubs und Live-Runden erstellen.",
  html_removed:
    "In {place} scheint HTML zu stehen, daher wurden Tags aus allen Karten entfernt. Um sie zu behalten, schalte HTML aus.",
  indexing: "Diese Wortliste wird gerade für das Spiel vorbereitet. Bitte versuch es erneut.",
  json_is_damaged: "Das sieht nach JSON aus, hat aber einen Fehler in oder kurz vor Zeile {line}.",
  kept_as_card:
    "„{text}“ in {place} wurde als Karte behalten. Ist es eine Überschrift, schalte die Kopfzeile ein.",
  key_needed: "Das geht nur mit dem Schlüssel.",
  language_has_no_keys:
    "Dieses Spiel geht Buchstabe für Buchstabe, und die Sprache der Wortliste wird nicht mit einer Taste pro Buchstabe geschrieben.",
  learning_needs_study: "Lernen geht nur mit einer Wortliste, die dafür freigegeben ist.",
  letter_not_a_to_z: "Versuch einen Buchstaben von A bis Z.",
  letter_not_in_alphabet: "Versuch einen Buchstaben aus dem Alphabet dieser Wortliste.",
  letter_tried: "{letter} hast du schon versucht.",
  letters_garbled:
    "Manche Buchstaben sind verstümmelt, etwa in „{text}“, weil UTF-8 in einer anderen Kodierung gelesen wurde. Wähle UTF-8 oder exportiere die Liste erneut aus dem ursprünglichen Programm.",
  letters_lost:
    "Manche Buchstaben fehlen, etwa in „{text}“, weil die Datei einmal in einer Kodierung ohne diese Zeichen gespeichert wurde. Korrigiere die Karten oder exportiere die Liste erneut als UTF-8.",
  limiter_down: "Speichern ist gerade nicht möglich. Bitte versuch es später erneut.",
  lines_alternate:
    "Die Zeilen scheinen abwechselnd Vorder- und Rückseiten zu sein, daher ergeben je zwei eine Karte. Ist jede ein eigenes Wort, stelle das Trennzeichen auf „Keines“.",
  listed_name_unfit: "„{name}“ geht nicht: Ein Name hat 1 bis {most} Zeichen.",
  mark_blank_line: "Leerzeile",
  mark_colon: "Doppelpunkt",
  mark_comma: "Komma",
  mark_dash: "Strich",
  mark_gap_between_words: "Wortzwischenraum",
  mark_line_break: "Zeilenumbruch",
  mark_none: "keines",
  mark_own: "„{text}“",
  mark_pipe: "senkrechter Strich",
  mark_run_of_spaces: "mehrere Leerzeichen",
  mark_semicolon: "Semikolon",
  mark_tab: "Tabulator",
  markdown_too_rich:
    "Dieses Markdown enthält zu viel Formatierung. Teile es in kleinere Wortlisten auf.",
  members_only: "Das können nur Mitglieder des Clubs.",
  merging_self: "Wähle zwei verschiedene Mitglieder.",
  message_not_object: "Eine Nachricht muss ein JSON-Objekt sein.",
  message_too_long: "Eine Nachricht muss Text mit höchstens {most} Byte sein.",
  message_unreadable: "Die Nachricht konnte nicht gelesen werden: {error}.",
  name_needed: "Bitte gib einen Namen ein.",
  name_refused: "Dieser Name ist hier nicht erlaubt. Bitte wähle einen anderen.",
  name_too_long: "Der Name darf höchstens {most} Zeichen lang sein.",
  name_twice:
    "{name} steht zweimal auf der Liste. Ergänze eine Initiale, damit alle ihren Namen finden.",
  no_card: "Die Wortliste hat keine Karte {id}.",
  no_cards_found: "Keine Karten gefunden.",
  no_cards_to_deal: "Es gibt keine Karten zum Spielen.",
  no_challenges: "Aus diesem Spiel lässt sich keine Herausforderung machen.",
  no_class_code:
    "Keine Klasse hat diesen Code. Prüfe ihn oder frag nach dem neuen. Ein persönlicher Code kommt erst nach dem Klassencode.",
  no_club:
    "Diesen Club gibt es nicht. Vielleicht wurde er gelöscht, oder der Link ist unvollständig.",
  no_copy: "Zu diesem Code gibt es keine Sync-Kopie.",
  no_daily: "Dieses Spiel hat am {day} kein Tagesrätsel.",
  no_deck:
    "Dieses Thema oder diese Wortliste gibt es nicht. War es eine Wortliste, wurde sie vielleicht gelöscht.",
  no_edition: "Diese Website hat keine Ausgabe {edition}.",
  no_free_code: "Gerade ist kein Code frei. Bitte versuch es erneut.",
  no_group: "Die Wortliste hat keine Gruppe namens „{name}“. Vielleicht wurde sie umbenannt.",
  no_member: "Dieses Mitglied gibt es im Club nicht.",
  no_names_left: "In dieser Runde sind keine Namen mehr frei.",
  no_option: "Diese Antwort gibt es bei der Frage nicht.",
  no_personal_code: "Niemand in diesem Club hat diesen persönlichen Code.",
  no_puzzle_language: "Die integrierten Rätsel gibt es in den Sprachen en und es.",
  no_question_open: "Gerade läuft keine Frage.",
  no_results: "Zu Spiel {game} gibt es hier keine Ergebnisse.",
  no_revision: "{theme} hat keine Revision {revision}.",
  no_room: "Keine Runde hat diesen Code. Vergleiche ihn mit dem Bildschirm der Spielleitung.",
  no_room_for_copy:
    "Diese Website hat keinen Platz mehr für Sync. Die Administration kann mehr schaffen.",
  no_route: "Diese Route gibt es in der API nicht.",
  no_stand_in:
    "Die Karten dieses Rätsels wurden entfernt oder korrigiert, und es gibt keinen Ersatz.",
  no_task: "Diese Aufgabe gibt es im Club nicht.",
  not_a_side: "{name} muss front oder back sein.",
  not_a_whole_number: "{name} muss eine ganze Zahl sein.",
  not_club_key: "Dieser Schlüssel gehört nicht zu diesem Club, oder das Mitglied wurde entfernt.",
  not_copys_key: "Das ist nicht der Schlüssel zu dieser Kopie.",
  not_deck_key: "Das ist nicht der Schlüssel zu dieser Wortliste.",
  not_host_key: "Das ist nicht der Admin-Schlüssel.",
  not_in_dictionary: "{guess} steht nicht im Wörterbuch.",
  not_room_key: "Das ist nicht der Schlüssel zu diesem Raum.",
  not_this_clubs: "Dieses Spiel ist weder Tagesrätsel noch Aufgabe dieses Clubs.",
  not_true_or_false: "{name} muss true oder false sein.",
  objects_down:
    "Clubs und Live-Runden sind gerade nicht verfügbar. Alle Spiele funktionieren weiter.",
  objects_quota_spent:
    "Das Tageskontingent dieser Website für Clubs und Live-Runden ist aufgebraucht. In {wait} geht es weiter, um 00:00 UTC. Alle Spiele funktionieren trotzdem.",
  only_skipped_lines: "Keine Karten gefunden. Zeile {line}: {cause}",
  owner_not_member: "Zum Mitspielen tritt die Clubleitung auch als Mitglied bei.",
  owner_only: "Das kann nur die Clubleitung.",
  owners_key: "Der Schlüssel der Clubleitung kann nicht zugleich einem Mitglied gehören.",
  pin_date_open:
    "Der {day} ist schon freigeschaltet, sein Rätsel lässt sich nicht mehr ändern. Wähle ein späteres Datum.",
  pins_with_respelling:
    "Ein Wechsel der Seite oder Sprache hebt die Planung auf. Plane Karten erst danach ein.",
  plan_ambiguous: "Gib genau eines von again, cards, groups und questions an.",
  plan_cards_unfit: "Nicht alle diese Karten passen zu diesem Spiel (unpassend: {count}).",
  plan_date_open:
    "Der {day} hat irgendwo schon begonnen, seine Rätsel lassen sich nicht mehr ändern.",
  plan_date_pinned: "Für diesen Tag ist eine Karte eingeplant. Heb die Planung zuerst auf.",
  plan_not_for_game: "Das geht bei diesem Spiel nicht.",
  plan_question_unfit:
    "Frage {number} braucht einen Text, eine richtige Antwort und eine bis drei verschiedene falsche.",
  plan_size: "Dieses Spiel braucht {fewest} bis {most} Karten.",
  players_only: "Antworten kann nur, wer mitspielt.",
  precondition_needed:
    "Sende If-Match mit dem ETag der Kopie oder If-None-Match: *, um eine neue anzulegen.",
  puzzle_ambiguous: "Gib genau eines von date, seed und challenge an.",
  question_closed: "Diese Frage läuft gerade nicht.",
  questions_need_answers:
    "Das Quiz braucht vier verschiedene Antworten, die Wortliste hat {answers}.",
  questions_need_clues: "Das Quiz braucht zu jedem Wort eine Bedeutung oder einen Hinweis.",
  questions_too_alike:
    "Zu viele Karten haben dieselbe Vorderseite oder Bedeutung, daher bleiben dem Quiz keine drei falschen Antworten.",
  quiz_bad_move: "Antworte mit 0, 1, 2, 3 oder timeout.",
  quiz_unfit: "Das Quiz braucht eine Wortliste, kein einzelnes Wort.",
  quotes_join_lines:
    "Anführungszeichen verbinden {place} und das Folgende zu einer Karte. Sind es mehrere Karten, schalte Anführungszeichen aus.",
  quotes_kept:
    "Anführungszeichen um eine ganze Seite wurden als Text behalten. Um sie zu entfernen, schalte Anführungszeichen ein.",
  quotes_removed:
    "Anführungszeichen um eine ganze Seite wurden entfernt. Um sie zu behalten, schalte Anführungszeichen aus.",
  removed_from_room: "Die Spielleitung hat dich aus dieser Runde entfernt.",
  report_empty: "Bitte beschreibe, was nicht stimmt.",
  report_too_long: "Die Begründung darf höchstens {most} Zeichen lang sein.",
  request_cut_off: "Die Anfrage wurde vorzeitig abgebrochen.",
  request_not_object: "Die Anfrage muss ein JSON-Objekt sein.",
  request_too_large: "Eine Anfrage darf höchstens 64 KB groß sein.",
  request_unreadable: "Die Anfrage konnte nicht gelesen werden: {error}.",
  review_not_word: "Auswerten lässt sich nur das Spiel „Wort“.",
  review_unfinished: "Beende das Spiel, um die Auswertung zu sehen.",
  room_closed: "Dieser Raum ist geschlossen.",
  room_full: "Diese Runde ist voll (Plätze: {most}).",
  room_host_only: "Das kann nur die Spielleitung.",
  room_locked: "Die Spielleitung hat diese Runde gesperrt.",
  room_name_taken: "So heißt hier schon jemand. Bitte wähle einen anderen Namen.",
  room_unreadable: "Die Daten des Raums konnten nicht gelesen werden.",
  round_in_progress: "Die laufende Runde muss erst enden.",
  rows_spent:
    "Das braucht mehr Speichervorgänge, als diese Website pro Netzwerk und Tag erlaubt. Bitte versuch es in {wait} erneut, um 00:00 UTC.",
  same_column_twice: "Vorder- und Rückseite dürfen nicht dieselbe Spalte sein. Ändere eine davon.",
  save_overtaken:
    "Die Wortliste wurde gerade geändert, daher wurde nichts gespeichert. Bitte versuch es erneut.",
  script_arabic: "arabischen",
  script_armenian: "armenischen",
  script_cyrillic: "kyrillischen",
  script_georgian: "georgischen",
  script_greek: "griechischen",
  script_hebrew: "hebräischen",
  script_latin: "lateinischen",
  seat_lost: "Du hast in dieser Runde keinen Platz mehr.",
  secret_missing:
    "Diese Website ist noch nicht eingerichtet: Die Administration muss PUZZLE_SECRET auf mindestens {fewest} zufällige Zeichen setzen.",
  seed_too_long: "Der Wert von seed darf höchstens {most} Zeichen lang sein.",
  separator_has_rival:
    "Die Seiten wurden an einem Trennzeichen ({mark}) geteilt, doch auch ein anderes ({rival}) würde passen. Sehen die Karten falsch aus, ändere das Trennzeichen.",
  separator_rare:
    "Das wurde als Liste von Wörtern ohne Hinweise gelesen. Falls ein Zeichen ({mark}) Wort und Hinweis trennt, wähle es als Trennzeichen.",
  separator_weak:
    "Die Seiten wurden an einem Trennzeichen ({mark}) geteilt. Gehört es zu den Wörtern, stelle das Trennzeichen auf „Keines“.",
  setting_not_date: "{name} ist auf dieser Website kein Datum im Format YYYY-MM-DD.",
  setting_not_number: "{name} ist auf dieser Website keine Zahl.",
  setting_not_text: "{name} ist auf dieser Website kein Text.",
  several_answers:
    "Manche Fragen haben mehrere richtige Antworten, zuerst in {place}. Auf ihren Rückseiten stehen alle.",
  sides_out_of_step:
    "Ab {place} sind Vorder- und Rückseiten vielleicht verrutscht. Sieh nach, ob darüber eine Zeile fehlt oder zu viel ist.",
  skipped_answer_not_offered: "Die richtige Antwort steht nicht zur Auswahl.",
  skipped_back_garbled: "Die Rückseite enthält Zeichen, die in dieser Kodierung nicht lesbar sind.",
  skipped_back_long: "Die Rückseite ist länger als 1.000 Zeichen.",
  skipped_back_media: "Die Rückseite enthält nur Bild oder Ton.",
  skipped_comment: "Sie beginnt mit # und wurde als Kommentar gelesen.",
  skipped_empty_cloze: "Eine Lücke im Lückentext ist leer und ergab keine Karte.",
  skipped_formula_error:
    "Eine Seite lautet {error}. Das zeigt eine Tabelle, wenn eine Formel fehlschlägt.",
  skipped_front_empty: "Die Vorderseite ist leer.",
  skipped_front_garbled:
    "Die Vorderseite enthält Zeichen, die in dieser Kodierung nicht lesbar sind.",
  skipped_front_long: "Die Vorderseite ist länger als 1.000 Zeichen.",
  skipped_front_media: "Die Vorderseite enthält nur Bild oder Ton.",
  skipped_header: "Sie wurde als Kopfzeile einer Tabelle gelesen.",
  skipped_heading: "Sie wurde als Überschrift gelesen, die die Gruppe der Karten darunter benennt.",
  skipped_no_answer: "Keine Antwort ist als richtig markiert.",
  skipped_no_back: "Die Rückseite ist leer.",
  skipped_no_separator: "Zwischen Vorder- und Rückseite fehlt das Trennzeichen ({mark}).",
  skipped_open_cloze: "Eine Lücke im Lückentext wird nicht geschlossen.",
  skipped_prose: "Sie wurde als Text zwischen den Karten gelesen.",
  skipped_title: "Sie steht über den Karten, ist selbst keine und wurde daher als Titel gelesen.",
  socket_only: "Diese Route ist ein WebSocket.",
  sorting_needs_groups: "„Gruppen“ braucht vier Gruppen mit je mindestens vier einzelnen Wörtern.",
  split_otherwise:
    "In manchen Zeilen fehlt das Trennzeichen ({mark}), zuerst in {place}. Sie wurden an einem Bindestrich oder anderen Zeichen geteilt. Prüfe diese Karten.",
  storage_full:
    "Der Speicher dieser Website für Wortlisten ist voll, daher wurde nichts gespeichert. Die Administration kann Platz schaffen.",
  stray_quote:
    "In {place} beginnt eine Seite mit einem Anführungszeichen, das sie nicht umschließt. Es wurde als Text behalten.",
  tab_in_word:
    "Ein Tabulator in {place} wurde als Leerzeichen gelesen. Falls er Wort und Hinweis trennt, wähle ihn als Trennzeichen.",
  taken_for_header:
    "„{text}“ in {place} wurde als Überschrift gelesen. Ist es eine Karte, schalte die Kopfzeile aus.",
  task_opens_late: "Eine Aufgabe kann nicht nach ihrer Fälligkeit beginnen.",
  task_too_long: "Mehr Fragen als {most} kann eine Aufgabe nicht haben. Wähle 10 oder 20.",
  theme_lacks_length: "{theme} hat zu wenige Wörter mit {length} Buchstaben.",
  theme_not_in_play: "{theme} ist am {day} nicht spielbar.",
  title_too_long: "Ein Titel darf höchstens {most} Zeichen lang sein.",
  token_damaged: "Dieses gespeicherte Spiel ist beschädigt oder stammt von einer anderen Website.",
  token_too_new:
    "Dieses Spiel stammt aus einer neueren Version der Website. Es lässt sich wieder öffnen, sobald sie aktualisiert ist.",
  too_many_cards: "Eine Wortliste darf höchstens 10.000 Karten haben.",
  too_many_former:
    "Zuletzt haben zu viele diesen Club verlassen. Die Clubleitung kann Ehemalige löschen, um Platz zu schaffen.",
  too_many_messages: "Das sind zu viele Nachrichten.",
  too_many_misses: "Das waren viele Fehlversuche. Bitte warte eine Minute.",
  too_many_pins: "Mehr Tage als {most} lassen sich nicht im Voraus planen.",
  too_many_reports: "Das sind viele Meldungen auf einmal. Bitte warte eine Minute.",
  too_many_tasks: "Mehr Aufgaben als {most} kann ein Club nicht haben. Lösche zuerst eine alte.",
  too_many_wrong:
    "„{start}“ hat zu viele oder zu lange falsche Antworten. Pro Karte gehen höchstens {most} mit je {longest} Zeichen.",
  too_much_saving: "Du speicherst gerade sehr oft. Bitte warte eine Minute.",
  too_much_to_learn:
    "Mehr Karten als {most} kann eine Lernaufgabe nicht haben. Wähle weniger Gruppen der Wortliste.",
  upload_gone:
    "Dieser Upload ist abgelaufen oder wurde durch einen anderen ersetzt. Bitte speichere erneut.",
  upload_out_of_step: "Die Kartenzahl des Uploads ({size}) passt nicht zu dieser Anfrage.",
  use_a_column: "eine Spaltennummer von 1 bis {most}",
  use_a_separator: "{names} oder bis zu {most} Zeichen ohne Anführungszeichen",
  use_an_encoding: "den üblichen Namen einer Kodierung, etwa utf-8, windows-1252 oder shift_jis",
  use_true_or_false: "true oder false",
  verdict_as_good: "Das grenzt etwa so gut ein wie unser Vorschlag {best}.",
  verdict_best: "Der bestmögliche Versuch.",
  verdict_blunt:
    "Das ging besser. Übrige Wörter im Schnitt: {expected} bei deinem Versuch, {best_expected} bei {best}.",
  verdict_close:
    "Fast optimal. Übrige Wörter im Schnitt: {expected} bei deinem Versuch, {best_expected} bei {best}.",
  verdict_found_the_last: "Nur ein Wort war noch übrig, und du hast es gefunden.",
  verdict_missed_the_last: "Da war nur noch {best} übrig.",
  verdict_picked: "Du hast die Lösung getroffen. Mögliche Wörter: {left}.",
  wait_a_minute: "einer Minute",
  wait_hours: "etwa {hours} Std.",
  wait_minutes: "{minutes} Min.",
  word_much_longer:
    "Der Text in {place} ist viel länger als die anderen Wörter. Ist es eine Anweisung, entferne die Karte.",
  word_needs: "„Wort“ braucht einzelne Wörter mit 4 bis 8 {script} Buchstaben.",
  word_too_long: "Das Wort darf höchstens {most} Zeichen lang sein.",
  word_unfit: "„Wort“ braucht ein einzelnes Wort mit 4 bis 8 lateinischen Buchstaben.",
  worksheet_too_large: "Mehr Karten als {most} passen nicht auf ein Arbeitsblatt.",
  worksheet_words_apart:
    "Ein Kreuzwort braucht 4 einzelne Wörter, die sich kreuzen, jedes mit Hinweis. Wähle mehr Karten.",
  wrong_method: "Diese Route erlaubt {allowed}.",
  wrong_task_options: "Dieses Spiel wurde nicht mit den Einstellungen der Aufgabe gespielt.",
};
