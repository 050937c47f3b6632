// Whether a person is at the deploy.

/** Most services set CI. The others are for Jenkins, TeamCity, Azure, CodeBuild and the like. */
const CI_VARIABLES = [
  "CI",
  "CONTINUOUS_INTEGRATION",
  "BUILD_ID",
  "BUILD_NUMBER",
  "TF_BUILD",
  "CODEBUILD_BUILD_ARN",
];

/** As for wrangler, CI=false overrules the others. */
export function isCi(): boolean {
  return process.env.CI !== "false" && CI_VARIABLES.some((name) => process.env[name]);
}

/** Otherwise wrangler says yes to its own questions. */
export function canAsk(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && !isCi();
}
