-- Drives Neovim, set up by the manual's own recipe, in a copy of the demo.
-- Usage, in that copy: nvim --clean -n --headless -l neovim.lua PATH/TO/editors.md

local function eventually(what, condition)
  assert(vim.wait(60000, condition, 20), "never saw " .. what)
  io.write("ok: " .. what .. "\n")
end

local function text_of(path)
  return table.concat(vim.fn.readfile(path), "\n")
end

local function holds(text)
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n"):find(text, 1, true) ~= nil
end

local function open(path)
  vim.cmd.edit(path)
  eventually("the server attach to " .. path, function()
    return #vim.lsp.get_clients({ bufnr = 0 }) == 1
  end)
end

local function go_to(text)
  assert(vim.fn.search("\\V" .. text, "cw") > 0, "the buffer lacks " .. text)
end

local function error_at_cursor()
  local line, column = unpack(vim.api.nvim_win_get_cursor(0))
  return vim.iter(vim.diagnostic.get(0, { lnum = line - 1, severity = "ERROR" })):find(function(it)
    return it.col == column and it.code == "unknown-method"
  end)
end

vim.cmd("filetype on")
assert(load(text_of(arg[1]):match("```lua\n(.-)```")))()

-- Diagnostics. Neovim counts in bytes, so the text before the fault is not ASCII.
open("drafts/InventedMethod.xml")
go_to("return identity.getEmailAddress")
vim.cmd("normal! i/* é😀 */ ")
go_to("getEmailAddress")
eventually("a diagnostic on the invented method", error_at_cursor)

-- A fix.
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.isPreferred
  end,
})
eventually("the fix applied", function()
  return holds("/* é😀 */ return identity.getEmail();")
end)
eventually("its diagnostic go, and the other stay", function()
  return #vim.diagnostic.get(0, { severity = "ERROR" }) == 1
end)

-- Completion, on a half-typed line.
go_to("return manager.getEmail")
vim.cmd("normal! Oidentity.")
local client = vim.lsp.get_clients({ bufnr = 0 })[1]
local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
place.position.character = #vim.api.nvim_get_current_line()
local items = assert(client:request_sync("textDocument/completion", place, 60000, 0)).result.items
local offered = vim.iter(items):find(function(item)
  return item.label == "getManager"
end)
vim.lsp.util.apply_text_edits({ assert(offered, "getManager is not offered").textEdit }, vim.fn.bufnr(), client.offset_encoding)
eventually("a member completed", function()
  return vim.trim(vim.api.nvim_get_current_line()) == "identity.getManager"
end)
vim.cmd("edit!")

-- Definition, across files.
open("config/Workflow/Leaver.xml")
go_to('setting("fallbackApprover"')
vim.lsp.buf.definition()
eventually("the library's method", function()
  return vim.fn.expand("%:t") == "Library.xml" and vim.startswith(vim.api.nvim_get_current_line(), "String setting(")
end)

-- Rename, which must reach files that are not open.
vim.lsp.buf.rename("configured")
eventually("the method renamed", function()
  return holds("String configured(")
end)
vim.cmd("silent wall")
assert(text_of("config/Workflow/Leaver.xml"):find('configured("fallbackApprover"', 1, true), "a caller is not renamed")
assert(holds("Custom settings ="), "a name that only looks alike is changed")
local check = vim.system({ "iiq-ground", "check", "config", "--format", "json" }):wait()
local summary = vim.json.decode(check.stdout).summary
assert(check.code == 0 and summary.confirmed == summary.files, "the renamed project is not confirmed:\n" .. check.stdout)
io.write("ok: the renamed project confirmed\n")
