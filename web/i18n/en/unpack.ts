import { figure } from "../format.ts";

export const document = "Document";
export const putTheCardsThatYou = (reason: string) =>
  `${reason} Put the cards that you want in a smaller file.`;
export const sheet = "Sheet";
export const theSheetHasText = (name: string, mostRows: number) =>
  `The sheet “${name}” has text beyond row ${figure(mostRows)}.`;
export const theSheetHasTextBeyond = (name: string, mostColumns: number) =>
  `The sheet “${name}” has text beyond column ${figure(mostColumns)}.`;
export const theToolsThatOpen = "The tools that open this file didn't load. Check your connection.";
export const theToolsThatOpenThisFile =
  "The tools that open this file didn't load. Check your connection, then reload.";
export const thisFileDidntOpen = (mostMinutes: number) =>
  `This file didn't open in ${mostMinutes} minutes. Try again, or paste its list.`;
export const thisFileHasAPassword = "This file has a password. Save a copy without one.";
export const thisFileHasMore = (mostXmlElements: number) =>
  `This file has more than ${figure(mostXmlElements)} cells and formats.`;
export const thisFileHasNo = "This file has no text to make cards from.";
export const thisFileHoldsMore = (most: number) =>
  `This file holds more than ${figure(most)} characters.`;
export const thisFileIsDamaged =
  "This file is damaged or incomplete. Download it or export it again.";
export const thisFileUnpacksToMore = (mostUnpackedBytes: number) =>
  `This file unpacks to more than ${mostUnpackedBytes} MB.`;
export const thisFilesListOfContents = (mostDirectoryBytes: number) =>
  `This file's list of contents is over ${mostDirectoryBytes} MB.`;
export const thisIsntAWorkbook =
  "This isn't a workbook (.xlsx, .ods), a Word document (.docx) or an Anki package (.apkg). Save it as one of those, or copy the list and paste it here. If it is a .zip, unpack it first.";
export const thisPackageHasMore = (mostRows: number) =>
  `This package has more than ${figure(mostRows)} notes.`;
export const thisPackageHasMoreThan = (mostTableRows: number) =>
  `This package has more than ${figure(mostTableRows)} cards or fields.`;
