export const aWrongLetterPops =
  "Bei jedem falschen Buchstaben platzt einer deiner sechs Ballons. Sind alle weg, landest du in der Pfütze.";
export const blank = "Lücke";
export const fillInTheBlanks = "Fülle die Lücken – mit sechs Leben.";
export const fillInTheWord =
  "Errate das Wort Buchstabe für Buchstabe. Ein richtiger erscheint überall, wo er vorkommt.";
export const giveThisOneUp = "Wort aufgeben?";
export const hangman = "Hangman";
export const hintCostsALife = "Tipp (kostet 1 Leben)";
export const howEveryoneDidLives = "Alle im Vergleich: verlorene Leben";
export const isInIt = (capital: string) => `${capital} kommt vor`;
export const isNotInIt = (capital: string) => `${capital} kommt nicht vor`;
export const livesLeft = (left: number) => `Noch ${left} Leben`;
export const livesLostNote = "Verlorene Leben";
export const lost = "Verloren";
export const newWord = "Neues Wort";
export const ofBalloonsStillUp = (left: number, lives: number) =>
  `Noch ${left} von ${lives} Ballons in der Luft`;
export const pickALetter = "Wähle einen Buchstaben";
export const sixBalloons = "Sechs Ballons";
export const space = "Leerzeichen";
export const stuckAHintShows =
  "Keine Idee? Ein Tipp zeigt dir den Hinweis und kostet ein Leben – nur nicht dein letztes.";
export const theWord = "Das Wort";
export const theWordWas = (written: string) => `Das Wort war „${written}“.`;
export const theWordWith = (spoken: string) => `Das Wort: ${spoken}`;
export const tried = "Versucht";
export const youGaveUp = "Du hast aufgegeben";
export const canYouFindMyWord = "Errätst du mein Wort?";
export const clueForTheHint = "Hinweis für den Tipp (optional)";
export const yourWordOrPhrase = "Dein Wort oder Ausdruck";
