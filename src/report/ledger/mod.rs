//! A server's ledger, from its files to what a designer reads of it.

pub mod observed;
pub mod sections;

use jiff::civil::Date;

use crate::engine::ledger::Books;
use crate::format::item_id::Unknown;
use crate::format::ledger::columns::Mapping;
use crate::format::ledger::time::{self, DateOrder};
use crate::format::ledger::{FileKind, Layout, Reader, Record, money};
use crate::i18n::Lang;

/// As they were typed.
#[derive(Clone, Default)]
pub struct Options {
    /// Each as `<field>=<heading>`.
    pub columns: Vec<String>,
    pub date_order: Option<DateOrder>,
    pub transfers: Vec<String>,
    pub milestone: Option<String>,
    pub split: Option<String>,
}

/// A ledger that has been read whole.
pub struct Ledger {
    pub books: Books,
    pub split: Option<Date>,
    /// Whether its log is one-sided and no origin was said to be a transfer.
    pub may_hide_transfers: bool,
}

/// Takes the flows and then any balances, each a piece at a time. Every error is a line for each thing that is wrong.
pub struct Audit {
    lang: Lang,
    layout: Layout,
    reader: Reader,
    books: Books,
    split: Option<String>,
    has_transfers: bool,
    is_one_sided: bool,
}

impl Audit {
    pub fn new(options: &Options, lang: Lang) -> Result<Self, Vec<String>> {
        let mappings = options.columns.iter().filter(|text| !text.trim().is_empty()).map(|text| Mapping::read(text));
        let mappings =
            mappings.collect::<Result<_, _>>().map_err(|unknown| vec![lang.ledger_column(&lang.unknown(&unknown))])?;
        let milestone = |text: &String| {
            money::read(text).filter(|amount| *amount > 0).ok_or_else(|| vec![lang.bad_milestone(text)])
        };
        let layout = Layout { mappings, date_order: options.date_order };
        // A slip is told before the long read; the log may yet show which way round a date is.
        if let Some(text) = &options.split {
            let orders = [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| time::read_date(text, Some(order)));
            if let [Err(problem), Err(_)] = orders {
                return Err(vec![lang.ledger_problem(&problem)]);
            }
        }
        Ok(Self {
            lang,
            reader: Reader::new(FileKind::Flows, &layout),
            layout,
            books: Books::new(&options.transfers, options.milestone.as_ref().map(milestone).transpose()?),
            split: options.split.clone(),
            has_transfers: options.transfers.iter().any(|name| !name.trim().is_empty()),
            is_one_sided: false,
        })
    }

    /// The next bytes of the file being read, or none at its end. Says whether more are wanted.
    pub fn feed(&mut self, bytes: &[u8]) -> bool {
        let books = &mut self.books;
        let is_sound = self.reader.feed(bytes, &mut |record| match record {
            Record::Flow(entry) => books.enter(entry),
            Record::Stored(account, balance) => books.store(account, balance),
        });
        is_sound && !bytes.is_empty()
    }

    /// After which the balances may be fed.
    pub fn end_file(&mut self) -> Result<(), Vec<String>> {
        self.is_one_sided |= self.reader.is_one_sided();
        self.layout.date_order = self.reader.finish().map_err(|faults| self.lang.ledger_faults(&faults))?;
        self.reader = Reader::new(FileKind::Balances, &self.layout);
        Ok(())
    }

    pub fn finish(self) -> Result<Ledger, Vec<String>> {
        let (lang, (unseen, seen)) = (self.lang, self.books.unseen_transfers());
        if !unseen.is_empty() {
            return Err(unseen
                .iter()
                .map(|name| lang.ledger_transfer(&lang.unknown(&Unknown::among(name, seen.clone()))))
                .collect());
        }
        let split = self.split.map(|text| time::read_date(&text, self.layout.date_order)).transpose();
        let split = split.map_err(|problem| vec![lang.ledger_problem(&problem)])?;
        if let Some(date) = split.filter(|date| self.books.split(*date).is_none()) {
            return Err(vec![lang.split_is_outside(&lang.date(date))]);
        }
        Ok(Ledger { books: self.books, split, may_hide_transfers: self.is_one_sided && !self.has_transfers })
    }
}
