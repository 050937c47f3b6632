import { figure, plural, rich } from "../format.ts";

export const aClass = "Uma turma";
export const aClub = "Um clube";
export const aClubRunsOnTrust =
  "O clube funciona na confiança: dá para ver uma resposta numa janela privada.";
export const aLinkBackKeeps =
  "O link de retorno mantém os resultados da pessoa e desconecta os dispositivos que ela usava.";
export const aResultOfYours =
  "Um resultado seu ainda não chegou ao clube. Tente de novo quando estiver online.";
export const andMore = (shown: Node, others: number) => rich`${shown} e mais ${others}`;
export const andMoreWith = (rows: number) => `E mais ${rows}.`;
export const anyoneWithThisLink = "Qualquer pessoa com este link pode entrar";
export const closeJoining = "Fechar inscrições";
export const clubName = "Nome do clube";
export const copyLink = "Copiar link";
export const copyManagementLink = "Copiar link de gestão";
export const countOfDone = (count: number, done: number) => `${count} de ${done}`;
export const deckOrTheme = "Baralho ou tema";
export const deleteTask = "Excluir tarefa";
export const deleteTheClub = "Excluir o clube";
export const deleted = "Excluído";
export const dismiss = "Fechar";
export const doneByFormerMembers = "Feita por ex-membros";
export const doneCount = (done: number) => `Entregas: ${done}`;
export const doneScore = (score: string) => `Feita: ${score}`;
export const downloadCSV = "Baixar CSV";
export const due = "Prazo";
export const dueDate = (date: string) => `Até ${date}`;
export const dueToday = "Para hoje";
export const earlierTasks = "Tarefas anteriores";
export const eraseItNow = "Apagar agora";
export const eraseNow = "Apagar agora";
export const erased = "Dados apagados.";
export const everyoneSeesTheTable = "Os membros veem os resultados uns dos outros.";
export const familyOrFriends = "Família ou amigos";
export const forASharedComputer =
  "Para computadores compartilhados. Desconecta você de todos os clubes aqui e guarda suas partidas até você escolher seu nome de novo.";
export const forgetIt = "Esquecer";
export const forgetThisClubOnThisBrowser = "Esquecer este clube neste navegador";
export const formerMembers = "Ex-membros";
export const giveEveryoneTheSame = "Passe o mesmo jogo para todos e veja quem fez.";
export const giveThisToThem =
  "Envie só a essa pessoa. O link abre o perfil dela em qualquer dispositivo.";
export const handedInFor = (name: Node, score: string) =>
  rich`Entregue em nome de ${name}: ${score}`;
export const handingIn = "Entregando…";
export const haveYouKeptTheLink = "Você guardou o link?";
export const homework = "Tarefas";
export const ifYouDeletedItInTheLast = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Se você o excluiu há até ${daysToRestore} dia, ainda pode restaurá-lo.`,
    other: `Se você o excluiu nos últimos ${daysToRestore} dias, ainda pode restaurá-lo.`,
  });
export const ifYouLeaveYourName = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Se você sair, seu nome e seus resultados ficam guardados por ${daysToRestore} dia, para que quem administra o clube possa trazer você de volta. Depois, são apagados.`,
    other: `Se você sair, seu nome e seus resultados ficam guardados por ${daysToRestore} dias, para que quem administra o clube possa trazer você de volta. Depois, são apagados.`,
  });
export const ifYouLeaveYourNameAndResults =
  "Se você sair, seu nome e seus resultados serão apagados.";
export const invite = "Convidar";
export const itsMembersSeeYourName = "Os membros veem seu nome e seus resultados.";
export const join = "Entrar";
export const joinTheClub = "Entrar no clube";
export const joiningIsClosed = "As inscrições estão fechadas.";
export const joiningIsOpen = "As inscrições estão abertas.";
export const keepThisPrivateAndSafe =
  "Guarde bem e não mostre a ninguém. É a única forma de administrar o clube em outro navegador, ou se este o esquecer.";
export const keptUntil = (until: string) => `Dados guardados até ${until}`;
export const late = "Com atraso";
export const leave = "Sair";
export const leaveTheClub = "Sair do clube";
export const loading = "Carregando…";
export const lostTheirDevice = "Perdeu o dispositivo?";
export const makeALinkBack = "Criar link de retorno";
export const makeTheClub = "Criar o clube";
export const manage = "Administrar";
export const managementLink = "Link de gestão";
export const memberCount = (size: number) =>
  plural(size, { one: `${figure(size)} membro`, other: `${figure(size)} membros` });
export const members = "Membros";
export const membersSeeOnlyTheir =
  "Os membros veem só os próprios resultados. Você vê os de todos.";
