export const aClubOnSite = "Un club en {{site}}";
export const aDeckOnSite = "Un mazo en {{site}}";
export const aNewThemedPuzzle = (pitch: string) =>
  `${pitch} Un nuevo reto temático cada día y juego libre sin límite.`;
export const bringYourOwnWords = "Usa tus propias palabras · {{site}}";
export const clubsSite = "Clubes · {{site}}";
export const compareTheDailiesWithFamily =
  "Compara los retos diarios con tu familia y tus amistades, o asigna tareas a una clase.";
export const dailyWordPuzzles = "Retos de palabras cada día.";
export const forWhoeverRunsThisSite = "Para quien administra este sitio.";
export const hostALiveRound = "Crear una ronda en vivo · {{site}}";
export const joinALiveRound = "Únete a una ronda o a una clase · {{site}}";
export const joinWithANickname = "Únete con un apodo y compara los retos diarios.";
export const learnThisDeckWithFlash = "Aprende este mazo con tarjetas y respuestas escritas.";
export const noSuchPageSite = "Página no encontrada · {{site}}";
export const playThisDeckAs =
  "Juega con este mazo al quiz, al crucigrama y a más juegos de palabras.";
export const printFromSite = "Imprimir desde {{site}}";
export const printThisDeckAs = "Imprime este mazo como lista de palabras o como crucigrama.";
export const putAQuizOnTheBig =
  "Pon un quiz en la pantalla grande y que cada cual responda desde su teléfono.";
export const studyOnSite = "Estudia en {{site}}";
export const turnAWordList =
  "Convierte una lista de palabras o tus tarjetas de estudio en cinco juegos, con un solo enlace.";
export const typeTheCodeFrom = "Escribe el código de la pantalla grande y juega desde tu teléfono.";
export const yourSite = "Tu sitio · {{site}}";
export const oneCodeKeeps = "Un solo código sincroniza tus partidas en todos tus dispositivos.";
export const syncSite = "Usar en otro dispositivo · {{site}}";
export const forAClubsOwner = "Para quien gestiona un club.";
export const homeworkSite = "Tarea · {{site}}";
export const markbookSite = "Calificaciones · {{site}}";
export const slipsSite = "Fichas · {{site}}";
export const typeEachCard = "Escribe cada tarjeta hasta acertarla.";
export const calendarSite = "Calendario · {{site}}";
export const forADecksOwner = "Para quien gestiona un mazo.";
