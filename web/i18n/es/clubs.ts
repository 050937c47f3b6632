import { figure, plural, rich } from "../format.ts";

export const aClass = "Una clase";
export const aClub = "Un club";
export const aClubRunsOnTrust =
  "Un club se basa en la confianza: desde una ventana privada se podría espiar una respuesta.";
export const aLinkBackKeeps =
  "Un enlace de recuperación conserva sus resultados y cierra la sesión en los dispositivos que tenía.";
export const aResultOfYours =
  "Uno de tus resultados aún no ha llegado al club. Vuelve a intentarlo cuando tengas conexión.";
export const andMore = (shown: Node, others: number) => rich`${shown} y ${others} más`;
export const andMoreWith = (rows: number) => `Y ${rows} más.`;
export const anyoneWithThisLink = "Cualquiera con este enlace puede unirse";
export const closeJoining = "Cerrar inscripción";
export const clubName = "Nombre del club";
export const copyLink = "Copiar enlace";
export const copyManagementLink = "Copiar enlace de gestión";
export const countOfDone = (count: number, done: number) => `${count} de ${done}`;
export const deckOrTheme = "Mazo o tema";
export const deleteTask = "Eliminar tarea";
export const deleteTheClub = "Eliminar el club";
export const deleted = "Eliminado";
export const dismiss = "Cerrar";
export const doneByFormerMembers = "Entregas de exmiembros";
export const doneCount = (done: number) =>
  plural(done, { one: `${done} entrega`, other: `${done} entregas` });
export const doneScore = (score: string) => `Hecha: ${score}`;
export const downloadCSV = "Descargar CSV";
export const due = "Entrega";
export const dueDate = (date: string) => `Entrega: ${date}`;
export const dueToday = "Vence hoy";
export const earlierTasks = "Tareas anteriores";
export const eraseItNow = "Borrarlo ahora";
export const eraseNow = "Borrar ahora";
export const erased = "Borrado.";
export const everyoneSeesTheTable = "Los miembros ven los resultados de los demás.";
export const familyOrFriends = "Familia o amigos";
export const forASharedComputer =
  "Para equipos compartidos. Cierra aquí tu sesión en todos los clubes y guarda tus partidas hasta que vuelvas a elegir tu nombre.";
export const forgetIt = "Olvidarlo";
export const forgetThisClubOnThisBrowser = "Olvidar este club en este navegador";
export const formerMembers = "Exmiembros";
export const giveEveryoneTheSame = "Asigna el mismo reto a todo el mundo y mira quién lo hace.";
export const giveThisToThem =
  "Dáselo solo a esa persona. Le da acceso a su perfil en cualquier dispositivo.";
export const handedInFor = (name: Node, score: string) =>
  rich`Entregada a nombre de ${name}: ${score}`;
export const handingIn = "Entregando…";
export const haveYouKeptTheLink = "¿Guardaste el enlace?";
export const homework = "Tareas";
export const ifYouDeletedItInTheLast = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Si lo eliminaste hace menos de ${daysToRestore} día, aún puedes restaurarlo.`,
    other: `Si lo eliminaste en los últimos ${daysToRestore} días, aún puedes restaurarlo.`,
  });
export const ifYouLeaveYourName = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Si sales, tu nombre y tus resultados se guardan ${daysToRestore} día para que quien gestiona el club pueda readmitirte. Después se borran.`,
    other: `Si sales, tu nombre y tus resultados se guardan ${daysToRestore} días para que quien gestiona el club pueda readmitirte. Después se borran.`,
  });
export const ifYouLeaveYourNameAndResults = "Si sales, tu nombre y tus resultados se borran.";
export const invite = "Invitar";
export const itsMembersSeeYourName = "Sus miembros ven tu nombre y tus resultados.";
export const join = "Unirme";
export const joinTheClub = "Unirme al club";
export const joiningIsClosed = "La inscripción está cerrada.";
export const joiningIsOpen = "La inscripción está abierta.";
export const keepThisPrivateAndSafe =
  "Guárdalo bien y no lo compartas. Es la única forma de gestionar el club desde otro navegador, o si este lo olvida.";
export const keptUntil = (until: string) => `Se guarda hasta el ${until}`;
export const late = "Con retraso";
export const leave = "Salir";
export const leaveTheClub = "Salir del club";
export const loading = "Cargando…";
export const lostTheirDevice = "¿Perdió su dispositivo?";
export const makeALinkBack = "Crear enlace de recuperación";
export const makeTheClub = "Crear el club";
export const manage = "Gestionar";
export const managementLink = "Enlace de gestión";
export const memberCount = (size: number) =>
  plural(size, { one: `${figure(size)} miembro`, other: `${figure(size)} miembros` });
