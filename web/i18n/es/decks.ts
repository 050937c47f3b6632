import { figure, plural } from "../format.ts";

export const aDateCantBeChanged =
  "Una fecha no se puede cambiar si ya empezó en algún lugar del mundo.";
export const aDeckHoldsAtMost = (mostCards: number, excess: number) =>
  plural(excess, {
    one: `Un mazo admite hasta ${figure(mostCards)} tarjetas. Quita ${figure(excess)} tarjeta.`,
    other: `Un mazo admite hasta ${figure(mostCards)} tarjetas. Quita ${figure(excess)} tarjetas.`,
  });
export const aDeckNeedsAtLeast = "Un mazo necesita al menos una tarjeta.";
export const addACard = "Añadir tarjeta";
export const ankiDeck = "Mazo de Anki";
export const anyoneWithTheLink =
  "Cualquiera con el enlace puede ver la lista, practicarla e imprimirla.";
export const arabic = "Árabe";
export const back = "Reverso";
export const backColumn = "Columna del reverso";
export const backOfCard = (number: number) => `Reverso de la tarjeta ${number}`;
export const baltic = "Báltico";
export const belowTheCardsSkipped = (lines: number) =>
  plural(lines, {
    one: `Debajo de las tarjetas: ${figure(lines)} línea omitida.`,
    other: `Debajo de las tarjetas: ${figure(lines)} líneas omitidas.`,
  });
export const betweenCards = "Entre tarjetas";
export const betweenSides = "Entre caras";
export const blankLine = "Línea en blanco";
export const canUseAboutOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Puede usar aprox. ${figure(usable)} de ${figure(size)} tarjeta.`,
    other: `Puede usar aprox. ${figure(usable)} de las ${figure(size)} tarjetas.`,
  });
export const canUseAllCards = (size: number) =>
  plural(size, {
    one: "Puede usar la única tarjeta.",
    other: `Puede usar las ${figure(size)} tarjetas.`,
  });
export const canUseOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Puede usar ${figure(usable)} de ${figure(size)} tarjeta.`,
    other: `Puede usar ${figure(usable)} de las ${figure(size)} tarjetas.`,
  });
export const canUseOnlyAbout = (usable: number, size: number) =>
  plural(size, {
    one: `Solo puede usar aprox. ${figure(usable)} de ${figure(size)} tarjeta, así que pronto se repetirá.`,
    other: `Solo puede usar aprox. ${figure(usable)} de las ${figure(size)} tarjetas, así que pronto se repetirá.`,
  });
export const canUseOnlyOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Solo puede usar ${figure(usable)} de ${figure(size)} tarjeta, así que pronto se repetirá.`,
    other: `Solo puede usar ${figure(usable)} de las ${figure(size)} tarjetas, así que pronto se repetirá.`,
  });
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} tarjeta`, other: `${figure(cards)} tarjetas` });
export const cards = "Tarjetas";
export const cardsFound = (rows: number) =>
  plural(rows, {
    one: `${figure(rows)} tarjeta encontrada.`,
    other: `${figure(rows)} tarjetas encontradas.`,
  });
export const cardsIn = (cards: number, file: string) =>
  plural(cards, {
    one: `${figure(cards)} tarjeta en ${file}`,
    other: `${figure(cards)} tarjetas en ${file}`,
  });
export const cardsWithANew = (size: number) =>
  plural(size, {
    one: `${figure(size)} tarjeta, con un reto nuevo cada día`,
    other: `${figure(size)} tarjetas, con un reto nuevo cada día`,
  });
export const centralEuropean = "Centroeuropeo";
export const chineseSimplified = "Chino simplificado";
export const chineseTraditional = "Chino tradicional";
export const chooseAFile = "Elige un archivo";
export const close = "Cerrar";
export const colon = "Dos puntos";
export const comma = "Coma";
export const continueLabel = "Continuar";
export const copyLink = "Copiar enlace";
export const copyManagementLink = "Copiar enlace de gestión";
export const couldNotBeOpened = (name: string) => `No se pudo abrir ${name}. Vuelve a elegirlo.`;
export const cyrillic = "Cirílico";
export const dash = "Guion";
export const date = "Fecha";
export const deleteLabel = "Eliminar";
export const deletedName = (name: string) => `Se eliminó ${name}.`;
export const discard = "Descartar";
export const discardTheChanges = "Descartar cambios";
export const downloadCSV = "Descargar CSV";
export const earlierCards = "Tarjetas anteriores";
export const earlierSkippedLines = "Líneas omitidas anteriores";
export const editCards = "Editar tarjetas";
export const editingName = (name: string) => `Editando ${name}`;
export const encoding = "Codificación";
export const freePlay = "Juego libre";
export const front = "Anverso";
export const frontColumn = "Columna del anverso";
export const frontOfCard = (number: number) => `Anverso de la tarjeta ${number}`;
export const game = "Juego";
export const greek = "Griego";
export const group = "Grupo";
export const groupOfCard = (number: number) => `Grupo de la tarjeta ${number}`;
export const haveYouKeptTheLink = "¿Guardaste el enlace?";
export const hebrew = "Hebreo";
export const hostARound = "Crear una ronda";
export const ifThisDeckIsAbusive =
  "Si este mazo es ofensivo, muestra datos privados o se copió sin permiso, avisa a quien administra el sitio, que puede eliminarlo.";
