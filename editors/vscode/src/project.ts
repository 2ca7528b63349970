// Which folder a document's settings are read from, and what they ground its answers in.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import * as vscode from "vscode";
import type { Program } from "./program.ts";

export const SETTINGS_FILE = "iiq-ground.toml";

/** The part of `status --format json` that is read here. */
export interface Grounding {
  install: { path: string; version: string | null } | null;
  projects: unknown[];
  degradations: { problem: string; unverifiable: string }[];
  settings_file: string | null;
}

export async function groundingOf(program: Program, home: string): Promise<Grounding> {
  return JSON.parse(await program.run(home, ["status", "--format", "json"])) as Grounding;
}

/** As the language server decides it: the innermost of the open folders and of those with a settings file. */
export function homeOf(document: vscode.TextDocument | undefined): string {
  if (document?.uri.scheme !== "file") return vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  const open = vscode.workspace.getWorkspaceFolder(document.uri)?.uri.fsPath;
  const own = dirname(document.uri.fsPath);
  return foldersFrom(own).find((folder) => folder === open || hasSettings(folder)) ?? own;
}

export function settingsFileOf(home: string): string | undefined {
  const folder = foldersFrom(home).find(hasSettings);
  return folder === undefined ? undefined : join(folder, SETTINGS_FILE);
}

function hasSettings(folder: string): boolean {
  return existsSync(join(folder, SETTINGS_FILE));
}

function foldersFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];
}
