import { figure, plural } from "../format.ts";

export const aDateCantBeChanged =
  "Não é possível alterar uma data que já começou em algum lugar do mundo.";
export const aDeckHoldsAtMost = (mostCards: number, excess: number) =>
  plural(excess, {
    one: `Um baralho pode ter até ${figure(mostCards)} cartões. Remova ${figure(excess)} cartão.`,
    other: `Um baralho pode ter até ${figure(mostCards)} cartões. Remova ${figure(excess)} cartões.`,
  });
export const aDeckNeedsAtLeast = "Um baralho precisa de pelo menos um cartão.";
export const addACard = "Adicionar cartão";
export const ankiDeck = "Baralho do Anki";
export const anyoneWithTheLink =
  "Qualquer pessoa com o link pode ver, praticar e imprimir os cartões.";
export const arabic = "Árabe";
export const back = "Verso";
export const backColumn = "Coluna do verso";
export const backOfCard = (number: number) => `Verso do cartão ${number}`;
export const baltic = "Báltico";
export const belowTheCardsSkipped = (lines: number) =>
  plural(lines, {
    one: `Abaixo dos cartões: ${figure(lines)} linha ignorada.`,
    other: `Abaixo dos cartões: ${figure(lines)} linhas ignoradas.`,
  });
export const betweenCards = "Entre cartões";
export const betweenSides = "Entre os lados";
export const blankLine = "Linha em branco";
export const canUseAboutOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Pode usar cerca de ${figure(usable)} de ${figure(size)} cartão.`,
    other: `Pode usar cerca de ${figure(usable)} dos ${figure(size)} cartões.`,
  });
export const canUseAllCards = (size: number) =>
  plural(size, {
    one: `Pode usar ${figure(size)} cartão.`,
    other: `Pode usar todos os ${figure(size)} cartões.`,
  });
export const canUseOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Pode usar ${figure(usable)} de ${figure(size)} cartão.`,
    other: `Pode usar ${figure(usable)} dos ${figure(size)} cartões.`,
  });
export const canUseOnlyAbout = (usable: number, size: number) =>
  plural(size, {
    one: `Só pode usar cerca de ${figure(usable)} de ${figure(size)} cartão, por isso logo haverá repetições.`,
    other: `Só pode usar cerca de ${figure(usable)} dos ${figure(size)} cartões, por isso logo haverá repetições.`,
  });
export const canUseOnlyOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Só pode usar ${figure(usable)} de ${figure(size)} cartão, por isso logo haverá repetições.`,
    other: `Só pode usar ${figure(usable)} dos ${figure(size)} cartões, por isso logo haverá repetições.`,
  });
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} cartão`, other: `${figure(cards)} cartões` });
export const cards = "Cartões";
export const cardsFound = (rows: number) =>
  plural(rows, {
    one: `${figure(rows)} cartão encontrado.`,
    other: `${figure(rows)} cartões encontrados.`,
  });
export const cardsIn = (cards: number, file: string) =>
  plural(cards, {
    one: `${figure(cards)} cartão em ${file}`,
    other: `${figure(cards)} cartões em ${file}`,
  });
export const cardsWithANew = (size: number) =>
  plural(size, {
    one: `${figure(size)} cartão, com um novo jogo a cada dia`,
    other: `${figure(size)} cartões, com um novo jogo a cada dia`,
  });
export const centralEuropean = "Europa Central";
export const chineseSimplified = "Chinês simplificado";
export const chineseTraditional = "Chinês tradicional";
export const chooseAFile = "Escolher arquivo";
export const close = "Fechar";
export const colon = "Dois-pontos";
export const comma = "Vírgula";
export const continueLabel = "Continuar";
export const copyLink = "Copiar link";
export const copyManagementLink = "Copiar link de gestão";
export const couldNotBeOpened = (name: string) =>
  `Não foi possível abrir ${name}. Escolha o arquivo de novo.`;
export const cyrillic = "Cirílico";
export const dash = "Traço";
export const date = "Data";
export const deleteLabel = "Excluir";
export const deletedName = (name: string) => `Você excluiu ${name}.`;
export const discard = "Descartar";
export const discardTheChanges = "Descartar alterações";
export const downloadCSV = "Baixar CSV";
export const earlierCards = "Cartões anteriores";
export const earlierSkippedLines = "Linhas ignoradas anteriores";
export const editCards = "Editar cartões";
export const editingName = (name: string) => `Editando ${name}`;
export const encoding = "Codificação";
export const freePlay = "Jogo livre";
export const front = "Frente";
export const frontColumn = "Coluna da frente";
export const frontOfCard = (number: number) => `Frente do cartão ${number}`;
export const game = "Jogo";
export const greek = "Grego";
export const group = "Grupo";
export const groupOfCard = (number: number) => `Grupo do cartão ${number}`;
export const haveYouKeptTheLink = "Você guardou o link?";
export const hebrew = "Hebraico";
export const hostARound = "Criar rodada";
export const ifThisDeckIsAbusive =
  "Se este baralho for ofensivo, expuser dados pessoais ou tiver sido copiado sem permissão, avise a administração do site, que pode removê-lo.";
