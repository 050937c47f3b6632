export const aClubOnSite = "Um clube em {{site}}";
export const aDeckOnSite = "Um baralho em {{site}}";
export const aNewThemedPuzzle = (pitch: string) =>
  `${pitch} Um novo jogo temático a cada dia, e jogo livre sem limite.`;
export const bringYourOwnWords = "Use suas palavras · {{site}}";
export const clubsSite = "Clubes · {{site}}";
export const compareTheDailiesWithFamily =
  "Compare os jogos do dia com a família e os amigos, ou passe tarefas para uma turma.";
export const dailyWordPuzzles = "Jogos de palavras todos os dias.";
export const forWhoeverRunsThisSite = "Para quem administra este site.";
export const hostALiveRound = "Criar rodada ao vivo · {{site}}";
export const joinALiveRound = "Entrar numa rodada ou turma · {{site}}";
export const joinWithANickname = "Escolha um nome, entre e compare os jogos do dia.";
export const learnThisDeckWithFlash = "Aprenda este baralho virando cartões e digitando respostas.";
export const noSuchPageSite = "Página não encontrada · {{site}}";
export const playThisDeckAs = "Jogue quiz, cruzadas e outros jogos de palavras com este baralho.";
export const printFromSite = "Imprimir · {{site}}";
export const printThisDeckAs = "Imprima este baralho como lista de palavras ou cruzadas.";
export const putAQuizOnTheBig = "Mostre um quiz na tela grande, e todos respondem pelo celular.";
export const studyOnSite = "Estudar em {{site}}";
export const turnAWordList =
  "Transforme uma lista de palavras ou cartões de estudo em cinco jogos, num só link.";
export const typeTheCodeFrom = "Digite o código da tela grande e jogue pelo celular.";
export const yourSite = "Seu site · {{site}}";
export const oneCodeKeeps = "Um só código sincroniza suas partidas em todos os seus dispositivos.";
export const syncSite = "Usar em outro dispositivo · {{site}}";
export const forAClubsOwner = "Para quem administra um clube.";
export const homeworkSite = "Tarefa · {{site}}";
export const markbookSite = "Caderneta · {{site}}";
export const slipsSite = "Fichas · {{site}}";
export const typeEachCard = "Digite cada cartão até acertar.";
export const calendarSite = "Calendário · {{site}}";
export const forADecksOwner = "Para quem administra um baralho.";
