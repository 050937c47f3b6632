export const thatHistoryIsDamaged =
  "Ese historial está dañado: no se pueden leer sus partidas. No se cambió nada.";
export const thatHistoryIsDamagedItsClubs =
  "Ese historial está dañado: no se pueden leer sus clubes. No se cambió nada.";
export const thatHistoryIsDamagedItsKeys =
  "Ese historial está dañado: no se pueden leer sus claves. No se cambió nada.";
export const thatHistoryIsDamagedItsStudy =
  "Ese historial está dañado: no se puede leer su progreso de estudio. No se cambió nada.";
export const thatHistoryIsDamagedSome =
  "Ese historial está dañado: le faltan algunas partidas. No se cambió nada.";
export const thatHistoryIsFrom = (siteName: string) =>
  `Ese historial es de una versión más reciente de ${siteName}. Recarga y vuelve a intentarlo. No se cambió nada.`;
export const thatIsNotAHistory = (siteName: string) =>
  `Eso no es un historial de ${siteName}. No se cambió nada.`;
export const thatIsASyncCode =
  "Eso es un código de sincronización. Escríbelo en «Usar en otro dispositivo», en el menú.";
export const thatIsNotAWhole = (siteName: string) =>
  `Ese historial de ${siteName} está incompleto: puede que se haya cortado. No se cambió nada.`;
export const thisBrowsersStorageIsFull =
  "El almacenamiento de este navegador está lleno o bloqueado, así que no se importó nada.";
