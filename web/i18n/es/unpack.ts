import { figure, plural } from "../format.ts";

export const document = "Documento";
export const putTheCardsThatYou = (reason: string) =>
  `${reason} Pon las tarjetas que quieras en un archivo más pequeño.`;
export const sheet = "Hoja";
export const theSheetHasText = (name: string, mostRows: number) =>
  `La hoja «${name}» tiene texto más allá de la fila ${figure(mostRows)}.`;
export const theSheetHasTextBeyond = (name: string, mostColumns: number) =>
  `La hoja «${name}» tiene texto más allá de la columna ${figure(mostColumns)}.`;
export const theToolsThatOpen =
  "No se cargaron las herramientas que abren este archivo. Revisa tu conexión.";
export const theToolsThatOpenThisFile =
  "No se cargaron las herramientas que abren este archivo. Revisa tu conexión y recarga.";
export const thisFileDidntOpen = (mostMinutes: number) =>
  plural(mostMinutes, {
    one: `Este archivo no se abrió en ${mostMinutes} minuto. Vuelve a intentarlo o pega su lista.`,
    other: `Este archivo no se abrió en ${mostMinutes} minutos. Vuelve a intentarlo o pega su lista.`,
  });
export const thisFileHasAPassword = "Este archivo tiene contraseña. Guarda una copia sin ella.";
export const thisFileHasMore = (mostXmlElements: number) =>
  `Este archivo tiene más de ${figure(mostXmlElements)} celdas y formatos.`;
export const thisFileHasNo = "Este archivo no tiene texto con el que crear tarjetas.";
export const thisFileHoldsMore = (most: number) =>
  `Este archivo tiene más de ${figure(most)} caracteres.`;
export const thisFileIsDamaged =
  "Este archivo está dañado o incompleto. Vuelve a descargarlo o exportarlo.";
export const thisFileUnpacksToMore = (mostUnpackedBytes: number) =>
  `Este archivo ocupa más de ${mostUnpackedBytes} MB al descomprimirse.`;
export const thisFilesListOfContents = (mostDirectoryBytes: number) =>
  `El índice de este archivo supera los ${mostDirectoryBytes} MB.`;
export const thisIsntAWorkbook =
  "Esto no es una hoja de cálculo (.xlsx, .ods), un documento de Word (.docx) ni un paquete de Anki (.apkg). Guárdalo en uno de esos formatos, o copia la lista y pégala aquí. Si es un .zip, descomprímelo primero.";
export const thisPackageHasMore = (mostRows: number) =>
  `Este paquete tiene más de ${figure(mostRows)} notas.`;
export const thisPackageHasMoreThan = (mostTableRows: number) =>
  `Este paquete tiene más de ${figure(mostTableRows)} tarjetas o campos.`;
