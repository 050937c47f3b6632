import { figure, plural, rich } from "../format.ts";

export const aShortTuneWhen = "Uma breve melodia ao fim da partida.";
export const addedGames = (added: number) =>
  plural(added, {
    one: `${figure(added)} partida adicionada.`,
    other: `${figure(added)} partidas adicionadas.`,
  });
export const allOfThoseGames = "Todas essas partidas já estavam aqui.";
export const allThemes = "Todos";
export const appearance = "Aparência";
export const archive = "Dias anteriores";
export const automatic = "Automático";
export const bestStreak = "Maior sequência";
export const bringYourOwnWords = "Use suas palavras";
export const builtIn = "Do site";
export const challengeAFriend = "Desafiar alguém";
export const challenges = "Desafios";
export const clubs = "Clubes";
export const copyACode = "Copiar código";
export const copyLink = "Copiar link";
export const creditsAndLicenses = "Créditos e licenças";
export const dailies = "Jogos do dia";
export const dailyAndFreePlay = "Do dia e jogo livre";
export const dark = "Escuro";
export const dayStreak = (current: number) =>
  plural(current, { one: `Sequência de ${current} dia`, other: `Sequência de ${current} dias` });
export const decks = "Baralhos";
export const doneToday = "✓ Feito hoje";
export const earlierMonth = "Mês anterior";
export const everyonesResultsAreUnavailable = "Os resultados de todos estão indisponíveis agora.";
export const exportHereThenImport =
  "Exporte aqui e importe lá. A importação soma ao que já existe e não conta nada duas vezes.";
export const featuredEachDay = "Tema do dia";
export const featuredToday = "Destaque de hoje";
export const finishAGameAndItWill = "Termine uma partida para vê-la aqui.";
export const freePlay = "Jogo livre";
export const game = "Jogo";
export const gamesEndedThereFirst = (corrected: number) =>
  plural(corrected, {
    one: `${figure(corrected)} partida terminou lá primeiro, e é esse resultado que vale.`,
    other: `${figure(corrected)} partidas terminaram lá primeiro, e são esses resultados que valem.`,
  });
export const gamesPlayed = (played: number) =>
  plural(played, {
    one: `${figure(played)} partida jogada.`,
    other: `${figure(played)} partidas jogadas.`,
  });
export const help = "Ajuda";
export const highContrast = "Alto contraste";
export const hostALiveRound = (name: Node) => rich`Criar rodada ao vivo com ${name}`;
export const howToPlay = (game: string) => `Como jogar ${game}`;
export const importAFile = "Importar arquivo";
export const importTheCode = "Importar o código";
export const imported = "Importado";
export const inProgress = "em andamento";
export const inProgressNote = "Em andamento";
export const keepTheFileOrCode =
  "Não mostre o arquivo nem o código a ninguém. Eles contêm as chaves dos seus clubes e baralhos.";
export const laterMonth = "Mês seguinte";
export const light = "Claro";
export const liveRound = "Rodada ao vivo";
export const lost = "derrota";
export const lostNote = "Derrota";
export const lostToday = "✕ Derrota hoje";
export const makeTheLink = "Criar o link";
export const more = "Mais";
export const exportOrImport = "Exportar ou importar";
export const myWordLists = "Meus baralhos";
export const nextDailyInH = (minutes: number, minutes2: number) =>
  `Próximo jogo em ${minutes} h ${minutes2} min`;
export const nextGame = (game: string) => `Próximo: ${game}`;
export const noAccountNoCookies =
  "Sem conta, sem cookies. Suas partidas e configurações ficam neste navegador.";
export const notYou = (value: string) => `${value} · Não é você?`;
export const onlyYourFirstEnding = "Só vale o seu primeiro resultado.";
export const orangeAndBlueMarks = "Marcas em laranja e azul, e linhas mais fortes.";
export const pasteACode = "Colar código";
export const play = "Jogar";
export const playTodaysPuzzle = "Ir ao jogo de hoje";
export const played = "Partidas";
export const saveAFile = "Salvar arquivo";
export const settings = "Configurações";
export const share = "Compartilhar";
export const shareMyDay = "Compartilhar meu dia";
export const show = "Mostrar";
export const sound = "Som";
export const statistics = "Estatísticas";
export const streak = "Sequência";
export const theThemesWordsAndClues = (part: Node) =>
  rich`As palavras, pistas e tabuleiros foram escritos por IA. Os palpites são conferidos em listas abertas de palavras: ${part}.`;
export const theme = "Tema";
export const themes = "Temas";
export const thisBrowsersStorageIsFull =
  "O armazenamento deste navegador está cheio ou bloqueado, por isso não é possível guardar este resultado.";
export const thisDeckHasBeen = "Este baralho foi excluído, por isso não tem mais jogos.";
export const thisGameWasOnCards = "Esta partida usou cartões que já foram substituídos.";
export const today = "Hoje";
export const todaysPuzzles = "Jogos de hoje";
export const tooFewPlayedThisOnItsDay =
  "Pouca gente jogou no próprio dia, por isso não há comparação.";
export const tooFewResultsToCompare = (played: number) =>
  `Ainda há poucos resultados para comparar: ${played} até agora.`;
