//! `bigorna query`. An array is answered request by request as it arrives, so its length costs no memory.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::api::{self, Error, Reply};

/// Answers are held back until they come to this, so that a short array with a syntax fault gets only the error.
const HELD_BYTES: usize = 16 << 10;

/// Says whether any request failed.
pub fn run(input: impl Read, output: &mut dyn Write) -> io::Result<bool> {
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input));
    let (mut leading, mut rest) = (Vec::new(), String::new());
    let refuse = |error: io::Error| {
        let problem =
            if error.kind() == io::ErrorKind::InvalidData { "not UTF-8 text".to_owned() } else { error.to_string() };
        Reply::of(Err(Error::bad_field("request", &problem)))
    };
    let reply = match first_mark(&mut input, &mut leading) {
        Ok(Some(b'[')) => return answer_each(leading.as_slice().chain(input), output),
        Ok(_) => leading.as_slice().chain(input).read_to_string(&mut rest).map_or_else(refuse, |_| api::query(&rest)),
        Err(error) => refuse(error),
    };
    writeln!(output, "{}", reply.json)?;
    Ok(reply.failed)
}

/// The first byte that is not white space, which stays unread. The space goes to `leading`.
fn first_mark(input: &mut dyn BufRead, leading: &mut Vec<u8>) -> io::Result<Option<u8>> {
    loop {
        match input.fill_buf()?.first().copied() {
            Some(space) if space.is_ascii_whitespace() => leading.push(space),
            mark => return Ok(mark),
        }
        input.consume(1);
    }
}

fn answer_each(input: impl Read, output: &mut dyn Write) -> io::Result<bool> {
    let mut answers = Answers { output, held: String::from("["), count: 0, has_begun: false, failed: false };
    let mut requests = serde_json::Deserializer::from_reader(input);
    let fault = match requests.deserialize_seq(&mut answers) {
        Ok(()) => requests.end().err(),
        Err(error) => Some(error),
    };
    match fault.map(|error| Reply::of(Err(Error::not_json(&error)))) {
        Some(fault) if !answers.has_begun => return writeln!(answers.output, "{}", fault.json).map(|()| true),
        Some(fault) => answers.add(&fault)?,
        None => {}
    }
    writeln!(answers.output, "{}]", answers.held)?;
    Ok(answers.failed)
}

struct Answers<'a> {
    output: &'a mut dyn Write,
    held: String,
    count: u64,
    /// Whether any have been written.
    has_begun: bool,
    failed: bool,
}

impl Answers<'_> {
    fn add(&mut self, reply: &Reply) -> io::Result<()> {
        if self.count > 0 {
            self.held.push(',');
        }
        self.held.push_str(&reply.json);
        self.count += 1;
        self.failed |= reply.failed;
        if self.held.len() >= HELD_BYTES {
            self.has_begun = true;
            self.output.write_all(self.held.as_bytes())?;
            self.held.clear();
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Answers<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array")
    }

    /// A failed write ends the array like a fault, and then fails again when that is written.
    fn visit_seq<A: SeqAccess<'de>>(self, mut requests: A) -> Result<(), A::Error> {
        while let Some(request) = requests.next_element::<Box<RawValue>>()? {
            self.add(&api::reply_to(request.get())).map_err(serde::de::Error::custom)?;
        }
        Ok(())
    }
}
