export const thatHistoryIsDamaged =
  "Esse histórico está danificado: não é possível ler as partidas. Nada foi alterado.";
export const thatHistoryIsDamagedItsClubs =
  "Esse histórico está danificado: não é possível ler os clubes. Nada foi alterado.";
export const thatHistoryIsDamagedItsKeys =
  "Esse histórico está danificado: não é possível ler as chaves. Nada foi alterado.";
export const thatHistoryIsDamagedItsStudy =
  "Esse histórico está danificado: não é possível ler o progresso de estudo. Nada foi alterado.";
export const thatHistoryIsDamagedSome =
  "Esse histórico está danificado: faltam algumas partidas. Nada foi alterado.";
export const thatHistoryIsFrom = (siteName: string) =>
  `Esse histórico é de uma versão mais recente de ${siteName}. Recarregue e tente de novo. Nada foi alterado.`;
export const thatIsNotAHistory = (siteName: string) =>
  `Isso não é um histórico de ${siteName}. Nada foi alterado.`;
export const thatIsASyncCode =
  "Isso é um código de sincronização. Digite-o em “Usar em outro dispositivo”, no menu.";
export const thatIsNotAWhole = (siteName: string) =>
  `Esse histórico de ${siteName} está incompleto: pode ter sido cortado. Nada foi alterado.`;
export const thisBrowsersStorageIsFull =
  "O armazenamento deste navegador está cheio ou bloqueado, por isso nada foi importado.";