export const members = "Miembros";
export const membersSeeOnlyTheir = "Cada miembro ve solo sus resultados. Tú los ves todos.";
export const missingList = (list: Node) => rich`Sin entregar: ${list}`;
export const mostMissed = "Con más fallos";
export const myClubs = "Mis clubes";
export const nickname = "Apodo";
export const noAccountIsNeeded = "No hace falta una cuenta.";
export const noResultYet = "Aún no hay resultado.";
export const nobodyHasPlayedThisYet = "Nadie ha jugado todavía.";
export const nothingWasChangedOpen = "No se cambió nada. Vuelve a abrir el enlace cuando quieras.";
export const ofDone = (done: number, done2: number) => `Entregas: ${done} de ${done2}`;
export const onlyTheOwnerSees = "Solo quien gestiona el club ve tu nombre y tus resultados.";
export const openJoining = "Abrir inscripción";
export const orJoinWithANew = "O únete con otro apodo";
export const playAlong = "Juega tú también";
export const playGame = (game: string) => `Jugar a ${game}`;
export const playIt = "Jugar";
export const playTheDailyPuzzles =
  "Juega los retos diarios como siempre, y tus resultados llegarán aquí solos.";
export const playingAs = (name: Node) => rich`Juegas como ${name}`;
export const privateLabel = "Privado";
export const puzzles = "Retos";
export const qrCode = "Código QR";
export const reallyDelete = "¿Eliminar de verdad?";
export const reallyDeleteIt = "¿Eliminarlo de verdad?";
export const reallyErase = "¿Borrar de verdad?";
export const reallyEraseItForGood = "¿Borrarlo para siempre?";
export const reallyEraseTheirResults = "¿Borrar sus resultados?";
export const reallyForget = "¿Olvidar de verdad?";
export const reallyLeave = "¿Salir de verdad?";
export const reallyRemove = "¿Quitar de verdad?";
export const removeFromTheClub = "Quitar del club";
export const removeItFromThisBrowser = "Quitarlo de este navegador";
export const removedWithTheirResults = "Se quitó del club, junto con sus resultados.";
export const removedYouCanRestore = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Se quitó del club. Puedes restaurar su perfil en «Exmiembros» durante ${daysToRestore} día.`,
    other: `Se quitó del club. Puedes restaurar su perfil en «Exmiembros» durante ${daysToRestore} días.`,
  });
export const rename = "Renombrar";
export const renameClub = "Renombrar club";
export const renamed = "Nombre cambiado.";
export const restore = "Restaurar";
export const restoreTheClub = "Restaurar el club";
export const restoredWithTheirResults =
  "Perfil restaurado, con sus resultados. Si salió por su cuenta, dale un enlace de recuperación.";
export const setATask = "Asignar tarea";
export const setTheTask = "Asignar la tarea";
export const shareTable = "Compartir tabla";
export const signOutTheirDevices = "¿Cerrar sus sesiones?";
export const signedOut = "Sesión cerrada";
export const someOfYourResults = "Algunos de tus resultados están pendientes de entrega.";
export const standings = "Clasificación";
export const stopManagingOnThisBrowser = "Dejar de gestionar en este navegador";
export const switchPlayer = "Cambiar de perfil";
export const table = "Tabla";
export const thatLinksKeyDoesnt =
  "La clave de ese enlace no funciona. Puede que esté incompleto o que haya un enlace más reciente.";
export const theClubIsRestored = "Club restaurado.";
export const theClubNoLonger =
  "El club ya no reconoce la clave de este navegador. Vuelve a unirte o pide un enlace de recuperación a quien lo gestiona.";
export const theDayAfter = "Día siguiente";
export const theDayBefore = "Día anterior";
export const theFeaturedDailies = "Tema del día";
export const theTaskIsDeleted = "Tarea eliminada.";
export const theTaskIsSet = "Tarea asignada. Los miembros la verán aquí y en «Hoy».";
export const thisBrowserHasForgotten = "Este navegador olvidó tu perfil del club.";
export const thisBrowserHasForgottenYourPlace =
  "Este navegador olvidó tu perfil. Quien gestiona el club puede darte un enlace de recuperación.";
export const thisBrowserIsSigned =
  "La sesión del club está cerrada en este navegador, así que no se entrega nada.";
export const thisBrowserNoLonger = "Este navegador ya no gestiona el club.";
export const thisBrowserWontRemember =
  "Este navegador no recordará el club. Copia su enlace de gestión antes de salir.";
export const thisBrowserWontRememberYou = (id: string) =>
  `Este navegador no te recordará. Guarda este enlace a tu perfil: ${id}`;
export const thisClubIsNot = "Este club no admite nuevos miembros.";
export const thisDoesntCountAs =
  "Esto no cuenta como tarea porque no se empezó con tu nombre del club. Abre el enlace del club y hazla desde allí.";
export const thisTaskIsWithdrawn =
  "Esta tarea se retiró porque su mazo se cambió o se eliminó. Nadie más puede hacerla.";
export const thisWeek = "Esta semana";
export const today = "Hoy";
export const wasDue = (date: string) => `Venció: ${date}`;
export const dateRange = (week: string, week2: string) => `Del ${week} al ${week2}`;
export const welcomeBack = "¡Hola de nuevo!";
export const whoIsItFor = "¿Para quién es?";
export const whoIsPlaying = "¿Quién juega?";
export const withdrawn = "Retirada";
export const yetToPlay = (list: Node) => rich`Aún sin jugar: ${list}`;
export const you = "Tú";
export const youAre = (name: Node) => rich`Eres ${name}`;
export const youAreInEach = "Ya estás dentro. Cada reto diario que termines aquí se entrega solo.";
export const youCanRestoreADeleted = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Puedes restaurar un club eliminado durante ${daysToRestore} día. Si nadie usa un club en 13 meses, se borra.`,
    other: `Puedes restaurar un club eliminado durante ${daysToRestore} días. Si nadie usa un club en 13 meses, se borra.`,
  });
