// What one connection has made, all of which it reads back after each kill and at the end.
import { checkAudience } from "./audience.ts";
import { checkPlans } from "./calendar.ts";
import { type Class, checkClass } from "./class-record.ts";
import { type Club, checkClub } from "./clubs.ts";
import { checkDeck, type Deck } from "./decks.ts";
import type { Player } from "./player.ts";
import { type Copy, checkCopy } from "./sync.ts";

export class Belongings {
  decks: Deck[] = [];
  clubs: Club[] = [];
  classes: Class[] = [];
  copies: Copy[] = [];

  async check(player: Player): Promise<void> {
    for (const deck of this.decks) {
      await checkDeck(player, deck);
      if (deck.isDeleted) continue;
      await checkPlans(player, deck);
      if (deck.audience.played > 0) await checkAudience(player, deck);
    }
    for (const club of this.clubs) await checkClub(player, club);
    for (const it of this.classes) await checkClass(player, it);
    for (const copy of this.copies) await checkCopy(player, copy);
  }
}
