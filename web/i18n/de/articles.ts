import { figure, plural } from "../format.ts";

export const aboutTheme = (theme: string, words: number) =>
  `Tägliche Worträtsel zu einem Thema: ${theme}. Sie entstehen aus ${figure(words)} ${plural(words, { one: "Wort", other: "Wörtern" })}, dazu gibt es freies Spiel ohne Limit und ohne Konto.`;
export const aboutThemes =
  "Jeder Tag hat sein Tagesthema, und alle anderen Themen kannst du jederzeit spielen.";
export const aboutPrivacy = "Was {{site}} speichert und wie lange.";
export const privacy = "Datenschutz";
export const privacyInShort =
  "{{site}} kommt ohne Konten, Cookies, Werbung und Analysedienste aus und lädt nichts von anderen Websites.";
export const privacySections: [heading: string, ...lines: string[]][] = [
  [
    "In deinem Browser",
    "Deine Spiele, deine Statistik, deine Serie, deine Einstellungen und die Schlüssel zu deinen Wortlisten und Clubs bleiben in diesem Browser. Löschst du die Websitedaten, werden sie gelöscht.",
  ],
  [
    "Auf dieser Website",
    "Wenn du ein Tagesrätsel beendest, fließt das Ergebnis in die Ergebnisse aller ein, ohne jeden Hinweis darauf, wer du bist.",
    "Eine Wortliste, die du speicherst, bleibt erhalten, bis du sie löschst oder die Administration der Website das tut. Wenn du eine meldest, sieht die Administration, was du geschrieben hast.",
    "Ein Club speichert Spitznamen, Ergebnisse und Hausaufgaben seiner Mitglieder, bis sie austreten, der Club gelöscht wird oder ihn 13 Monate lang niemand genutzt hat. Ein gelöschter Club und ein Mitglied, das eine Klasse verlässt, lassen sich 30 Tage lang wiederherstellen.",
    "Eine Live-Runde speichert Spitznamen und Antworten, bis die Spielleitung sie schließt oder seit der letzten Nutzung ein Tag vergangen ist.",
    "Wenn du ein weiteres Gerät nutzt, wird eine verschlüsselte Kopie deiner Spiele gespeichert. Die Website kann sie nicht lesen und löscht sie nach 13 Monaten ohne Nutzung.",
    "Sicherungskopien können Gelöschtes noch bis zu 30 weitere Tage enthalten, oder länger, wenn die Administration eine aufbewahrt hat.",
  ],
  [
    "Deine Netzwerkadresse",
    "Die Website speichert sie nicht. Um Anfragefluten zu stoppen, zählt sie die Aktivität jedes Tages unter einer Nummer, die sich viele Adressen teilen. Cloudflare, wo die Website läuft, sieht wie jeder Hoster jede Anfrage.",
  ],
];
export const keptInTheEu =
  "Was diese Website speichert, wird in der Europäischen Union aufbewahrt.";
export const themeTitle = (theme: string) => `${theme}: Worträtsel · {{site}}`;
export const themes = "Themen";
export const topics = "Themengebiete";
