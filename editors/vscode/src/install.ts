// Helps to choose the install. `init` saves it in the settings file, so that the editor and CI agree.

import * as vscode from "vscode";
import { tell } from "./notices.ts";
import type { Program } from "./program.ts";
import { homeOf, settingsFileOf } from "./project.ts";

interface Way extends vscode.QuickPickItem {
  dialog?: vscode.OpenDialogOptions;
}

// Windows and Linux have no dialog that takes both a file and a folder.
const WAYS: Way[] = [
  { label: "Find it", detail: "In this project's build, and in the usual Tomcat folders" },
  {
    label: "Choose a folder…",
    detail: "The web application, or its WEB-INF",
    dialog: { canSelectFolders: true, canSelectFiles: false },
  },
  {
    label: "Choose an archive…",
    detail: "identityiq.war, or the vendor's zip",
    dialog: { filters: { Archives: ["war", "zip"] } },
  },
];

export async function chooseInstall(program: Program): Promise<void> {
  // The file may be a link that leads out of the workspace.
  if (!vscode.workspace.isTrusted) throw new Error("No settings are written until you trust this workspace.");
  const home = homeOf(vscode.window.activeTextEditor?.document);
  if (await showSavedInstall(home)) return;

  const way = await vscode.window.showQuickPick(WAYS, { title: "The IdentityIQ install to check against" });
  if (way === undefined) return;
  const words = ["init"];
  if (way.dialog !== undefined) {
    const [chosen] = (await vscode.window.showOpenDialog({ ...way.dialog, title: way.detail })) ?? [];
    if (chosen === undefined) return;
    words.push("--iiq", chosen.fsPath);
  }
  const [outcome = ""] = (await program.run(home, words)).split("\n");
  tell("information", outcome);
}

/** `init` never replaces a value, so one that is saved already is selected for the user to change. */
async function showSavedInstall(home: string): Promise<boolean> {
  const file = settingsFileOf(home);
  if (file === undefined) return false;
  const document = await vscode.workspace.openTextDocument(file);
  const [topLevel = ""] = document.getText().split(/^\s*\[/m);
  const value = /^[ \t]*["']?iiq["']?[ \t]*=[ \t]*["'](.*?)["'][ \t]*(#.*)?$/dm.exec(topLevel)?.indices?.[1];
  if (value === undefined) return false;
  const selection = new vscode.Range(document.positionAt(value[0]), document.positionAt(value[1]));
  await vscode.window.showTextDocument(document, { selection });
  tell("information", "This file names the install. Change the path, and save.");
  return true;
}
