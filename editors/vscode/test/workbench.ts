// Starts code-server with the packed extension, and opens a folder of it in Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { type Browser, type Page, chromium } from "playwright-core";

const SETTINGS = {
  // `--disable-telemetry` alone leaves some on.
  "telemetry.telemetryLevel": "off",
  "workbench.activityBar.location": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "editor.minimap.enabled": false,
  "editor.wordBasedSuggestions": "off",
  "files.autoSave": "off",
};

export async function inWorkbench(vsix: string, folder: string, home: string, work: (page: Page) => Promise<void>) {
  for (const side of ["User", "Machine"]) {
    await mkdir(`${home}/data/${side}`, { recursive: true });
    await writeFile(`${home}/data/${side}/settings.json`, JSON.stringify(SETTINGS));
  }
  const own = ["--config", `${home}/config.yaml`, "--user-data-dir", `${home}/data`, "--extensions-dir", `${home}/added`];
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: home };
  execFileSync("code-server", [...own, "--install-extension", vsix], { env, stdio: "inherit" });

  const flags = ["--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  // In a group of its own, so that the extension host and our server end with it.
  const server = spawn("code-server", [...own, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  let browser: Browser | undefined;
  try {
    const address = await addressIn(server.stdout);
    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
    page.setDefaultTimeout(60_000);
    await page.goto(`${address}?folder=${encodeURIComponent(folder)}`);
    await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
    await work(page).catch(async (error: unknown) => {
      await page.screenshot({ path: `${home}/failure.png` });
      throw error;
    });
  } finally {
    await browser?.close();
    if (server.pid !== undefined && server.exitCode === null) process.kill(-server.pid);
    await ended;
  }
}

async function addressIn(log: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address === undefined) continue;
    log.resume();
    return address;
  }
  throw new Error("code-server stopped before it listened.");
}

const PICK_TRIES = 6;
const PICK_MILLISECONDS = 10_000;

/** Types into the quick-open box, where `>` starts a command, and takes the row that shows `label`. */
export async function pick(page: Page, typed: string, label: string): Promise<void> {
  // The box closes whenever something else takes the focus, as a page that has just changed may.
  for (let triesLeft = PICK_TRIES - 1; ; triesLeft--) {
    try {
      await page.keyboard.press("F1");
      await page.locator(".quick-input-box input").fill(typed, { timeout: PICK_MILLISECONDS });
      await row(page, label).click({ timeout: PICK_MILLISECONDS });
      return;
    } catch (error) {
      if (triesLeft === 0) throw error;
    }
  }
}

export function row(page: Page, label: string) {
  return page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first();
}

export async function openFile(page: Page, name: string): Promise<void> {
  await pick(page, name, name);
  await page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
}

export async function goToLine(page: Page, line: number): Promise<void> {
  await pick(page, `:${String(line)}`, `line ${String(line)}`);
}
