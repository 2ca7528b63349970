// The language server. It follows the disk and the settings by itself, so nothing is watched for it.

import * as vscode from "vscode";
import { LanguageClient, MessageType, ShowMessageNotification } from "vscode-languageclient/node";
import { tell } from "./notices.ts";
import { NAME, type Program } from "./program.ts";

export const DOCUMENTS = ["xml", "beanshell"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export class Server {
  readonly #program: Program;
  readonly #log = vscode.window.createOutputChannel(NAME, { log: true });
  #client: LanguageClient | undefined;
  #lastChange = Promise.resolve();

  constructor(program: Program) {
    this.#program = program;
  }

  restart(): Promise<void> {
    return this.#afterStopping(async () => {
      const server = { command: await this.#program.path(), args: ["lsp"] };
      const options = { documentSelector: DOCUMENTS, outputChannel: this.#log };
      this.#client = new LanguageClient("iiqGround", NAME, server, options);
      this.#client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
        tell(type === MessageType.Error ? "error" : type === MessageType.Warning ? "warning" : "information", message);
      });
      await this.#client.start();
    });
  }

  close(): Promise<void> {
    return this.#afterStopping(() => {
      this.#log.dispose();
    });
  }

  /** Changes take turns, so that two restarts leave one server. */
  #afterStopping(work: () => Promise<void> | void): Promise<void> {
    const change = this.#lastChange.then(async () => {
      // A client that never started refuses to stop.
      await this.#client?.dispose().catch(() => undefined);
      this.#client = undefined;
      await work();
    });
    this.#lastChange = change.catch(() => undefined);
    return change;
  }
}
