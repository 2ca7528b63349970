// Our grammars, injected into VS Code's own for XML. XML_GRAMMAR is the path of that one.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const INJECTED = "iiq-ground.source-element";
const FILES: Record<string, string | undefined> = {
  "text.xml": process.env.XML_GRAMMAR,
  "source.beanshell": "syntaxes/beanshell.json",
  [INJECTED]: "syntaxes/source-element.json",
};

await oniguruma.loadWASM(await readFile("node_modules/vscode-oniguruma/release/onig.wasm"));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  getInjections: (scope) => (scope === "text.xml" ? [INJECTED] : []),
  loadGrammar: async (scope) => {
    const file = FILES[scope];
    return file === undefined ? null : textmate.parseRawGrammar(await readFile(file, "utf8"), file);
  },
});

/** The scopes at the first character of `part`, outermost first. */
async function scopesAt(text: string, part: string, language = "text.xml"): Promise<string> {
  const grammar = await registry.loadGrammar(language);
  assert(grammar, `there is no grammar for ${language}`);
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    const token = tokens.findLast((it) => it.startIndex <= line.indexOf(part));
    if (token !== undefined) return token.scopes.join(" ");
    state = ruleStack;
  }
  return assert.fail(`${part} is not in the text`);
}

const cdata = (code: string) => `<Source><![CDATA[${code}]]></Source>`;
const escaped = (code: string) => `<Source>${code}</Source>`;

for (const [text, part, scope] of [
  [cdata("\nif (a < b) return 1;\n"), "return", "keyword.control"],
  [cdata("a < b && c"), "&&", "keyword.operator"],
  [cdata('s = "</Source>" + rest();'), "rest", "entity.name.function"],
  [cdata("url = %%HR_URL%%;"), "HR_URL", "constant.other.placeholder"],
  [escaped("a @and b"), "@and", "keyword.operator"],
  [escaped("a @gteq b"), "eq", "keyword.operator"],
  [escaped("a &lt; b"), "lt;", "keyword.operator"],
  [escaped("a && b"), "&&", "invalid.illegal"],
  [escaped("s = &quot;if&quot;;"), "if", "string.quoted.double"],
  [escaped("s = &quot;a&quot;; return s;"), "return", "keyword.control"],
] as const) {
  await test(`${part} is ${scope} in ${text}`, async () => {
    assert.match(await scopesAt(text, part), new RegExp(`meta.embedded.block.beanshell ${scope}\\S*$`));
  });
}

await test("a half-typed script ends with its element", async () => {
  for (const code of ['"open', "'", "/* open", "// note", "if (a) { call(", "a +"]) {
    for (const source of [cdata(code), escaped(code)]) {
      assert.doesNotMatch(await scopesAt(`${source}<Next/>`, "Next"), /beanshell/, source);
    }
  }
});

await test("nothing else is taken for a script", async () => {
  for (const text of [
    "<Body><![CDATA[return]]></Body>",
    `<Body><![CDATA[${escaped("return")}]]></Body>`,
    `<!-- ${escaped("return")} -->`,
    "<Source/>return",
    "<SourceRule>return</SourceRule>",
  ]) {
    assert.doesNotMatch(await scopesAt(text, "return"), /beanshell/, text);
  }
});

await test("a bare script has no markup to end at", async () => {
  assert.match(await scopesAt('s = "]]> inside";', "inside", "source.beanshell"), /string\.quoted/);
});
