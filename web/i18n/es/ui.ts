import { figure, plural, rich } from "../format.ts";

export const absent = "no está";
export const back = "Atrás";
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} tarjeta`, other: `${figure(cards)} tarjetas` });
export const changeTheLink = "Cambiar el enlace";
export const changeYourSyncCodeFirst =
  "Todos los dispositivos con tu código de sincronización reciben el enlace nuevo. Si perdiste un dispositivo, cambia primero ese código.";
export const close = "Cerrar";
export const copied = "Copiado";
export const correct = "correcta";
export const enterYourKey = "escribe tu clave";
export const eraseMyThingsFrom = "Borrar mis datos de este navegador";
export const findACard = "Buscar tarjeta";
export const forgetMe = "Olvidar mi perfil";
export const guestId = (id: number) => `Visitante ${id}`;
export const hasBeenPlayingInThisBrowser = (name: string) =>
  `${name} ha estado jugando en este navegador. Cada persona conserva sus propias partidas y resultados.`;
export const imName = (name: string) => `Soy ${name}`;
export const imNewHere = "Es mi primera vez";
export const loading = "Cargando…";
export const missedCardsTapToFlip = "Tarjetas falladas: toca para girarlas";
export const next = "Siguiente";
export const ofCards = (found: number, cards: number) =>
  plural(cards, {
    one: `${found} de ${figure(cards)} tarjeta`,
    other: `${found} de ${figure(cards)} tarjetas`,
  });
export const onThisSiteOnly = (link: Node) =>
  rich`Solo quien administra este sitio puede crear mazos, clubes y rondas en vivo. Si eres tú, primero ${link}.`;
export const placeOfMissed = (place: number, missed: number) => `${place} de ${missed}`;
export const present = "en otro lugar";
export const qrCodeFor = (link: string) => `Código QR de ${link}`;
export const reallyEraseThem = "¿Borrarlos de verdad?";
export const reallyStopTheOldLink = "¿Anular el enlace anterior?";
export const selectAndCopyThis = "Selecciona y copia esto:";
export const showMore = "Ver más";
export const thatDidNotGoThrough = "No se pudo completar";
export const theLinkIsChanged =
  "El enlace de gestión anterior ya no funciona. Guarda el nuevo en un lugar seguro.";
export const theLinkMayHaveChanged =
  "Puede que el enlace ya haya cambiado, así que no te fíes del de arriba. Cámbialo otra vez para obtener el nuevo.";
export const thisBrowserManages =
  "Alguien gestiona mazos o clubes en este navegador. Cada persona conserva los suyos.";
export const someoneHasBeenPlaying =
  "Alguien ha estado jugando en este navegador. Cada persona conserva sus propias partidas y resultados.";
export const someoneHasPlayedInThisBrowser = (list: string) =>
  `Alguien jugó a ${list} en este navegador. Si fuiste tú, contará en el club.`;
export const someoneNew = "Otra persona";
export const switchPlayer = "Cambiar de perfil";
export const thatWasMe = "Fui yo";
export const thisErasesYourGames =
  "Se borrarán de este navegador tus partidas, tu racha, tu progreso de estudio y tus claves de clubes y mazos. Los resultados que entregaste se quedan en el club, y la copia sincronizada se conserva para tus otros dispositivos.";
export const thisLinkNamesNo = "Este enlace no es de ningún mazo. Puede que esté incompleto.";
export const tryAgain = "Reintentar";
export const waiting = "en espera";
export const whoIsPlaying = "¿Quién juega?";
export const whoIsThis = "¿Quién eres?";
export const youArePlayingAs = (own: string) =>
  `Juegas como ${own}. Tus partidas te esperan aquí hasta que vuelvas.`;
export const yourKeyIsInTry = "Tu clave ya está guardada. Vuelve a intentarlo.";
export const yourSavedBoardsStill = (error: string) =>
  `${error} Aún puedes abrir tus tableros guardados.`;
export const getACode = "obtén un código de sincronización";
export const lastSynced = (when: string) => `Última sincronización: ${when}`;
export const notSyncedYet = "Aún sin sincronizar";
export const oneMoment = "Un momento…";
export const syncHasStopped = "La sincronización se detuvo en este dispositivo";
export const toKeepYourKeys = (link: Node) =>
  rich`Para gestionar tus mazos y clubes desde cualquier dispositivo, ${link}.`;
export const toKeepYourStreak = (link: Node) =>
  rich`Para proteger tu racha y jugar en otros dispositivos, ${link}.`;
export const eraseAnyway = "Borrar igualmente";
export const notAllIsSynced =
  "Tus últimas partidas y cambios no se pudieron sincronizar, así que solo están en este dispositivo. Vuelve a intentarlo cuando tengas conexión.";
export const notSyncedSince = (when: string) => `Sin sincronizar desde el ${when}`;
export const allGroups = "Grupos: todos";
export const onlyTheseGroups = "Solo estos grupos (sin marcar, todos)";
export const someGroups = (names: string) => `Grupos: ${names}`;
export const gamesPlayed = (games: number) =>
  plural(games, {
    one: `${figure(games)} partida jugada`,
    other: `${figure(games)} partidas jugadas`,
  });
export const gamesWon = (games: number) =>
  plural(games, { one: `${figure(games)} victoria`, other: `${figure(games)} victorias` });
export const nobodyHasFinishedADaily = (days: number) =>
  plural(days, {
    one: "Nadie ha terminado un reto diario en el último día.",
    other: `Nadie ha terminado un reto diario en los últimos ${days} días.`,
  });
export const peak = (games: number) => `Máximo diario: ${figure(games)}`;
export const playedAndWonOn = (date: string, played: number, won: number) =>
  `${date}: ${gamesPlayed(played)}, ${gamesWon(won)}`;
