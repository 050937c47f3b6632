export default {
  already_joined: "Este socket já entrou.",
  anki_header_unknown:
    "A linha {number}, “{line}”, é um cabeçalho do Anki com valor desconhecido, por isso foi ignorada.",
  at_line: "linha {number}",
  at_row: "linha {number}",
  back_too_long: "O verso do cartão “{card}” não serve: tem mais de 1.000 caracteres.",
  backs_are_questions:
    "Os versos são perguntas e as frentes não, por isso as colunas podem estar invertidas. Se estiverem, troque os lados.",
  bad_attempt: "O id de uma tentativa tem 24 dígitos hexadecimais.",
  bad_card_ids: "Indique os ids de 1 a {most} cartões, como em 36-40,51.",
  bad_creating: "O valor de CREATING neste site deve ser open ou host.",
  bad_date: "A data deve ser válida, no formato YYYY-MM-DD.",
  bad_format: "O campo format deve ser json ou csv.",
  bad_games: "O valor de GAMES neste site deve indicar um ou mais destes jogos: {games}.",
  bad_home_theme: "O valor de {home_theme} neste site não é o id de um tema nem de um baralho.",
  bad_jurisdiction: "O valor de JURISDICTION neste site deve ser eu ou ficar vazio.",
  bad_language: "O idioma deve ser uma etiqueta BCP 47, como es, para espanhol, ou pt-BR.",
  bad_length: "O campo length deve ser de 4 a 8.",
  bad_member_key: "Uma chave tem 64 dígitos hexadecimais.",
  bad_month: "O mês deve ser válido, no formato YYYY-MM.",
  bad_order: "O campo order deve ser size, played ou idle.",
  bad_override: "“{value}” não serve para {name}. Use {advice}.",
  bad_rounds: 'O campo rounds deve ser 10, 20 ou "all".',
  bad_seconds: "O campo seconds deve ser 10, 20 ou 30.",
  bad_site_name:
    "O valor de {site_name} neste site deve ser uma só linha de até {most} caracteres, sem < nem >.",
  bad_utc_offset: "O campo utc_offset deve ser de -720 a 840 minutos.",
  before_first_day: "O primeiro jogo é o de {first_day}.",
  bytes_spent:
    "Isso ocuparia mais espaço do que este site permite por dia a cada rede. Tente de novo em {wait}, às 00:00 UTC.",
  card_edited_twice: "Um cartão só pode ser alterado ou removido uma vez por pedido.",
  card_unfit_for_pin:
    "Esse cartão não serve para o jogo do dia de {game}, ou repete outro. {needs}",
  cards_private: "Quem administra este baralho mantém a lista de cartões privada.",
  cards_replaced: "Os cartões do baralho foram substituídos depois que este link foi criado.",
  cards_share_lines:
    "Os cartões não parecem estar um por linha, por isso foram divididos a cada {mark}. Se parecerem errados, mude os separadores.",
  cards_unreadable: "Não foi possível ler os cartões guardados deste baralho.",
  challenge_ambiguous: "Indique uma palavra ou quatro grupos de quatro palavras.",
  challenge_damaged: "Este link de desafio está incompleto, ou é de outro jogo ou site.",
  challenge_group_size: "O grupo {group} precisa de quatro palavras e tem {count}.",
  club_closed: "Este clube não está aceitando novos membros.",
  club_full: "Um clube pode ter até {most} membros.",
  club_name_needed: "Dê um nome ao clube.",
  club_name_taken: "O nome {name} já está em uso aqui. Escolha outro.",
  club_unreadable: "Esta versão do site não consegue ler este clube. Nada dele foi perdido.",
  club_updating: "O clube está sendo atualizado. Tente de novo.",
  clue_too_long: "A pista pode ter até {most} caracteres.",
  column_unused:
    "A coluna {column} tem texto que não está em nenhum cartão, a começar pela {place}. Se for um dos lados, escolha-a como frente ou verso.",
  columns_have_rival:
    "Outras colunas também poderiam ser os lados. Se os cartões parecerem errados, escolha a frente e o verso.",
  copy_changed: "A cópia não está no estado indicado no pedido.",
  copy_empty: "A cópia não pode estar vazia.",
  copy_too_large: "A cópia sincronizada pode ter até {most} KB.",
  counts_for_another: "Essa partida já conta para outro membro.",
  crossword_bad_move: "Tente uma palavra, como em 1a:otter, ou peça uma letra, como em hint:1a.",
  crossword_entry_length: "{id} tem {length} letras.",
  crossword_entry_solved: "{id} já está resolvida.",
  crossword_grid_length: "A grade tem {length} casas para letras.",
  crossword_move_too_long: "Uma jogada pode ter até {most} partes.",
  crossword_needs:
    "As Cruzadas precisam de pelo menos 4 palavras simples de 3 a 11 letras do alfabeto {script}, cada uma com uma pista.",
  crossword_no_entry: "Essa entrada não existe. Esta grade tem {ids}.",
  crossword_no_square: "{id} tem as casas de 0 a {last}.",
  crossword_not_letters: "Use só letras.",
  crossword_words_apart:
    "As Cruzadas precisam de 4 palavras que se cruzem, sem que a pista de uma cite outra. Adicione mais palavras.",
  damaged_or_newer: "{damaged} Ou é de uma versão mais recente deste site.",
  database_down:
    "A base de dados está indisponível agora, assim como os baralhos e os resultados de todos. Os temas do site continuam funcionando.",
  database_quota_spent:
    "Este site esgotou a cota de hoje da base de dados. Ela se renova em {wait}, às 00:00 UTC. Os temas do site continuam funcionando.",
  date_not_open: "O jogo de {day} ainda não abriu.",
  deck_changed_elsewhere:
    "O baralho foi alterado em outro lugar depois que você o abriu, por isso nada foi salvo.",
  deck_emptied: "Um baralho precisa de pelo menos um cartão. Se não o quer mais, exclua-o.",
  deck_had_no_cards:
    "O baralho ainda não tinha cartões para este jogo. Tente o jogo livre ou o próximo jogo do dia.",
  deck_just_changed: "O baralho acabou de ser alterado. Tente de novo.",
  deck_lacks_length: "O baralho não tem palavras de {length} letras.",
  deck_too_heavy: "Um baralho pode ter até 6 MiB. Divida-o em baralhos menores.",
  deck_unreadable: "Este baralho está guardado num formato que o site não consegue ler.",
  deck_worn_out:
    "Este baralho já teve cartões demais adicionados e removidos. Em vez de editar, substitua os cartões.",
  editions_out_of_order: "Neste site, {name} precisa de um {before} que não seja posterior.",
  encoding_damaged:
    "Partes deste arquivo não são {encoding} válido, por isso os cartões afetados foram ignorados. Escolha outra codificação ou salve o arquivo como UTF-8.",
  encoding_guessed:
    "Este arquivo não é UTF-8, por isso foi lido como {encoding}, que parece combinar com as letras. Se alguma parecer errada, escolha outra codificação ou salve o arquivo como CSV UTF-8.",
  english_only: "O jogo Grupos só existe em inglês.",
  extra_separator:
    "Alguns cartões têm um separador a mais ({mark}), a começar pela {place}. Ele foi mantido como texto, com tudo o que vem depois.",
  file_has_too_many_bytes: "Este arquivo tem mais de 2 MiB. Divida-o em baralhos menores.",
  file_has_too_many_cards: "Este arquivo tem mais de 10.000 cartões. Divida-o em baralhos menores.",
  file_has_too_much_text:
    "Estes cartões somam mais de 6 MiB de texto. Divida-os em baralhos menores.",
  file_is_anki:
    "Isto é um pacote do Anki (.apkg ou .colpkg), não uma lista em texto. No Anki, escolha Arquivo > Exportar > Notas em texto simples (.txt).",
  file_is_archive:
    "Isto é um arquivo compactado, não uma lista em texto. Descompacte-o e escolha o CSV ou o arquivo de texto que ele contém, ou exporte a lista como CSV.",
  file_is_document:
    "Isto é um documento formatado, não texto simples. Copie a lista e cole aqui, ou salve como texto simples (.txt).",
  file_is_empty: "Não há cartões aqui. Coloque uma palavra ou um cartão em cada linha.",
  file_is_image:
    "Isto é uma imagem, não uma lista em texto. Copie as palavras com a seleção de texto do seu app de fotos e cole aqui, ou digite-as.",
  file_is_markup:
    "Isto é uma página da web ou um arquivo XML, não texto simples. Abra, copie a lista e cole aqui, ou exporte como CSV.",
  file_is_no_list:
    "Mais de 10.000 linhas deste arquivo não são cartões. Confira se o arquivo e o separador estão certos. Por exemplo, linha {line}: {reason}",
  file_is_not_text:
    "Isto não parece texto, ou é UTF-16 sem marca de ordem de bytes. Salve a lista como CSV UTF-8, ou copie e cole aqui.",
  file_is_old_office:
    "Isto é um arquivo do Office antigo ou protegido por senha, não uma lista em texto. Salve a planilha como CSV UTF-8, ou copie a lista e cole aqui.",
  file_is_pdf:
    "Isto é um PDF, não uma lista em texto. Copie a lista e cole aqui, ou exporte o original como CSV ou texto simples.",
  file_is_workbook:
    "Isto é uma planilha, não uma lista em texto. No Excel, escolha Arquivo > Salvar como > CSV UTF-8; no Numbers ou no LibreOffice, exporte como CSV. Ou copie as células e cole aqui.",
  file_too_large:
    "Este arquivo tem mais de 2 MiB. Divida-o em baralhos menores. Se for uma planilha, um pacote do Anki, um PDF ou uma imagem, exporte a lista como CSV ou texto simples.",
  file_unwritten: "Não foi possível gravar o arquivo.",
  former_members_key: "Essa chave é de um ex-membro.",
  front_empty: "A frente do cartão “{card}” não serve: está vazia.",
  front_too_long: "A frente do cartão “{card}” não serve: tem mais de 1.000 caracteres.",
  fronts_are_meanings:
    "As frentes parecem significados, e os versos, termos, por isso as colunas podem estar invertidas. Se estiverem, troque os lados.",
  game_has_no_pins: "Só é possível fixar um cartão em jogos que usam um único cartão.",
  game_has_no_tasks: "Esse jogo não pode ser passado como tarefa.",
  game_needed: "A consulta deve indicar um dos jogos.",
  game_over: "Esta partida já terminou.",
  game_unsaved: "Não foi possível salvar a partida. Tente de novo.",
  groups_bad_move: "Indique quatro peças diferentes pelas posições, de 0 a 15, como em 0,5,9,12.",
  groups_lack_cards: "Esses grupos não têm cartões suficientes para este jogo.",
  groups_name_too_long: "O nome de um grupo pode ter até {most} caracteres.",
  groups_need_deck: "Só um baralho salvo pode ser jogado por grupos.",
  groups_tile_found: "{word} está num grupo que você já encontrou.",
  groups_too_large:
    "Escolha até {groups} grupos, com até {cards} cartões no total, ou então o baralho todo.",
  groups_tried: "Você já tentou essas quatro.",
  groups_unfit: "O jogo Grupos precisa de quatro grupos com nome, cada um com quatro palavras.",
  groups_word_twice: "“{word}” aparece duas vezes no tabuleiro.",
  groups_word_unfit: "“{word}” deve ser uma só palavra de até {most} letras.",
  guess_length: "O palpite precisa ter {length} letras.",
  guess_not_a_to_z: "O palpite só pode ter letras de A a Z.",
  guess_not_in_alphabet: "O palpite só pode ter letras do alfabeto deste baralho.",
  hand_in_cut_short: "Uma partida interrompida não conta.",
  hand_in_unfinished: "Só é possível entregar uma partida concluída.",
  hangman_needs:
    "A Forca precisa de palavras ou expressões no alfabeto {script}, de 2 a 60 caracteres.",
  hangman_unfit:
    "A Forca precisa de uma palavra ou expressão em alfabeto latino, de 2 a 60 caracteres.",
  hard_letter_in_place: "Modo difícil: a {place}ª letra deve ser {letter}.",
  hard_letter_often: "Modo difícil: o palpite deve ter {count} letras {letter}.",
  hard_letter_once: "Modo difícil: o palpite deve ter a letra {letter}.",
  hard_letter_twice: "Modo difícil: o palpite deve ter duas letras {letter}.",
  hello_needed: "A primeira mensagem deve ser host ou join.",
  hint_has_no_clue: "Esta palavra não tem pista.",
  hint_on_last_life: "A dica não pode gastar sua última vida.",
  hint_taken: "Você já tem a dica.",
  home_theme_missing:
    "O HOME_THEME deste site indica um baralho ou tema que não existe, por isso os temas do site se alternam no lugar dele.",
  home_key_fixed:
    "A chave das palavras do próprio site deriva do segredo dele, por isso não pode ser trocada aqui.",
  host_key_missing:
    "Este site não tem chave de administração: é preciso definir HOST_KEY com pelo menos {fewest} caracteres aleatórios.",
  host_only: "Só quem administra este site pode criar baralhos, clubes e rodadas ao vivo.",
  html_removed:
    "Parece haver HTML na {place}, por isso as tags foram removidas de todos os cartões. Para mantê-las, desative o HTML.",
  indexing: "Este baralho está sendo preparado para este jogo. Tente de novo.",
  json_is_damaged: "Isto parece JSON, mas há um erro na linha {line} ou logo antes.",
  kept_as_card:
    "O texto “{text}”, na {place}, foi mantido como cartão. Se for um cabeçalho, ative essa opção.",
  key_needed: "Só quem tem a chave pode fazer isso.",
  language_has_no_keys:
    "Este jogo é letra a letra, e o idioma do baralho não se escreve com uma tecla para cada letra.",
  learning_needs_study: "Só é possível aprender um baralho aberto para estudo.",
  letter_not_a_to_z: "Tente uma letra, de A a Z.",
  letter_not_in_alphabet: "Tente uma letra do alfabeto deste baralho.",
  letter_tried: "Você já tentou {letter}.",
  letters_garbled:
    "Algumas letras estão corrompidas, como em “{text}”, porque um texto UTF-8 foi lido em outra codificação. Escolha UTF-8 ou exporte a lista de novo do programa de origem.",
  letters_lost:
    "Faltam algumas letras, como em “{text}”, porque o arquivo já foi salvo numa codificação que não as tem. Corrija esses cartões ou exporte a lista de novo como UTF-8.",
  limiter_down: "Não é possível salvar agora. Tente de novo mais tarde.",
  lines_alternate:
    "As linhas parecem alternar frente e verso, por isso cada par formou um cartão. Se cada linha for uma palavra à parte, escolha “Nenhum” como separador.",
  listed_name_unfit: "“{name}” não serve como nome, que deve ter de 1 a {most} caracteres.",
  mark_blank_line: "linha em branco",
  mark_colon: "sinal de dois-pontos",
  mark_comma: "vírgula",
  mark_dash: "traço",
  mark_gap_between_words: "espaço entre palavras",
  mark_line_break: "quebra de linha",
  mark_none: "nenhum",
  mark_own: "“{text}”",
  mark_pipe: "barra vertical",
  mark_run_of_spaces: "série de espaços",
  mark_semicolon: "ponto e vírgula",
  mark_tab: "tabulação",
  markdown_too_rich: "Este Markdown tem formatação demais. Divida-o em baralhos menores.",
  members_only: "Só os membros do clube podem fazer isso.",
  merging_self: "Escolha dois membros diferentes.",
  message_not_object: "A mensagem deve ser um objeto JSON.",
  message_too_long: "A mensagem deve ser um texto de até {most} bytes.",
  message_unreadable: "Não foi possível ler a mensagem: {error}.",
  name_needed: "Indique um nome.",
  name_refused: "Esse nome não pode ser usado aqui. Tente outro.",
  name_too_long: "O nome pode ter até {most} caracteres.",
  name_twice:
    "{name} aparece duas vezes na lista. Acrescente uma inicial, para que cada pessoa encontre o seu nome.",
  no_card: "O baralho não tem o cartão {id}.",
  no_cards_found: "Nenhum cartão foi encontrado.",
  no_cards_to_deal: "Não há cartões para sortear.",
  no_challenges: "Não é possível criar um desafio com esse jogo.",
  no_class_code:
    "Nenhuma turma tem esse código. Confira-o ou peça o novo. O código pessoal vem depois do código da turma.",
  no_club: "Esse clube não existe. Pode ter sido excluído, ou o link está incompleto.",
  no_copy: "Nenhuma cópia sincronizada tem esse código.",
  no_daily: "Não há este jogo do dia em {day}.",
  no_deck:
    "Esse tema ou baralho não existe. Se era um baralho, pode ter sido excluído por quem o administrava.",
  no_edition: "Este site não tem a edição {edition}.",
  no_free_code: "Não há código disponível agora. Tente de novo.",
  no_group: "O baralho não tem um grupo chamado “{name}”. Ele pode ter sido renomeado.",
  no_member: "O clube não tem esse membro.",
  no_names_left: "Não restam nomes nesta rodada.",
  no_option: "A pergunta não tem essa opção.",
  no_personal_code: "Ninguém neste clube tem esse código pessoal.",
  no_puzzle_language: "Os jogos do site existem em inglês (en) e espanhol (es).",
  no_question_open: "Nenhuma pergunta está aberta.",
  no_results: "A partida {game} não tem resultados aqui.",
  no_revision: "{theme} não tem a revisão {revision}.",
  no_room: "Nenhuma rodada tem esse código. Confira-o na tela grande.",
  no_room_for_copy:
    "Este site não tem mais espaço para sincronização. A administração pode liberar mais.",
  no_route: "A API não tem essa rota.",
  no_stand_in:
    "Os cartões deste jogo foram removidos ou corrigidos, e nenhum outro pode substituí-los.",
  no_task: "O clube não tem essa tarefa.",
  not_a_side: "O campo {name} deve ser front ou back.",
  not_a_whole_number: "O campo {name} deve ser um número inteiro.",
  not_club_key: "Essa chave não é deste clube, ou o membro foi removido.",
  not_copys_key: "Essa não é a chave desta cópia.",
  not_deck_key: "Essa não é a chave deste baralho.",
  not_host_key: "Essa não é a chave de administração do site.",
  not_in_dictionary: "{guess} não está no dicionário.",
  not_room_key: "Essa não é a chave desta sala.",
  not_this_clubs: "Essa partida não é um jogo do dia nem uma tarefa deste clube.",
  not_true_or_false: "O campo {name} deve ser true ou false.",
  objects_down:
    "Os clubes e as rodadas ao vivo estão indisponíveis agora. Todos os jogos continuam funcionando.",
  objects_quota_spent:
    "Este site esgotou a cota de hoje para clubes e rodadas ao vivo. Ela se renova em {wait}, às 00:00 UTC. Todos os jogos continuam funcionando.",
  only_skipped_lines: "Nenhum cartão foi encontrado. Linha {line}: {cause}",
  owner_not_member: "Para jogar, quem administra o clube também entra como membro.",
  owner_only: "Só quem administra o clube pode fazer isso.",
  owners_key: "A chave de gestão não pode ser também a de um membro.",
  pin_date_open:
    "O dia {day} já abriu, por isso o jogo não pode mudar. Escolha uma data posterior.",
  pins_with_respelling: "Mudar o lado ou o idioma desafixa os cartões. Fixe-os depois da mudança.",
  plan_ambiguous: "Indique exatamente um destes campos: again, cards, groups ou questions.",
  plan_cards_unfit: "Este jogo não pode usar alguns desses cartões ({count}).",
  plan_date_open:
    "O dia {day} já começou em algum lugar, por isso os jogos não podem ser alterados.",
  plan_date_pinned: "Há um cartão fixado nessa data. Desafixe-o primeiro.",
  plan_not_for_game: "Não é possível fazer isso neste jogo.",
  plan_question_unfit:
    "A pergunta {number} precisa de um enunciado, uma resposta certa e de uma a três erradas, todas diferentes.",
  plan_size: "Este jogo usa de {fewest} a {most} cartões.",
  players_only: "Só participantes podem responder.",
  precondition_needed:
    "Envie If-Match com o ETag da cópia, ou If-None-Match: * para criar uma nova.",
  puzzle_ambiguous: "Indique exatamente um destes: date, seed ou challenge.",
  question_closed: "Essa pergunta não está aberta.",
  questions_need_answers:
    "O Quiz precisa de quatro respostas diferentes, e o baralho tem {answers}.",
  questions_need_clues: "O Quiz precisa de um significado ou uma pista ao lado de cada palavra.",
  questions_too_alike:
    "Há tantos cartões com a mesma frente ou o mesmo significado que não sobram três respostas erradas para o Quiz.",
  quiz_bad_move: "Responda com 0, 1, 2, 3 ou timeout.",
  quiz_unfit: "O Quiz precisa de um baralho, não de uma só palavra.",
  quotes_join_lines:
    "As aspas juntam a {place} e o que vem depois num só cartão. Se forem vários cartões, desative as aspas.",
  quotes_kept:
    "As aspas em volta de um lado inteiro foram mantidas como texto. Para removê-las, ative a opção de aspas.",
  quotes_removed:
    "As aspas em volta de um lado inteiro foram removidas. Para mantê-las, desative a opção de aspas.",
  removed_from_room: "Quem conduz a rodada removeu você.",
  report_empty: "Diga qual é o problema.",
  report_too_long: "O motivo pode ter até {most} caracteres.",
  request_cut_off: "O pedido foi interrompido antes do fim.",
  request_not_object: "O pedido deve ser um objeto JSON.",
  request_too_large: "Um pedido pode ter até 64 KB.",
  request_unreadable: "Não foi possível ler o pedido: {error}.",
  review_not_word: "Só é possível analisar partidas de Palavra.",
  review_unfinished: "Termine a partida para ver a análise.",
  room_closed: "Esta sala foi fechada.",
  room_full: "Esta rodada já tem o máximo de {most} participantes.",
  room_host_only: "Só quem conduz a rodada pode fazer isso.",
  room_locked: "Quem conduz a rodada trancou a sala.",
  room_name_taken: "Alguém aqui já tem esse nome. Tente outro.",
  room_unreadable: "Não foi possível interpretar os dados da sala.",
  round_in_progress: "A rodada em andamento precisa terminar primeiro.",
  rows_spent:
    "Isso exigiria salvar mais do que este site permite por dia a cada rede. Tente de novo em {wait}, às 00:00 UTC.",
  same_column_twice: "A frente e o verso não podem ser a mesma coluna. Mude um deles.",
  save_overtaken: "O baralho acabou de ser alterado, por isso nada foi salvo. Tente de novo.",
  script_arabic: "árabe",
  script_armenian: "armênio",
  script_cyrillic: "cirílico",
  script_georgian: "georgiano",
  script_greek: "grego",
  script_hebrew: "hebraico",
  script_latin: "latino",
  seat_lost: "Você não tem mais lugar nesta rodada.",
  secret_missing:
    "Este site ainda não foi configurado: a administração precisa definir PUZZLE_SECRET com pelo menos {fewest} caracteres aleatórios.",
  seed_too_long: "O campo seed pode ter até {most} caracteres.",
  separator_has_rival:
    "Os lados foram separados por {mark}, mas {rival} também serviria. Se os cartões parecerem errados, mude o separador.",
  separator_rare:
    "Isto foi lido como uma lista de palavras sem pistas. Se houver pistas separadas por {mark}, escolha esse separador.",
  separator_weak:
    "Os lados foram separados por {mark}. Se isso faz parte das palavras, escolha “Nenhum” como separador.",
  setting_not_date: "O valor de {name} neste site não é uma data no formato YYYY-MM-DD.",
  setting_not_number: "O valor de {name} neste site não é um número.",
  setting_not_text: "O valor de {name} neste site não é um texto.",
  several_answers:
    "Algumas perguntas têm várias respostas certas, a começar pela {place}. O verso delas lista todas.",
  sides_out_of_step:
    "A partir da {place}, frentes e versos podem estar desencontrados. Procure acima uma linha a mais ou a menos.",
  skipped_answer_not_offered: "A resposta certa não está entre as opções.",
  skipped_back_garbled: "O verso tem caracteres ilegíveis nesta codificação.",
  skipped_back_long: "O verso tem mais de 1.000 caracteres.",
  skipped_back_media: "O verso só tem uma imagem ou um som.",
  skipped_comment: "Começa com #, por isso foi lida como comentário.",
  skipped_empty_cloze: "Uma omissão de palavras está sem texto, por isso não gerou cartão.",
  skipped_formula_error: "Um dos lados é {error}, que a planilha mostra quando uma fórmula falha.",
  skipped_front_empty: "A frente está vazia.",
  skipped_front_garbled: "A frente tem caracteres ilegíveis nesta codificação.",
  skipped_front_long: "A frente tem mais de 1.000 caracteres.",
  skipped_front_media: "A frente só tem uma imagem ou um som.",
  skipped_header: "Foi lida como cabeçalho de tabela.",
  skipped_heading: "Foi lida como subtítulo, que dá nome ao grupo dos cartões abaixo.",
  skipped_no_answer: "Nenhuma resposta está marcada como certa.",
  skipped_no_back: "O verso está vazio.",
  skipped_no_separator: "Não há {mark} entre a frente e o verso.",
  skipped_open_cloze: "Uma omissão de palavras não foi fechada.",
  skipped_prose: "Foi lida como texto entre os cartões.",
  skipped_title: "Está acima dos cartões e não é um deles, por isso foi lida como título.",
  socket_only: "Esta rota é um WebSocket.",
  sorting_needs_groups:
    "O jogo Grupos precisa de quatro grupos, cada um com quatro ou mais palavras simples.",
  split_otherwise:
    "Algumas linhas não têm {mark}, a começar pela {place}, por isso foram divididas num hífen ou em outro sinal. Confira esses cartões.",
  storage_full:
    "O espaço deste site para baralhos está cheio, por isso nada foi salvo. A administração pode liberar mais.",
  stray_quote:
    "Na {place}, um lado começa com aspas que não o envolvem, por isso elas foram mantidas como texto.",
  tab_in_word:
    "Uma tabulação na {place} foi lida como espaço. Se ela separa a palavra da pista, escolha-a como separador.",
  taken_for_header:
    "O texto “{text}”, na {place}, foi lido como cabeçalho. Se for um cartão, desative o cabeçalho.",
  task_opens_late: "Uma tarefa não pode começar depois do prazo.",
  task_too_long: "Uma tarefa pode ter até {most} perguntas. Escolha 10 ou 20.",
  theme_lacks_length: "{theme} não tem palavras suficientes de {length} letras.",
  theme_not_in_play: "O tema {theme} não está disponível em {day}.",
  title_too_long: "O título pode ter até {most} caracteres.",
  token_damaged: "Esta partida salva está danificada ou é de outro site.",
  token_too_new:
    "Esta partida é de uma versão mais recente do site. Ela voltará a abrir quando o site for atualizado.",
  too_many_cards: "Um baralho pode ter até 10.000 cartões.",
  too_many_former:
    "Muita gente saiu deste clube recentemente. Quem o administra pode apagar ex-membros para abrir espaço.",
  too_many_messages: "São mensagens demais.",
  too_many_misses: "Foram muitas tentativas erradas. Aguarde um minuto.",
  too_many_pins: "É possível fixar cartões em até {most} datas futuras.",
  too_many_reports: "São muitas denúncias de uma vez. Aguarde um minuto.",
  too_many_tasks: "Um clube pode ter até {most} tarefas. Exclua primeiro uma antiga.",
  too_many_wrong:
    "Um cartão pode ter até {most} opções erradas de {longest} caracteres cada, e “{start}” passa disso.",
  too_much_saving: "Você salvou muitas vezes seguidas. Aguarde um minuto.",
  too_much_to_learn:
    "Uma tarefa pode ter até {most} cartões para aprender. Escolha menos grupos do baralho.",
  upload_gone: "Este envio expirou ou foi substituído por outro. Salve de novo.",
  upload_out_of_step: "O número de cartões do envio ({size}) não corresponde a este pedido.",
  use_a_column: "um número de coluna de 1 a {most}",
  use_a_separator: "{names} ou até {most} caracteres sem aspas",
  use_an_encoding: "o nome usual de uma codificação, como utf-8, windows-1252 ou shift_jis",
  use_true_or_false: "true ou false",
  verdict_as_good: "Reduziu as opções quase tão bem quanto a nossa escolha, {best}.",
  verdict_best: "O melhor palpite possível.",
  verdict_blunt:
    "Havia um palpite melhor. Palavras que restam, em média: {expected} com o seu e {best_expected} com {best}.",
  verdict_close:
    "Perto do melhor. Palavras que restam, em média: {expected} com o seu e {best_expected} com {best}.",
  verdict_found_the_last: "Só restava uma palavra, e você a encontrou.",
  verdict_missed_the_last: "A essa altura, só restava {best}.",
  verdict_picked: "Você acertou a resposta entre {left} palavras possíveis.",
  wait_a_minute: "um minuto",
  wait_hours: "cerca de {hours} h",
  wait_minutes: "{minutes} min",
  word_much_longer:
    "O texto da {place} é muito mais longo que as outras palavras. Se for uma instrução, remova esse cartão.",
  word_needs: "O jogo Palavra precisa de palavras simples de 4 a 8 letras do alfabeto {script}.",
  word_too_long: "A palavra pode ter até {most} caracteres.",
  word_unfit: "O jogo Palavra precisa de uma só palavra de 4 a 8 letras do alfabeto latino.",
  worksheet_too_large: "Uma folha de exercícios aceita até {most} cartões.",
  worksheet_words_apart:
    "As cruzadas precisam de 4 palavras simples que se cruzem, cada uma com uma pista. Escolha mais cartões.",
  wrong_method: "Esta rota aceita {allowed}.",
  wrong_task_options: "Essa partida não foi jogada com as opções da tarefa.",
};
