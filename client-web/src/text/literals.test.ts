import { parseAst } from "vite";
import { expect, test } from "vitest";

const sources = import.meta.glob(["../**/*.{ts,tsx}", "!../{text,generated}/**", "!../**/*.{test,d}.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Names in the browser's own interfaces. */
const NOT_FOR_PEOPLE = ["Escape", "Content-Type"];
const SPOKEN_ATTRIBUTES = /^(aria-label|aria-valuetext|alt|detail|label|legend|placeholder|title)$/;

/** Any word between tags or in an attribute that is shown or spoken, and any string that starts as a sentence does. */
function wordsIn(node, parent) {
  if (typeof node !== "object" || node === null) return [];
  const text = node.type === "TemplateElement" ? node.value.raw : node.value;
  if (typeof text !== "string") return Object.values(node).flatMap((child) => wordsIn(child, node));
  const isShown =
    node.type === "JSXText" ||
    parent.type === "JSXExpressionContainer" ||
    SPOKEN_ATTRIBUTES.test(parent.name?.name ?? "");
  const isWords = isShown ? /\p{L}/u.test(text) : /^\W*[A-Z][a-z]|[a-z] [a-z]+[.!?…]$/.test(text);
  return isWords && !NOT_FOR_PEOPLE.includes(text) ? [text.trim()] : [];
}

const literals = (source, lang) => wordsIn(parseAst(source, { lang }));

test("nothing that a person reads or hears is written outside the catalogue", () => {
  const files = Object.entries(sources).filter(([file]) => file.startsWith("../"));
  expect(files.length).toBeGreaterThan(100);
  const found = files.flatMap(([file, source]) =>
    literals(source, file.split(".").at(-1)).map((words) => `${file}: ${words}`),
  );
  expect(found).toEqual([]);
});

test("words are found wherever they hide", () => {
  const source = `<p class="row end" title="hello">go {"on"} {won ? "You win" : \`\${name} has won.\`}</p>`;
  expect(literals(source, "tsx")).toEqual(["hello", "go", "on", "You win", "has won."]);
});