export const missingList = (list: Node) => rich`Sem entrega: ${list}`;
export const mostMissed = "Com mais erros";
export const myClubs = "Meus clubes";
export const nickname = "Nome no clube";
export const noAccountIsNeeded = "Não é preciso ter conta.";
export const noResultYet = "Ainda sem resultado.";
export const nobodyHasPlayedThisYet = "Ninguém jogou ainda.";
export const nothingWasChangedOpen = "Nada foi alterado. Abra o link de novo quando quiser.";
export const ofDone = (done: number, done2: number) => `Entregas: ${done} de ${done2}`;
export const onlyTheOwnerSees = "Só quem administra o clube vê seu nome e seus resultados.";
export const openJoining = "Abrir inscrições";
export const orJoinWithANew = "Ou entre com um novo nome";
export const playAlong = "Jogue também";
export const playGame = (game: string) => `Jogar ${game}`;
export const playIt = "Jogar";
export const playTheDailyPuzzles =
  "Faça os jogos do dia como sempre, e seus resultados aparecem aqui automaticamente.";
export const playingAs = (name: Node) => rich`Jogando como ${name}`;
export const privateLabel = "Privado";
export const puzzles = "Jogos";
export const qrCode = "Código QR";
export const reallyDelete = "Excluir mesmo?";
export const reallyDeleteIt = "Excluir mesmo?";
export const reallyErase = "Apagar mesmo?";
export const reallyEraseItForGood = "Apagar para sempre?";
export const reallyEraseTheirResults = "Apagar mesmo os resultados?";
export const reallyForget = "Esquecer mesmo?";
export const reallyLeave = "Sair mesmo?";
export const reallyRemove = "Remover mesmo?";
export const removeFromTheClub = "Remover do clube";
export const removeItFromThisBrowser = "Remover deste navegador";
export const removedWithTheirResults = "Membro removido, com os resultados.";
export const removedYouCanRestore = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Membro removido. Você tem ${daysToRestore} dia para restaurá-lo em “Ex-membros”.`,
    other: `Membro removido. Você tem ${daysToRestore} dias para restaurá-lo em “Ex-membros”.`,
  });
export const rename = "Renomear";
export const renameClub = "Renomear clube";
export const renamed = "Nome alterado.";
export const restore = "Restaurar";
export const restoreTheClub = "Restaurar o clube";
export const restoredWithTheirResults =
  "Membro restaurado, com os resultados. Se a pessoa saiu por conta própria, envie a ela um link de retorno.";
export const setATask = "Passar tarefa";
export const setTheTask = "Passar a tarefa";
export const shareTable = "Compartilhar tabela";
export const signOutTheirDevices = "Desconectar os dispositivos?";
export const signedOut = "Sessão encerrada";
export const someOfYourResults = "Alguns dos seus resultados aguardam entrega.";
export const standings = "Classificação";
export const stopManagingOnThisBrowser = "Deixar de administrar neste navegador";
export const switchPlayer = "Trocar de pessoa";
export const table = "Tabela";
export const thatLinksKeyDoesnt =
  "A chave desse link não funciona. Ele pode estar incompleto ou ter sido substituído por um mais novo.";
export const theClubIsRestored = "O clube foi restaurado.";
export const theClubNoLonger =
  "O clube não reconhece mais a chave deste navegador. Entre de novo ou peça um link de retorno a quem o administra.";
export const theDayAfter = "Dia seguinte";
export const theDayBefore = "Dia anterior";
export const theFeaturedDailies = "Tema do dia";
export const theTaskIsDeleted = "A tarefa foi excluída.";
export const theTaskIsSet = "Tarefa passada. Os membros a encontram aqui e em “Hoje”.";
export const thisBrowserHasForgotten = "Este navegador esqueceu seu perfil.";
export const thisBrowserHasForgottenYourPlace =
  "Este navegador esqueceu seu perfil. Peça um link de retorno a quem administra o clube.";
export const thisBrowserIsSigned =
  "Este navegador está desconectado do clube, por isso nada é entregue.";
export const thisBrowserNoLonger = "Este navegador não administra mais o clube.";
export const thisBrowserWontRemember =
  "Este navegador não vai se lembrar do clube. Copie o link de gestão antes de sair.";
export const thisBrowserWontRememberYou = (id: string) =>
  `Este navegador não vai se lembrar de você. Guarde este link para o seu perfil: ${id}`;
export const thisClubIsNot = "Este clube não está aceitando novos membros.";
export const thisDoesntCountAs =
  "Esta partida não conta como tarefa, porque não começou com o seu nome no clube. Abra o link do clube e faça a tarefa por lá.";
export const thisTaskIsWithdrawn =
  "Esta tarefa foi cancelada, porque o baralho foi alterado ou excluído. Ninguém mais pode fazê-la.";
export const thisWeek = "Esta semana";
export const today = "Hoje";
export const wasDue = (date: string) => `Venceu: ${date}`;
export const dateRange = (week: string, week2: string) => `${week} a ${week2}`;
export const welcomeBack = "Que bom ter você de volta.";
export const whoIsItFor = "Para quem é?";
export const whoIsPlaying = "Quem está jogando?";
export const withdrawn = "Cancelada";
export const yetToPlay = (list: Node) => rich`Ainda sem jogar: ${list}`;
export const you = "Você";
export const youAre = (name: Node) => rich`Você é ${name}`;
export const youAreInEach =
  "Você entrou. Cada jogo do dia que terminar aqui é entregue automaticamente.";
export const youCanRestoreADeleted = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Você tem ${daysToRestore} dia para restaurar um clube excluído. Um clube sem uso por 13 meses é apagado.`,
    other: `Você tem ${daysToRestore} dias para restaurar um clube excluído. Um clube sem uso por 13 meses é apagado.`,
  });
