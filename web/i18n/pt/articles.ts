import { figure, plural } from "../format.ts";

export const aboutTheme = (theme: string, words: number) =>
  plural(words, {
    one: `Jogos diários de palavras sobre um tema: ${theme}. São criados a partir de ${figure(words)} palavra, com jogo livre sem limite e sem conta.`,
    other: `Jogos diários de palavras sobre um tema: ${theme}. São criados a partir de ${figure(words)} palavras, com jogo livre sem limite e sem conta.`,
  });
export const aboutThemes =
  "Cada dia tem um tema em destaque, e você pode jogar qualquer outro quando quiser.";
export const aboutPrivacy = "O que {{site}} guarda e por quanto tempo.";
export const privacy = "Privacidade";
export const privacyInShort =
  "{{site}} não tem contas, cookies, publicidade nem ferramentas de análise, e não carrega nada de outros sites.";
export const privacySections: [heading: string, ...lines: string[]][] = [
  [
    "No seu navegador",
    "Suas partidas, estatísticas, sequência e configurações, além das chaves das suas listas de palavras e dos seus clubes, ficam neste navegador. Limpar os dados do site apaga tudo isso.",
  ],
  [
    "Neste site",
    "Quando você termina um jogo do dia, o resultado é somado aos de todos, sem nada que diga quem você é.",
    "Uma lista de palavras que você salva fica guardada até que você ou quem administra o site a exclua. Se você denunciar uma lista, quem administra o site vê o que você escreveu.",
    "Um clube guarda os apelidos, resultados e tarefas dos membros até que eles saiam, o clube seja excluído ou ninguém o use por 13 meses. Um clube excluído e um membro que sai de uma turma podem ser restaurados por 30 dias.",
    "Uma rodada ao vivo guarda os apelidos e as respostas até ser encerrada por quem a conduz, ou até um dia depois do último uso.",
    "Se você usa outro dispositivo, uma cópia criptografada das suas partidas fica guardada. O site não consegue lê-la e a apaga após 13 meses sem uso.",
    "Os backups podem manter o que foi excluído por até mais 30 dias, ou por mais tempo se quem administra o site tiver salvado algum.",
  ],
  [
    "Seu endereço de rede",
    "O site não o guarda. Para conter enxurradas de pedidos, ele conta a atividade de cada dia sob um número compartilhado por muitos endereços. A Cloudflare, onde o site funciona, vê cada pedido, como qualquer serviço de hospedagem.",
  ],
];
export const keptInTheEu = "O que este site guarda fica armazenado na União Europeia.";
export const themeTitle = (theme: string) => `${theme}: jogos de palavras · {{site}}`;
export const themes = "Temas";
export const topics = "Assuntos";
