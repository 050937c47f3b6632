import { figure, plural } from "../format.ts";

export const addThemToMyCode = "Vincular y añadir lo de aquí";
export const alreadyHaveACode = "¿Ya tienes un código?";
export const anyoneWithTheCode =
  "Guarda el código en un lugar seguro: con él lo recuperas todo si pierdes tus dispositivos. Quien lo tenga puede jugar en tu nombre, así que no lo compartas.";
export const appStartsEmpty =
  "Puede que esta app se abra sin las partidas que jugaste en el navegador. En el navegador, elige «Más» y luego «Usar en otro dispositivo» para obtener tu código. Después escríbelo aquí.";
export const badCode = (length: number) =>
  `Un código tiene ${length} letras y números, en cinco grupos, y nunca lleva U. Comprueba que esté completo.`;
export const cancel = "Cancelar";
export const changeTheCode = "Cambiar mi código";
export const changingCutsOff =
  "¿Perdiste un dispositivo? Un código nuevo lo deja sin acceso desde ahora. Tus otros dispositivos necesitarán el nuevo código.";
export const codeWasChanged = "Tienes un código nuevo. Escríbelo en tus otros dispositivos.";
export const copyIsDamaged =
  "Tu copia sincronizada está dañada, así que no se cambió nada en este dispositivo. Al cambiar tu código se crea una copia nueva.";
export const copyIsNewer =
  "Tu otro dispositivo tiene una versión más reciente de este sitio. Recarga para sincronizar. No se cambió nada.";
export const copyIsTooLarge = (kilobytes: number) =>
  `Tus datos superan los ${figure(kilobytes)} KB que se pueden sincronizar. Todo sigue en este dispositivo.`;
export const copyLink = "Copiar enlace";
export const copyWasErased = "Tu copia sincronizada se borró. Este dispositivo conserva sus datos.";
export const daysOfGames = (games: number) =>
  plural(games, {
    one: `Este código tiene ${figure(games)} partida terminada.`,
    other: `Este código tiene ${figure(games)} partidas terminadas.`,
  });
export const enterMyCode = "Escribir mi código";
export const eraseMyCopy = "Borrar mi copia sincronizada";
export const erasingStops =
  "Al borrar la copia, todos tus dispositivos dejan de sincronizarse. Cada uno conserva sus datos.";
export const getMyCode = "Obtener mi código";
export const hasOtherCode =
  "Este navegador se sincroniza con otro código. Si también es tuyo, todo se reunirá en este.";
export const hasOwnGames =
  "Este navegador ya tiene sus propias partidas. Si son tuyas, añádelas: los mazos y clubes que haya aquí irán con ellas.";
export const itIsLinked = "Dispositivo vinculado. A partir de ahora se sincroniza solo.";
export const keepThemApart = "Vincular como otro perfil";
export const link = "Vincular";
export const linkThisDevice = "Vincular este dispositivo";
export const linkThisDeviceQuestion = "¿Vincular este dispositivo?";
export const manage = "Gestionar sincronización";
export const needsHttps =
  "Para sincronizar hace falta una conexión segura. Abre este sitio con su dirección https.";
export const noRoomHere =
  "El almacenamiento de este navegador está lleno o bloqueado, así que no se cambió nada.";
export const noSuchCode =
  "No hay nada sincronizado con ese código. Comprueba que esté bien escrito o busca el más reciente en tu otro dispositivo.";
export const oneCodeKeeps =
  "Un solo código sincroniza tu racha, tus partidas en curso, tus ajustes, tus mazos y tus clubes en todos tus dispositivos.";
export const onlyYourOwn = "Continúa solo si el código es tuyo.";
export const otherDeviceIsBusy =
  "Otro dispositivo se está sincronizando. Vuelve a intentarlo en un momento.";
export const playedBefore = "¿Ya habías jugado?";
export const playingAs = (name: string) => `Juegas como ${name}.`;
export const playTodaysPuzzles = "Jugar los retos de hoy";
export const reallyChange = "¿Cambiarlo de verdad?";
export const reallyErase = "¿Borrarla de verdad?";
export const scanOrType =
  "Escanea esto con tu otro dispositivo, o abre allí esta página y escribe el código.";
export const showMyCode = "Mostrar mi código";
export const siteCannotRead =
  "No hay cuentas. Todo se cifra en tu dispositivo, así que este sitio no puede leerlo.";
export const startFresh = "Empezar de cero";
export const stopOnThisDevice = "Dejar de sincronizar aquí";
export const stoppedHere = "Este dispositivo ya no se sincroniza, pero conserva sus datos.";
export const syncCode = "Código de sincronización";
export const syncHasStopped =
  "La sincronización se detuvo: el código cambió, o su copia se borró o pasó 13 meses sin usarse. Todo lo de este dispositivo sigue aquí.";
export const syncIsOn = "Sincronización activada";
export const syncNow = "Sincronizar ahora";
export const yourCode = "Tu código";
export const continuedFromOtherDevice = "Actualizado desde tu otro dispositivo";
export const copyCode = "Copiar código";
export const firstDevice = "Empieza aquí";
export const forgettingErases =
  "¿Dejas un equipo compartido? Borra tus datos de él. Tus otros dispositivos los conservan.";
export const stoppingKeeps =
  "Si este dispositivo deja de sincronizarse, conserva sus datos, y los demás también.";
export const syncIsDown =
  "La sincronización no funciona en este momento. Tus partidas están a salvo en este dispositivo. Vuelve a intentarlo más tarde.";
export const syncIsWaiting = "Sincronización pendiente";
export const useAnotherCode = "Usar otro código";