export const inTheListThisCard = (theirs: string) =>
  `En la lista, esta tarjeta ahora es «${theirs}».`;
export const inTheSavedDeck = (theirs: string) =>
  `En el mazo guardado, esta tarjeta ahora es «${theirs}».`;
export const isNoLongerPinned = (front: string, game: string, day: string) =>
  `La tarjeta «${front}» ya no está fijada en ${game} para el ${day}, porque ya no existe o no sirve para ese juego.`;
export const isPinnedAsForItIsnt = (front: string, game: string, pin: string) =>
  `La tarjeta «${front}» está fijada en ${game} para el ${pin}. No figura entre estas, así que dejará de estar fijada.`;
export const itReplaces = (other: string) => `Reemplaza a «${other}».`;
export const japanese = "Japonés";
export const joinOne = "Unirme a una";
export const judgedFromASample = (sample: number) =>
  plural(sample, {
    one: `Calculado con una muestra de ${figure(sample)} tarjeta.`,
    other: `Calculado con una muestra de ${figure(sample)} tarjetas.`,
  });
export const keepMine = "Dejar la mía";
export const keepTheOldCards = "Conservar las anteriores";
export const keepTheseCardsAs = "Guardar estas tarjetas como mazo nuevo";
export const keepThisPrivateAndSafe =
  "Guárdalo bien y no lo compartas. Es la única forma de cambiar o eliminar el mazo desde otro navegador, o si este lo olvida.";
export const korean = "Coreano";
export const laterCards = "Tarjetas siguientes";
export const laterSkippedLines = "Líneas omitidas siguientes";
export const learnTheCardsWithTheWeak = "Aprende las tarjetas: las difíciles vuelven primero.";
export const letItGo = "Descartarla";
export const letPlayersStudyTheCards = "Permitir estudiar las tarjetas";
export const lineAndReason = (line: number, reason: string) => `Línea ${line}: ${reason}`;
export const linesSkipped = (lines: number) =>
  plural(lines, {
    one: `${figure(lines)} línea omitida`,
    other: `${figure(lines)} líneas omitidas`,
  });
export const liveRound = "Ronda en vivo";
export const macRoman = "Mac Roman";
export const makeItACard = "Convertir en tarjeta";
export const makeItACardLine = (line: number) => `Convertir en tarjeta: línea ${line}`;
export const managementLink = "Enlace de gestión";
export const name = "Nombre";
export const newCardsFor = (name: string) => `Tarjetas nuevas para ${name}`;
export const newDeck = "Nuevo mazo";
export const newLine = "Salto de línea";
export const noGameCanBePlayed =
  "Aún no se puede jugar a nada con estas tarjetas. Los motivos están debajo de la tabla.";
export const noTitle = (title: string) => `Sin ${title}`;
export const none = "Ninguno";
export const nonePlainAToZ = "Ninguno: solo de la A a la Z";
export const noneWordsOnly = "Ninguna: solo palabras";
export const notReadCorrectly = "¿No se leyó bien?";
export const ofCards = (done: number, all: number) =>
  plural(all, {
    one: `${figure(done)} de ${figure(all)} tarjeta`,
    other: `${figure(done)} de ${figure(all)} tarjetas`,
  });
export const oneMoment = "Un momento…";
export const onlyOfTheCards = (some: number, size: number) =>
  plural(some, {
    one: `Aquí solo sirve ${figure(some)} tarjeta de ${figure(size)}, así que habrá repeticiones.`,
    other: `Aquí solo sirven ${figure(some)} tarjetas de ${figure(size)}, así que habrá repeticiones.`,
  });
