export default {
  already_joined: "Este socket ya se unió.",
  anki_header_unknown:
    "La línea {number}, «{line}», es un encabezado de Anki con un valor desconocido, así que se ignoró.",
  at_line: "la línea {number}",
  at_row: "la fila {number}",
  back_too_long: "El reverso de la tarjeta «{card}» no es válido: supera los 1000 caracteres.",
  backs_are_questions:
    "Los reversos son preguntas y los anversos no, así que puede que las columnas estén al revés. Si es así, invierte las caras.",
  bad_attempt: "El id de un intento tiene 24 dígitos hexadecimales.",
  bad_card_ids: "Indica los id de 1 a {most} tarjetas, como en 36-40,51.",
  bad_creating: "El ajuste CREATING de este sitio debe ser open o host.",
  bad_date: "La fecha debe existir y tener el formato YYYY-MM-DD.",
  bad_format: "El valor de format debe ser json o csv.",
  bad_games: "El ajuste GAMES de este sitio debe incluir uno o más de estos juegos: {games}.",
  bad_home_theme: "El ajuste {home_theme} de este sitio no es el id de un tema ni de un mazo.",
  bad_jurisdiction: "El ajuste JURISDICTION de este sitio debe ser eu o estar vacío.",
  bad_language: "El idioma debe ser una etiqueta BCP 47, como es (español) o pt-BR.",
  bad_length: "El valor de length debe estar entre 4 y 8.",
  bad_member_key: "Una clave tiene 64 dígitos hexadecimales.",
  bad_month: "El mes debe existir y tener el formato YYYY-MM.",
  bad_order: "El valor de order debe ser size, played o idle.",
  bad_override: "«{value}» no es válido para {name}. Usa {advice}.",
  bad_rounds: 'El valor de rounds debe ser 10, 20 o "all".',
  bad_seconds: "El valor de seconds debe ser 10, 20 o 30.",
  bad_site_name:
    "El ajuste {site_name} de este sitio debe ser una sola línea de hasta {most} caracteres, sin < ni >.",
  bad_utc_offset: "El valor de utc_offset debe estar entre -720 y 840 minutos.",
  before_first_day: "El primer reto es el del {first_day}.",
  bytes_spent:
    "Eso ocuparía más espacio del que este sitio permite al día por red. Vuelve a intentarlo en {wait}, a las 00:00 UTC.",
  card_edited_twice: "Una tarjeta solo se puede cambiar o quitar una vez por solicitud.",
  card_unfit_for_pin: "Esa tarjeta no puede ser el reto diario de {game}, o repite otra. {needs}",
  cards_private: "La lista de tarjetas de este mazo es privada.",
  cards_replaced: "Las tarjetas del mazo se reemplazaron después de crear este enlace.",
  cards_share_lines:
    "No parece haber una tarjeta por línea, así que se dividieron con otro separador ({mark}). Si no se ven bien, cambia los separadores.",
  cards_unreadable: "No se pudieron leer las tarjetas guardadas de este mazo.",
  challenge_ambiguous: "Indica una palabra o bien cuatro grupos de cuatro palabras.",
  challenge_damaged: "Este enlace de desafío está incompleto, o es de otro juego o sitio.",
  challenge_group_size: "El grupo {group} necesita cuatro palabras y tiene {count}.",
  club_closed: "Este club no admite nuevos miembros.",
  club_full: "Un club puede tener hasta {most} miembros.",
  club_name_needed: "Ponle un nombre al club.",
  club_name_taken: "El nombre {name} ya está en uso. Elige otro.",
  club_unreadable: "Esta versión del sitio no puede leer este club. No se ha perdido nada.",
  club_updating: "El club se está actualizando. Vuelve a intentarlo.",
  clue_too_long: "La definición puede tener hasta {most} caracteres.",
  column_unused:
    "La columna {column} tiene texto que no está en ninguna tarjeta, por primera vez en {place}. Si es una cara, elígela como anverso o reverso.",
  columns_have_rival:
    "Otras columnas también podrían ser las caras. Si las tarjetas no se ven bien, elige el anverso y el reverso.",
  copy_changed: "La copia no está en el estado que indica la solicitud.",
  copy_empty: "Una copia no puede estar vacía.",
  copy_too_large: "Una copia sincronizada puede ocupar hasta {most} KB.",
  counts_for_another: "Esa partida ya cuenta para otro miembro.",
  crossword_bad_move: "Prueba una palabra, como en 1a:otter, o pide una letra, como en hint:1a.",
  crossword_entry_length: "{id} tiene {length} letras.",
  crossword_entry_solved: "{id} ya está resuelta.",
  crossword_grid_length: "La cuadrícula tiene {length} casillas para letras.",
  crossword_move_too_long: "Una jugada puede tener hasta {most} partes.",
  crossword_needs:
    "El crucigrama necesita al menos 4 palabras sueltas de 3 a 11 letras del alfabeto {script}, cada una con su definición.",
  crossword_no_entry: "Esa entrada no existe. Esta cuadrícula tiene {ids}.",
  crossword_no_square: "{id} tiene las casillas de 0 a {last}.",
  crossword_not_letters: "Usa solo letras.",
  crossword_words_apart:
    "El crucigrama necesita 4 palabras que se crucen, sin que la definición de una nombre a otra. Añade más palabras.",
  damaged_or_newer: "{damaged} O viene de una versión más reciente de este sitio.",
  database_down:
    "La base de datos no está disponible en este momento, y tampoco los mazos ni los resultados globales. Aún puedes jugar con los temas incluidos.",
  database_quota_spent:
    "Este sitio agotó la cuota de hoy de su base de datos. Se renueva en {wait}, a las 00:00 UTC. Aún puedes jugar con los temas incluidos.",
  date_not_open: "El reto del {day} aún no está abierto.",
  deck_changed_elsewhere:
    "El mazo se cambió en otro lugar desde que lo abriste, así que no se guardó nada.",
  deck_emptied: "Un mazo necesita al menos una tarjeta. Si ya no lo quieres, elimínalo.",
  deck_had_no_cards:
    "El mazo aún no tenía tarjetas para este juego. Prueba el juego libre o el próximo reto diario.",
  deck_just_changed: "El mazo acaba de cambiar. Vuelve a intentarlo.",
  deck_lacks_length: "El mazo no tiene palabras de {length} letras.",
  deck_too_heavy: "Un mazo puede ocupar hasta 6 MiB. Divídelo en mazos más pequeños.",
  deck_unreadable: "Este mazo está guardado en un formato que el sitio no puede leer.",
  deck_worn_out:
    "En este mazo se han añadido y quitado demasiadas tarjetas. Usa la opción de reemplazarlas.",
  editions_out_of_order:
    "El ajuste {name} de este sitio necesita un {before} que no sea posterior.",
  encoding_damaged:
    "Partes de este archivo no son {encoding} válido, así que se omitieron las tarjetas afectadas. Elige otra codificación o guarda el archivo como UTF-8.",
  encoding_guessed:
    "Este archivo no es UTF-8, así que se leyó como {encoding}, que parece encajar con sus letras. Si alguna se ve mal, elige otra codificación o guarda el archivo como CSV UTF-8.",
  english_only: "Grupos solo está en inglés.",
  extra_separator:
    "Algunas tarjetas tienen un separador de más ({mark}), por primera vez en {place}. Se conservó como texto, con todo lo que le sigue.",
  file_has_too_many_bytes: "Este archivo supera los 2 MiB. Divídelo en mazos más pequeños.",
  file_has_too_many_cards:
    "Este archivo tiene más de 10 000 tarjetas. Divídelo en mazos más pequeños.",
  file_has_too_much_text:
    "Estas tarjetas suman más de 6 MiB de texto. Divídelas en mazos más pequeños.",
  file_is_anki:
    "Esto es un paquete de Anki (.apkg o .colpkg), no una lista de texto. En Anki, elige Archivo > Exportar > Notas en texto plano (.txt).",
  file_is_archive:
    "Esto es un archivo comprimido, no una lista de texto. Descomprímelo y elige el archivo CSV o de texto que contiene, o exporta la lista como CSV.",
  file_is_document:
    "Esto es un documento con formato, no texto plano. Copia la lista y pégala aquí, o guárdala como texto plano (.txt).",
  file_is_empty: "Aquí no hay tarjetas. Pon una palabra o una tarjeta en cada línea.",
  file_is_image:
    "Esto es una imagen, no una lista de texto. Copia las palabras con la selección de texto de tu app de fotos, o escríbelas, y pégalas aquí.",
  file_is_markup:
    "Esto es una página web o un archivo XML, no texto plano. Ábrelo, copia la lista y pégala aquí, o expórtala como CSV.",
  file_is_no_list:
    "Más de 10 000 líneas de este archivo no son tarjetas. Comprueba que el archivo y el separador sean los correctos. Por ejemplo, la línea {line}: {reason}",
  file_is_not_text:
    "Esto no parece texto, o es UTF-16 sin marca de orden de bytes. Guarda la lista como CSV UTF-8, o cópiala y pégala aquí.",
  file_is_old_office:
    "Esto es un archivo de Office antiguo o con contraseña, no una lista de texto. Si es una hoja de cálculo, guárdala como CSV UTF-8, o copia la lista y pégala aquí.",
  file_is_pdf:
    "Esto es un PDF, no una lista de texto. Copia la lista y pégala aquí, o exporta el original como CSV o texto plano.",
  file_is_workbook:
    "Esto es una hoja de cálculo, no una lista de texto. En Excel, elige Archivo > Guardar como > CSV UTF-8; en Numbers o LibreOffice, exporta como CSV. O copia las celdas y pégalas aquí.",
  file_too_large:
    "Este archivo supera los 2 MiB. Divídelo en mazos más pequeños. Si es una hoja de cálculo, un paquete de Anki, un PDF o una imagen, exporta su lista como CSV o texto plano.",
  file_unwritten: "No se pudo escribir el archivo.",
  former_members_key: "Esa clave es de un exmiembro.",
  front_empty: "El anverso de la tarjeta «{card}» no es válido: está vacío.",
  front_too_long: "El anverso de la tarjeta «{card}» no es válido: supera los 1000 caracteres.",
  fronts_are_meanings:
    "Los anversos parecen significados y los reversos, términos, así que puede que las columnas estén al revés. Si es así, invierte las caras.",
  game_has_no_pins: "Solo se puede fijar una tarjeta en los juegos que usan una sola.",
  game_has_no_tasks: "Ese juego no se puede asignar como tarea.",
  game_needed: "La consulta debe indicar uno de los juegos.",
  game_over: "Esta partida ya terminó.",
  game_unsaved: "No se pudo guardar la partida. Vuelve a intentarlo.",
  groups_bad_move: "Prueba cuatro casillas distintas por su posición, de 0 a 15, como en 0,5,9,12.",
  groups_lack_cards: "Esos grupos tienen muy pocas tarjetas para este juego.",
  groups_name_too_long: "El nombre de un grupo puede tener hasta {most} caracteres.",
  groups_need_deck: "Solo se puede jugar por grupos con un mazo guardado.",
  groups_tile_found: "{word} está en un grupo que ya encontraste.",
  groups_too_large:
    "Elige hasta {groups} grupos, con un máximo de {cards} tarjetas en total, o bien todo el mazo.",
  groups_tried: "Ya probaste esas cuatro.",
  groups_unfit: "Grupos necesita cuatro grupos con nombre, de cuatro palabras cada uno.",
  groups_word_twice: "«{word}» está dos veces en el tablero.",
  groups_word_unfit: "«{word}» debe ser una sola palabra de hasta {most} letras.",
  guess_length: "La palabra debe tener {length} letras.",
  guess_not_a_to_z: "La palabra solo puede tener letras de la A a la Z.",
  guess_not_in_alphabet: "La palabra solo puede tener letras del alfabeto de este mazo.",
  hand_in_cut_short: "Una partida interrumpida no cuenta.",
  hand_in_unfinished: "Solo se puede entregar una partida terminada.",
  hangman_needs: "Ahorcado necesita palabras o frases en alfabeto {script}, de 2 a 60 caracteres.",
  hangman_unfit: "Ahorcado necesita una palabra o frase en alfabeto latino, de 2 a 60 caracteres.",
  hard_letter_in_place: "Modo difícil: la letra {place} debe ser {letter}.",
  hard_letter_often: "Modo difícil: debes usar {count} veces la {letter}.",
  hard_letter_once: "Modo difícil: debes usar la {letter}.",
  hard_letter_twice: "Modo difícil: debes usar dos veces la {letter}.",
  hello_needed: "El primer mensaje debe ser host o join.",
  hint_has_no_clue: "Esta palabra no tiene definición.",
  hint_on_last_life: "No puedes gastar tu última vida en una pista.",
  hint_taken: "Ya tienes la pista.",
  home_theme_missing:
    "El ajuste HOME_THEME indica un mazo o tema que este sitio no tiene, así que se alternan los temas incluidos.",
  home_key_fixed:
    "La clave de las palabras propias del sitio deriva de su secreto, así que no se puede cambiar aquí.",
  host_key_missing:
    "Este sitio no tiene clave de administración: quien lo administra debe definir HOST_KEY con al menos {fewest} caracteres aleatorios.",
  host_only: "Solo quien administra este sitio puede crear mazos, clubes y rondas en vivo.",
  html_removed:
    "Parece haber HTML en {place}, así que se quitaron las etiquetas de todas las tarjetas. Para conservarlas, desactiva el HTML.",
  indexing: "Este mazo se está preparando para este juego. Vuelve a intentarlo.",
  json_is_damaged: "Esto parece JSON, pero tiene un error en la línea {line} o justo antes.",
  kept_as_card:
    "«{text}», en {place}, se conservó como tarjeta. Si es un encabezado, activa esa opción.",
  key_needed: "Solo quien tiene la clave puede hacer eso.",
  language_has_no_keys:
    "Este juego se juega letra a letra, y el idioma del mazo no se escribe con una tecla por letra.",
  learning_needs_study: "Solo se puede aprender un mazo que tenga el estudio activado.",
  letter_not_a_to_z: "Prueba una sola letra, de la A a la Z.",
  letter_not_in_alphabet: "Prueba una sola letra del alfabeto de este mazo.",
  letter_tried: "Ya probaste la {letter}.",
  letters_garbled:
    "Algunas letras se ven mal, como en «{text}», porque un texto UTF-8 se leyó con otra codificación. Elige UTF-8 o vuelve a exportar la lista desde donde se creó.",
  letters_lost:
    "Faltan algunas letras, como en «{text}», porque el archivo se guardó alguna vez con una codificación que no las tiene. Corrige esas tarjetas o vuelve a exportar la lista como UTF-8.",
  limiter_down: "No se puede guardar en este momento. Vuelve a intentarlo más tarde.",
  lines_alternate:
    "Las líneas parecen alternar anversos y reversos, así que cada dos forman una tarjeta. Si cada una es una palabra aparte, elige «Ninguno» como separador.",
  listed_name_unfit: "«{name}» no sirve como nombre: debe tener de 1 a {most} caracteres.",
  mark_blank_line: "línea en blanco",
  mark_colon: "dos puntos",
  mark_comma: "coma",
  mark_dash: "guion",
  mark_gap_between_words: "espacio entre palabras",
  mark_line_break: "salto de línea",
  mark_none: "ninguno",
  mark_own: "«{text}»",
  mark_pipe: "barra vertical",
  mark_run_of_spaces: "varios espacios",
  mark_semicolon: "punto y coma",
  mark_tab: "tabulación",
  markdown_too_rich: "Este Markdown tiene demasiado formato. Divídelo en mazos más pequeños.",
  members_only: "Solo los miembros del club pueden hacer eso.",
  merging_self: "Elige dos miembros distintos.",
  message_not_object: "Un mensaje debe ser un objeto JSON.",
  message_too_long: "Un mensaje debe ser un texto de hasta {most} bytes.",
  message_unreadable: "No se pudo leer el mensaje: {error}.",
  name_needed: "Escribe un nombre.",
  name_refused: "Ese nombre no se puede usar aquí. Prueba con otro.",
  name_too_long: "El nombre puede tener hasta {most} caracteres.",
  name_twice:
    "{name} está dos veces en la lista. Añade una inicial para que cada cual encuentre su nombre.",
  no_card: "El mazo no tiene la tarjeta {id}.",
  no_cards_found: "No se encontraron tarjetas.",
  no_cards_to_deal: "No hay tarjetas para repartir.",
  no_challenges: "Ese juego no se puede convertir en un desafío.",
  no_class_code:
    "Ninguna clase tiene ese código. Revísalo o pide el nuevo. El código personal va después del código de clase.",
  no_club: "Ese club no existe. Puede que se haya eliminado o que el enlace esté incompleto.",
  no_copy: "Ninguna copia sincronizada tiene ese código.",
  no_daily: "Este juego no tiene reto diario el {day}.",
  no_deck: "Ese tema o mazo no existe. Si era un mazo, puede que lo hayan eliminado.",
  no_edition: "Este sitio no tiene la edición {edition}.",
  no_free_code: "No hay códigos libres en este momento. Vuelve a intentarlo.",
  no_group: "El mazo no tiene ningún grupo llamado «{name}». Puede que haya cambiado de nombre.",
  no_member: "Ese miembro no está en el club.",
  no_names_left: "No quedan nombres en esta ronda.",
  no_option: "La pregunta no tiene esa opción.",
  no_personal_code: "Nadie en este club tiene ese código personal.",
  no_puzzle_language: "Los retos incluidos están en inglés (en) y español (es).",
  no_question_open: "No hay ninguna pregunta abierta.",
  no_results: "La partida {game} no tiene resultados aquí.",
  no_revision: "{theme} no tiene la revisión {revision}.",
  no_room: "Ninguna ronda tiene ese código. Compáralo con el de la pantalla grande.",
  no_room_for_copy:
    "A este sitio no le queda espacio para sincronizar. Quien lo administra puede ampliarlo.",
  no_route: "La API no tiene esa ruta.",
  no_stand_in:
    "Las tarjetas de este reto se quitaron o se corrigieron, y ninguna otra puede sustituirlas.",
  no_task: "El club no tiene esa tarea.",
  not_a_side: "El valor de {name} debe ser front o back.",
  not_a_whole_number: "El valor de {name} debe ser un número entero.",
  not_club_key: "Esa clave no es de este club, o es de alguien a quien quitaron de él.",
  not_copys_key: "Esa no es la clave de esta copia.",
  not_deck_key: "Esa no es la clave de este mazo.",
  not_host_key: "Esa no es la clave de administración.",
  not_in_dictionary: "{guess} no está en el diccionario.",
  not_room_key: "Esa no es la clave de esta sala.",
  not_this_clubs: "Esa partida no es un reto diario ni una tarea de este club.",
  not_true_or_false: "El valor de {name} debe ser true o false.",
  objects_down:
    "Los clubes y las rondas en vivo no están disponibles en este momento. Todos los juegos siguen funcionando.",
  objects_quota_spent:
    "Este sitio agotó la cuota de hoy para clubes y rondas en vivo. Se renueva en {wait}, a las 00:00 UTC. Todos los juegos siguen funcionando.",
  only_skipped_lines: "No se encontraron tarjetas. Línea {line}: {cause}",
  owner_not_member: "Para jugar, quien gestiona el club también debe unirse como miembro.",
  owner_only: "Solo quien gestiona el club puede hacer eso.",
  owners_key: "La clave de gestión no puede ser también la de un miembro.",
  pin_date_open:
    "El {day} ya está abierto, así que su reto no se puede cambiar. Elige una fecha posterior.",
  pins_with_respelling:
    "Al cambiar de cara o de idioma, las tarjetas dejan de estar fijadas. Fíjalas después del cambio.",
  plan_ambiguous: "Indica exactamente uno de estos campos: again, cards, groups o questions.",
  plan_cards_unfit: "Este juego no puede usar algunas de esas tarjetas ({count}).",
  plan_date_open: "El {day} ya empezó en algún lugar, así que sus retos no se pueden cambiar.",
  plan_date_pinned: "Hay una tarjeta fijada para esa fecha. Desfíjala primero.",
  plan_not_for_game: "Eso no se puede hacer en este juego.",
  plan_question_unfit:
    "La pregunta {number} necesita un enunciado, una respuesta correcta y de una a tres incorrectas, todas distintas.",
  plan_size: "Este juego usa de {fewest} a {most} tarjetas.",
  players_only: "Solo quienes juegan pueden responder.",
  precondition_needed:
    "Envía If-Match con el ETag de la copia, o If-None-Match: * para crear una nueva.",
  puzzle_ambiguous: "Indica solo uno de estos: date, seed o challenge.",
  question_closed: "Esa pregunta no está abierta.",
  questions_need_answers: "El quiz necesita cuatro respuestas distintas y el mazo tiene {answers}.",
  questions_need_clues: "El quiz necesita un significado o una definición junto a cada palabra.",
  questions_too_alike:
    "Demasiadas tarjetas comparten anverso o significado, y el quiz se queda sin tres respuestas incorrectas.",
  quiz_bad_move: "Responde con 0, 1, 2, 3 o timeout.",
  quiz_unfit: "El quiz necesita un mazo de tarjetas, no una sola palabra.",
  quotes_join_lines:
    "Unas comillas unen {place} y lo que sigue en una sola tarjeta. Si son varias tarjetas, desactiva las comillas.",
  quotes_kept:
    "Las comillas que rodean una cara entera se conservaron como texto. Para quitarlas, activa la opción de comillas.",
  quotes_removed:
    "Se quitaron las comillas que rodean una cara entera. Para conservarlas, desactiva la opción de comillas.",
  removed_from_room: "Quien dirige esta ronda te quitó de ella.",
  report_empty: "Explica cuál es el problema.",
  report_too_long: "El motivo puede tener hasta {most} caracteres.",
  request_cut_off: "La solicitud se cortó antes de terminar.",
  request_not_object: "La solicitud debe ser un objeto JSON.",
  request_too_large: "Una solicitud puede ocupar hasta 64 KB.",
  request_unreadable: "No se pudo leer la solicitud: {error}.",
  review_not_word: "Solo se pueden analizar las partidas de Palabra.",
  review_unfinished: "Termina la partida para ver su análisis.",
  room_closed: "Esta sala se cerró.",
  room_full: "Esta ronda ya tiene sus {most} participantes.",
  room_host_only: "Solo quien dirige la ronda puede hacer eso.",
  room_locked: "Quien dirige esta ronda bloqueó la entrada.",
  room_name_taken: "Alguien ya usa ese nombre aquí. Prueba con otro.",
  room_unreadable: "No se pudieron interpretar los datos de la sala.",
  round_in_progress: "Primero debe terminar la ronda en curso.",
  rows_spent:
    "Eso supondría guardar más de lo que este sitio permite al día por red. Vuelve a intentarlo en {wait}, a las 00:00 UTC.",
  same_column_twice:
    "El anverso y el reverso no pueden ser la misma columna. Cambia uno de los dos.",
  save_overtaken: "El mazo acaba de cambiar, así que no se guardó nada. Vuelve a intentarlo.",
  script_arabic: "árabe",
  script_armenian: "armenio",
  script_cyrillic: "cirílico",
  script_georgian: "georgiano",
  script_greek: "griego",
  script_hebrew: "hebreo",
  script_latin: "latino",
  seat_lost: "Ya no tienes lugar en esta ronda.",
  secret_missing:
    "Este sitio aún no está configurado: quien lo administra debe definir PUZZLE_SECRET con al menos {fewest} caracteres aleatorios.",
  seed_too_long: "El valor de seed puede tener hasta {most} caracteres.",
  separator_has_rival:
    "Las caras se dividieron con un separador ({mark}), pero también encajaría otro ({rival}). Si las tarjetas no se ven bien, cambia el separador.",
  separator_rare:
    "Esto se leyó como una lista de palabras sin definiciones. Si hay un signo que las separa ({mark}), elígelo como separador.",
  separator_weak:
    "Las caras se dividieron con un separador ({mark}). Si forma parte de las palabras, elige «Ninguno» como separador.",
  setting_not_date: "El ajuste {name} de este sitio no es una fecha YYYY-MM-DD.",
  setting_not_number: "El ajuste {name} de este sitio no es un número.",
  setting_not_text: "El ajuste {name} de este sitio no es texto.",
  several_answers:
    "Algunas preguntas tienen varias respuestas correctas, la primera en {place}. Sus reversos las incluyen todas.",
  sides_out_of_step:
    "Desde {place}, puede que los anversos y los reversos estén desfasados. Mira si falta o sobra una línea más arriba.",
  skipped_answer_not_offered: "Su respuesta correcta no está entre sus opciones.",
  skipped_back_garbled: "El reverso tiene caracteres que no se pueden leer con esta codificación.",
  skipped_back_long: "El reverso supera los 1000 caracteres.",
  skipped_back_media: "El reverso solo tiene una imagen o un sonido.",
  skipped_comment: "Empieza por #, así que se tomó por un comentario.",
  skipped_empty_cloze:
    "Una respuesta oculta (cloze) no tiene texto, así que no generó ninguna tarjeta.",
  skipped_formula_error:
    "Una cara es {error}, lo que muestra una hoja de cálculo cuando falla una fórmula.",
  skipped_front_empty: "El anverso está vacío.",
  skipped_front_garbled: "El anverso tiene caracteres que no se pueden leer con esta codificación.",
  skipped_front_long: "El anverso supera los 1000 caracteres.",
  skipped_front_media: "El anverso solo tiene una imagen o un sonido.",
  skipped_header: "Se tomó por el encabezado de una tabla.",
  skipped_heading: "Se tomó por un encabezado que da nombre al grupo de las tarjetas de debajo.",
  skipped_no_answer: "Ninguna respuesta está marcada como correcta.",
  skipped_no_back: "El reverso está vacío.",
  skipped_no_separator: "No tiene separador ({mark}) entre anverso y reverso.",
  skipped_open_cloze: "Hay una respuesta oculta (cloze) sin cerrar.",
  skipped_prose: "Se tomó por texto entre las tarjetas.",
  skipped_title: "Está encima de las tarjetas y no es una de ellas, así que se tomó por un título.",
  socket_only: "Esta ruta es un WebSocket.",
  sorting_needs_groups:
    "Grupos necesita cuatro grupos, cada uno con cuatro palabras sueltas o más.",
  split_otherwise:
    "Algunas líneas no tienen el separador ({mark}), empezando por {place}, así que se dividieron por un guion u otro signo. Revisa esas tarjetas.",
  storage_full:
    "El espacio para mazos de este sitio está lleno, así que no se guardó nada. Quien lo administra puede ampliarlo.",
  stray_quote:
    "En {place}, una cara empieza con comillas que no la rodean entera, así que se conservaron como texto.",
  tab_in_word:
    "Una tabulación en {place} se leyó como un espacio. Si separa una palabra de su definición, elígela como separador.",
  taken_for_header:
    "«{text}», en {place}, se tomó por un encabezado. Si es una tarjeta, desactiva la opción de encabezado.",
  task_opens_late: "Una tarea no puede empezar después de su fecha de entrega.",
  task_too_long: "Una tarea puede tener hasta {most} preguntas. Elige 10 o 20.",
  theme_lacks_length: "{theme} tiene muy pocas palabras de {length} letras.",
  theme_not_in_play: "{theme} no está en juego el {day}.",
  title_too_long: "Un título puede tener hasta {most} caracteres.",
  token_damaged: "Esta partida guardada está dañada o es de otro sitio.",
  token_too_new:
    "Esta partida es de una versión más reciente del sitio. Podrá abrirse de nuevo cuando el sitio se actualice.",
  too_many_cards: "Un mazo puede tener hasta 10 000 tarjetas.",
  too_many_former:
    "Demasiada gente ha salido de este club últimamente. Quien lo gestiona puede borrar sus perfiles para liberar espacio.",
  too_many_messages: "Son demasiados mensajes.",
  too_many_misses: "Son muchos intentos fallidos. Espera un minuto.",
  too_many_pins: "Se pueden fijar hasta {most} fechas por adelantado.",
  too_many_reports: "Son muchas denuncias a la vez. Espera un minuto.",
  too_many_tasks: "Un club puede tener hasta {most} tareas. Elimina primero una antigua.",
  too_many_wrong:
    "Una tarjeta puede tener hasta {most} opciones incorrectas de {longest} caracteres cada una, y «{start}» supera el límite.",
  too_much_saving: "Estás guardando muchas cosas a la vez. Espera un minuto.",
  too_much_to_learn:
    "Una tarea puede tener hasta {most} tarjetas para aprender. Elige menos grupos del mazo.",
  upload_gone: "Esta subida caducó o la reemplazó otra. Guarda de nuevo.",
  upload_out_of_step: "El número de tarjetas de la subida ({size}) no coincide con esta solicitud.",
  use_a_column: "un número de columna de 1 a {most}",
  use_a_separator: "{names} o hasta {most} caracteres sin comillas",
  use_an_encoding: "el nombre habitual de una codificación, como utf-8, windows-1252 o shift_jis",
  use_true_or_false: "true o false",
  verdict_as_good: "Redujo las opciones casi tan bien como nuestra elección, {best}.",
  verdict_best: "El mejor intento posible.",
  verdict_blunt:
    "Había un intento mejor. Promedio de palabras restantes: {expected} con el tuyo y {best_expected} con {best}.",
  verdict_close:
    "Cerca del mejor. Promedio de palabras restantes: {expected} con el tuyo y {best_expected} con {best}.",
  verdict_found_the_last: "Solo quedaba una palabra y la encontraste.",
  verdict_missed_the_last: "Para entonces solo quedaba {best}.",
  verdict_picked: "Acertaste la respuesta entre {left} palabras posibles.",
  wait_a_minute: "un minuto",
  wait_hours: "aprox. {hours} h",
  wait_minutes: "{minutes} min",
  word_much_longer:
    "El texto de {place} es mucho más largo que las demás palabras. Si es una instrucción, quita su tarjeta.",
  word_needs: "El juego Palabra necesita palabras sueltas de 4 a 8 letras del alfabeto {script}.",
  word_too_long: "La palabra puede tener hasta {most} caracteres.",
  word_unfit: "El juego Palabra necesita una sola palabra de 4 a 8 letras del alfabeto latino.",
  worksheet_too_large: "Una hoja de ejercicios admite hasta {most} tarjetas.",
  worksheet_words_apart:
    "Un crucigrama necesita 4 palabras sueltas que se crucen, cada una con su definición. Elige más tarjetas.",
  wrong_method: "Esta ruta acepta {allowed}.",
  wrong_task_options: "Esa partida no se jugó con las opciones de la tarea.",
};
