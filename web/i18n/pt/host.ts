import { figure, plural, rich } from "../format.ts";

export const aLinkToADeck = "Link de um baralho ou clube";
export const cards = "Cartões";
export const clubs = "clubes";
export const decks = "Baralhos";
export const decksNote = "baralhos";
export const dismiss = "Descartar";
export const dismissedTheReportsOf = (name: string) => `Denúncias sobre ${name} descartadas.`;
export const findIt = "Procurar";
export const forgetTheKey = "Esquecer a chave";
export const idlest = "Inativos";
export const inDecks = (amount: Node, decks: number) =>
  plural(decks, {
    one: rich`${amount} em ${figure(decks)} baralho`,
    other: rich`${amount} em ${figure(decks)} baralhos`,
  });
export const largest = "Maiores";
export const lastPlayed = "Recentes";
export const liveRounds = "rodadas ao vivo";
export const madeNoPlayYet = (firstDay: string) => `criado em ${firstDay}, ainda sem partidas`;
export const moreCards = "Mais cartões";
export const next = "Próxima";
export const nobodyHasSavedADeck = "Ninguém salvou um baralho ainda.";
export const noneEachDecksPage = "Nenhuma. A página de cada baralho tem um link para denunciar.";
export const oneMoment = "Um momento…";
export const open = "Abrir";
export const order = "Ordem";
export const pageNumber = (page: number) => `Página ${page}`;
export const playedLastPlayed = (lastPlayed: string) => `jogado em ${lastPlayed}`;
export const previous = "Anterior";
export const remove = "Remover";
export const removeByLink = "Remover por link";
export const removeForGood = "Remover para sempre?";
export const removeYourHomeDeck = "Remover seu baralho principal?";
export const removedName = (name: string) => `Você removeu ${name}.`;
export const reports = "Denúncias";
export const storage = "Armazenamento";
export const storageUsed = "Espaço usado";
export const thatIsNotTheHosts = "Essa não é a chave de administração do site.";
export const thatLinkNamesNo =
  "Esse link não indica nenhum baralho ou clube. Confira se foi copiado por inteiro.";
export const theClub = (title: Node) => rich`O clube ${title}`;
export const theDeck = (title: Node) => rich`O baralho ${title}`;
export const theDeploySavedItInTheFolder = (part: Node, part2: Node, part3: Node, part4: Node) =>
  rich`Ao publicar o site, ela foi salva na pasta ${part}. Com ${part2}, é ${part3} em ${part4}.`;
export const theHostsKey = "Chave de administração";
export const theKeyHasBeen = "A chave foi trocada. Digite a nova.";
export const theSiteHasNo = "O site não tem esse baralho ou clube. Talvez já tenha sido removido.";
export const thisBrowserKeepsYourKey = "Este navegador guarda sua chave.";
export const thisPageIsForWhoever = "Esta página é para quem administra o site.";
export const usedOfRoom = (used: string, room: string) => `${used} de ${room}`;
export const whenItIsFull =
  "Quando fica cheio, não é possível salvar. Nenhum baralho expira sozinho.";
export const withYourKeyThisBrowser = (part: Node, part2: Node, part3: Node) =>
  rich`Com sua chave, este navegador pode criar ${part}, ${part2} e ${part3}.`;
export const yourHomeDeck = "Seu baralho principal";
export const calendar = "Calendário";
export const whoPlayed = "Quem jogou";
export const yourWords = "Suas palavras";
export const yourWordsComeFrom =
  "Elas vêm do seu arquivo a cada publicação do site. Veja as próximas duas semanas ou altere uma data.";