export const inTheListThisCard = (theirs: string) => `Na lista, este cartão agora é “${theirs}”.`;
export const inTheSavedDeck = (theirs: string) =>
  `No baralho salvo, este cartão agora é “${theirs}”.`;
export const isNoLongerPinned = (front: string, game: string, day: string) =>
  `O cartão “${front}” não está mais fixado em ${game} para ${day}, porque foi removido ou deixou de servir para esse jogo.`;
export const isPinnedAsForItIsnt = (front: string, game: string, pin: string) =>
  `O cartão “${front}” está fixado em ${game} para ${pin}. Como não está entre estes cartões, será desafixado.`;
export const itReplaces = (other: string) => `Ele substitui “${other}”.`;
export const japanese = "Japonês";
export const joinOne = "Entrar em uma";
export const judgedFromASample = (sample: number) =>
  plural(sample, {
    one: `Com base numa amostra de ${figure(sample)} cartão.`,
    other: `Com base numa amostra de ${figure(sample)} cartões.`,
  });
export const keepMine = "Manter o meu";
export const keepTheOldCards = "Manter os cartões antigos";
export const keepTheseCardsAs = "Salvar estes cartões como novo baralho";
export const keepThisPrivateAndSafe =
  "Guarde bem e não mostre a ninguém. É a única forma de alterar ou excluir o baralho em outro navegador, ou se este o esquecer.";
export const korean = "Coreano";
export const laterCards = "Cartões seguintes";
export const laterSkippedLines = "Linhas ignoradas seguintes";
export const learnTheCardsWithTheWeak = "Aprenda os cartões: os difíceis voltam primeiro.";
export const letItGo = "Descartar";
export const letPlayersStudyTheCards = "Permitir o estudo dos cartões";
export const lineAndReason = (line: number, reason: string) => `Linha ${line}: ${reason}`;
export const linesSkipped = (lines: number) =>
  plural(lines, {
    one: `${figure(lines)} linha ignorada`,
    other: `${figure(lines)} linhas ignoradas`,
  });
export const liveRound = "Rodada ao vivo";
export const macRoman = "Mac Roman";
export const makeItACard = "Usar como cartão";
export const makeItACardLine = (line: number) => `Usar como cartão: linha ${line}`;
export const managementLink = "Link de gestão";
export const name = "Nome";
export const newCardsFor = (name: string) => `Novos cartões para ${name}`;
export const newDeck = "Novo baralho";
export const newLine = "Nova linha";
export const noGameCanBePlayed =
  "Estes cartões ainda não servem para nenhum jogo. Os motivos estão abaixo da tabela.";
export const noTitle = (title: string) => `Sem ${title}`;
export const none = "Nenhum";
export const nonePlainAToZ = "Nenhum: só de A a Z";
export const noneWordsOnly = "Nenhuma: só palavras";
export const notReadCorrectly = "A leitura saiu errada?";
export const ofCards = (done: number, all: number) =>
  plural(all, {
    one: `${figure(done)} de ${figure(all)} cartão`,
    other: `${figure(done)} de ${figure(all)} cartões`,
  });
export const oneMoment = "Um momento…";
export const onlyOfTheCards = (some: number, size: number) =>
  plural(size, {
    one: `Aqui só é possível usar ${figure(some)} de ${figure(size)} cartão, por isso haverá repetições.`,
    other: `Aqui só é possível usar ${figure(some)} dos ${figure(size)} cartões, por isso haverá repetições.`,
  });
export const onlyTheseWordsAreSent =
  "Só este texto é enviado, por isso a administração não pode responder.";
export const orDropOneHere = "ou arraste um para cá: planilha, Word, Anki, CSV ou texto";
export const orPasteAList = "Ou cole uma lista";
export const orTypeCardsInOne = "Ou digite os cartões um a um";
export const orYourOwnBetween = "Ou outro, entre os lados";
export const orYourOwnBetweenCards = "Ou outro, entre cartões";
export const otterAPlayfulRiver =
  "lontra - nadadora brincalhona dos rios\ngarça - ave de pernas longas";
