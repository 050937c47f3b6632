import { figure, plural, rich } from "../format.ts";

export const absent = "ausente";
export const back = "Voltar";
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} cartão`, other: `${figure(cards)} cartões` });
export const changeTheLink = "Trocar o link";
export const changeYourSyncCodeFirst =
  "Todo aparelho com seu código de sincronização recebe o novo link. Se perdeu algum, troque esse código antes.";
export const close = "Fechar";
export const copied = "Copiado";
export const correct = "correta";
export const enterYourKey = "digite sua chave";
export const eraseMyThingsFrom = "Apagar meus dados deste navegador";
export const findACard = "Procurar cartão";
export const forgetMe = "Apagar meus dados";
export const guestId = (id: number) => `Visitante ${id}`;
export const hasBeenPlayingInThisBrowser = (name: string) =>
  `${name} tem jogado neste navegador. Cada pessoa tem suas próprias partidas e resultados.`;
export const imName = (name: string) => `Sou ${name}`;
export const imNewHere = "É minha primeira vez";
export const loading = "Carregando…";
export const missedCardsTapToFlip = "Cartões que você errou: toque para virar";
export const next = "Próximo";
export const ofCards = (found: number, cards: number) =>
  plural(cards, {
    one: `${found} de ${figure(cards)} cartão`,
    other: `${found} de ${figure(cards)} cartões`,
  });
export const onThisSiteOnly = (link: Node) =>
  rich`Só quem administra este site pode criar baralhos, clubes e rodadas ao vivo. Se for você, ${link} primeiro.`;
export const placeOfMissed = (place: number, missed: number) => `${place} de ${missed}`;
export const present = "presente";
export const qrCodeFor = (link: string) => `Código QR de ${link}`;
export const reallyEraseThem = "Apagar mesmo?";
export const reallyStopTheOldLink = "Desativar o link antigo?";
export const selectAndCopyThis = "Selecione e copie isto:";
export const showMore = "Mostrar mais";
export const thatDidNotGoThrough = "Não foi possível concluir";
export const theLinkIsChanged =
  "O link de gestão antigo não funciona mais. Guarde o novo em um lugar seguro.";
export const theLinkMayHaveChanged =
  "Talvez o link já tenha mudado, então não conte com o que está acima. Troque-o outra vez para obter o novo.";
export const thisBrowserManages =
  "Alguém administra baralhos ou clubes neste navegador. Cada pessoa tem os seus.";
export const someoneHasBeenPlaying =
  "Alguém tem jogado neste navegador. Cada pessoa tem suas próprias partidas e resultados.";
export const someoneHasPlayedInThisBrowser = (list: string) =>
  `Alguém jogou ${list} neste navegador. Se foi você, vai contar no clube.`;
export const someoneNew = "Outra pessoa";
export const switchPlayer = "Trocar de pessoa";
export const thatWasMe = "Fui eu";
export const thisErasesYourGames =
  "Isto apaga deste navegador suas partidas, sua sequência e seu estudo, além das chaves dos seus clubes e baralhos. Os resultados já entregues ficam no clube, e a cópia sincronizada fica para os seus outros dispositivos.";
export const thisLinkNamesNo = "Este link não indica nenhum baralho. Pode estar incompleto.";
export const tryAgain = "Tentar de novo";
export const waiting = "aguardando";
export const whoIsPlaying = "Quem está jogando?";
export const whoIsThis = "Quem é você?";
export const youArePlayingAs = (own: string) =>
  `Você está jogando como ${own}. Suas partidas ficam aqui até você voltar.`;
export const yourKeyIsInTry = "Sua chave foi inserida. Tente de novo.";
export const yourSavedBoardsStill = (error: string) =>
  `${error} Você ainda pode abrir suas partidas salvas.`;
export const getACode = "obtenha um código de sincronização";
export const lastSynced = (when: string) => `Última sincronização: ${when}`;
export const notSyncedYet = "Ainda não sincronizado";
export const oneMoment = "Um momento…";
export const syncHasStopped = "A sincronização parou neste dispositivo";
export const toKeepYourKeys = (link: Node) =>
  rich`Para administrar seus baralhos e clubes em qualquer dispositivo, ${link}.`;
export const toKeepYourStreak = (link: Node) =>
  rich`Para proteger sua sequência e jogar em outros dispositivos, ${link}.`;
export const eraseAnyway = "Apagar mesmo assim";
export const notAllIsSynced =
  "Não foi possível sincronizar suas últimas partidas e alterações, por isso elas só estão neste dispositivo. Tente de novo quando tiver conexão.";
export const notSyncedSince = (when: string) => `Sem sincronizar desde ${when}`;
export const allGroups = "Grupos: todos";
export const onlyTheseGroups = "Só estes grupos (sem marcar, valem todos)";
export const someGroups = (names: string) => `Grupos: ${names}`;
export const gamesPlayed = (games: number) =>
  plural(games, {
    one: `${figure(games)} partida jogada`,
    other: `${figure(games)} partidas jogadas`,
  });
export const gamesWon = (games: number) =>
  plural(games, { one: `${figure(games)} vitória`, other: `${figure(games)} vitórias` });
export const nobodyHasFinishedADaily = (days: number) =>
  plural(days, {
    one: "Ninguém terminou um jogo do dia no último dia.",
    other: `Ninguém terminou um jogo do dia nos últimos ${days} dias.`,
  });
export const peak = (games: number) => `Máximo diário: ${figure(games)}`;
export const playedAndWonOn = (date: string, played: number, won: number) =>
  `${date}: ${gamesPlayed(played)}, ${gamesWon(won)}`;
