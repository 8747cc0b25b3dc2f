use crate::format::count::CountError;
use crate::format::file_kind::FileKind;
use crate::format::item_id::Unknown;
use crate::format::syntax::SyntaxFault;
use crate::format::upload::UploadError;

/// Something wrong in a ruleset file.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The ids and field names that lead to it, joined by dots.
    pub path: String,
    pub problem: Problem,
}

impl Fault {
    pub fn only(path: &str, problem: Problem) -> Vec<Self> {
        vec![Self { path: path.to_owned(), problem }]
    }

    /// As a warning, for a part of a stored patch that opens without it.
    pub fn set_aside(self) -> Self {
        Self { path: self.path, problem: Problem::SetAside(Box::new(self.problem)) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Upload(UploadError),
    Syntax(SyntaxFault),
    Misplaced {
        found: FileKind,
        wanted: FileKind,
    },
    /// A number such as `6.000`, as it was written.
    MaybeThousands {
        written: String,
        is_refused: bool,
    },
    Missing,
    FeeOutsideTrade,
    /// The fields that this one can't stand beside.
    InPlaceOf(&'static str),
    /// The id of a source.
    ScalesTooFar(String),
    NotOneDrop(String),
    /// Of a change in a stored patch, which opens without it.
    SetAside(Box<Problem>),
    /// The JSON type that belongs here, or "pair".
    WrongType(String),
    NotOneOf(Vec<String>),
    /// A source with pity that drops keys which can be gambled.
    GambledPity(String),
    /// Of a patch: it names this other ruleset, changes what is no figure, or expects another value.
    ForOtherRules(String),
    NotAFigure,
    /// An upper end, for a figure that is one number.
    NotARange,
    Mismatch {
        expected: String,
        found: String,
    },
    NewerFormat,
    FileTooLarge,
    ExpandsTooFar,
    TooMany(usize),
    BadId,
    BadTint,
    Empty,
    Repeated(String),
    Unknown(Unknown),
    Count(CountError),
    OutOfRange {
        least: f64,
        most: f64,
    },
    /// The percentages of a roll, and what they come to instead of 100.
    ChancesSum(f64),
    /// The id of an item that has grades, where nothing says which.
    NeedsGrade(String),
    NotGear(String),
    NoNextGrade(String),
    /// The key that should stand at this place in a numbered table.
    ExpectedKey(String),
    /// The ids around the loop, starting and ending with the same one.
    OwnIngredient(Vec<String>),
}
