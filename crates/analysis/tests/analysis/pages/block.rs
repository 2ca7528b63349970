//! The fenced examples of a Markdown page, and the findings that their comments mark.

pub struct Block {
    pub language: String,
    pub text: String,
    /// Of the opening fence.
    pub line: u32,
    /// How many headings precede it.
    pub section: usize,
    options: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Marker {
    pub line: u32,
    pub verdict: String,
    pub code: String,
}

pub fn parse(page: &str) -> Vec<Block> {
    let (mut blocks, mut section) = (Vec::new(), 0);
    let mut lines = (1..).zip(page.lines());
    while let Some((line, text)) = lines.next() {
        section += usize::from(text.starts_with('#'));
        let Some(info) = text.strip_prefix("```") else { continue };
        let mut words = info.split_whitespace().map(str::to_owned);
        let body = lines.by_ref().map(|(_, text)| text).take_while(|&text| text != "```");
        let text = body.flat_map(|text| [text, "\n"]).collect();
        blocks.push(Block {
            language: words.next().unwrap_or_default(),
            text,
            line,
            section,
            options: words.collect(),
        });
    }
    blocks
}

impl Block {
    pub fn is_checked(&self) -> bool {
        let is_java_source = self.option("file").is_some_and(|file| file.ends_with(".java"));
        matches!(self.language.as_str(), "java" | "xml")
            && !is_java_source
            && !self.options.iter().any(|it| it == "ignore")
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().find_map(|option| option.strip_prefix(name)?.strip_prefix('='))
    }

    /// The opening fence, without its backticks.
    pub fn info(&self) -> String {
        [std::slice::from_ref(&self.language), &self.options].concat().join(" ")
    }

    pub fn markers(&self) -> Vec<Marker> {
        let mut markers = Vec::new();
        for (line, text) in (1..).zip(self.text.lines()) {
            let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
            for pair in words.windows(2) {
                if let Some(verdict @ ("refuted" | "unverifiable" | "advisory")) = pair[0].strip_suffix(':') {
                    markers.push(Marker { line, verdict: verdict.to_owned(), code: pair[1].to_owned() });
                }
            }
        }
        markers
    }
}
