// The workflow preview's page. The user's words are set as text, or reach Mermaid as entity codes.

import type { Finding, FromPage, ToPage } from "../src/messages.ts";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };
declare const mermaid: {
  initialize(settings: object): void;
  render(id: string, chart: string): Promise<{ svg: string }>;
};

const editor = acquireVsCodeApi();
let drawings = 0;

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (found === null) throw new Error(`The page has no #${id}.`);
  return found;
}

/** A problem leaves the last graph in place, since half-typed XML is seldom well-formed. */
async function show(message: ToPage): Promise<void> {
  element("problem").textContent = "problem" in message ? message.problem : "";
  if ("problem" in message) return;
  const isLight = document.body.matches(".vscode-light, .vscode-high-contrast-light");
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    theme: isLight ? "neutral" : "dark",
    flowchart: { useMaxWidth: false },
    maxEdges: 2_000,
    maxTextSize: 500_000,
  });
  const { svg } = await mermaid.render(`drawing-${String(++drawings)}`, message.graph.mermaid);
  element("chart").innerHTML = svg;
  element("findings").replaceChildren(...message.graph.findings.map(entry));
}

function entry({ code, verdict, likely, line, column, message }: Finding): HTMLElement {
  const [item, link] = [document.createElement("li"), document.createElement("button")];
  link.textContent = `Line ${String(line)}`;
  link.onclick = () => {
    editor.postMessage({ kind: "reveal", line, column });
  };
  item.append(link, ` ${likely === true ? "likely" : verdict}[${code}]: ${message}`);
  return item;
}

window.addEventListener("message", (event: MessageEvent<ToPage>) => {
  show(event.data).catch((error: unknown) => {
    element("problem").textContent = `The graph cannot be drawn: ${String(error)}`;
  });
});
mermaid.initialize({ startOnLoad: false });
editor.postMessage({ kind: "ready" });
