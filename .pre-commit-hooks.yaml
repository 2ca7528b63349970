# The whole project is checked, not only the staged files: an edit in one file can break another.
- id: iiq-ground
  name: iiq-ground
  description: Verify IdentityIQ XML and BeanShell with the iiq-ground on your PATH
  entry: iiq-ground check
  language: system
  files: '(?i)\.(xml|bsh|properties|toml|baseline|java|jar|zip)$'
  pass_filenames: false
