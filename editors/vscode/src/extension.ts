// Wires the parts to the editor's commands and events.

import * as vscode from "vscode";
import { chooseInstall } from "./install.ts";
import { offerMcp } from "./mcp.ts";
import { hasWorkflow, previewWorkflow } from "./preview.ts";
import { messageOf, tell } from "./notices.ts";
import { PATH_SETTING, Program } from "./program.ts";
import { SETTINGS_FILE } from "./project.ts";
import { Server } from "./server.ts";
import { Status } from "./status.ts";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const program = new Program(context);
  const [server, status] = [new Server(program), new Status(program)];
  running = server;
  const { version } = context.extension.packageJSON as { version: string };

  const groundingChanged = new vscode.EventEmitter<void>();
  const reground = () => {
    groundingChanged.fire();
  };
  const restart = reporting(() => server.restart().finally(reground));
  const followEditor = () => {
    const isDrawable = hasWorkflow(vscode.window.activeTextEditor?.document);
    void vscode.commands.executeCommand("setContext", "iiqGround.hasWorkflow", isDrawable);
    void status.follow();
  };
  const command = (name: string, work: () => Promise<void>) =>
    vscode.commands.registerCommand(`iiqGround.${name}`, reporting(work));
  const settings = vscode.workspace.createFileSystemWatcher(`**/${SETTINGS_FILE}`);

  context.subscriptions.push(
    status,
    settings,
    groundingChanged,
    groundingChanged.event(() => status.refresh()),
    offerMcp(program, version, groundingChanged.event),
    command("chooseInstall", () => chooseInstall(program).finally(reground)),
    command("showGrounding", () => status.explain()),
    command("previewWorkflow", () => previewWorkflow(program, context.extensionUri)),
    command("restart", restart),
    settings.onDidCreate(reground),
    settings.onDidChange(reground),
    settings.onDidDelete(reground),
    vscode.workspace.onDidGrantWorkspaceTrust(reground),
    vscode.workspace.onDidChangeWorkspaceFolders(reground),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(PATH_SETTING) && restart()),
    vscode.workspace.onDidSaveTextDocument(followEditor),
    vscode.window.onDidChangeActiveTextEditor(followEditor),
    // An install or an export is changed from outside, where nothing is watched.
    vscode.window.onDidChangeWindowState(onFocusing(() => void status.refresh())),
  );
  followEditor();
  await reporting(() => server.restart())();
}

export async function deactivate(): Promise<void> {
  await running?.close();
}

function reporting(work: () => Promise<void>): () => Promise<void> {
  return () =>
    work().catch((error: unknown) => {
      tell("error", messageOf(error));
    });
}

/** The window's state also changes when the user merely pauses. */
function onFocusing(work: () => void): (state: vscode.WindowState) => void {
  let wasFocused = vscode.window.state.focused;
  return ({ focused }) => {
    if (focused && !wasFocused) work();
    wasFocused = focused;
  };
}