export const youHaveLeft = "Você saiu.";
export const youHaveLeftAndYourResults = "Você saiu, e seus resultados foram apagados.";
export const youOwnIt = "Você administra";
export const youOwnThisClub =
  "Você administra este clube. Guarde bem o link de gestão, pois o navegador pode esquecê-lo.";
export const yourNickname = "Seu nome no clube";
export const yourResultIsWaiting =
  "Seu resultado está guardado aqui e será entregue automaticamente.";
export const yourResultsAreKept =
  "Seus resultados estão guardados aqui e serão entregues automaticamente.";
export const yourWasntCountedBecause = (game: string) =>
  `Sua partida de ${game} não contou, porque o clube considera outra tentativa sua.`;
export const yourWasntCountedBecauseItCounts = (game: string) =>
  `Sua partida de ${game} não contou, porque já conta para outro membro.`;
export const yourWasntCountedBecauseItIsnt = (game: string) =>
  `Sua partida de ${game} não contou, porque não é um jogo do dia deste clube nem uma tarefa tal como foi passada.`;
export const yourWasntCountedBecauseTheSite = (game: string) =>
  `Sua partida de ${game} não contou, porque o site não conseguiu ler a partida salva.`;
export const eachDailyWonScores = (win: number, best: number) =>
  `“Nota” soma as notas de cada dia, de 0 a 100. “Pontos” conta as vitórias: ${win} por jogo do dia vencido e mais ${best} pelo melhor resultado do clube.`;
export const points = "Pontos";
export const score = "Nota";
export const yourPlace = (place: number, players: number) =>
  `Você está em ${place}º lugar de ${players}`;
export const addAClassList = "Adicionar lista da turma";
export const addTheNames = "Adicionar os nomes";
export const allLearned = "Tudo aprendido";
export const aNameOpens =
  "Cada nome abre o histórico da pessoa. A tarefa mais recente vem primeiro.";
export const anyoneWithTheCodeSees =
  "Com as inscrições abertas, quem tiver o código ou o link vê os nomes que ninguém escolheu. Basta o primeiro nome.";
export const areYou = (name: string) => `Você é ${name}?`;
export const asLastSeen = (why: string) => `${why} Este é o clube como você o viu pela última vez.`;
export const backToTheClub = "Voltar ao clube";
export const bestTryCounts = "Vale a melhor tentativa";
export const cardsToWorkOn = "Cartões a reforçar";
export const changeDates = "Alterar datas";
export const changeTheCode = "Trocar o código";
export const chooseAClass = "Marque pelo menos uma turma.";
export const chooseAName = "Escolha um nome";
export const chooseTheirOtherName = "Escolha primeiro o outro nome da pessoa.";
export const classCode = "Código da turma";
export const classes = "Turmas";
export const copyItsLink = "Copiar o link";
export const copyTheNames = "Copiar os nomes";
export const dailyPuzzles = "Jogos do dia";
export const done = "Feitas";
export const downloadTheSpreadsheet = "Baixar a planilha";
export const forAClass = "Para uma turma";
export const gaveUpList = (list: Node) => rich`Desistências: ${list}`;
export const getAClassCode = "Gerar código da turma";
export const giveEachTheirOwn =
  "Recorte as fichas e dê a cada estudante a sua. Ela permite entrar em qualquer dispositivo.";
export const goToAndType = (address: string) => `Acesse ${address} e digite`;
export const handedIn = (name: string) => `Entregue em nome de ${name}.`;
export const itIsOnYourSlip =
  "Está na sua ficha ou na página do clube, no seu outro dispositivo. Quem administra o clube também o tem.";
export const itLetsYouIn =
  "Com ele, você entra neste clube em outro dispositivo. Não mostre a ninguém.";
