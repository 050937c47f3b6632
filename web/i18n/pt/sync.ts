import { figure, plural } from "../format.ts";

export const addThemToMyCode = "Vincular e juntar o que há aqui";
export const alreadyHaveACode = "Já tem um código?";
export const anyoneWithTheCode =
  "Guarde o código em lugar seguro: ele recupera tudo se você perder seus dispositivos. Quem o tiver pode jogar como você, por isso não mostre a ninguém.";
export const appStartsEmpty =
  "Este app pode começar sem as partidas que você jogou no navegador. No navegador, escolha “Mais” e depois “Usar em outro dispositivo” para obter seu código. Em seguida, digite-o aqui.";
export const badCode = (length: number) =>
  `O código tem ${length} letras e números, em cinco grupos, e nunca a letra U. Confira se está completo.`;
export const cancel = "Cancelar";
export const changeTheCode = "Trocar meu código";
export const changingCutsOff =
  "Perdeu um dispositivo? Um novo código corta o acesso dele daqui em diante. Seus outros dispositivos vão precisar do novo código.";
export const codeWasChanged = "Você tem um novo código. Digite-o nos seus outros dispositivos.";
export const copyIsDamaged =
  "Sua cópia sincronizada está danificada, por isso nada foi alterado neste dispositivo. Trocar o código cria uma nova cópia.";
export const copyIsNewer =
  "Seu outro dispositivo tem uma versão mais recente deste site. Recarregue para sincronizar. Nada foi alterado.";
export const copyIsTooLarge = (kilobytes: number) =>
  `Seus dados passam do limite de ${figure(kilobytes)} KB para sincronização. Tudo continua neste dispositivo.`;
export const copyLink = "Copiar link";
export const copyWasErased =
  "Sua cópia sincronizada foi apagada. Este dispositivo mantém o que tem.";
export const daysOfGames = (games: number) =>
  plural(games, {
    one: `Este código tem ${figure(games)} partida concluída.`,
    other: `Este código tem ${figure(games)} partidas concluídas.`,
  });
export const enterMyCode = "Digitar meu código";
export const eraseMyCopy = "Apagar a cópia sincronizada";
export const erasingStops =
  "Apagar a cópia interrompe a sincronização em todos os seus dispositivos. Cada um mantém o que tem.";
export const getMyCode = "Obter meu código";
export const hasOtherCode =
  "Este navegador sincroniza com outro código. Se ele também for seu, tudo será reunido neste novo código.";
export const hasOwnGames =
  "Este navegador já tem partidas. Se forem suas, junte-as: os baralhos e clubes daqui vão com elas.";
export const itIsLinked =
  "Este dispositivo foi vinculado. A partir de agora, sincroniza automaticamente.";
export const keepThemApart = "Vincular como outra pessoa";
export const link = "Vincular";
export const linkThisDevice = "Vincular este dispositivo";
export const linkThisDeviceQuestion = "Vincular este dispositivo?";
export const manage = "Opções de sincronização";
export const needsHttps =
  "A sincronização exige uma conexão segura. Abra este site pelo endereço https.";
export const noRoomHere =
  "O armazenamento deste navegador está cheio ou bloqueado, por isso nada foi alterado.";
export const noSuchCode =
  "Não há nada sincronizado com esse código. Confira se o digitou certo ou veja o mais recente no seu outro dispositivo.";
export const oneCodeKeeps =
  "Um só código sincroniza sua sequência, partidas em andamento, configurações, baralhos e clubes em todos os seus dispositivos.";
export const onlyYourOwn = "Só continue se o código for seu.";
export const otherDeviceIsBusy =
  "Outro dispositivo está sincronizando agora. Tente de novo daqui a pouco.";
export const playedBefore = "Já jogou antes?";
export const playingAs = (name: string) => `Você está jogando como ${name}.`;
export const playTodaysPuzzles = "Ir aos jogos de hoje";
export const reallyChange = "Trocar mesmo?";
export const reallyErase = "Apagar mesmo?";
export const scanOrType =
  "No outro dispositivo, leia este QR ou abra esta página e digite o código.";
export const showMyCode = "Mostrar meu código";
export const siteCannotRead =
  "Não há conta. Tudo é criptografado no seu dispositivo, por isso este site não consegue ler nada.";
export const startFresh = "Começar do zero";
export const stopOnThisDevice = "Parar de sincronizar aqui";
export const stoppedHere = "Este dispositivo não sincroniza mais, mas mantém o que tem.";
export const syncCode = "Código de sincronização";
export const syncHasStopped =
  "A sincronização parou: o código foi trocado, ou a cópia foi apagada ou ficou 13 meses sem uso. Tudo o que havia neste dispositivo continua aqui.";
export const syncIsOn = "Sincronização ativada";
export const syncNow = "Sincronizar agora";
export const yourCode = "Seu código";
export const continuedFromOtherDevice = "Atualizado pelo seu outro dispositivo";
export const copyCode = "Copiar código";
export const firstDevice = "Comece aqui";
export const forgettingErases =
  "Vai deixar um computador compartilhado? Apague seus dados dele. Eles continuam nos seus outros dispositivos.";
export const stoppingKeeps =
  "Se este dispositivo parar de sincronizar, ele mantém o que tem, e os outros também.";
export const syncIsDown =
  "A sincronização não está funcionando agora. Suas partidas estão seguras neste dispositivo. Tente de novo mais tarde.";
export const syncIsWaiting = "Sincronização pendente";
export const useAnotherCode = "Usar outro código";
