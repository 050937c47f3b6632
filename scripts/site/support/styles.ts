// The features that a style sheet relies on, once esbuild has rewritten and prefixed what it can.
import { type Block, type CssNode, type Declaration, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { SYNTAX } from "../browsers.ts";
import { lookUp, type Use } from "./features.ts";

const FUNCTION_KINDS = [
  "",
  ".color",
  ".image",
  ".gradient",
  ".easing-function",
  ".transform-function",
  ".basic-shape",
];

/** Whatever is inside `@supports` has a fallback, and is left out. */
export function usesInStyles(place: string, source: string): Use[] {
  const { code } = transformSync(source, { loader: "css", ...SYNTAX });
  const uses: Use[] = [];
  walk(parse(code, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const prefixes = node.type === "Declaration" ? prefixesOf(node, this.block) : [];
    const features = featuresOf(node, this.declaration?.property);
    uses.push(...features.filter(lookUp).map((feature) => ({ place, feature, prefixes })));
    return undefined;
  });
  return uses;
}

function featuresOf(node: CssNode, property = ""): string[] {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${property}.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const first = node.children.first;
      const variant =
        first?.type === "Identifier" && first.name === "from" ? ".relative_syntax" : "";
      return FUNCTION_KINDS.map((kind) => `css.types${kind}.${node.name}${variant}`);
    }
    default:
      return [];
  }
}

function prefixesOf({ property }: Declaration, block: Block | null): string[] {
  const siblings = block?.children.toArray().filter((node) => node.type === "Declaration") ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) =>
    siblings.some((one) => one.property === prefix + property),
  );
}