export const youHaveLeft = "Saliste del club.";
export const youHaveLeftAndYourResults = "Saliste del club y tus resultados se borraron.";
export const youOwnIt = "Es tuyo";
export const youOwnThisClub =
  "Este club es tuyo. Guarda bien su enlace de gestión, porque el navegador puede olvidarlo.";
export const yourNickname = "Tu apodo";
export const yourResultIsWaiting = "Tu resultado queda guardado aquí y se entregará solo.";
export const yourResultsAreKept = "Tus resultados quedan guardados aquí y se entregarán solos.";
export const yourWasntCountedBecause = (game: string) =>
  `Tu partida de ${game} no contó porque el club ya cuenta otro intento tuyo.`;
export const yourWasntCountedBecauseItCounts = (game: string) =>
  `Tu partida de ${game} no contó porque ya cuenta para otro miembro.`;
export const yourWasntCountedBecauseItIsnt = (game: string) =>
  `Tu partida de ${game} no contó porque no es un reto diario de este club ni una de sus tareas tal como se asignó.`;
export const yourWasntCountedBecauseTheSite = (game: string) =>
  `Tu partida de ${game} no contó porque el sitio no pudo leer la partida guardada.`;
export const eachDailyWonScores = (win: number, best: number) =>
  `«Puntuación» suma la de cada día, sobre 100. «Puntos» cuenta las victorias: ${win} por cada reto diario ganado y ${best} más por el mejor resultado del club.`;
export const points = "Puntos";
export const score = "Puntuación";
export const yourPlace = (place: number, players: number) => `Tu puesto: ${place} de ${players}`;
export const addAClassList = "Añadir lista de clase";
export const addTheNames = "Añadir los nombres";
export const allLearned = "Todo aprendido";
export const aNameOpens = "Cada nombre abre su historial. La tarea más reciente va primero.";
export const anyoneWithTheCodeSees =
  "Mientras la inscripción esté abierta, cualquiera con el código o el enlace verá los nombres que nadie haya elegido. Basta con el nombre de pila.";
export const areYou = (name: string) => `¿Eres ${name}?`;
export const asLastSeen = (why: string) => `${why} Así estaba el club la última vez que lo viste.`;
export const backToTheClub = "Volver al club";
export const bestTryCounts = "Cuenta el mejor intento";
export const cardsToWorkOn = "Tarjetas para reforzar";
export const changeDates = "Cambiar fechas";
export const changeTheCode = "Cambiar el código";
export const chooseAClass = "Marca al menos una clase.";
export const chooseAName = "Elige un nombre";
export const chooseTheirOtherName = "Elige primero su otro nombre.";
export const classCode = "Código de clase";
export const classes = "Clases";
export const copyItsLink = "Copiar su enlace";
export const copyTheNames = "Copiar los nombres";
export const dailyPuzzles = "Retos diarios";
export const done = "Hechas";
export const downloadTheSpreadsheet = "Descargar hoja de cálculo";
export const forAClass = "Para una clase";
export const gaveUpList = (list: Node) => rich`Se rindieron: ${list}`;
export const getAClassCode = "Crear código de clase";
export const giveEachTheirOwn =
  "Recórtalas y dale a cada estudiante la suya. Le permite entrar desde cualquier dispositivo.";
export const goToAndType = (address: string) => `Ve a ${address} y escribe`;
export const handedIn = (name: string) => `Entregada a nombre de ${name}.`;
export const itIsOnYourSlip =
  "Está en tu ficha o en la página del club en tu otro dispositivo. Quien gestiona el club también lo tiene.";
export const itLetsYouIn =
  "Te permite entrar en este club desde otro dispositivo. No lo compartas.";
