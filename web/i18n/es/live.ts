import { figure, plural, rich } from "../format.ts";

export const aRightAnswerScores =
  "Cada acierto da 10 puntos, y hasta 10 más por rapidez. Fallar no resta.";
export const andTypeTheCode = "y escribe el código";
export const answer = "✓ Respuesta";
export const bringYourOwnWords = "Usa tus propias palabras";
export const choseIt = (votes: number) =>
  plural(votes, { one: `${votes} la eligió`, other: `${votes} la eligieron` });
export const closeTheRoom = "Cerrar la sala";
export const code = "Código";
export const copyTheLink = "Copiar enlace";
export const deck = "Mazo";
export const decks = "Mazos";
export const direction = "Sentido";
export const downloadGameCSV = (game: number) => `Descargar partida ${game} (CSV)`;
export const downloadTheResultsCSV = "Descargar resultados (CSV)";
export const earlierResults = "Resultados anteriores";
export const endEarly = "Terminar ya";
export const everyoneInTheRoom = "Toda la sala verá tu nombre.";
export const fullScreen = "Pantalla completa";
export const giveOutNames = "Asignar nombres";
export const goTo = "Ve a";
export const hostALiveRound = "Crear una ronda en vivo";
export const ifTheHostPlays = "Si hay otra partida, ya estás dentro.";
export const join = "Unirme";
export const joinARound = "Unirse a una ronda";
export const joinWithACode = "Unirme";
export const leaders = "En cabeza";
export const lockTheRoom = "Bloquear la sala";
export const locked = "sala bloqueada";
export const losesTheirSeatAndPoints = (name: Node) =>
  rich`${name} pierde su lugar y sus puntos. Bloquea la sala para que no vuelva a entrar.`;
export const missedBy = (misses: number) =>
  plural(misses, { one: `${misses} fallo`, other: `${misses} fallos` });
export const mostMissed = "Con más fallos";
export const movingOnIn = "Seguimos en";
export const n10Questions = "10 preguntas";
export const n10S = "10 s";
export const n20S = "20 s";
export const n30S = "30 s";
export const next = "Siguiente";
export const noAnswerInTime = "No respondiste a tiempo";
export const nobodyHasJoinedYet = "Aún no se ha unido nadie.";
export const nobodyMissedACard = "Nadie falló ninguna tarjeta.";
export const notThisTime = "Esta vez no";
export const nobodyScored = "Nadie sumó puntos";
export const notYou = "¿No eres tú?";
export const ofAnswered = (answered: Node, answered2: number) =>
  rich`Respuestas: ${answered} de ${answered2}`;
export const ofWithPoints = (place: number, players: number, score: number) =>
  plural(score, {
    one: `Puesto ${place} de ${players}, con ${figure(score)} punto`,
    other: `Puesto ${place} de ${players}, con ${figure(score)} puntos`,
  });
export const onlyTheBrowserThatOpened =
  "Esa sala solo se puede dirigir desde el navegador que la abrió.";
export const openingTheRoom = "Abriendo la sala…";
export const placeOfPlayers = (place: number, players: number) => `Puesto ${place} de ${players}`;
export const playAgain = "Volver a jugar";
export const playerCount = (players: number) =>
  plural(players, {
    one: `${figure(players)} participante`,
    other: `${figure(players)} participantes`,
  });
export const players = "Participantes";
export const playerTotal = (players: number) => `Participantes: ${players}`;
export const podium = "Podio";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} punto`, other: `${figure(score)} puntos` });
export const pointsAndNotACard = (score: number) =>
  plural(score, {
    one: `${figure(score)} punto, y sin un solo fallo`,
    other: `${figure(score)} puntos, y sin un solo fallo`,
  });
export const practiceTheseCards = "Practicar estas tarjetas";
export const putTheQuizOnABig =
  "Pon el quiz en una pantalla grande y que cada cual responda desde su teléfono. Nadie necesita una cuenta.";
export const questionOf = (round: number, rounds: number) => `Pregunta ${round} de ${rounds}`;
export const questions = "Preguntas";
export const questionsWithSecondsForEach = (rounds: number, seconds: number) =>
  plural(rounds, {
    one: `${figure(rounds)} pregunta, con ${seconds} segundos para responder.`,
    other: `${figure(rounds)} preguntas, con ${seconds} segundos para cada una.`,
  });
export const reallyClose = "¿Cerrar de verdad?";
export const reallyEnd = "¿Terminar de verdad?";
export const reconnecting = "Reconectando…";
export const remove = "Quitar";
export const removeName = (name: string) => `Quitar a ${name}`;
export const removeThisPlayer = "¿Quitar a esta persona?";
export const results = "Resultados";
export const returnTo = (code: string, name: Node) => rich`Volver a ${code} · ${name}`;
export const returnToAs = (code: string, name: Node) => rich`Volver a ${code} como ${name}`;
export const revealNow = "Revelar ya";
export const wordToClue = "Palabra → definición";
export const rightAnswer = "Respuesta correcta";
export const rightPoints = (points: number) => `¡Correcto! +${points}`;
export const runByItself = "Avance automático";
export const seconds = "Segundos";
export const secondsLeft = "Segundos restantes";
export const sending = "Enviando…";
export const sound = "Sonido";
export const start = "Empezar";
export const theConnectionBrokeSo = "Se cortó la conexión, así que el reloj se reinició.";
export const theConnectionBrokeSoTheClock =
  "Se cortó la conexión, así que el reloj se reinició. Las respuestas ya recibidas siguen contando.";
export const theHostHasLocked = "Quien dirige esta ronda bloqueó la entrada.";
export const themes = "Temas";
export const theyAreKeptUntil = "Se guardan hasta que se cierre la sala.";
export const thisRoomHasClosed = "Esta sala se cerró.";
export const thisRoundIsOpen =
  "Esta ronda está abierta en pestañas más recientes. Recarga para usarla aquí.";
export const frontToBack = "Anverso → reverso";
export const backToFront = "Reverso → anverso";
export const clueToWord = "Definición → palabra";
export const voteCount = (votes: number) =>
  plural(votes, { one: `${figure(votes)} voto`, other: `${figure(votes)} votos` });
export const waitingForPlayers = "Esperando participantes…";
export const waitingForTheHost = "Esperando a que empiece la ronda…";
export const wellPlayed = "¡Bien jugado!";
export const wholeDeck = "Todo el mazo";
export const yourAnswerDidntArrive = "Tu respuesta no llegó a tiempo";
export const yourAnswerIsIn = "✓ Respuesta recibida";
export const yourName = "Tu nombre";
export const youreIn = "¡Ya estás dentro!";
export const youreInForTheNext = "Entras en la siguiente";
export const yours = "✕ La tuya";
export const aCodeHasLetters = (ofRound: number, ofClass: number) =>
  `Un código tiene ${ofRound} letras y números, o ${ofClass} si es de una clase.`;
export const chooseGroups = "Grupos…";
export const groupsChosen = (count: number) => `Grupos: ${count}`;
export const joinARoundOrAClass = "Únete a una ronda o a una clase";
export const theCodeIsOnTheBoard = "El código está en la pizarra o en la pantalla grande.";
export const thisDeckHasNoGroups = "Este mazo no tiene grupos para elegir.";
export const useTheseGroups = "Usar estos grupos";
export const whichGroups = "¿Qué grupos?";
