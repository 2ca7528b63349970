// Offers the MCP server to the editor's assistant: one for each open folder that is an IdentityIQ project.

import * as vscode from "vscode";
import { NAME, type Program } from "./program.ts";
import { groundingOf } from "./project.ts";

export function offerMcp(program: Program, version: string, onChange: vscode.Event<void>): vscode.Disposable {
  const isProject = (folder: vscode.WorkspaceFolder) =>
    groundingOf(program, folder.uri.fsPath).then(
      (it) => it.install !== null || it.projects.length > 0,
      // The status bar reports settings that are wrong, and no server would start on them.
      () => false,
    );

  return vscode.lm.registerMcpServerDefinitionProvider("iiqGround.mcp", {
    onDidChangeMcpServerDefinitions: onChange,
    async provideMcpServerDefinitions() {
      // A settings file can name any folder as code to search, and an assistant sends on what it finds.
      if (!vscode.workspace.isTrusted) return [];
      const folders = vscode.workspace.workspaceFolders ?? [];
      const servers = [];
      for (const folder of folders) {
        if (!(await isProject(folder))) continue;
        const label = folders.length === 1 ? NAME : `${NAME} (${folder.name})`;
        const server = new vscode.McpStdioServerDefinition(label, await program.path(), ["serve"], {}, version);
        server.cwd = folder.uri;
        servers.push(server);
      }
      return servers;
    },
  });
}
