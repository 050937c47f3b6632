import { figure, plural } from "../format.ts";

export const document = "Dokument";
export const putTheCardsThatYou = (reason: string) =>
  `${reason} Speichere die gewünschten Karten in einer kleineren Datei.`;
export const sheet = "Tabellenblatt";
export const theSheetHasText = (name: string, mostRows: number) =>
  `Das Tabellenblatt „${name}“ enthält Text nach Zeile ${figure(mostRows)}.`;
export const theSheetHasTextBeyond = (name: string, mostColumns: number) =>
  `Das Tabellenblatt „${name}“ enthält Text nach Spalte ${figure(mostColumns)}.`;
export const theToolsThatOpen =
  "Die Werkzeuge zum Öffnen dieser Datei wurden nicht geladen. Prüfe deine Verbindung.";
export const theToolsThatOpenThisFile =
  "Die Werkzeuge zum Öffnen dieser Datei wurden nicht geladen. Prüfe deine Verbindung und lade neu.";
export const thisFileDidntOpen = (mostMinutes: number) =>
  `Diese Datei ließ sich nicht in ${mostMinutes} ${plural(mostMinutes, { one: "Minute", other: "Minuten" })} öffnen. Versuch es erneut oder füge die Liste ein.`;
export const thisFileHasAPassword =
  "Diese Datei hat ein Passwort. Speichere eine Kopie ohne Passwort.";
export const thisFileHasMore = (mostXmlElements: number) =>
  `Diese Datei hat mehr als ${figure(mostXmlElements)} Zellen und Formate.`;
export const thisFileHasNo = "Diese Datei enthält keinen Text für Karten.";
export const thisFileHoldsMore = (most: number) =>
  `Diese Datei enthält mehr als ${figure(most)} Zeichen.`;
export const thisFileIsDamaged =
  "Diese Datei ist beschädigt oder unvollständig. Lade sie erneut herunter oder exportiere sie neu.";
export const thisFileUnpacksToMore = (mostUnpackedBytes: number) =>
  `Diese Datei ist entpackt größer als ${mostUnpackedBytes} MB.`;
export const thisFilesListOfContents = (mostDirectoryBytes: number) =>
  `Das Inhaltsverzeichnis dieser Datei ist größer als ${mostDirectoryBytes} MB.`;
export const thisIsntAWorkbook =
  "Das ist keine Arbeitsmappe (.xlsx, .ods), kein Word-Dokument (.docx) und kein Anki-Paket (.apkg). Speichere die Datei in einem dieser Formate oder kopiere die Liste und füge sie hier ein. Eine .zip-Datei musst du zuerst entpacken.";
export const thisPackageHasMore = (mostRows: number) =>
  `Dieses Paket hat mehr als ${figure(mostRows)} Notizen.`;
export const thisPackageHasMoreThan = (mostTableRows: number) =>
  `Dieses Paket hat mehr als ${figure(mostTableRows)} Karten oder Felder.`;
