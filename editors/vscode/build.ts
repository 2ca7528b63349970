// Bundles the extension and its webview into `dist`, with the licences of all that went in.

import { copyFile, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

// Mermaid's own one-file build, which loads nothing later.
const MERMAID = "node_modules/@mermaid-js/tiny";

await rm("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.cjs",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
  metafile: true,
});
await build({ entryPoints: ["webview/graph.ts", "webview/graph.css"], outdir: "dist", bundle: true });
await copyFile(`${MERMAID}/dist/mermaid.tiny.js`, "dist/mermaid.js");

const bundled = Object.keys(metafile.inputs).map((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
let licences = "";
for (const folder of new Set(["../..", MERMAID, ...bundled.filter((it) => it !== undefined)])) {
  const owner = folder.includes("node_modules/") ? folder.replace(/.*node_modules\//, "") : "iiq-ground";
  for (const name of (await readdir(folder)).filter((it) => /^licen[cs]e/i.test(it))) {
    licences += `==== ${owner}: ${name}\n\n${await readFile(`${folder}/${name}`, "utf8")}\n`;
  }
}
await writeFile("dist/LICENSES.txt", licences);
