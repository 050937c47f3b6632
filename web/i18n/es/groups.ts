import { figure, plural } from "../format.ts";

export const alreadyTried = "Ya probaste esas cuatro.";
export const canYouSolveMyBoard = "¿Puedes resolver mi tablero?";
export const chooseFour = "Elige primero cuatro palabras.";
export const chooseFourThatShare =
  "Elige cuatro palabras que tengan algo en común y toca «Enviar». Al cuarto error se acaba la partida.";
export const clear = "Limpiar";
export const findFourGroups = "Encuentra cuatro grupos de cuatro.";
export const found = (name: string, words: string) => `Encontraste ${name}: ${words}.`;
export const groupName = (level: number) => `Grupo ${level}: qué tienen en común`;
export const groupWords = (level: number) =>
  `Grupo ${level}: cuatro palabras separadas por espacios`;
export const groups = "Grupos";
export const groupsFound = (found: number, all: number) =>
  plural(all, { one: `${found} de ${all} grupo`, other: `${found} de ${all} grupos` });
export const howEveryoneDid = "Resultados globales: errores";
export const level = (level: number, levels: number) => `Nivel ${level} de ${levels}`;
export const lost = "Derrota";
export const mistakeCount = (mistakes: number) =>
  mistakes
    ? plural(mistakes, { one: `${figure(mistakes)} error`, other: `${figure(mistakes)} errores` })
    : "Sin errores";
export const mistakes = "Errores";
export const mistakesLeft = "Errores restantes";
export const mistakesLeftCount = (left: number) => `Errores restantes: ${left}.`;
export const newBoard = "Nuevo tablero";
export const nextTime = "Más suerte la próxima vez.";
export const notAGroup = "No es un grupo";
export const notFound = "no encontrado";
export const onAKeyboard =
  "Con teclado, ve a una palabra con las flechas o con su inicial, elígela con Espacio y envía las cuatro con Enter.";
export const oneAway = "Te falta una";
export const perfect = "¡Perfecto!";
export const shuffle = "Mezclar";
export const solved = "¡Resuelto!";
export const someWordsSeem =
  "Algunas palabras parecen encajar en varios grupos, pero solo hay una solución. Los puntos de cada grupo indican su dificultad.";
export const submit = "Enviar";
export const triesAreKept = "Tus intentos se conservan.";
export const words = "Palabras";
