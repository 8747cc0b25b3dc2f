use crate::format::count::CountError;

/// Something wrong in a sheet, or worth a warning.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub problem: Problem,
}

impl Fault {
    pub fn of_file(problem: Problem) -> Self {
        Self { place: Place::File, problem }
    }
}

/// Rows count from 1, and columns from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    File,
    Row(usize),
    Cell { row: usize, column: usize, heading: String },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NoHeadings,
    NoRecipes,
    TooLargeAsRuleset,
    RepeatedHeading,
    /// An unknown heading, where the sheet has none for how many a recipe makes.
    MayBeTheCount,
    WhichQuantity,
    Unheaded(String),
    UnclosedQuote,
    Number(String, CountError),
    /// Text under a heading that a wide sheet takes for an ingredient.
    NotAnAmount(String),
    NoProduct,
    NoIngredient,
    NoAmount,
    NameTooLong(usize),
    TooManyProducts,
    TooManyIngredients,
    /// The row on which the same recipe gave another figure.
    Contradicts(usize),
    /// An ingredient that comes again where no recipe is named.
    MayBeTwoRecipes(String),

    // The rest are warnings.
    ColumnNotRead,
    TakenAsIngredient,
    TakenAsTotal(String),
    /// The row of the named recipe above, of which this might have been meant as a by-product.
    TakenAsNewRecipe(usize),
    TabNotRead(String),
    AddedUp(String),
    /// The earlier row whose recipe this one is taken to continue.
    Joined(usize),
    NeedsNothing(String),
    GainsNothing(String),
    /// An item whose recipe leads back to it.
    MadeRaw(String),
    SharedId {
        name: String,
        other: String,
        id: String,
    },
}
