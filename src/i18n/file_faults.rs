//! Wording for what can be wrong with any file: its encoding, its syntax, or what it is.

use super::Lang;
use crate::format::file_kind::FileKind;
use crate::format::syntax::{Slip, SyntaxFault};
use crate::format::upload::UploadError;
use crate::model::limits;

impl Lang {
    pub fn upload_error(self, error: UploadError) -> String {
        match error {
            UploadError::NotUnicode => self.not_unicode().to_owned(),
            UploadError::NotAWorkbook => self.not_a_workbook().to_owned(),
            UploadError::UnpacksTooFar => self.unpacks_too_far(&limits::UNPACKED_MEGABYTES.to_string()),
        }
    }

    pub fn misplaced_file(self, found: FileKind, wanted: FileKind) -> String {
        let [found, wanted] = [found, wanted].map(|kind| match kind {
            FileKind::Ruleset => self.a_ruleset(),
            FileKind::Patch => self.a_patch(),
            FileKind::Bag => self.a_bag(),
            FileKind::Backup => self.a_backup(),
            FileKind::RecipeSheet => self.a_recipe_sheet(),
        });
        self.wrong_kind(found, wanted)
    }

    pub fn syntax_fault(self, fault: SyntaxFault) -> String {
        let slip = match fault.slip {
            Slip::Comment => self.slip_comment(),
            Slip::CommaInNumber => self.slip_comma_in_number(),
            Slip::MarkInNumber => self.slip_mark_in_number(),
            Slip::CurlyQuotes => self.slip_curly_quotes(),
            Slip::SingleQuotes => self.slip_single_quotes(),
            Slip::TrailingComma => self.slip_trailing_comma(),
            Slip::MissingComma => self.slip_missing_comma(),
            Slip::CutShort => self.slip_cut_short(),
            Slip::Other => self.slip_other(),
        };
        self.bad_json(&fault.line.to_string(), &fault.column.to_string(), slip)
    }
}
