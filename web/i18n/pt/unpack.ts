import { figure, plural } from "../format.ts";

export const document = "Documento";
export const putTheCardsThatYou = (reason: string) =>
  `${reason} Coloque os cartões que você quer num arquivo menor.`;
export const sheet = "Folha";
export const theSheetHasText = (name: string, mostRows: number) =>
  `A folha “${name}” tem texto depois da linha ${figure(mostRows)}.`;
export const theSheetHasTextBeyond = (name: string, mostColumns: number) =>
  `A folha “${name}” tem texto depois da coluna ${figure(mostColumns)}.`;
export const theToolsThatOpen =
  "As ferramentas que abrem este arquivo não carregaram. Verifique sua conexão.";
export const theToolsThatOpenThisFile =
  "As ferramentas que abrem este arquivo não carregaram. Verifique sua conexão e recarregue.";
export const thisFileDidntOpen = (mostMinutes: number) =>
  plural(mostMinutes, {
    one: `Este arquivo não abriu em ${mostMinutes} minuto. Tente de novo ou cole a lista.`,
    other: `Este arquivo não abriu em ${mostMinutes} minutos. Tente de novo ou cole a lista.`,
  });
export const thisFileHasAPassword = "Este arquivo tem senha. Salve uma cópia sem senha.";
export const thisFileHasMore = (mostXmlElements: number) =>
  `Este arquivo tem mais de ${figure(mostXmlElements)} células e formatos.`;
export const thisFileHasNo = "Este arquivo não tem texto para criar cartões.";
export const thisFileHoldsMore = (most: number) =>
  `Este arquivo tem mais de ${figure(most)} caracteres.`;
export const thisFileIsDamaged =
  "Este arquivo está danificado ou incompleto. Baixe-o ou exporte-o de novo.";
export const thisFileUnpacksToMore = (mostUnpackedBytes: number) =>
  `Descompactado, este arquivo passa de ${mostUnpackedBytes} MB.`;
export const thisFilesListOfContents = (mostDirectoryBytes: number) =>
  `O índice deste arquivo passa de ${mostDirectoryBytes} MB.`;
export const thisIsntAWorkbook =
  "Isto não é uma planilha (.xlsx, .ods), um documento do Word (.docx) nem um pacote do Anki (.apkg). Salve num desses formatos, ou copie a lista e cole aqui. Se for um .zip, descompacte-o primeiro.";
export const thisPackageHasMore = (mostRows: number) =>
  `Este pacote tem mais de ${figure(mostRows)} notas.`;
export const thisPackageHasMoreThan = (mostTableRows: number) =>
  `Este pacote tem mais de ${figure(mostTableRows)} cartões ou campos.`;
