// Notifications, whose words may be a workspace's: an error quotes the settings file.

import * as vscode from "vscode";

export function tell(kind: "error" | "warning" | "information", message: string): void {
  // VS Code would make `[words](command:…)` a link that runs the command.
  const text = message.replaceAll("](", "] (");
  if (kind === "error") void vscode.window.showErrorMessage(text);
  else if (kind === "warning") void vscode.window.showWarningMessage(text);
  else void vscode.window.showInformationMessage(text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
