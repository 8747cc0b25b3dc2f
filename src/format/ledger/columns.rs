//! Which column of a log is which.

use super::FileKind;
use super::fault::Problem;
use super::field::{Field, HEADINGS};
use super::rows::Row;
use crate::format::item_id::Unknown;
use crate::format::item_name::folded;

/// The heading that someone says a field has.
#[derive(Clone, Debug)]
pub struct Mapping {
    field: Field,
    heading: String,
}

impl Mapping {
    /// From `<field>=<heading>`. The field may go by any of its usual headings.
    pub fn read(text: &str) -> Result<Self, Unknown> {
        let (name, heading) = text.split_once('=').unwrap_or((text, text));
        let field = HEADINGS.iter().find(|(_, known)| known.split('|').any(|known| known == plain(name)));
        let unknown = || Unknown::among(name.trim(), HEADINGS.map(|(field, _)| field.id().to_owned()));
        field.map(|&(field, _)| Self { field, heading: heading.trim().to_owned() }).ok_or_else(unknown)
    }
}

/// Without case, accents, marks, or a unit in brackets.
fn plain(heading: &str) -> String {
    let heading = folded(heading.split('(').next().unwrap_or_default());
    Vec::from_iter(heading.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())).join(" ")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    TwoSided,
    OneSided,
    Balances,
}

impl Shape {
    /// Those that it must have, and those that it may.
    fn fields(self) -> [&'static [Field]; 2] {
        match self {
            Self::TwoSided => [&[Field::Time, Field::Origin, Field::From, Field::To, Field::Amount], &[Field::Fee]],
            Self::OneSided => [&[Field::Time, Field::Origin, Field::Account, Field::Amount], &[]],
            Self::Balances => [&[Field::Account, Field::Opening, Field::Closing], &[Field::Kind, Field::Joined]],
        }
    }
}

pub struct Columns {
    pub shape: Shape,
    positions: [Option<usize>; HEADINGS.len()],
    headings: Vec<String>,
}

impl Columns {
    /// A problem comes with how many of the row's cells are known headings.
    pub fn of(row: &Row, kind: FileKind, mappings: &[Mapping]) -> Result<Self, (usize, Problem)> {
        let headings = Vec::from_iter(row.cells().map(str::to_owned));
        let mapped = |field: Field| mappings.iter().rfind(|mapping| mapping.field == field);
        let called = |is_it: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..headings.len()).filter(|at| is_it(&plain(&headings[*at]))))
        };
        let is_mapped = |heading: &str| mappings.iter().any(|mapping| plain(&mapping.heading) == heading);
        let candidates = HEADINGS.map(|(field, known)| {
            let own = mapped(field).map(|mapping| called(&|heading| heading == plain(&mapping.heading)));
            // Both files have an account, and may not call it the same.
            let own = own.filter(|own| !own.is_empty() || field != Field::Account);
            own.unwrap_or_else(|| {
                let by_id = called(&|heading| heading == field.id() && !is_mapped(heading));
                if by_id.is_empty() {
                    called(&|heading| known.split('|').any(|known| known == heading) && !is_mapped(heading))
                } else {
                    by_id
                }
            })
        });
        let has = |field: Field| !candidates[field as usize].is_empty();
        let shape = match kind {
            FileKind::Balances => Shape::Balances,
            FileKind::Flows if has(Field::From) || has(Field::To) => Shape::TwoSided,
            FileKind::Flows => Shape::OneSided,
        };
        let ([required, optional], found) = (shape.fields(), candidates.iter().filter(|own| !own.is_empty()).count());
        for &field in required.iter().chain(optional) {
            let problem = match (&candidates[field as usize][..], mapped(field)) {
                ([], Some(mapping)) => Problem::NoSuchHeading(mapping.heading.clone()),
                ([], None) if required.contains(&field) => Problem::NoHeading(field),
                (&[first, second, ..], _) => {
                    Problem::TwoHeadings(field, [first, second].map(|at| headings[at].clone()))
                }
                _ => continue,
            };
            return Err((found, problem));
        }
        Ok(Self { shape, positions: candidates.map(|own| own.first().copied()), headings })
    }

    pub fn count(&self) -> usize {
        self.headings.len()
    }

    /// Whether the row ends before a column that it must have.
    pub fn outrun(&self, row: &Row) -> bool {
        self.shape.fields()[0].iter().any(|field| self.positions[*field as usize] >= Some(row.len()))
    }

    pub fn are_in(&self, row: &Row) -> bool {
        row.cells().eq(&self.headings)
    }

    /// Empty for a field that the file lacks.
    pub fn cell<'r>(&self, row: &Row<'r>, field: Field) -> &'r str {
        self.positions[field as usize].map_or("", |column| row.cell(column))
    }
}
