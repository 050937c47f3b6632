// Finds or installs the browsers other than Chromium.
import { announce, findOnPath, outputOf, run } from "./commands.js";

const PACKAGES = { WebKitWebDriver: "webkit2gtk-driver", "xvfb-run": "xvfb", xauth: "xauth" };

export function findFirefox() {
  return findOnPath("firefox-esr") ?? findOnPath("firefox");
}

export function ensureEngines() {
  const missing = Object.entries(PACKAGES).flatMap(([command, name]) =>
    findOnPath(command) ? [] : name,
  );
  if (!findFirefox()) missing.push("firefox-esr");
  if (missing.length === 0) return;

  const isRoot = process.getuid?.() === 0;
  if (!findOnPath("apt-get") || !(isRoot || outputOf("sudo", ["-n", "true"]) !== undefined)) {
    throw new Error(
      `These tests need Linux, with the packages that Debian calls ${missing.join(" ")}.`,
    );
  }
  announce(`Installing ${missing.join(" ")}`);
  const apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get"];
  run(isRoot ? "env" : "sudo", [...apt, "update"]);
  run(isRoot ? "env" : "sudo", [...apt, "install", "--yes", ...missing]);
}