export const itsDeckIsGone =
  "O baralho deste clube foi excluído, por isso não há mais jogos do dia.";
export const joinedBefore = "Tenho um código pessoal";
export const joinedTwice = "Entrou duas vezes?";
export const joiningIsClosedButCodes =
  "Inscrições fechadas. Os códigos pessoais ainda funcionam neste link";
export const learn = "Aprender";
export const markbook = "Diário de notas";
export const merged = "Nomes unidos.";
export const mergeThem = "Unir os dois";
export const mergingKeeps = (name: string) =>
  `${name} fica com os resultados e dispositivos dos dois nomes, e o outro desaparece. Não é possível desfazer.`;
export const missing = "Não entregue";
export const myNameIsntHere = "Meu nome não está aqui";
export const myPersonalCode = "Meu código pessoal";
export const nameIsTakenIfYours = (name: string) =>
  `O nome ${name} já está em uso aqui. Se for você, use seu código pessoal abaixo. Se não, escolha outro nome.`;
export const namesAdded = (names: number) =>
  plural(names, {
    one: `${figure(names)} nome adicionado.`,
    other: `${figure(names)} nomes adicionados.`,
  });
export const notDoneYet = "Para refazer";
export const oneNameALine = "Nomes, um por linha";
export const onlyItsOwnerCanSee =
  "Só quem administra o clube pode ver isto. Abra primeiro o link de gestão.";
export const otherwiseTheFirst = "Caso contrário, vale a primeira.";
export const personalCodeIs = (code: Node) => rich`Código pessoal: ${code}`;
export const pickOnlyYourOwn =
  "Escolha só o seu próprio nome. Depois, ninguém mais poderá escolhê-lo.";
export const pickYourName = "Escolha seu nome";
export const print = "Imprimir";
export const printSlips = "Imprimir fichas";
export const pupil = "Estudante";
export const pupilsTypeEachCard = "Cada estudante digita os cartões até acertar.";
export const pupilsTypeEachCardThisOpens =
  "Cada estudante digita os cartões até acertar. Ao passar esta tarefa, qualquer pessoa com o link do baralho poderá estudá-los.";
export const reallyChangeIt = "Trocar mesmo?";
export const reallyMerge = "Unir mesmo?";
export const reallyReset = "Reiniciar mesmo?";
export const reset = "Reiniciar";
export const saveTheChanges = "Salvar alterações";
export const scanOrGoTo = "Leia o QR ou acesse";
export const seeTheirRecord = "Ver histórico";
export const setACopy = "Passar uma cópia";
export const notSureItIsSetFor = (names: string, why: string) =>
  `A tarefa foi passada para as outras turmas, mas talvez não para ${names}. ${why} Tentar de novo não duplica nada.`;
export const starts = "Início";
export const startsDate = (date: string) => `Início: ${date}`;
export const studyTheCards = "Estudar os cartões";
export const task = "Tarefa";
export const tasksDone = (count: string) => `Tarefas feitas: ${count}`;
export const thatTaskIsNotOpen = "Essa tarefa ainda não começou ou foi excluída.";
export const theDeckCouldNotBeRead =
  "Não foi possível ler o baralho. Tente de novo ou escolha outro.";
export const theirOtherName = "Outro nome da pessoa";
export const theMarkbookFills =
  "O diário de notas é preenchido quando o clube tem membros e tarefas.";
export const theTaskIsChanged = "A tarefa foi alterada.";
export const theTaskIsSetFor = (classes: number) =>
  plural(classes, {
    one: `Tarefa passada para ${figure(classes)} turma.`,
    other: `Tarefa passada para ${figure(classes)} turmas.`,
  });
export const thisTryDoesntCount =
  "Esta tentativa não conta como tarefa feita. Você pode recomeçar.";
export const titleIfYouLike = "Título (opcional)";
export const triesInAll = (tries: number) =>
  plural(tries, { one: `${figure(tries)} tentativa`, other: `${figure(tries)} tentativas` });
export const tryForBetter = "Tentar melhorar";
export const useMyCode = "Usar meu código";
export const wholeClass = "Toda a turma";
export const yesThatIsMe = "Sim, sou eu";
export const yetToJoin = (names: number) => `Na lista, mas ainda sem entrar: ${figure(names)}`;
export const yourPersonalCode = "Seu código pessoal";
export const game = "Jogo";
export const theirCodeIsNew = "O código pessoal também mudou, por isso imprima a ficha de novo.";
export const theTaskWasDeleted = "A tarefa foi excluída, por isso não havia nada para entregar.";
export const youAreInHomework =
  "Você entrou. Suas tarefas aparecem aqui e são entregues automaticamente.";
export const theFeaturedDailiesIn = (language: string) => `Tema do dia (${language})`;
