import { figure, plural, rich } from "../format.ts";

export const aLinkToADeck = "Enlace a un mazo o a un club";
export const cards = "Tarjetas";
export const clubs = "clubes";
export const decks = "Mazos";
export const decksNote = "mazos";
export const dismiss = "Descartar";
export const dismissedTheReportsOf = (name: string) => `Se descartaron las denuncias de ${name}.`;
export const findIt = "Buscar";
export const forgetTheKey = "Olvidar la clave";
export const idlest = "Inactivos";
export const inDecks = (amount: Node, decks: number) =>
  plural(decks, {
    one: rich`${amount} en ${figure(decks)} mazo`,
    other: rich`${amount} en ${figure(decks)} mazos`,
  });
export const largest = "Mayores";
export const lastPlayed = "Recientes";
export const liveRounds = "rondas en vivo";
export const madeNoPlayYet = (firstDay: string) => `creado el ${firstDay}, aún sin partidas`;
export const moreCards = "Más tarjetas";
export const next = "Siguiente";
export const nobodyHasSavedADeck = "Nadie ha guardado un mazo todavía.";
export const noneEachDecksPage =
  "Ninguna. La página de cada mazo tiene un enlace para denunciarlo.";
export const oneMoment = "Un momento…";
export const open = "Abrir";
export const order = "Orden";
export const pageNumber = (page: number) => `Página ${page}`;
export const playedLastPlayed = (lastPlayed: string) => `jugado el ${lastPlayed}`;
export const previous = "Anterior";
export const remove = "Eliminar";
export const removeByLink = "Eliminar por enlace";
export const removeForGood = "¿Eliminar para siempre?";
export const removeYourHomeDeck = "¿Eliminar tu mazo de inicio?";
export const removedName = (name: string) => `Se eliminó ${name}.`;
export const reports = "Denuncias";
export const storage = "Almacenamiento";
export const storageUsed = "Espacio usado";
export const thatIsNotTheHosts = "Esa no es la clave de administración.";
export const thatLinkNamesNo =
  "Ese enlace no es de ningún mazo ni club. Comprueba que se copió entero.";
export const theClub = (title: Node) => rich`El club ${title}`;
export const theDeck = (title: Node) => rich`El mazo ${title}`;
export const theDeploySavedItInTheFolder = (part: Node, part2: Node, part3: Node, part4: Node) =>
  rich`El despliegue la guardó en la carpeta ${part}. Con ${part2}, es ${part3} en ${part4}.`;
export const theHostsKey = "Clave de administración";
export const theKeyHasBeen = "La clave cambió. Escribe la nueva.";
export const theSiteHasNo =
  "Ese mazo o club no existe en el sitio. Puede que ya se haya eliminado.";
export const thisBrowserKeepsYourKey = "Este navegador guarda tu clave.";
export const thisPageIsForWhoever = "Esta página es para quien administra el sitio.";
export const usedOfRoom = (used: string, room: string) => `${used} de ${room}`;
export const whenItIsFull = "Cuando se llena, no se puede guardar más. Ningún mazo caduca solo.";
export const withYourKeyThisBrowser = (part: Node, part2: Node, part3: Node) =>
  rich`Con tu clave, este navegador puede crear ${part}, ${part2} y ${part3}.`;
export const yourHomeDeck = "Tu mazo de inicio";
export const calendar = "Calendario";
export const whoPlayed = "Quién jugó";
export const yourWords = "Tus palabras";
export const yourWordsComeFrom =
  "Se toman de tu archivo en cada despliegue. Mira las próximas dos semanas o cambia una fecha.";
