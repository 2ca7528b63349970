// A workflow's graph beside its XML, redrawn as that is edited.

import * as vscode from "vscode";
import type { FromPage, Graph, ToPage } from "./messages.ts";
import { messageOf } from "./notices.ts";
import type { Program } from "./program.ts";
import { homeOf } from "./project.ts";

const PAUSE_MILLISECONDS = 400;

interface Answer {
  result: Graph;
  error: { message: string } | null;
}

export function hasWorkflow(document: vscode.TextDocument | undefined): boolean {
  return document?.languageId === "xml" && /<Workflow[\s>]/.test(document.getText());
}

export async function previewWorkflow(program: Program, extension: vscode.Uri): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (editor === undefined || !hasWorkflow(editor.document)) throw new Error("Open a workflow's XML first.");
  const { document, viewColumn } = editor;
  const name = await chosenName(editor);
  if (name === null) return;

  const files = vscode.Uri.joinPath(extension, "dist");
  const panel = vscode.window.createWebviewPanel(
    "iiqGround.workflow",
    "Workflow",
    { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
    { enableScripts: true, localResourceRoots: [files] },
  );
  let timer: NodeJS.Timeout | undefined;
  let turn = 0;
  const redraw = async () => {
    const own = ++turn;
    const message = await drawing(program, document, name);
    if (own !== turn) return;
    if ("graph" in message) panel.title = `Graph of ${message.graph.workflow}`;
    await panel.webview.postMessage(message);
  };
  const edits = vscode.workspace.onDidChangeTextDocument((event) => {
    if (event.document.uri.toString() !== document.uri.toString()) return;
    clearTimeout(timer);
    timer = setTimeout(() => void redraw(), PAUSE_MILLISECONDS);
  });
  // A page is loaded anew whenever its tab comes back into view.
  panel.webview.onDidReceiveMessage(async (message: FromPage) => {
    if (message.kind === "ready") return redraw();
    const place = new vscode.Position(message.line - 1, message.column - 1);
    await vscode.window.showTextDocument(document, { viewColumn, selection: new vscode.Range(place, place) });
  });
  const closing = vscode.workspace.onDidCloseTextDocument((closed) => {
    if (closed === document) panel.dispose();
  });
  panel.onDidDispose(() => {
    turn++;
    clearTimeout(timer);
    vscode.Disposable.from(edits, closing).dispose();
  });
  panel.webview.html = page(panel.webview, files);
}

/** Undefined when there is only one workflow, which then may be renamed, and null when the user declines to pick. */
async function chosenName({ document, selection }: vscode.TextEditor): Promise<string | undefined | null> {
  const outline = await vscode.commands.executeCommand<vscode.DocumentSymbol[] | undefined>(
    "vscode.executeDocumentSymbolProvider",
    document.uri,
  );
  const workflows = (outline ?? []).filter((symbol) => symbol.detail === "Workflow");
  if (workflows.length < 2) return undefined;
  const atCursor = workflows.find((symbol) => symbol.range.contains(selection.active));
  const names = workflows.map((symbol) => symbol.name);
  return atCursor?.name ?? (await vscode.window.showQuickPick(names, { title: "The workflow to draw" })) ?? null;
}

async function drawing(program: Program, document: vscode.TextDocument, name?: string): Promise<ToPage> {
  // A lone `@` would have `call` read the file that the workflow's name spells.
  const named = name === undefined ? [] : [`name=${name.replace(/^@/, "@@")}`];
  const words = ["call", "iiq_workflow_graph", "workflow_xml=@-", ...named];
  try {
    const { result, error } = JSON.parse(await program.run(homeOf(document), words, document.getText())) as Answer;
    return error === null ? { graph: result } : { problem: error.message };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** It holds nothing of the user's, which arrives in messages. Mermaid styles its drawing inline. */
function page(webview: vscode.Webview, files: vscode.Uri): string {
  const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(files, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource} 'unsafe-inline'`;
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}; base-uri 'none'; form-action 'none'">
    <link rel="stylesheet" href="${address("graph.css")}">
  </head>
  <body>
    <p id="problem" role="alert"></p>
    <label><input id="fit" type="checkbox" checked> Fit to the width</label>
    <div id="chart"></div>
    <ul id="findings"></ul>
    <script nonce="${nonce}" src="${address("mermaid.js")}"></script>
    <script nonce="${nonce}" src="${address("graph.js")}"></script>
  </body>
</html>`;
}
