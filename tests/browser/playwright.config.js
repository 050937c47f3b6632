import { launchOptions } from "../../scripts/lib/chromium.ts";

export default {
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: !!process.env.CI,
  // One more than the cores that CI has, since a test spends much of its time waiting.
  workers: 3,
  // Generous, because no test is about speed and a busy machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    viewport: { width: 390, height: 760 },
    timezoneId: "UTC",
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
};
