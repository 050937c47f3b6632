export default {
  already_joined: "Ce socket a déjà rejoint la partie.",
  anki_header_unknown:
    "La ligne {number}, « {line} », est un en-tête Anki de valeur inconnue : elle a été ignorée.",
  at_line: "ligne {number}",
  at_row: "ligne {number}",
  back_too_long: "Le verso de la carte « {card} » ne convient pas : il dépasse 1 000 caractères.",
  backs_are_questions:
    "Les versos sont des questions, mais pas les rectos : les colonnes sont peut-être inversées. Si c’est le cas, inversez les faces.",
  bad_attempt: "L’id d’une tentative compte 24 chiffres hexadécimaux.",
  bad_card_ids: "Indiquez les id de 1 à {most} cartes, par exemple 36-40,51.",
  bad_creating: "Le réglage CREATING de ce site doit valoir open ou host.",
  bad_date: "La date doit exister et s’écrire YYYY-MM-DD.",
  bad_format: "Le champ format doit valoir json ou csv.",
  bad_games: "Le réglage GAMES de ce site doit citer un ou plusieurs jeux parmi : {games}.",
  bad_home_theme: "Le réglage {home_theme} de ce site n’est l’id ni d’un thème ni d’une liste.",
  bad_jurisdiction: "Le réglage JURISDICTION de ce site doit valoir eu ou rester vide.",
  bad_language: "Le champ language doit être un code BCP 47, comme es pour l’espagnol ou pt-BR.",
  bad_length: "Le champ length doit être compris entre 4 et 8.",
  bad_member_key: "Une clé compte 64 chiffres hexadécimaux.",
  bad_month: "Le mois doit exister et s’écrire YYYY-MM.",
  bad_order: "Le champ order doit valoir size, played ou idle.",
  bad_override: "« {value} » ne convient pas pour {name}. Utilisez {advice}.",
  bad_rounds: 'Le champ rounds doit valoir 10, 20 ou "all".',
  bad_seconds: "Le champ seconds doit valoir 10, 20 ou 30.",
  bad_site_name:
    "Le réglage {site_name} de ce site doit tenir sur une ligne de {most} caractères au plus, sans < ni >.",
  bad_utc_offset: "Le champ utc_offset doit être compris entre -720 et 840 minutes.",
  before_first_day: "Le premier jeu est daté du {first_day}.",
  bytes_spent:
    "Cela dépasserait l’espace que ce site accorde par jour à un même réseau. Réessayez dans {wait}, à 00:00 UTC.",
  card_edited_twice: "Une carte ne peut être modifiée ou retirée qu’une fois par requête.",
  card_unfit_for_pin:
    "Cette carte ne peut pas servir de jeu du jour ({game}), ou c’est un doublon. {needs}",
  cards_private: "Les cartes de cette liste sont privées.",
  cards_replaced: "Les cartes de la liste ont été remplacées depuis la création de ce lien.",
  cards_share_lines:
    "Il ne semble pas y avoir une carte par ligne : elles ont été séparées à chaque {mark}. Si le résultat est incorrect, changez les séparateurs.",
  cards_unreadable: "Impossible de lire les cartes enregistrées de cette liste.",
  challenge_ambiguous: "Indiquez soit un mot, soit quatre groupes de quatre mots.",
  challenge_damaged: "Ce lien de défi est incomplet, ou destiné à un autre jeu ou à un autre site.",
  challenge_group_size: "Le groupe {group} doit avoir quatre mots, et il en a {count}.",
  club_closed: "Ce club n’accepte pas de nouveaux membres.",
  club_full: "Un club peut avoir {most} membres au plus.",
  club_name_needed: "Donnez un nom au club.",
  club_name_taken: "Le nom {name} est déjà pris ici. Choisissez-en un autre.",
  club_unreadable: "Cette version du site ne peut pas lire ce club. Rien n’a été perdu.",
  club_updating: "Le club est en cours de mise à jour. Réessayez.",
  clue_too_long: "La définition ne peut pas dépasser {most} caractères.",
  column_unused:
    "La colonne {column} contient du texte qui n’est sur aucune carte, dès la {place}. Si c’est une face, choisissez-la comme recto ou verso.",
  columns_have_rival:
    "D’autres colonnes pourraient aussi être les faces. Si les cartes semblent incorrectes, choisissez le recto et le verso.",
  copy_changed: "La copie n’est pas dans l’état indiqué par la requête.",
  copy_empty: "Une copie ne peut pas être vide.",
  copy_too_large: "Une copie synchronisée ne peut pas dépasser {most} Ko.",
  counts_for_another: "Cette partie compte déjà pour un autre membre.",
  crossword_bad_move: "Proposez un mot, comme 1a:otter, ou demandez une lettre, comme hint:1a.",
  crossword_entry_length: "{id} compte {length} lettres.",
  crossword_entry_solved: "{id} est déjà trouvé.",
  crossword_grid_length: "La grille compte {length} cases à remplir.",
  crossword_move_too_long: "Un coup peut compter {most} éléments au plus.",
  crossword_needs:
    "Les Mots croisés demandent au moins 4 mots simples de 3 à 11 lettres de l’alphabet {script}, chacun avec une définition.",
  crossword_no_entry: "Ce mot n’existe pas dans la grille, qui contient {ids}.",
  crossword_no_square: "Les cases de {id} vont de 0 à {last}.",
  crossword_not_letters: "N’utilisez que des lettres.",
  crossword_words_apart:
    "Les Mots croisés demandent 4 mots qui se croisent, sans que la définition de l’un en cite un autre. Ajoutez des mots.",
  damaged_or_newer: "{damaged} Ou bien cela vient d’une version plus récente de ce site.",
  database_down:
    "La base de données est indisponible pour le moment, tout comme les listes et les résultats des autres. Les thèmes intégrés restent jouables.",
  database_quota_spent:
    "Ce site a épuisé le quota du jour de sa base de données. Elle revient dans {wait}, à 00:00 UTC. Les thèmes intégrés restent jouables.",
  date_not_open: "Le jeu du {day} n’est pas encore disponible.",
  deck_changed_elsewhere:
    "La liste a été modifiée ailleurs depuis que vous l’avez ouverte : rien n’a été enregistré.",
  deck_emptied: "Une liste doit avoir au moins une carte. Si vous n’en voulez plus, supprimez-la.",
  deck_had_no_cards:
    "La liste n’avait pas encore de cartes pour ce jeu. Essayez le jeu libre ou le prochain jeu du jour.",
  deck_just_changed: "La liste vient d’être modifiée. Réessayez.",
  deck_lacks_length: "La liste n’a aucun mot de {length} lettres.",
  deck_too_heavy: "Une liste ne peut pas dépasser 6 Mio. Divisez-la en listes plus petites.",
  deck_unreadable: "Cette liste est stockée dans un format que le site ne peut pas lire.",
  deck_worn_out:
    "Trop de cartes ont été ajoutées à cette liste et retirées. Remplacez plutôt ses cartes.",
  editions_out_of_order:
    "Le réglage {name} de ce site demande un réglage {before} qui ne lui soit pas postérieur.",
  encoding_damaged:
    "Certains passages de ce fichier ne sont pas valides en {encoding} : les cartes concernées ont été ignorées. Choisissez un autre encodage, ou enregistrez le fichier en UTF-8.",
  encoding_guessed:
    "Ce fichier n’est pas en UTF-8 : il a été lu en {encoding}, qui semble correspondre à ses lettres. Si certaines sont incorrectes, choisissez un autre encodage, ou enregistrez-le en CSV UTF-8.",
  english_only: "Le jeu Groupes n’existe qu’en anglais.",
  extra_separator:
    "Certaines cartes ont un séparateur en trop ({mark}), dès la {place}. Il a été gardé comme texte, avec tout ce qui le suit.",
  file_has_too_many_bytes: "Ce fichier dépasse 2 Mio. Divisez-le en listes plus petites.",
  file_has_too_many_cards:
    "Ce fichier contient plus de 10 000 cartes. Divisez-le en listes plus petites.",
  file_has_too_much_text:
    "Ces cartes totalisent plus de 6 Mio de texte. Divisez-les en listes plus petites.",
  file_is_anki:
    "C’est un paquet Anki (.apkg ou .colpkg), pas une liste en texte. Dans Anki, choisissez Fichier > Exporter > Notes en texte (.txt).",
  file_is_archive:
    "C’est une archive compressée, pas une liste en texte. Décompressez-la et choisissez le fichier CSV ou texte qu’elle contient, ou exportez la liste en CSV.",
  file_is_document:
    "C’est un document mis en forme, pas du texte brut. Copiez la liste et collez-la ici, ou enregistrez-la en texte brut (.txt).",
  file_is_empty: "Il n’y a aucune carte ici. Mettez un mot ou une carte par ligne.",
  file_is_image:
    "C’est une image, pas une liste en texte. Copiez les mots avec la sélection de texte de votre appli photo, ou tapez-les, puis collez-les ici.",
  file_is_markup:
    "C’est une page web ou un fichier XML, pas du texte brut. Ouvrez le fichier, copiez la liste et collez-la ici, ou exportez-la en CSV.",
  file_is_no_list:
    "Plus de 10 000 lignes de ce fichier ne sont pas des cartes. Vérifiez que c’est le bon fichier et le bon séparateur. Par exemple, ligne {line} : {reason}",
  file_is_not_text:
    "Ce fichier ne semble pas être du texte, ou il est en UTF-16 sans indicateur d’ordre des octets. Enregistrez la liste en CSV UTF-8, ou copiez-la et collez-la ici.",
  file_is_old_office:
    "C’est un fichier Office ancien ou protégé par mot de passe, pas une liste en texte. Enregistrez le classeur en CSV UTF-8, ou copiez la liste et collez-la ici.",
  file_is_pdf:
    "C’est un PDF, pas une liste en texte. Copiez-en la liste et collez-la ici, ou exportez l’original en CSV ou en texte brut.",
  file_is_workbook:
    "C’est un classeur, pas une liste en texte. Dans Excel, choisissez Fichier > Enregistrer sous > CSV UTF-8 ; dans Numbers ou LibreOffice, exportez en CSV. Ou copiez les cellules et collez-les ici.",
  file_too_large:
    "Ce fichier dépasse 2 Mio. Divisez-le en listes plus petites. Si c’est un classeur, un paquet Anki, un PDF ou une image, exportez plutôt sa liste en CSV ou en texte brut.",
  file_unwritten: "Impossible d’écrire le fichier.",
  former_members_key: "Cette clé est celle d’un ancien membre.",
  front_empty: "Le recto de la carte « {card} » ne convient pas : il est vide.",
  front_too_long: "Le recto de la carte « {card} » ne convient pas : il dépasse 1 000 caractères.",
  fronts_are_meanings:
    "Les rectos ressemblent à des définitions et les versos à des termes : les colonnes sont peut-être inversées. Si c’est le cas, inversez les faces.",
  game_has_no_pins:
    "On ne peut épingler une carte que pour un jeu qui se joue sur une seule carte.",
  game_has_no_tasks: "Ce jeu ne peut pas être donné en devoir.",
  game_needed: "La requête doit indiquer l’un des jeux.",
  game_over: "Cette partie est déjà terminée.",
  game_unsaved: "Impossible d’enregistrer la partie. Réessayez.",
  groups_bad_move:
    "Proposez quatre cases différentes par leur position, de 0 à 15, par exemple 0,5,9,12.",
  groups_lack_cards: "Ces groupes ont trop peu de cartes pour ce jeu.",
  groups_name_too_long: "Le nom d’un groupe ne peut pas dépasser {most} caractères.",
  groups_need_deck: "Seule une liste enregistrée peut se jouer par groupes.",
  groups_tile_found: "{word} est dans un groupe que vous avez déjà trouvé.",
  groups_too_large:
    "Choisissez au plus {groups} groupes, pour {cards} cartes en tout, ou bien toute la liste.",
  groups_tried: "Vous avez déjà essayé ces quatre mots.",
  groups_unfit: "Le jeu Groupes demande quatre groupes nommés, de quatre mots chacun.",
  groups_word_twice: "« {word} » figure deux fois dans la grille.",
  groups_word_unfit: "« {word} » doit être un mot simple de {most} lettres au plus.",
  guess_length: "Il faut un mot de {length} lettres.",
  guess_not_a_to_z: "Un essai ne peut contenir que les lettres de A à Z.",
  guess_not_in_alphabet: "Un essai ne peut contenir que les lettres de l’alphabet de cette liste.",
  hand_in_cut_short: "Une partie écourtée ne compte pas.",
  hand_in_unfinished: "Seule une partie terminée peut être envoyée.",
  hangman_needs:
    "Le Pendu demande des mots ou expressions de 2 à 60 caractères, en alphabet {script}.",
  hangman_unfit:
    "Le Pendu demande un mot ou une expression de 2 à 60 caractères, en alphabet latin.",
  hard_letter_in_place: "Mode difficile : la lettre {place} doit être {letter}.",
  hard_letter_often: "Mode difficile : l’essai doit contenir {count} fois {letter}.",
  hard_letter_once: "Mode difficile : l’essai doit contenir {letter}.",
  hard_letter_twice: "Mode difficile : l’essai doit contenir deux {letter}.",
  hello_needed: "Le premier message doit être host ou join.",
  hint_has_no_clue: "Ce mot n’a pas de définition.",
  hint_on_last_life: "Un indice ne peut pas coûter votre dernière vie.",
  hint_taken: "Vous avez déjà l’indice.",
  home_theme_missing:
    "Le réglage HOME_THEME de ce site désigne une liste ou un thème introuvable : les thèmes intégrés se relaient à sa place.",
  home_key_fixed: "La clé des mots du site découle de son secret et ne peut pas être changée ici.",
  host_key_missing:
    "Ce site n’a pas de clé d’admin : son admin doit définir HOST_KEY avec au moins {fewest} caractères aléatoires.",
  host_only:
    "Sur ce site, la création de listes, de clubs et de parties en direct est réservée à l’admin.",
  html_removed:
    "Il semble y avoir du HTML à la {place} : les balises ont été retirées de toutes les cartes. Pour les garder, désactivez le HTML.",
  indexing: "Cette liste est en préparation pour ce jeu. Réessayez.",
  json_is_damaged:
    "Cela ressemble à du JSON, mais il y a une erreur à la ligne {line} ou juste avant.",
  kept_as_card:
    "Le texte « {text} », à la {place}, a été gardé comme carte. Si c’est un en-tête, activez l’en-tête.",
  key_needed: "Il faut détenir la clé pour faire cela.",
  language_has_no_keys:
    "Ce jeu se joue lettre par lettre, et la langue de la liste ne s’écrit pas avec une touche par lettre.",
  learning_needs_study: "Seule une liste ouverte à la révision peut être apprise.",
  letter_not_a_to_z: "Proposez une seule lettre, de A à Z.",
  letter_not_in_alphabet: "Proposez une seule lettre, de l’alphabet de cette liste.",
  letter_tried: "Vous avez déjà essayé {letter}.",
  letters_garbled:
    "Certaines lettres sont déformées, comme dans « {text} », car de l’UTF-8 a été lu dans un autre encodage. Choisissez UTF-8, ou réexportez la liste depuis sa source.",
  letters_lost:
    "Il manque des lettres, comme dans « {text} », car le fichier a déjà été enregistré dans un encodage qui ne les contient pas. Corrigez ces cartes, ou réexportez la liste en UTF-8.",
  limiter_down: "L’enregistrement est indisponible pour le moment. Réessayez plus tard.",
  lines_alternate:
    "Les lignes semblent alterner rectos et versos : chaque paire a donné une carte. Si chaque ligne est un mot à part, réglez le séparateur sur « Aucun ».",
  listed_name_unfit: "« {name} » ne convient pas : un nom compte de 1 à {most} caractères.",
  mark_blank_line: "ligne vide",
  mark_colon: "deux-points",
  mark_comma: "virgule",
  mark_dash: "tiret",
  mark_gap_between_words: "espace entre les mots",
  mark_line_break: "saut de ligne",
  mark_none: "aucun",
  mark_own: "« {text} »",
  mark_pipe: "barre verticale",
  mark_run_of_spaces: "suite d’espaces",
  mark_semicolon: "point-virgule",
  mark_tab: "tabulation",
  markdown_too_rich:
    "Ce Markdown contient trop de mise en forme. Divisez-le en listes plus petites.",
  members_only: "Cette action est réservée aux membres du club.",
  merging_self: "Choisissez deux membres différents.",
  message_not_object: "Un message doit être un objet JSON.",
  message_too_long: "Un message doit être un texte de {most} octets au plus.",
  message_unreadable: "Impossible de lire le message : {error}.",
  name_needed: "Indiquez un nom.",
  name_refused: "Ce nom ne peut pas être utilisé ici. Essayez-en un autre.",
  name_too_long: "Le nom ne peut pas dépasser {most} caractères.",
  name_twice:
    "Le nom {name} figure deux fois. Ajoutez une initiale pour que chaque élève trouve le sien.",
  no_card: "La liste n’a pas de carte {id}.",
  no_cards_found: "Aucune carte trouvée.",
  no_cards_to_deal: "Il n’y a aucune carte à distribuer.",
  no_challenges: "Ce jeu ne peut pas servir de défi.",
  no_class_code:
    "Aucune classe n’a ce code. Vérifiez-le ou demandez le nouveau. Le code personnel se saisit après le code de classe.",
  no_club: "Ce club est introuvable. Il a peut-être été supprimé, ou son lien est tronqué.",
  no_copy: "Aucune copie synchronisée n’a ce code.",
  no_daily: "Ce jeu n’est pas proposé le {day}.",
  no_deck:
    "Ce thème ou cette liste est introuvable. S’il s’agit d’une liste, elle a peut-être été supprimée.",
  no_edition: "Ce site n’a pas d’édition {edition}.",
  no_free_code: "Aucun code n’est libre pour le moment. Réessayez.",
  no_group: "La liste n’a pas de groupe nommé « {name} ». Il a peut-être été renommé.",
  no_member: "Ce membre est introuvable dans le club.",
  no_names_left: "Il ne reste plus de noms pour cette partie.",
  no_option: "La question ne propose pas cette réponse.",
  no_personal_code: "Personne n’a ce code personnel dans ce club.",
  no_puzzle_language: "Les jeux intégrés existent dans les langues en et es.",
  no_question_open: "Aucune question n’est en cours.",
  no_results: "La partie {game} n’a pas de résultats ici.",
  no_revision: "{theme} n’a pas de version {revision}.",
  no_room: "Aucune partie n’a ce code. Vérifiez-le sur l’écran de l’hôte.",
  no_room_for_copy: "Ce site n’a plus de place pour la synchronisation. Son admin peut en libérer.",
  no_route: "Cette route n’existe pas dans l’API.",
  no_stand_in:
    "Les cartes de ce jeu ont été retirées ou corrigées, et aucune ne peut les remplacer.",
  no_task: "Ce devoir est introuvable dans le club.",
  not_a_side: "Le champ {name} doit valoir front ou back.",
  not_a_whole_number: "Le champ {name} doit être un nombre entier.",
  not_club_key: "Cette clé n’est pas celle de ce club, ou son membre a été retiré.",
  not_copys_key: "Ce n’est pas la clé de cette copie.",
  not_deck_key: "Ce n’est pas la clé de cette liste.",
  not_host_key: "Ce n’est pas la clé d’admin.",
  not_in_dictionary: "{guess} n’est pas dans le dictionnaire.",
  not_room_key: "Ce n’est pas la clé de cette salle.",
  not_this_clubs: "Cette partie n’est ni un jeu du jour ni un devoir de ce club.",
  not_true_or_false: "Le champ {name} doit valoir true ou false.",
  objects_down:
    "Les clubs et les parties en direct sont indisponibles pour le moment. Tous les jeux restent jouables.",
  objects_quota_spent:
    "Ce site a épuisé son quota du jour pour les clubs et les parties en direct. Ils reviennent dans {wait}, à 00:00 UTC. Tous les jeux restent jouables.",
  only_skipped_lines: "Aucune carte trouvée. Ligne {line} : {cause}",
  owner_not_member: "Pour jouer, le responsable doit aussi s’inscrire comme membre.",
  owner_only: "Cette action est réservée au responsable du club.",
  owners_key: "La clé du responsable ne peut pas être aussi celle d’un membre.",
  pin_date_open:
    "Le jeu du {day} est déjà disponible et ne peut plus changer. Choisissez une date ultérieure.",
  pins_with_respelling:
    "Changer de face ou de langue désépingle toutes les cartes. Épinglez-les ensuite.",
  plan_ambiguous: "Indiquez un seul champ parmi again, cards, groups et questions.",
  plan_cards_unfit: "Ce jeu ne peut pas utiliser certaines de ces cartes ({count}).",
  plan_date_open:
    "La journée du {day} a déjà commencé quelque part : ses jeux ne peuvent plus changer.",
  plan_date_pinned: "Une carte est épinglée à cette date. Désépinglez-la d’abord.",
  plan_not_for_game: "Ce n’est pas possible pour ce jeu.",
  plan_question_unfit:
    "Il faut à la question {number} un énoncé, une bonne réponse et une à trois mauvaises réponses différentes.",
  plan_size: "Ce jeu demande de {fewest} à {most} cartes.",
  players_only: "Il faut participer à la partie pour répondre.",
  precondition_needed:
    "Envoyez If-Match avec l’ETag de la copie, ou If-None-Match: * pour en créer une.",
  puzzle_ambiguous: "Indiquez un seul champ parmi date, seed et challenge.",
  question_closed: "Cette question n’est pas en cours.",
  questions_need_answers:
    "Le Quiz demande quatre réponses différentes, et la liste en a {answers}.",
  questions_need_clues: "Le Quiz demande un sens ou une définition à côté de chaque mot.",
  questions_too_alike:
    "Trop de cartes ont le même recto ou le même sens pour laisser trois mauvaises réponses au Quiz.",
  quiz_bad_move: "Répondez par 0, 1, 2, 3 ou timeout.",
  quiz_unfit: "Le Quiz demande une liste de cartes, pas un seul mot.",
  quotes_join_lines:
    "Des guillemets réunissent la {place} et la suite en une seule carte. S’il s’agit de plusieurs cartes, désactivez les guillemets.",
  quotes_kept:
    "Les guillemets entourant toute une face ont été gardés comme texte. Pour les retirer, activez « Champs entre guillemets ».",
  quotes_removed:
    "Les guillemets entourant toute une face ont été retirés. Pour les garder, désactivez « Champs entre guillemets ».",
  removed_from_room: "L’hôte a mis fin à votre participation à cette partie.",
  report_empty: "Décrivez le problème.",
  report_too_long: "Le motif ne peut pas dépasser {most} caractères.",
  request_cut_off: "La requête a été interrompue avant la fin.",
  request_not_object: "La requête doit être un objet JSON.",
  request_too_large: "Une requête ne peut pas dépasser 64 Ko.",
  request_unreadable: "Impossible de lire la requête : {error}.",
  review_not_word: "Seule une partie de Mot peut être analysée.",
  review_unfinished: "Terminez la partie pour voir son analyse.",
  room_closed: "Cette salle est fermée.",
  room_full: "Cette partie est complète ({most} personnes).",
  room_host_only: "Cette action est réservée à l’hôte.",
  room_locked: "L’hôte a verrouillé cette partie.",
  room_name_taken: "Quelqu’un porte déjà ce nom ici. Essayez-en un autre.",
  room_unreadable: "Impossible de lire les données de la salle.",
  round_in_progress: "La partie en cours doit d’abord se terminer.",
  rows_spent:
    "Cela dépasserait les enregistrements que ce site accorde par jour à un même réseau. Réessayez dans {wait}, à 00:00 UTC.",
  same_column_twice:
    "Le recto et le verso ne peuvent pas être la même colonne. Changez l’un des deux.",
  save_overtaken: "La liste vient d’être modifiée : rien n’a été enregistré. Réessayez.",
  script_arabic: "arabe",
  script_armenian: "arménien",
  script_cyrillic: "cyrillique",
  script_georgian: "géorgien",
  script_greek: "grec",
  script_hebrew: "hébreu",
  script_latin: "latin",
  seat_lost: "Vous n’avez plus de place dans cette partie.",
  secret_missing:
    "Ce site n’est pas encore configuré : son admin doit définir PUZZLE_SECRET avec au moins {fewest} caractères aléatoires.",
  seed_too_long: "Le champ seed ne peut pas dépasser {most} caractères.",
  separator_has_rival:
    "Un séparateur a été retenu entre les faces ({mark}), mais un autre conviendrait aussi ({rival}). Si les cartes semblent incorrectes, changez de séparateur.",
  separator_rare:
    "Le texte a été lu comme une liste de mots sans définitions. S’il en contient, choisissez ce séparateur : {mark}.",
  separator_weak:
    "Un séparateur a été retenu entre les faces ({mark}). S’il fait partie des mots, réglez le séparateur sur « Aucun ».",
  setting_not_date: "Le réglage {name} de ce site n’est pas une date YYYY-MM-DD.",
  setting_not_number: "Le réglage {name} de ce site n’est pas un nombre.",
  setting_not_text: "Le réglage {name} de ce site n’est pas du texte.",
  several_answers:
    "Certaines questions ont plusieurs bonnes réponses, dès la {place}. Leur verso les donne toutes.",
  sides_out_of_step:
    "À partir de la {place}, rectos et versos sont peut-être décalés. Cherchez plus haut une ligne en moins ou en trop.",
  skipped_answer_not_offered: "Sa bonne réponse ne figure pas parmi ses choix.",
  skipped_back_garbled: "Le verso contient des caractères illisibles dans cet encodage.",
  skipped_back_long: "Le verso dépasse 1 000 caractères.",
  skipped_back_media: "Le verso ne contient qu’une image ou un son.",
  skipped_comment: "Elle commence par # et a été prise pour un commentaire.",
  skipped_empty_cloze: "Un trou du texte à trous est vide et n’a donné aucune carte.",
  skipped_formula_error:
    "Une face contient {error}, ce qu’affiche un tableur quand une formule échoue.",
  skipped_front_empty: "Le recto est vide.",
  skipped_front_garbled: "Le recto contient des caractères illisibles dans cet encodage.",
  skipped_front_long: "Le recto dépasse 1 000 caractères.",
  skipped_front_media: "Le recto ne contient qu’une image ou un son.",
  skipped_header: "Elle a été prise pour l’en-tête d’un tableau.",
  skipped_heading: "Elle a été prise pour un intertitre, qui nomme le groupe des cartes suivantes.",
  skipped_no_answer: "Aucune réponse n’est marquée comme correcte.",
  skipped_no_back: "Le verso est vide.",
  skipped_no_separator: "Il manque le séparateur ({mark}) entre le recto et le verso.",
  skipped_open_cloze: "Un trou du texte à trous n’est jamais refermé.",
  skipped_prose: "Elle a été prise pour du texte entre les cartes.",
  skipped_title: "Elle précède les cartes sans en être une, et a été prise pour un titre.",
  socket_only: "Cette route est un WebSocket.",
  sorting_needs_groups:
    "Le jeu Groupes demande quatre groupes d’au moins quatre mots simples chacun.",
  split_otherwise:
    "Le séparateur ({mark}) manque dans certaines lignes, dès la {place} : elles ont été coupées à un trait d’union ou à un autre signe. Vérifiez ces cartes.",
  storage_full:
    "Le stockage des listes de ce site est plein : rien n’a été enregistré. Son admin peut libérer de la place.",
  stray_quote:
    "À la {place}, un guillemet ouvre une face sans la refermer : il a été gardé comme texte.",
  tab_in_word:
    "Une tabulation à la {place} a été lue comme une espace. Si elle sépare un mot de sa définition, choisissez-la comme séparateur.",
  taken_for_header:
    "Le texte « {text} », à la {place}, a été pris pour un en-tête. Si c’est une carte, désactivez l’en-tête.",
  task_opens_late: "Un devoir ne peut pas commencer après sa date limite.",
  task_too_long: "Un devoir peut avoir {most} questions au plus. Choisissez 10 ou 20.",
  theme_lacks_length: "Le thème {theme} a trop peu de mots de {length} lettres.",
  theme_not_in_play: "Le thème {theme} n’est pas proposé le {day}.",
  title_too_long: "Un titre ne peut pas dépasser {most} caractères.",
  token_damaged: "Cette partie enregistrée est endommagée, ou vient d’un autre site.",
  token_too_new:
    "Cette partie vient d’une version plus récente du site. Elle se rouvrira une fois le site mis à jour.",
  too_many_cards: "Une liste peut avoir 10 000 cartes au plus.",
  too_many_former:
    "Trop de membres ont quitté ce club récemment. Son responsable peut les effacer pour faire de la place.",
  too_many_messages: "Trop de messages.",
  too_many_misses: "Cela fait beaucoup d’essais incorrects. Patientez une minute.",
  too_many_pins: "On peut épingler au plus {most} dates à l’avance.",
  too_many_reports: "Cela fait beaucoup de signalements d’un coup. Patientez une minute.",
  too_many_tasks: "Un club peut avoir {most} devoirs au plus. Supprimez-en d’abord un ancien.",
  too_many_wrong:
    "Une carte peut avoir {most} mauvaises réponses de {longest} caractères chacune, et « {start} » dépasse cette limite.",
  too_much_saving: "Cela fait beaucoup d’enregistrements d’un coup. Patientez une minute.",
  too_much_to_learn:
    "Un devoir peut avoir au plus {most} cartes à apprendre. Choisissez moins de groupes dans la liste.",
  upload_gone: "Cet envoi a expiré, ou un autre l’a remplacé. Enregistrez de nouveau.",
  upload_out_of_step: "Le nombre de cartes de l’envoi ({size}) ne correspond pas à cette requête.",
  use_a_column: "un numéro de colonne de 1 à {most}",
  use_a_separator: "{names} ou jusqu’à {most} caractères sans guillemets",
  use_an_encoding: "le nom usuel d’un encodage, comme utf-8, windows-1252 ou shift_jis",
  use_true_or_false: "true ou false",
  verdict_as_good: "À peu près aussi efficace que notre choix, {best}.",
  verdict_best: "Le meilleur essai possible.",
  verdict_blunt:
    "Il y avait mieux. Mots restants en moyenne : {expected} avec votre essai, {best_expected} avec {best}.",
  verdict_close:
    "Presque le meilleur essai. Mots restants en moyenne : {expected} avec le vôtre, {best_expected} avec {best}.",
  verdict_found_the_last: "Il ne restait qu’un mot, et vous l’avez trouvé.",
  verdict_missed_the_last: "Il ne restait alors que {best}.",
  verdict_picked: "Vous avez trouvé la réponse parmi {left} mots possibles.",
  wait_a_minute: "une minute",
  wait_hours: "environ {hours} h",
  wait_minutes: "{minutes} min",
  word_much_longer:
    "Le texte de la {place} est bien plus long que les autres mots. Si c’est une consigne, retirez sa carte.",
  word_needs: "Le jeu Mot demande des mots simples de 4 à 8 lettres de l’alphabet {script}.",
  word_too_long: "Le mot ne peut pas dépasser {most} caractères.",
  word_unfit: "Le jeu Mot demande un mot simple de 4 à 8 lettres, en alphabet latin.",
  worksheet_too_large: "Une fiche d’exercices accepte {most} cartes au plus.",
  worksheet_words_apart:
    "Une grille demande 4 mots simples qui se croisent, chacun avec une définition. Choisissez plus de cartes.",
  wrong_method: "Cette route accepte {allowed}.",
  wrong_task_options: "Cette partie n’a pas été jouée avec les options du devoir.",
};
