// The status bar's item: what the answers about the active document are grounded in.

import * as vscode from "vscode";
import { messageOf } from "./notices.ts";
import { NAME, type Program } from "./program.ts";
import { type Grounding, groundingOf, homeOf, settingsFileOf } from "./project.ts";
import { DOCUMENTS } from "./server.ts";

const HEAD = new vscode.Range(0, 0, 30, 0);

interface Summary {
  text: string;
  lines: string[];
  isTroubled: boolean;
}

export class Status implements vscode.Disposable {
  readonly #program: Program;
  readonly #item = vscode.window.createStatusBarItem("iiqGround.status", vscode.StatusBarAlignment.Right);
  readonly #summaries = new Map<string, Promise<Summary>>();
  #turn = 0;

  constructor(program: Program) {
    this.#program = program;
    this.#item.name = NAME;
    this.#item.command = "iiqGround.showGrounding";
  }

  /** Asks the program again. */
  refresh(): Promise<void> {
    this.#summaries.clear();
    return this.follow();
  }

  async follow(): Promise<void> {
    const [turn, document] = [++this.#turn, vscode.window.activeTextEditor?.document];
    if (document === undefined || !isOfInterest(document)) {
      this.#item.hide();
      return;
    }
    const home = homeOf(document);
    const summary = this.#summaries.get(home) ?? groundingOf(this.#program, home).then(summaryOf, failure);
    this.#summaries.set(home, summary);
    const { text, lines, isTroubled } = await summary;
    if (turn !== this.#turn) return;
    this.#item.text = text;
    // Not Markdown, since it quotes the workspace.
    this.#item.tooltip = lines.join("\n");
    this.#item.backgroundColor = isTroubled ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
    this.#item.show();
  }

  /** The whole report, or the trouble, with the ways to change it. */
  async explain(): Promise<void> {
    const home = homeOf(vscode.window.activeTextEditor?.document);
    const file = settingsFileOf(home);
    const detail = await this.#program.run(home, ["status"]).catch(messageOf);
    void this.refresh();
    const [choose, open] = ["Choose the Install", "Open the Settings"];
    const actions = [...(vscode.workspace.isTrusted ? [choose] : []), ...(file === undefined ? [] : [open])];
    const action = await vscode.window.showInformationMessage(NAME, { modal: true, detail }, ...actions);
    if (action === choose) await vscode.commands.executeCommand("iiqGround.chooseInstall");
    if (action === open && file !== undefined) await vscode.window.showTextDocument(vscode.Uri.file(file));
  }

  dispose(): void {
    this.#item.dispose();
  }
}

/** Someone who opens a `pom.xml` in another kind of project should see nothing of ours. */
function isOfInterest(document: vscode.TextDocument): boolean {
  if (vscode.languages.match(DOCUMENTS, document) === 0) return false;
  const isMarked = document.languageId === "beanshell" || /sailpoint\.dtd|<sailpoint\b/.test(document.getText(HEAD));
  return isMarked || settingsFileOf(homeOf(document)) !== undefined;
}

function summaryOf({ install, degradations }: Grounding): Summary {
  const gaps = degradations.map((it) => `Not verified: ${it.unverifiable}, because ${it.problem}.`);
  if (install === null) return { text: "$(warning) IIQ: no install", lines: gaps, isTroubled: true };
  const name = `IIQ ${install.version ?? "(unknown version)"}`;
  const text = gaps.length === 0 ? `$(verified) ${name}` : `$(unverified) ${name}, in part`;
  return { text, lines: [`Grounded in ${install.path}.`, ...gaps], isTroubled: false };
}

function failure(error: unknown): Summary {
  return { text: "$(error) IIQ: check the settings", lines: [messageOf(error)], isTroubled: true };
}
