import { figure, plural, rich } from "../format.ts";

export const aShortTuneWhen = "Una melodía breve al terminar la partida.";
export const addedGames = (added: number) =>
  plural(added, {
    one: `Se añadió ${figure(added)} partida.`,
    other: `Se añadieron ${figure(added)} partidas.`,
  });
export const allOfThoseGames = "Todas esas partidas ya estaban aquí.";
export const allThemes = "Todos";
export const appearance = "Apariencia";
export const archive = "Días anteriores";
export const automatic = "Automático";
export const bestStreak = "Mejor racha";
export const bringYourOwnWords = "Usa tus propias palabras";
export const builtIn = "Incluidos";
export const challengeAFriend = "Desafiar a alguien";
export const challenges = "Desafíos";
export const clubs = "Clubes";
export const copyACode = "Copiar un código";
export const copyLink = "Copiar enlace";
export const creditsAndLicenses = "Créditos y licencias";
export const dailies = "Retos diarios";
export const dailyAndFreePlay = "Diario y juego libre";
export const dark = "Oscuro";
export const dayStreak = (current: number) =>
  plural(current, { one: `Racha de ${current} día`, other: `Racha de ${current} días` });
export const decks = "Mazos";
export const doneToday = "✓ Hecho hoy";
export const earlierMonth = "Mes anterior";
export const everyonesResultsAreUnavailable =
  "Los resultados globales no están disponibles en este momento.";
export const exportHereThenImport =
  "Exporta aquí e importa allí. Lo importado se suma a lo que ya hay, sin contar nada dos veces.";
export const featuredEachDay = "Tema del día";
export const featuredToday = "Destacado de hoy";
export const finishAGameAndItWill = "Termina una partida y aparecerá aquí.";
export const freePlay = "Juego libre";
export const game = "Juego";
export const gamesEndedThereFirst = (corrected: number) =>
  plural(corrected, {
    one: `${figure(corrected)} partida terminó antes allí, y cuenta ese resultado.`,
    other: `${figure(corrected)} partidas terminaron antes allí, y cuentan esos resultados.`,
  });
export const gamesPlayed = (played: number) =>
  plural(played, {
    one: `${figure(played)} partida jugada.`,
    other: `${figure(played)} partidas jugadas.`,
  });
export const help = "Ayuda";
export const highContrast = "Alto contraste";
export const hostALiveRound = (name: Node) => rich`Crear una ronda en vivo con ${name}`;
export const howToPlay = (game: string) => `Cómo jugar a ${game}`;
export const importAFile = "Importar archivo";
export const importTheCode = "Importar el código";
export const imported = "Importado";
export const inProgress = "en curso";
export const inProgressNote = "En curso";
export const keepTheFileOrCode =
  "No compartas el archivo ni el código: contienen las claves de tus clubes y mazos.";
export const laterMonth = "Mes siguiente";
export const light = "Claro";
export const liveRound = "Ronda en vivo";
export const lost = "derrota";
export const lostNote = "Derrota";
export const lostToday = "✕ Derrota hoy";
export const makeTheLink = "Crear el enlace";
export const more = "Más";
export const exportOrImport = "Exportar o importar";
export const myWordLists = "Mis mazos";
export const nextDailyInH = (minutes: number, minutes2: number) =>
  `Próximo reto en ${minutes} h ${minutes2} min`;
export const nextGame = (game: string) => `Siguiente: ${game}`;
export const noAccountNoCookies =
  "Sin cuentas ni cookies. Tus partidas y ajustes se quedan en este navegador.";
export const notYou = (value: string) => `${value} · ¿No eres tú?`;
export const onlyYourFirstEnding = "Solo cuenta tu primer resultado.";
export const orangeAndBlueMarks = "Marcas naranjas y azules, y líneas más definidas.";
export const pasteACode = "Pega un código";
export const play = "Jugar";
export const playTodaysPuzzle = "Jugar el reto de hoy";
export const played = "Partidas";
export const saveAFile = "Guardar archivo";
export const settings = "Ajustes";
export const share = "Compartir";
export const shareMyDay = "Compartir mi día";
export const show = "Mostrar";
export const sound = "Sonido";
export const statistics = "Estadísticas";
export const streak = "Racha";
export const theThemesWordsAndClues = (part: Node) =>
  rich`Las palabras, las definiciones y los tableros los escribió un modelo de IA. Los intentos se comprueban con listas de palabras abiertas: ${part}.`;
export const theme = "Tema";
export const themes = "Temas";
export const thisBrowsersStorageIsFull =
  "El almacenamiento de este navegador está lleno o bloqueado, así que no se puede guardar este resultado.";
export const thisDeckHasBeen = "Este mazo se eliminó, así que ya no tiene retos.";
export const thisGameWasOnCards = "Esta partida usaba tarjetas que luego se reemplazaron.";
export const today = "Hoy";
export const todaysPuzzles = "Retos de hoy";
export const tooFewPlayedThisOnItsDay = "Ese día no jugó suficiente gente para comparar.";
export const tooFewResultsToCompare = (played: number) =>
  `Aún hay pocos resultados para comparar: ${played} por ahora.`;