export const pageOfCards = "Página de cartões";
export const pageOfSkippedLines = "Página de linhas ignoradas";
export const pinACard = "Fixar um cartão";
export const pinAsADaily = "Fixar como jogo do dia";
export const pinCard = (number: number) => `Fixar cartão ${number}`;
export const pinIt = "Fixar";
export const pinnedDailies = "Jogos do dia fixados";
export const pinnedFor = (pin: string) => `Cartão fixado (${pin}).`;
export const pinning = "Fixando…";
export const play = "Jogar";
export const playTheDaily = "Jogo do dia";
export const playersLink = "Link para jogar";
export const playersSpell = "Lado a adivinhar";
export const pressToMakeACard =
  "Toque em 📌 para usar um cartão na Palavra ou na Forca de um dia futuro.";
export const print = "Imprimir";
export const putBackCard = (number: number) => `Restaurar cartão ${number}`;
export const qrCode = "Código QR";
export const quotationMarksWrapFields = "Aspas delimitam os campos";
export const reading = "Lendo…";
export const reallyDelete = "Excluir mesmo?";
export const reallyDiscard = "Descartar mesmo?";
export const removeCard = (number: number) => `Remover cartão ${number}`;
export const removeItFromThisList = "Remover desta lista";
export const removedFromThisBrowser = "Removido deste navegador.";
export const replaceCards = "Substituir cartões";
export const replaceTheCards = "Substituir os cartões";
export const replaceThemAnyway = "Substituir mesmo assim";
export const reportThisDeck = "Denunciar este baralho";
export const saveAgainToKeep = (clashes: string) =>
  `${clashes} Salve de novo para manter a sua versão.`;
export const saveTheChanges = "Salvar alterações";
export const saveTheDeck = "Salvar o baralho";
export const saveYourChangesToThisCard = "Salve primeiro as alterações deste cartão.";
export const saved = "Salvo.";
export const savedGiveYourPlayers =
  "Salvo. Envie o link abaixo a quem vai jogar e guarde bem o link de gestão: o navegador pode esquecê-lo.";
export const savedSoFar = "Salvo até agora";
export const saving = "Salvando…";
export const savingAgainWillGo = "Ao salvar de novo, o envio continua de onde parou.";
export const homeworkMayBeWithdrawn =
  "As tarefas deste baralho continuam sem os cartões que você remover. As que ficarem com cartões insuficientes serão canceladas.";
export const savingThisStartsTheDecks =
  "Ao salvar, os jogos do baralho recomeçam do zero, inclusive os de hoje. As tarefas que o usam serão canceladas.";
export const searchTheCards = "Pesquisar cartões";
export const seeResult = "✓ Ver resultado";
export const seeResultNote = "Ver resultado";
export const semicolon = "Ponto e vírgula";
export const sendTheReport = "Enviar denúncia";
export const sending = "Enviando…";
export const severalSpaces = "Vários espaços";
export const sheet = "Aba";
export const showAll = "Mostrar tudo";
export const startAgain = "Recomeçar";
export const stopManagingOnThisBrowser = "Deixar de administrar neste navegador";
export const study = "Estudar";
export const studyIsOffSo =
  "O estudo está desativado, por isso só você pode ver e imprimir os cartões.";
export const swapTheSides = "Trocar os lados";
export const tab = "Tabulação";
export const thai = "Tailandês";
export const thankYouTheDeck =
  "Agradecemos o aviso. O baralho entrou na lista de análise da administração.";
export const thatDaysPinWasChanged =
  "O cartão fixado nesse dia foi alterado em outro lugar. Toque de novo para valer a sua escolha.";
export const theBackOfCard = (number: number) =>
  `O verso do cartão ${number} tem mais de 1.000 caracteres.`;
export const theBacks = "O verso";
export const theCardReaderCould =
  "Não foi possível carregar o leitor de cartões. Verifique sua conexão.";
export const theCardsAreReplaced = "Os cartões foram substituídos. O link é o mesmo.";
export const theCardsContainHTML = "Os cartões contêm HTML";
export const theDeckWasRenamed = (name: string) =>
  `O baralho foi renomeado para “${name}” em outro lugar.`;
export const theDecksThatYou = "Os baralhos que você salvar aparecerão aqui.";
export const theFirstRowIsAHeader = "A primeira linha é um cabeçalho";
export const theFrontOfCard = (number: number) =>
  `A frente do cartão ${number} tem mais de 1.000 caracteres.`;
export const theFrontOfCardIsEmpty = (number: number) =>
  `A frente do cartão ${number} está vazia. Preencha-a ou remova o cartão.`;
