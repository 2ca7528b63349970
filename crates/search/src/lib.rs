//! Code search over GitLab projects and local folders. Knows nothing of IdentityIQ or MCP.
