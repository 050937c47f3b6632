import { figure, plural } from "../format.ts";

export const afterThatWordsReturn =
  "Después, las palabras se repiten. Añade tarjetas para que dure más.";
export const backToUsual = "Restablecer";
export const cardsChosen = (count: number) =>
  plural(count, {
    one: `${figure(count)} tarjeta elegida`,
    other: `${figure(count)} tarjetas elegidas`,
  });
export const chooseCards = "Elegir tarjetas";
export const chosen = "Elegido";
export const dayCount = (days: number) =>
  plural(days, { one: `${figure(days)} día`, other: `${figure(days)} días` });
export const dealAgain = "Repartir de nuevo";
export const dealtAgain = "Repartido de nuevo";
export const gameOnDate = (game: string, date: string) => `${game}, ${date}`;
export const howLongTheListLasts = "Cuánto dura la lista";
export const noneThisDay = "Nada previsto";
export const onlyTheOwner =
  "Solo quien gestiona este mazo puede ver su calendario. Abre primero su enlace de gestión en este navegador.";
export const play = "Jugar";
export const playEarly = "Jugar antes";
export const questionNumber = (number: number) => `Pregunta ${number}`;
export const reallyDiscard = "¿Descartar lo escrito?";
export const rightAnswer = "Respuesta correcta";
export const saveForThisDate = "Guardar para este día";
export const seeAndChange =
  "Solo tú puedes ver estos retos. Puedes cambiar una fecha hasta que empiece en algún lugar del mundo, y jugar antes no cuenta en ningún resultado.";
export const thisDateHasBegun = "Este día ya empezó en algún lugar, así que no se puede cambiar.";
export const useTheseCards = "Usar para este día";
export const whoPlayed = "Quién jugó";
export const writeIt = "Escribir el tuyo";
export const writeUpToTen =
  "Escribe hasta diez preguntas, cada una con entre una y tres respuestas incorrectas.";
export const written = "Escrito";
export const wrongAnswer = "Respuesta incorrecta";
export const whatChangesADate =
  "Los juegos de una fecha no se delatan entre sí, así que cambiar uno puede cambiar los demás. Al editar la lista se vuelven a repartir las próximas fechas, pero lo que elegiste o escribiste se mantiene.";
export const writtenElsewhere =
  "Este reto se escribió en otra ventana. Revísalo antes de reemplazarlo.";