export const itsDeckIsGone = "El mazo de este club se eliminó, así que ya no tiene retos diarios.";
export const joinedBefore = "Tengo un código personal";
export const joinedTwice = "¿Se unió dos veces?";
export const joiningIsClosedButCodes =
  "La inscripción está cerrada. Los códigos personales aún funcionan en este enlace";
export const learn = "Aprender";
export const markbook = "Calificaciones";
export const merged = "Perfiles combinados.";
export const mergeThem = "Combinar";
export const mergingKeeps = (name: string) =>
  `${name} se queda con los resultados y dispositivos de los dos perfiles, y el otro nombre desaparece. No se puede deshacer.`;
export const missing = "Sin entregar";
export const myNameIsntHere = "Mi nombre no está";
export const myPersonalCode = "Mi código personal";
export const nameIsTakenIfYours = (name: string) =>
  `El nombre ${name} ya está en uso. Si eres tú, usa tu código personal abajo. Si no, elige otro nombre.`;
export const namesAdded = (names: number) =>
  plural(names, { one: "1 nombre añadido.", other: `${figure(names)} nombres añadidos.` });
export const notDoneYet = "Hay que repetirla";
export const oneNameALine = "Nombres, uno por línea";
export const onlyItsOwnerCanSee =
  "Solo quien gestiona el club puede ver esto. Abre primero su enlace de gestión.";
export const otherwiseTheFirst = "Si no, cuenta el primero.";
export const personalCodeIs = (code: Node) => rich`Código personal: ${code}`;
export const pickOnlyYourOwn = "Elige solo tu propio nombre. Después, nadie más podrá elegirlo.";
export const pickYourName = "Elige tu nombre";
export const print = "Imprimir";
export const printSlips = "Imprimir fichas";
export const pupil = "Estudiante";
export const pupilsTypeEachCard = "Cada estudiante escribe las tarjetas hasta acertarlas.";
export const pupilsTypeEachCardThisOpens =
  "Cada estudiante escribe las tarjetas hasta acertarlas. Al asignar esta tarea, cualquiera con el enlace del mazo podrá estudiarlas.";
export const reallyChangeIt = "¿Cambiarlo de verdad?";
export const reallyMerge = "¿Combinar de verdad?";
export const reallyReset = "¿Reiniciar de verdad?";
export const reset = "Reiniciar";
export const saveTheChanges = "Guardar cambios";
export const scanOrGoTo = "Escanea o ve a";
export const seeTheirRecord = "Ver su historial";
export const setACopy = "Asignar copia";
export const notSureItIsSetFor = (names: string, why: string) =>
  `Se asignó a las demás clases, pero quizá no a ${names}. ${why} Si vuelves a intentarlo, no se duplicará nada.`;
export const starts = "Inicio";
export const startsDate = (date: string) => `Inicio: ${date}`;
export const studyTheCards = "Estudiar las tarjetas";
export const task = "Tarea";
export const tasksDone = (count: string) => `Tareas hechas: ${count}`;
export const thatTaskIsNotOpen = "Esa tarea aún no ha empezado o se eliminó.";
export const theDeckCouldNotBeRead = "No se pudo leer el mazo. Vuelve a intentarlo o elige otro.";
export const theirOtherName = "Su otro nombre";
export const theMarkbookFills =
  "Las calificaciones aparecerán cuando el club tenga miembros y tareas.";
export const theTaskIsChanged = "Tarea modificada.";
export const theTaskIsSetFor = (classes: number) =>
  plural(classes, {
    one: `Tarea asignada a ${figure(classes)} clase.`,
    other: `Tarea asignada a ${figure(classes)} clases.`,
  });
export const thisTryDoesntCount =
  "Con este intento, la tarea no cuenta como hecha. Puedes empezarla de nuevo.";
export const titleIfYouLike = "Título (opcional)";
export const triesInAll = (tries: number) =>
  plural(tries, { one: `${figure(tries)} intento`, other: `${figure(tries)} intentos` });
export const tryForBetter = "Mejorar mi puntuación";
export const useMyCode = "Usar mi código";
export const wholeClass = "Toda la clase";
export const yesThatIsMe = "Sí, soy yo";
export const yetToJoin = (names: number) => `En la lista y aún sin unirse: ${figure(names)}`;
export const yourPersonalCode = "Tu código personal";
export const game = "Juego";
export const theirCodeIsNew =
  "Su código personal también cambió, así que vuelve a imprimir su ficha.";
export const theTaskWasDeleted = "La tarea se eliminó, así que no había nada que entregar.";
export const youAreInHomework = "Ya estás dentro. Tus tareas aparecen aquí y se entregan solas.";
export const theFeaturedDailiesIn = (language: string) => `Tema del día (${language})`;
