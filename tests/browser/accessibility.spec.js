// What axe must pass besides the states of screens.spec.js.
import { audit } from "./audit.js";
import { test } from "./fixtures.js";

const LOOKS = {
  "light, small phone": { colorScheme: "light", viewport: { width: 320, height: 568 } },
  "dark, desktop": { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
};

for (const [look, options] of Object.entries(LOOKS)) {
  test(`every hue that a theme or deck can have keeps its contrast: ${look}`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer(options);
    await player.openChallenge("word", "abide");
    await player.guess("adult");
    for (let hue = 0; hue < 360; hue += 30) {
      await player.page.evaluate(
        (to) => document.documentElement.style.setProperty("--hue", to),
        hue,
      );
      await audit(player.page, `hue ${hue}`, ["color-contrast"]);
    }
  });
}
