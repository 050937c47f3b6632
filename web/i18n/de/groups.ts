import { figure } from "../format.ts";

export const alreadyTried = "Diese vier hast du schon versucht.";
export const canYouSolveMyBoard = "Schaffst du mein Rätsel?";
export const chooseFour = "Wähle zuerst vier Wörter.";
export const chooseFourThatShare =
  "Wähle vier Wörter, die etwas gemeinsam haben, und drücke auf „Prüfen“. Beim vierten Fehler ist das Spiel vorbei.";
export const clear = "Abwählen";
export const findFourGroups = "Finde vier Vierergruppen.";
export const found = (name: string, words: string) => `Gefunden – ${name}: ${words}.`;
export const groupName = (level: number) => `Gruppe ${level}: die Gemeinsamkeit`;
export const groupWords = (level: number) =>
  `Gruppe ${level}: vier Wörter, mit Leerzeichen getrennt`;
export const groups = "Gruppen";
export const groupsFound = (found: number, all: number) => `${found} von ${all} Gruppen`;
export const howEveryoneDid = "Alle im Vergleich: Fehler";
export const level = (level: number, levels: number) => `Stufe ${level} von ${levels}`;
export const lost = "Verloren";
export const mistakeCount = (mistakes: number) =>
  mistakes ? `${figure(mistakes)} Fehler` : "Fehlerfrei";
export const mistakes = "Fehler";
export const mistakesLeft = "Fehler übrig";
export const mistakesLeftCount = (left: number) => `Fehler übrig: ${left}.`;
export const newBoard = "Neues Rätsel";
export const nextTime = "Nächstes Mal klappt’s.";
export const notAGroup = "Keine Gruppe";
export const notFound = "nicht gefunden";
export const onAKeyboard =
  "Mit Tastatur: Pfeiltasten oder Anfangsbuchstabe führen zu einem Wort, die Leertaste wählt es aus, Enter prüft die vier.";
export const oneAway = "Eins daneben";
export const perfect = "Perfekt!";
export const shuffle = "Mischen";
export const solved = "Gelöst!";
export const someWordsSeem =
  "Manche Wörter scheinen in mehrere Gruppen zu passen, doch es gibt nur eine Lösung. Die Punkte an einer Gruppe zeigen, wie schwer sie ist.";
export const submit = "Prüfen";
export const triesAreKept = "Deine Versuche bleiben gespeichert.";
export const words = "Wörter";
