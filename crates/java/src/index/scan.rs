//! Writes the summary line of a class file. It runs on every class of the classpath, so unlike the full
//! reader it neither decodes nor validates the constants that it passes over.

use std::io::Write;

const PUBLIC: usize = 0x1;

#[derive(Default)]
pub(crate) struct ClassScanner {
    lines: Vec<u8>,
    /// Where each constant of the current class starts.
    constants: Vec<u32>,
}

impl ClassScanner {
    /// None, with nothing written, when the bytes are not a class file.
    pub(crate) fn add(&mut self, class_file: &[u8]) -> Option<()> {
        let start = self.lines.len();
        let read = self.write_line(class_file);
        if read.is_none() {
            self.lines.truncate(start);
        }
        read
    }

    pub(crate) fn finish(self) -> String {
        String::from_utf8(self.lines)
            .unwrap_or_else(|other| String::from_utf8_lossy(other.as_bytes()).into_owned())
    }

    fn write_line(&mut self, bytes: &[u8]) -> Option<()> {
        let mut at = self.locate_constants(bytes)?;
        self.write_class_name(bytes, number(bytes, at + 2)?)?;
        write!(self.lines, "\t{:x}\t", number(bytes, at)?).ok()?;
        let interfaces = number(bytes, at + 6)?;
        for position in (0..interfaces).map(|index| at + 8 + 2 * index).chain([at + 4]) {
            if let index @ 1.. = number(bytes, position)? {
                self.lines.push(b' ');
                self.write_class_name(bytes, index)?;
            }
        }
        self.lines.push(b'\t');
        at += 8 + 2 * interfaces;
        at = self.write_members(bytes, at, b'=')?;
        self.write_members(bytes, at, b'(')?;
        self.lines.push(b'\n');
        Some(())
    }

    /// Returns where the constant pool ends.
    fn locate_constants(&mut self, bytes: &[u8]) -> Option<usize> {
        bytes.starts_with(b"\xca\xfe\xba\xbe").then_some(())?;
        let count = number(bytes, 8)?;
        self.constants.clear();
        self.constants.push(0);
        let mut at = 10;
        while self.constants.len() < count {
            self.constants.push(at as u32);
            at += match *bytes.get(at)? {
                1 => 3 + number(bytes, at + 1)?,
                7 | 8 | 16 | 19 | 20 => 3,
                15 => 4,
                3 | 4 | 9..=12 | 17 | 18 => 5,
                5 | 6 => {
                    self.constants.push(0);
                    9
                }
                _ => return None,
            };
        }
        Some(at)
    }

    /// Returns where the table of fields or methods ends.
    fn write_members(&mut self, bytes: &[u8], mut at: usize, mark: u8) -> Option<usize> {
        let count = number(bytes, at)?;
        at += 2;
        let mut previous = 0;
        for _ in 0..count {
            let (flags, name_index) = (number(bytes, at)?, number(bytes, at + 2)?);
            if flags & PUBLIC != 0 && name_index != previous {
                previous = name_index;
                let name = self.text(bytes, name_index)?;
                if !name.starts_with(b"<") && is_word(name) {
                    self.lines.push(b' ');
                    self.lines.extend_from_slice(name);
                    self.lines.push(mark);
                }
            }
            let attributes = number(bytes, at + 6)?;
            at += 8;
            for _ in 0..attributes {
                let length = number(bytes, at + 2)? << 16 | number(bytes, at + 4)?;
                at = (at + 6).checked_add(length).filter(|end| *end <= bytes.len())?;
            }
        }
        Some(at)
    }

    fn write_class_name(&mut self, bytes: &[u8], index: usize) -> Option<()> {
        let name = self.text(bytes, number(bytes, self.constant(bytes, index, 7)?)?)?;
        self.lines.extend(name.iter().map(|byte| match *byte {
            b'/' => b'.',
            ..=b' ' => b'?',
            other => other,
        }));
        Some(())
    }

    fn text<'b>(&self, bytes: &'b [u8], index: usize) -> Option<&'b [u8]> {
        let at = self.constant(bytes, index, 1)?;
        bytes.get(at + 2..at + 2 + number(bytes, at)?)
    }

    /// Where the content of a constant starts, if it has this tag.
    fn constant(&self, bytes: &[u8], index: usize, tag: u8) -> Option<usize> {
        let at = *self.constants.get(index)? as usize;
        (bytes[at] == tag).then_some(at + 1)
    }
}

/// Other JVM languages allow spaces in names. No script can call those, and they would break the line.
fn is_word(name: &[u8]) -> bool {
    name.iter().fold(true, |all, byte| all & (*byte > b' '))
}

fn number(bytes: &[u8], at: usize) -> Option<usize> {
    Some(usize::from(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?)))
}