export const theFronts = "A frente";
export const theMarkedCardsWere = "Os cartões marcados também foram alterados em outro lugar.";
export const theQuizOnABig = "O Quiz numa tela grande, com todos respondendo pelo celular.";
export const thisBrowserNoLonger = "Este navegador não administra mais o baralho.";
export const thisBrowserWontKeep =
  "Este navegador não guarda rascunhos. Salve antes de sair da página.";
export const thisBrowserWontRemember =
  "Este navegador não vai se lembrar do baralho. Copie o link de gestão antes de sair.";
export const thisCardIsNo = "Este cartão não está mais no baralho salvo.";
export const thisCardIsNoLonger = "Este cartão não está mais na lista.";
export const thisDeckWasChanged =
  "Este baralho foi alterado em outro lugar depois que você começou, e seus cartões substituiriam essas alterações. Para guardar uma cópia delas, baixe primeiro o baralho.";
export const thisManagementLinkIsIncomplete =
  "Este link de gestão está incompleto. Confira se foi copiado por inteiro.";
export const turkish = "Turco";
export const typeInACard = "Digite num cartão para alterá-lo.";
export const undoChanges = "Desfazer alterações";
export const unpin = "Desafixar";
export const unpinLabel = (label: string) => `Desafixar ${label}`;
export const unpinned = "Desafixado.";
export const unpinning = "Desafixando…";
export const unsavedWork = "Rascunhos não salvos";
export const useThat = "Usar esse";
export const usesAllCards = (size: number) =>
  plural(size, {
    one: `Usa ${figure(size)} cartão.`,
    other: `Usa todos os ${figure(size)} cartões.`,
  });
export const usesOfTheCards = (some: number, size: number) =>
  plural(size, {
    one: `Usa ${figure(some)} de ${figure(size)} cartão.`,
    other: `Usa ${figure(some)} dos ${figure(size)} cartões.`,
  });
export const utf16BigEndian = "UTF-16, big-endian";
export const verticalBar = "Barra vertical";
export const wasDeletedElsewhere = (name: string) =>
  `O baralho ${name} foi excluído em outro lugar.`;
export const week12Spellings = "Ortografia, semana 12";
export const western = "Ocidental";
export const whatIsWrongWithIt = "Qual é o problema?";
export const youAreOfflineKeep =
  "Você está offline. Deixe esta página aberta: o envio continua quando a conexão voltar.";
export const youCanNowManage = "Agora você pode administrar este baralho aqui.";
export const yourWorkIsKept = "Seu rascunho fica neste navegador: você pode sair e salvar depois.";
export const stopManagingOnMyDevices = "Deixar de administrar em todos os dispositivos";
export const addAFile = "Adicionar arquivo";
export const addAList = "Adicionar lista";
export const addTheseCards = "Adicionar estes cartões";
export const alreadyThere = (cards: number) =>
  plural(cards, {
    one: `${figure(cards)} já estava no baralho.`,
    other: `${figure(cards)} já estavam no baralho.`,
  });
export const cardsAdded = (cards: number) =>
  plural(cards, {
    one: `${figure(cards)} cartão adicionado.`,
    other: `${figure(cards)} cartões adicionados.`,
  });
export const cardsRepeat = (cards: number) =>
  plural(cards, {
    one: `${figure(cards)} cartão repete um anterior.`,
    other: `${figure(cards)} cartões repetem outros anteriores.`,
  });
export const hiddenColumnsLeftOut = (columns: number) =>
  plural(columns, {
    one: `${figure(columns)} coluna oculta ficou de fora.`,
    other: `${figure(columns)} colunas ocultas ficaram de fora.`,
  });
export const hiddenRowsLeftOut = (rows: number) =>
  plural(rows, {
    one: `${figure(rows)} linha oculta ou filtrada ficou de fora.`,
    other: `${figure(rows)} linhas ocultas ou filtradas ficaram de fora.`,
  });
export const pasteMoreCards = "Cole mais cartões ou arraste um arquivo para cá";
export const removeTheRepeats = "Remover repetidos";
export const rowAndReason = (row: number, reason: string) => `Linha ${row}: ${reason}`;
export const undo = "Desfazer";
export const whichIsRight = "Esta lista pode ser lida de mais de uma forma. Qual é a certa?";
export const whichLanguage = "Qual é o idioma estudado?";
export const wrongOptions = "Opções erradas";
export const wrongOptionsOfCard = (number: number) =>
  `Opções erradas do cartão ${number}, uma por linha`;
export const checkTheAddedCards =
  "Nada foi salvo ainda. Confira a lista que você colou e salve de novo.";
export const calendar = "Calendário";