export const unplayed = "não jogado";
export const won = "vitória";
export const wonNote = "Vitórias";
export const you = "Você";
export const youAreInClubs = (clubs: number) =>
  plural(clubs, {
    one: `Agora você está em ${figure(clubs)} clube aqui.`,
    other: `Agora você está em ${figure(clubs)} clubes aqui.`,
  });
export const youCanManageYourDecks = "Agora você pode administrar seus baralhos e clubes aqui.";
export const yourDecks = "Seus baralhos";
export const yourProgressOnDecks = (studied: number) =>
  plural(studied, {
    one: `Seu progresso em ${figure(studied)} baralho também veio.`,
    other: `Seu progresso em ${figure(studied)} baralhos também veio.`,
  });
export const addToCalendar = "Adicionar ao calendário";
export const averageAndBest = (average: number, best: number) =>
  `Média ${average}, recorde ${best}`;
export const bringAWholeDeck = "Tem uma lista de palavras?";
export const dailyReminder = "Lembrete diário";
export const dayLine = (emoji: string, game: string, result: string) =>
  `${emoji} ${game} ${result}`;
export const dayScore = "Nota do dia";
export const dayScoreOn = (date: string, score: number) => `${date}: ${score}`;
export const doneOfGames = (done: number, games: number) =>
  done === games
    ? "Tudo feito"
    : plural(games, { one: `${done} de ${games} feito`, other: `${done} de ${games} feitos` });
export const everyThemeHasANew =
  "Os jogos do dia chegam à meia-noite do seu fuso e são iguais para todos. O jogo livre nunca acaba. Toque no nome do tema para escolher outro.";
export const finishADailyToStart = "Termine um jogo do dia para começar uma sequência.";
export const finishABuiltInDaily =
  "Termine um jogo do dia de um tema do site para começar uma sequência.";
export const gaveUp = "Desistiu";
export const howTheDayScores =
  "Sua primeira tentativa em cada jogo do dia conta para a nota do dia, de até 100 pontos: Palavra, Grupos e Cruzadas valem até 25 cada; Forca, 15; e Quiz, 10.";
export const howTheStreakWorks = (days: number, skips: number) =>
  plural(days, {
    one: `Termine um jogo do dia, ganhando ou perdendo, para manter sua sequência. Você pode recuperar um dia até o fim do seguinte. A cada ${days} dia, você ganha uma folga, que cobre um dia sem jogar, e pode guardar até ${skips}.`,
    other: `Termine um jogo do dia, ganhando ou perdendo, para manter sua sequência. Você pode recuperar um dia até o fim do seguinte. A cada ${days} dias seguidos, você ganha uma folga, que cobre um dia sem jogar, e pode guardar até ${skips}.`,
  });
export const longestStreak = (days: number) =>
  plural(days, {
    one: `Maior sequência: ${figure(days)} dia`,
    other: `Maior sequência: ${figure(days)} dias`,
  });
export const makeUpYesterday = "Jogue o de ontem para mantê-la";
export const missedDay = "não jogado";
export const ofMost = (most: number) => `de ${most}`;
export const playedDay = "jogado";
export const pointsToday = (points: number, most: number) =>
  `${points} de ${most} para a nota do dia`;
export const remindMeAt = "Hora do lembrete";
export const reminderNote =
  "Isto salva um evento recorrente para o seu calendário. Abra o arquivo para adicioná-lo. Não é preciso ter conta.";
export const reminderTitle = (site: string) => `Jogar ${site}`;
export const scoreOutOf = (score: number, most: number) => `${score} de ${most}`;
export const skipCount = (skips: number) =>
  plural(skips, {
    one: `${figure(skips)} folga guardada`,
    other: `${figure(skips)} folgas guardadas`,
  });
export const skippedDay = "coberto por uma folga";
export const startAfresh = "Recomeçar";
export const theDayAndYourStreak = "O dia e a sua sequência";
export const thisWeek = "Esta semana";
export const todayWithStreak = (days: number) =>
  plural(days, {
    one: `Hoje, 🔥 sequência de ${days} dia`,
    other: `Hoje, 🔥 sequência de ${days} dias`,
  });
export const tomorrowsTheme = (theme: string) => `Amanhã: ${theme}`;
export const turnASpellingList =
  "Transforme uma lista de palavras ou cartões de estudo em jogos, com um só link para a turma.";
export const youDidBetterThan = (share: string) => `Melhor que ${share} das pessoas`;
export const yourDay = "Seu dia";
export const yourLinkKeepsTheWord = "Seu link, que esconde a resposta";
export const useOnAnotherDevice = "Usar em outro dispositivo";
export const groupsAndTheMiniAreEnglish =
  "Grupos e as minicruzadas só existem em inglês. Em espanhol, o dia tem Palavra, Cruzadas de grade aberta, Forca e Quiz. Os dois idiomas contam para a sua sequência.";
export const groupsIsInEnglish = "Grupos e as minicruzadas só existem em inglês.";
export const language = "Idioma";
export const menusAndButtons = "Menus e botões";
export const privacy = "Privacidade";
export const puzzles = "Jogos";