export const onlyTheseWordsAreSent = "Solo se envía este texto, así que no podrán responderte.";
export const orDropOneHere = "o suéltalo aquí: hoja de cálculo, Word, Anki, CSV o texto";
export const orPasteAList = "O pega una lista";
export const orTypeCardsInOne = "O escribe las tarjetas una a una";
export const orYourOwnBetween = "U otro separador entre caras";
export const orYourOwnBetweenCards = "U otro separador entre tarjetas";
export const otterAPlayfulRiver = "nutria - nadadora juguetona de río\ngarza - ave de patas largas";
export const pageOfCards = "Página de tarjetas";
export const pageOfSkippedLines = "Página de líneas omitidas";
export const pinACard = "Fijar una tarjeta";
export const pinAsADaily = "Fijar como reto diario";
export const pinCard = (number: number) => `Fijar la tarjeta ${number}`;
export const pinIt = "Fijar";
export const pinnedDailies = "Retos diarios fijados";
export const pinnedFor = (pin: string) => `Fijada para el ${pin}.`;
export const pinning = "Fijando…";
export const play = "Jugar";
export const playTheDaily = "Jugar el reto diario";
export const playersLink = "Enlace para jugar";
export const playersSpell = "Cara que se adivina";
export const pressToMakeACard =
  "Toca 📌 para que una tarjeta salga en Palabra o Ahorcado el día que elijas.";
export const print = "Imprimir";
export const putBackCard = (number: number) => `Recuperar la tarjeta ${number}`;
export const qrCode = "Código QR";
export const quotationMarksWrapFields = "Las comillas delimitan campos";
export const reading = "Leyendo…";
export const reallyDelete = "¿Eliminar de verdad?";
export const reallyDiscard = "¿Descartar de verdad?";
export const removeCard = (number: number) => `Quitar la tarjeta ${number}`;
export const removeItFromThisList = "Quitarlo de esta lista";
export const removedFromThisBrowser = "Se quitó de este navegador.";
export const replaceCards = "Reemplazar tarjetas";
export const replaceTheCards = "Reemplazar las tarjetas";
export const replaceThemAnyway = "Reemplazarlas igualmente";
export const reportThisDeck = "Denunciar este mazo";
export const saveAgainToKeep = (clashes: string) =>
  `${clashes} Guarda de nuevo para conservar tu versión.`;
export const saveTheChanges = "Guardar cambios";
export const saveTheDeck = "Guardar el mazo";
export const saveYourChangesToThisCard = "Guarda primero los cambios de esta tarjeta.";
export const saved = "Guardado.";
export const savedGiveYourPlayers =
  "Guardado. Comparte el enlace de abajo con quienes vayan a jugar y guarda bien el de gestión: el navegador puede olvidarlo.";
export const savedSoFar = "Guardado hasta ahora";
export const saving = "Guardando…";
export const savingAgainWillGo = "Si guardas de nuevo, seguirá donde se detuvo.";
export const homeworkMayBeWithdrawn =
  "Las tareas de este mazo siguen sin las tarjetas que quites. Si a alguna le quedan muy pocas, se retira.";
export const savingThisStartsTheDecks =
  "Al guardar, los retos del mazo empiezan de cero, incluidos los de hoy. Se retirarán las tareas asignadas con él.";
export const searchTheCards = "Buscar en las tarjetas";
export const seeResult = "✓ Ver resultado";
export const seeResultNote = "Ver resultado";
export const semicolon = "Punto y coma";
export const sendTheReport = "Enviar denuncia";
export const sending = "Enviando…";
export const severalSpaces = "Varios espacios";
export const sheet = "Hoja";
export const showAll = "Ver todo";
export const startAgain = "Empezar de nuevo";
export const stopManagingOnThisBrowser = "Dejar de gestionar en este navegador";
export const study = "Estudiar";
export const studyIsOffSo =
  "El estudio está desactivado, así que solo tú puedes ver e imprimir las tarjetas.";
export const swapTheSides = "Invertir las caras";
export const tab = "Tabulación";
export const thai = "Tailandés";
export const thankYouTheDeck = "Gracias. El mazo queda pendiente de revisión.";
export const thatDaysPinWasChanged =
  "La tarjeta fijada para ese día se cambió en otro lugar. Toca de nuevo para reemplazarla.";
export const theBackOfCard = (number: number) =>
  `El reverso de la tarjeta ${number} supera los 1000 caracteres.`;
export const theBacks = "Los reversos";
export const theCardReaderCould = "No se pudo cargar el lector de tarjetas. Revisa tu conexión.";
export const theCardsAreReplaced = "Tarjetas reemplazadas. El enlace es el mismo.";
export const theCardsContainHTML = "Las tarjetas contienen HTML";
export const theDeckWasRenamed = (name: string) =>
  `El mazo se renombró como «${name}» en otro lugar.`;
export const theDecksThatYou = "Los mazos que guardes aparecerán aquí.";
export const theFirstRowIsAHeader = "La primera fila es un encabezado";
export const theFrontOfCard = (number: number) =>
  `El anverso de la tarjeta ${number} supera los 1000 caracteres.`;
export const theFrontOfCardIsEmpty = (number: number) =>
  `El anverso de la tarjeta ${number} está vacío. Complétalo o quita la tarjeta.`;
