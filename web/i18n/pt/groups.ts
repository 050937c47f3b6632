import { figure, plural } from "../format.ts";

export const alreadyTried = "Você já tentou essas quatro.";
export const canYouSolveMyBoard = "Consegue resolver meu tabuleiro?";
export const chooseFour = "Escolha quatro palavras primeiro.";
export const chooseFourThatShare =
  "Escolha quatro palavras que tenham algo em comum e toque em “Enviar”. O quarto erro encerra a partida.";
export const clear = "Limpar";
export const findFourGroups = "Encontre quatro grupos de quatro.";
export const found = (name: string, words: string) => `Você encontrou ${name}: ${words}.`;
export const groupName = (level: number) => `Grupo ${level}: o que têm em comum`;
export const groupWords = (level: number) =>
  `Grupo ${level}: quatro palavras, separadas por espaços`;
export const groups = "Grupos";
export const groupsFound = (found: number, all: number) =>
  plural(all, { one: `${found} de ${all} grupo`, other: `${found} de ${all} grupos` });
export const howEveryoneDid = "Resultados de todos: erros";
export const level = (level: number, levels: number) => `Nível ${level} de ${levels}`;
export const lost = "Derrota";
export const mistakeCount = (mistakes: number) =>
  mistakes
    ? plural(mistakes, { one: `${figure(mistakes)} erro`, other: `${figure(mistakes)} erros` })
    : "Sem erros";
export const mistakes = "Erros";
export const mistakesLeft = "Erros restantes";
export const mistakesLeftCount = (left: number) => `Erros restantes: ${left}.`;
export const newBoard = "Novo tabuleiro";
export const nextTime = "Fica para a próxima.";
export const notAGroup = "Não é um grupo";
export const notFound = "não encontrado";
export const onAKeyboard =
  "No teclado, as setas ou a letra inicial levam a uma palavra, Espaço a escolhe e Enter envia as quatro.";
export const oneAway = "Falta uma";
export const perfect = "Perfeito!";
export const shuffle = "Misturar";
export const solved = "Resolvido!";
export const someWordsSeem =
  "Algumas palavras parecem caber em mais de um grupo, mas só há uma solução. As bolinhas de cada grupo indicam a dificuldade.";
export const submit = "Enviar";
export const triesAreKept = "Suas tentativas estão guardadas.";
export const words = "Palavras";