export const unplayed = "sin jugar";
export const won = "victoria";
export const wonNote = "Victorias";
export const you = "Tú";
export const youAreInClubs = (clubs: number) =>
  plural(clubs, {
    one: `Ahora estás en ${figure(clubs)} club aquí.`,
    other: `Ahora estás en ${figure(clubs)} clubes aquí.`,
  });
export const youCanManageYourDecks = "Ya puedes gestionar aquí tus mazos y clubes.";
export const yourDecks = "Tus mazos";
export const yourProgressOnDecks = (studied: number) =>
  plural(studied, {
    one: `También se importó tu progreso en ${figure(studied)} mazo.`,
    other: `También se importó tu progreso en ${figure(studied)} mazos.`,
  });
export const addToCalendar = "Añadir a mi calendario";
export const averageAndBest = (average: number, best: number) =>
  `Promedio: ${average}, récord: ${best}`;
export const bringAWholeDeck = "¿Tienes toda una lista de palabras?";
export const dailyReminder = "Recordatorio diario";
export const dayLine = (emoji: string, game: string, result: string) =>
  `${emoji} ${game} ${result}`;
export const dayScore = "Puntuación del día";
export const dayScoreOn = (date: string, score: number) => `${date}: ${score}`;
export const doneOfGames = (done: number, games: number) =>
  done === games ? "Todo hecho" : `Llevas ${done} de ${games}`;
export const everyThemeHasANew =
  "Los nuevos retos diarios llegan a medianoche (hora local) y son los mismos para todo el mundo. El juego libre nunca se acaba. Toca el nombre del tema para elegir otro.";
export const finishADailyToStart = "Termina un reto diario para empezar una racha.";
export const finishABuiltInDaily =
  "Termina un reto diario de los temas incluidos para empezar una racha.";
export const gaveUp = "Abandono";
export const howTheDayScores =
  "Tu primer intento en cada reto diario cuenta para los 100 puntos del día: Palabra, Grupos y Crucigrama valen hasta 25 cada uno; Ahorcado, 15, y Quiz, 10.";
export const howTheStreakWorks = (days: number, skips: number) =>
  `Termina cualquier reto diario, ganes o pierdas, para mantener tu racha. Puedes recuperar un día hasta el final del siguiente. Cada ${days} días seguidos ganas un comodín, que cubre un día sin jugar, y puedes guardar hasta ${skips}.`;
export const longestStreak = (days: number) =>
  plural(days, {
    one: `Mejor racha: ${figure(days)} día`,
    other: `Mejor racha: ${figure(days)} días`,
  });
export const makeUpYesterday = "Juega el de ayer para mantenerla";
export const missedDay = "sin jugar";
export const ofMost = (most: number) => `de ${most}`;
export const playedDay = "jugado";
export const pointsToday = (points: number, most: number) => `${points} de ${most} para tu día`;
export const remindMeAt = "Hora del aviso";
export const reminderNote =
  "Se guarda un evento periódico para tu calendario. Abre el archivo para añadirlo. No hace falta una cuenta.";
export const reminderTitle = (site: string) => `Jugar a ${site}`;
export const scoreOutOf = (score: number, most: number) => `${score} de ${most}`;
export const skipCount = (skips: number) =>
  plural(skips, {
    one: `${figure(skips)} comodín guardado`,
    other: `${figure(skips)} comodines guardados`,
  });
export const skippedDay = "cubierto con un comodín";
export const startAfresh = "Empezar de nuevo";
export const theDayAndYourStreak = "El día y tu racha";
export const thisWeek = "Esta semana";
export const todayWithStreak = (days: number) =>
  plural(days, { one: `Hoy, 🔥 racha de ${days} día`, other: `Hoy, 🔥 racha de ${days} días` });
export const tomorrowsTheme = (theme: string) => `Mañana: ${theme}`;
export const turnASpellingList =
  "Convierte una lista de palabras o tus tarjetas de estudio en juegos, con un solo enlace para la clase.";
export const youDidBetterThan = (share: string) => `Mejor que el ${share} de participantes`;
export const yourDay = "Tu día";
export const yourLinkKeepsTheWord = "Tu enlace, que oculta la respuesta";
export const useOnAnotherDevice = "Usar en otro dispositivo";
export const groupsAndTheMiniAreEnglish =
  "Grupos y el minicrucigrama solo están en inglés. En español, el día incluye Palabra, un crucigrama abierto, Ahorcado y Quiz. Ambos idiomas cuentan para tu racha.";
export const groupsIsInEnglish = "Grupos y el minicrucigrama solo están en inglés.";
export const language = "Idioma";
export const menusAndButtons = "Menús y botones";
export const privacy = "Privacidad";
export const puzzles = "Retos";