export const theFronts = "Los anversos";
export const theMarkedCardsWere = "Las tarjetas marcadas también se cambiaron en otro lugar.";
export const theQuizOnABig = "El quiz en pantalla grande, y cada cual responde desde su teléfono.";
export const thisBrowserNoLonger = "Este navegador ya no gestiona el mazo.";
export const thisBrowserWontKeep =
  "Este navegador no conservará los cambios sin guardar. Guarda antes de salir de la página.";
export const thisBrowserWontRemember =
  "Este navegador no recordará el mazo. Copia su enlace de gestión antes de salir.";
export const thisCardIsNo = "Esta tarjeta ya no está en el mazo guardado.";
export const thisCardIsNoLonger = "Esta tarjeta ya no está en la lista.";
export const thisDeckWasChanged =
  "Este mazo se cambió en otro lugar después de que empezaras, y tus tarjetas reemplazarían esos cambios. Para conservar una copia, descarga antes el mazo.";
export const thisManagementLinkIsIncomplete =
  "Este enlace de gestión está incompleto. Comprueba que se copió entero.";
export const turkish = "Turco";
export const typeInACard = "Escribe en una tarjeta para cambiarla.";
export const undoChanges = "Deshacer cambios";
export const unpin = "Desfijar";
export const unpinLabel = (label: string) => `Desfijar ${label}`;
export const unpinned = "Ya no está fijada.";
export const unpinning = "Desfijando…";
export const unsavedWork = "Cambios sin guardar";
export const useThat = "Usar esa";
export const usesAllCards = (size: number) =>
  plural(size, { one: "Usa la única tarjeta.", other: `Usa las ${size} tarjetas.` });
export const usesOfTheCards = (some: number, size: number) =>
  plural(size, {
    one: `Usa ${figure(some)} de ${figure(size)} tarjeta.`,
    other: `Usa ${figure(some)} de las ${figure(size)} tarjetas.`,
  });
export const utf16BigEndian = "UTF-16, big-endian";
export const verticalBar = "Barra vertical";
export const wasDeletedElsewhere = (name: string) => `${name} se eliminó en otro lugar.`;
export const week12Spellings = "Ortografía, semana 12";
export const western = "Occidental";
export const whatIsWrongWithIt = "¿Cuál es el problema?";
export const youAreOfflineKeep =
  "No tienes conexión. Deja esta página abierta y se seguirá guardando cuando la recuperes.";
export const youCanNowManage = "Ya puedes gestionar este mazo aquí.";
export const yourWorkIsKept =
  "Tu trabajo se conserva en este navegador, así que puedes salir y guardarlo más tarde.";
export const stopManagingOnMyDevices = "Dejar de gestionar en todos mis dispositivos";
export const addAFile = "Añadir archivo";
export const addAList = "Añadir lista";
export const addTheseCards = "Añadir estas tarjetas";
export const alreadyThere = (cards: number) =>
  plural(cards, {
    one: "1 ya estaba en el mazo.",
    other: `${figure(cards)} ya estaban en el mazo.`,
  });
export const cardsAdded = (cards: number) =>
  plural(cards, { one: "1 tarjeta añadida.", other: `${figure(cards)} tarjetas añadidas.` });
export const cardsRepeat = (cards: number) =>
  plural(cards, {
    one: "Hay 1 tarjeta repetida.",
    other: `Hay ${figure(cards)} tarjetas repetidas.`,
  });
export const hiddenColumnsLeftOut = (columns: number) =>
  plural(columns, {
    one: "Se omitió 1 columna oculta.",
    other: `Se omitieron ${figure(columns)} columnas ocultas.`,
  });
export const hiddenRowsLeftOut = (rows: number) =>
  plural(rows, {
    one: "Se omitió 1 fila oculta o filtrada.",
    other: `Se omitieron ${figure(rows)} filas ocultas o filtradas.`,
  });
export const pasteMoreCards = "Pega más tarjetas o suelta aquí un archivo";
export const removeTheRepeats = "Quitar repetidas";
export const rowAndReason = (row: number, reason: string) => `Fila ${row}: ${reason}`;
export const undo = "Deshacer";
export const whichIsRight = "Esta lista se puede leer de varias formas. ¿Cuál es la correcta?";
export const whichLanguage = "¿Qué idioma se estudia?";
export const wrongOptions = "Opciones incorrectas";
export const wrongOptionsOfCard = (number: number) =>
  `Opciones incorrectas de la tarjeta ${number}, una por línea`;
export const checkTheAddedCards =
  "Aún no se ha guardado nada. Revisa la lista que pegaste y guarda de nuevo.";
export const calendar = "Calendario";
