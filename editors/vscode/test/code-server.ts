// Uses the packed extension as a person would, in a copy of the demo.
// Usage: node test/code-server.ts VSIX DEMO_FOLDER OUT_FOLDER. It leaves `screenshot.png` in the last.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { goToLine, inWorkbench, openFile, pick, row } from "./workbench.ts";

const [vsix, demo, out] = process.argv.slice(2) as [string, string, string];
const MARKUP = "<b>Bold</b> & co";

const statusItem = (page: Page, text: string) => page.locator(".statusbar-item", { hasText: text });

async function checksAnUntrustedWorkspace(page: Page) {
  await openFile(page, "InventedMethod.xml");
  await page.locator(".squiggly-error").first().waitFor();
  await statusItem(page, "IIQ 8.5p1").waitFor();
  await statusItem(page, "Restricted Mode").click();
  await page.getByRole("button", { name: "Trust", exact: true }).click();
  await statusItem(page, "Restricted Mode").waitFor({ state: "detached" });
  await pick(page, ">View: Close All Editors", "Close All Editors");
}

async function completesAMember(page: Page) {
  await pick(page, ">View: Toggle Primary Side Bar Visibility", "Primary Side Bar");
  await openFile(page, "InventedMethod.xml");
  await goToLine(page, 11);
  await page.keyboard.press("End");
  await page.keyboard.type("\nidentity.");
  await page.locator(".suggest-widget.visible").waitFor();
  await page.keyboard.type("getLast");
  await page.locator(".suggest-widget .monaco-list-row", { hasText: "getLastname" }).waitFor();
  await page.locator(".suggest-widget .monaco-list-row", { hasText: "getEmail" }).waitFor({ state: "detached" });
  await page.locator(".squiggly-error").nth(1).waitFor();
  await page.screenshot({ path: `${out}/screenshot.png` });
  await page.keyboard.press("Escape");
}

async function drawsAWorkflowAsItIsEdited(page: Page) {
  await openFile(page, "Leaver.xml");
  await pick(page, ">iiq-ground: Preview", "Preview the Workflow's Graph");
  const view = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  await view.locator("#chart .node", { hasText: "call:provisionProject" }).waitFor();

  await goToLine(page, 13);
  await page.keyboard.press("End");
  const name = MARKUP.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  await page.keyboard.insertText(`<Transition to="${name}" when="ref:approver"/>`);
  await view.locator("#chart .node", { hasText: MARKUP }).waitFor();
  await view.locator("#findings li", { hasText: MARKUP }).waitFor();
  assert.equal(await view.locator("b").count(), 0);
}

async function helpsToChooseTheInstall(page: Page) {
  await writeFile(`${demo}/iiq-ground.toml`, 'export = ["export"]\n');
  await statusItem(page, "IIQ: no install").click();
  await page.getByRole("button", { name: "Choose the Install" }).click();
  await row(page, "Choose a folder").click();
  await row(page, "..").waitFor();
  await page.locator(".quick-input-box input").fill(`${demo}/install/`);
  await row(page, "WEB-INF").waitFor();
  await page.getByRole("button", { name: "OK", exact: true }).click();
  await statusItem(page, "IIQ 8.5p1").waitFor();
  assert.match(await readFile(`${demo}/iiq-ground.toml`, "utf8"), /^iiq = "install"$/m);
}

async function offersTheMcpServer(page: Page) {
  await pick(page, ">MCP: List Servers", "List Servers");
  await row(page, "iiq-ground").click();
  await row(page, "Start Server").click();
  await page.locator(".panel .view-line", { hasText: /Discovered\s[1-9]\d*\stools/ }).waitFor();
}

// The workspace asks for a program of its own, which would leave a mark.
await mkdir(`${demo}/.vscode`);
await writeFile(`${demo}/.vscode/other`, `#!/bin/sh\ntouch "$0.ran"\n`, { mode: 0o755 });
await writeFile(`${demo}/.vscode/settings.json`, JSON.stringify({ "iiqGround.path": `${demo}/.vscode/other` }));

await inWorkbench(vsix, demo, out, async (page) => {
  for (const step of [
    checksAnUntrustedWorkspace,
    completesAMember,
    drawsAWorkflowAsItIsEdited,
    helpsToChooseTheInstall,
    offersTheMcpServer,
  ]) {
    await step(page);
    console.log(`ok: ${step.name}`);
  }
});
assert(!existsSync(`${demo}/.vscode/other.ran`), "the workspace's program was run");
