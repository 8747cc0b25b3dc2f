//! Tables as an xlsx file, a tab for each.

use rust_xlsxwriter::{Color, Format, Workbook, Worksheet, XlsxError};

const LONGEST_NAME: usize = 31;

pub struct Page {
    pub name: String,
    /// Each column's heading and its width in characters.
    pub columns: Vec<(String, u16)>,
    pub rows: Vec<Vec<Entry>>,
}

pub struct Entry {
    pub content: Content,
    /// Whether it is one for the reader to change.
    pub is_input: bool,
}

pub enum Content {
    Text(String),
    Number(f64),
    /// Out of 100. In a cell of this format, typing 5 and typing 5% are the same.
    Percent(f64),
    Switch(bool),
}

pub fn write(pages: &[Page]) -> Option<Vec<u8>> {
    let (mut workbook, mut taken) = (Workbook::new(), Vec::new());
    for page in pages {
        let name = tab_name(&page.name, &taken);
        fill(workbook.add_worksheet().set_name(&name).ok()?, page).ok()?;
        taken.push(name.to_lowercase());
    }
    workbook.save_to_buffer().ok()
}

/// Within Excel's rules, and unlike those that are taken.
fn tab_name(wanted: &str, taken: &[String]) -> String {
    let plain = wanted.replace(|letter: char| letter.is_control() || "[]:*?/\\'".contains(letter), " ");
    let numbered = |number: usize| {
        let suffix = if number == 1 { String::new() } else { format!(" {number}") };
        let start: String = plain.trim().chars().take(LONGEST_NAME - suffix.len()).collect();
        format!("{start}{suffix}").trim().to_owned()
    };
    let is_free = |name: &String| {
        !name.is_empty() && !name.eq_ignore_ascii_case("history") && !taken.contains(&name.to_lowercase())
    };
    (1..).map(numbered).find(is_free).expect("the numbers never end")
}

fn fill(sheet: &mut Worksheet, page: &Page) -> Result<(), XlsxError> {
    sheet.set_freeze_panes(1, 0)?;
    for ((heading, width), column) in page.columns.iter().zip(0..) {
        sheet.set_column_width(column, *width)?.write_string_with_format(
            0,
            column,
            heading,
            &Format::new().set_bold(),
        )?;
    }
    for (entries, row) in page.rows.iter().zip(1..) {
        for (Entry { content, is_input }, column) in entries.iter().zip(0..) {
            let format =
                if *is_input { Format::new().set_background_color(Color::RGB(0xFF_F4_D6)) } else { Format::new() };
            match content {
                Content::Text(text) => sheet.write_string_with_format(row, column, text, &format),
                Content::Number(number) => sheet.write_number_with_format(row, column, *number, &format),
                Content::Percent(percent) => {
                    sheet.write_number_with_format(row, column, percent / 100.0, &format.set_num_format("0.0#####%"))
                }
                Content::Switch(is_on) => sheet.write_boolean_with_format(row, column, *is_on, &format),
            }?;
        }
    }
    Ok(())
}
