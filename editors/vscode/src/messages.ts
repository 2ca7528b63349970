// What the workflow preview and its webview say to each other.

export interface Finding {
  code: string;
  verdict: string;
  likely?: boolean;
  line: number;
  column: number;
  message: string;
}

export interface Graph {
  workflow: string;
  mermaid: string;
  findings: Finding[];
}

export type ToPage = { graph: Graph } | { problem: string };

export type FromPage = { kind: "ready" } | { kind: "reveal"; line: number; column: number };
