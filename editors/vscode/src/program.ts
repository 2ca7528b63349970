// Finds the `iiq-ground` program and runs its commands. No workspace has a say in which program that is.

import { execFile } from "node:child_process";
import { access, chmod, constants } from "node:fs/promises";
import { isAbsolute } from "node:path";
import * as vscode from "vscode";

export const NAME = "iiq-ground";
export const PATH_SETTING = "iiqGround.path";

const LIMITS = { timeout: 120_000, maxBuffer: 64 * 1024 * 1024 };

export class Program {
  readonly #bundled: string;

  constructor(context: vscode.ExtensionContext) {
    this.#bundled = context.asAbsolutePath(`dist/${NAME}${process.platform === "win32" ? ".exe" : ""}`);
  }

  async path(): Promise<string> {
    // The setting's scope is `machine`, so VS Code reads it from the user's own settings alone.
    const chosen = vscode.workspace.getConfiguration().get<string>(PATH_SETTING, "");
    if (chosen === "") {
      // Some ways of unpacking an extension lose the execute bit.
      await access(this.#bundled, constants.X_OK).catch(() => chmod(this.#bundled, 0o755));
      return this.#bundled;
    }
    // Any other would be looked for in the working folder, which is the workspace.
    if (!isAbsolute(chosen)) throw new Error(`The setting ${PATH_SETTING} must be an absolute path.`);
    return chosen;
  }

  /**
   * What the command prints. `call` exits with its verdict, and puts a tool's error in the answer that it prints.
   *
   * The program finds the settings from `folder`. They are never named with `--config`, which would vouch for the
   * network paths in a file that came with a checkout.
   */
  async run(folder: string, words: string[], input = ""): Promise<string> {
    const path = await this.path();
    return new Promise((resolve, reject) => {
      const child = execFile(path, words, { cwd: folder, ...LIMITS }, (error, stdout, stderr) => {
        const hasAnswered = words[0] === "call" && stdout !== "" && typeof error?.code === "number";
        if (error === null || hasAnswered) resolve(stdout);
        else reject(new Error(stderr.trim() || error.message));
      });
      // A program that stops before it has read its input says why in its own output.
      child.stdin?.on("error", () => undefined).end(input);
    });
  }
}
