/** The `digestOfCards` of each theme in release 1, whose deploy left no record of its own. */
export const RELEASE_1 = {
  animals: "nOv-ujTr",
  arts: "9PPFlLID",
  body: "N8lEnRPm",
  food: "uhpKRE5y",
  home: "6XNjcdAK",
  nature: "cf7_IsCu",
  science: "oG_yCHwI",
  sports: "ccAj6Dre",
  travel: "w6iJ2nqN",
  work: "YRICFuWh",
};
