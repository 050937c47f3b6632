import { figure, plural, rich } from "../format.ts";

export const aRightAnswerScores =
  "Cada acerto vale 10, e até mais 10 pela rapidez. Errar não custa nada.";
export const andTypeTheCode = "e digite o código";
export const answer = "✓ Resposta";
export const bringYourOwnWords = "Use suas palavras";
export const choseIt = (votes: number) =>
  plural(votes, { one: `${votes} escolheu esta`, other: `${votes} escolheram esta` });
export const closeTheRoom = "Fechar a sala";
export const code = "Código";
export const copyTheLink = "Copiar o link";
export const deck = "Baralho";
export const decks = "Baralhos";
export const direction = "Sentido";
export const downloadGameCSV = (game: number) => `Baixar partida ${game} (CSV)`;
export const downloadTheResultsCSV = "Baixar resultados (CSV)";
export const earlierResults = "Resultados anteriores";
export const endEarly = "Encerrar já";
export const everyoneInTheRoom = "Todos na sala verão seu nome.";
export const fullScreen = "Tela cheia";
export const giveOutNames = "Sortear nomes";
export const goTo = "Acesse";
export const hostALiveRound = "Criar rodada ao vivo";
export const ifTheHostPlays = "Se houver outra partida, você já está dentro.";
export const join = "Entrar";
export const joinARound = "Entrar numa rodada";
export const joinWithACode = "Entrar";
export const leaders = "Líderes";
export const lockTheRoom = "Trancar a sala";
export const locked = "sala trancada";
export const losesTheirSeatAndPoints = (name: Node) =>
  rich`${name} perde o lugar e os pontos. Tranque a sala para que não volte.`;
export const missedBy = (misses: number) =>
  plural(misses, { one: `${misses} errou`, other: `${misses} erraram` });
export const mostMissed = "Com mais erros";
export const movingOnIn = "Avança em";
export const n10Questions = "10 perguntas";
export const n10S = "10 s";
export const n20S = "20 s";
export const n30S = "30 s";
export const next = "Avançar";
export const noAnswerInTime = "Sem resposta a tempo";
export const nobodyHasJoinedYet = "Ninguém entrou ainda.";
export const nobodyMissedACard = "Ninguém errou nenhum cartão.";
export const notThisTime = "Não foi desta vez";
export const nobodyScored = "Ninguém pontuou";
export const notYou = "Não é você?";
export const ofAnswered = (answered: Node, answered2: number) =>
  rich`Respostas: ${answered} de ${answered2}`;
export const ofWithPoints = (place: number, players: number, score: number) =>
  plural(score, {
    one: `${place}º lugar de ${players}, com ${figure(score)} ponto`,
    other: `${place}º lugar de ${players}, com ${figure(score)} pontos`,
  });
export const onlyTheBrowserThatOpened = "Só o navegador que abriu essa sala pode conduzi-la.";
export const openingTheRoom = "Abrindo a sala…";
export const placeOfPlayers = (place: number, players: number) => `${place}º lugar de ${players}`;
export const playAgain = "Jogar de novo";
export const playerCount = (players: number) =>
  plural(players, {
    one: `${figure(players)} participante`,
    other: `${figure(players)} participantes`,
  });
export const players = "Participantes";
export const playerTotal = (players: number) => `Participantes: ${players}`;
export const podium = "Pódio";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} ponto`, other: `${figure(score)} pontos` });
export const pointsAndNotACard = (score: number) =>
  plural(score, {
    one: `${figure(score)} ponto, sem errar nenhum cartão`,
    other: `${figure(score)} pontos, sem errar nenhum cartão`,
  });
export const practiceTheseCards = "Praticar estes cartões";
export const putTheQuizOnABig =
  "Mostre o Quiz numa tela grande, e todos respondem pelo celular. Ninguém precisa de conta.";
export const questionOf = (round: number, rounds: number) => `Pergunta ${round} de ${rounds}`;
export const questions = "Perguntas";
export const questionsWithSecondsForEach = (rounds: number, seconds: number) =>
  plural(rounds, {
    one: `${figure(rounds)} pergunta, com ${seconds} segundos para responder.`,
    other: `${figure(rounds)} perguntas, com ${seconds} segundos para cada uma.`,
  });
export const reallyClose = "Fechar mesmo?";
export const reallyEnd = "Encerrar mesmo?";
export const reconnecting = "Reconectando…";
export const remove = "Remover";
export const removeName = (name: string) => `Remover ${name}`;
export const removeThisPlayer = "Remover esta pessoa?";
export const results = "Resultados";
export const returnTo = (code: string, name: Node) => rich`Voltar a ${code} · ${name}`;
export const returnToAs = (code: string, name: Node) => rich`Voltar a ${code} como ${name}`;
export const revealNow = "Revelar agora";
export const wordToClue = "Palavra → pista";
export const rightAnswer = "Resposta certa";
export const rightPoints = (points: number) => `Acertou! +${points}`;
export const runByItself = "Avanço automático";
export const seconds = "Segundos";
export const secondsLeft = "Segundos restantes";
export const sending = "Enviando…";
export const sound = "Som";
export const start = "Começar";
export const theConnectionBrokeSo = "A conexão caiu, por isso o tempo recomeçou.";
export const theConnectionBrokeSoTheClock =
  "A conexão caiu, por isso o tempo recomeçou. As respostas já enviadas continuam valendo.";
export const theHostHasLocked = "Quem conduz a rodada trancou a sala.";
export const themes = "Temas";
export const theyAreKeptUntil = "Ficam guardados até a sala fechar.";
export const thisRoomHasClosed = "Esta sala foi fechada.";
export const thisRoundIsOpen =
  "Esta rodada está aberta em abas mais recentes. Recarregue para usá-la aqui.";
export const frontToBack = "Frente → verso";
export const backToFront = "Verso → frente";
export const clueToWord = "Pista → palavra";
export const voteCount = (votes: number) =>
  plural(votes, { one: `${figure(votes)} voto`, other: `${figure(votes)} votos` });
export const waitingForPlayers = "Aguardando participantes…";
export const waitingForTheHost = "Aguardando o início da rodada…";
export const wellPlayed = "Mandou bem!";
export const wholeDeck = "Baralho todo";
export const yourAnswerDidntArrive = "Sua resposta não chegou a tempo";
export const yourAnswerIsIn = "✓ Resposta enviada";
export const yourName = "Seu nome";
export const youreIn = "Você entrou!";
export const youreInForTheNext = "Você entra na próxima";
export const yours = "✕ A sua";
export const aCodeHasLetters = (ofRound: number, ofClass: number) =>
  `O código tem ${ofRound} letras e números, ou ${ofClass} se for de uma turma.`;
export const chooseGroups = "Grupos…";
export const groupsChosen = (count: number) => `Grupos: ${count}`;
export const joinARoundOrAClass = "Entrar numa rodada ou turma";
export const theCodeIsOnTheBoard = "O código está no quadro ou na tela grande.";
export const thisDeckHasNoGroups = "Este baralho não tem grupos para escolher.";
export const useTheseGroups = "Usar estes grupos";
export const whichGroups = "Quais grupos?";
