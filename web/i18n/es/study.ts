import { figure, plural } from "../format.ts";

export const allDoneForToday = "Todo listo por hoy";
export const back = "Reverso";
export const cardsDue = (cards: number) => `${figure(cards)} por repasar`;
export const cardsLearned = (cards: number) =>
  plural(cards, { one: `${figure(cards)} aprendida`, other: `${figure(cards)} aprendidas` });
export const cardsNew = (cards: number) =>
  plural(cards, { one: `${figure(cards)} nueva`, other: `${figure(cards)} nuevas` });
export const cardsWeak = (cards: number) =>
  plural(cards, { one: `${figure(cards)} difícil`, other: `${figure(cards)} difíciles` });
export const check = "Revisar";
export const direction = "Sentido";
export const due = "por repasar";
export const flashCards = "Tarjetas";
export const front = "Anverso";
export const gotIt = "La sé";
export const howToStudy = "Cómo estudiar";
export const iDontKnow = "No lo sé";
export const iWasRight = "Sí acerté";
export const keepGoing = "Seguir";
export const learned = "aprendida";
export const list = "Lista";
export const meaning = "Significado";
export const nearlyCheckTheSpelling = "Casi. Revisa la ortografía:";
export const next = "Siguiente";
export const notThisTime = "Esta vez no.";
export const notYet = "Aún no";
export const ofCardsRightTheFirst = (right: number, size: number) =>
  plural(size, {
    one: `Acertaste ${right} de ${figure(size)} tarjeta al primer intento.`,
    other: `Acertaste ${right} de ${figure(size)} tarjetas al primer intento.`,
  });
export const practiceAnyway = "Practicar igualmente";
export const right = "Correcto.";
export const rightButMindTheAccent = "Correcto, pero ojo con el acento:";
export const roundDone = "Ronda terminada";
export const sayText = (text: string) => `Escuchar ${text}`;
export const showTheAnswer = "Ver la respuesta";
export const theConnectionIsSlow =
  "La conexión es lenta, así que estas son las tarjetas tal como las viste la última vez.";
export const theNextReviewIsOn = (first: string) => `El próximo repaso es el ${first}.`;
export const theNextReviewIsTomorrow = "El próximo repaso es mañana.";
export const thereIsNoConnection =
  "No hay conexión, así que estas son las tarjetas tal como las viste la última vez.";
export const thisBrowsersStorageIsFull =
  "El almacenamiento de este navegador está lleno o bloqueado, así que tu progreso no se está guardando.";
export const thisDecksOwnerKeeps =
  "Las tarjetas de este mazo están ocultas, así que no se puede estudiar.";
export const thisRound = "Esta ronda";
export const type = "Escribir";
export const weak = "difícil";
export const yourAnswer = "Tu respuesta";
export const cardsToGo = (cards: number) =>
  plural(cards, { one: `Falta ${figure(cards)}`, other: `Faltan ${figure(cards)}` });
export const coverIt = "Taparla";
export const hearItAgain = "🔊 Oír de nuevo";
export const listen = "Escuchar";
export const lookCoverWrite = "Mira, tapa, escribe";
export const nowWriteIt = "Ahora escríbela de memoria.";
export const theseCardsAreGone =
  "Las tarjetas de esta tarea ya no están en el mazo. Avisa a tu docente.";
export const theseWordsHaveNoMeanings =
  "Estas palabras no incluyen su significado, así que no se pueden preguntar de este modo.";
