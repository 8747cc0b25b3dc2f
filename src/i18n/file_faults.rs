//! Wording for what can be wrong with any file: its encoding, its syntax, or what it is.

use super::Lang;
use crate::format::file_kind::FileKind;
use crate::format::syntax::{Slip, SyntaxFault};
use crate::format::upload::UploadError;
use crate::model::limits;

messages! {
    not_unicode =>
        "this isn't Unicode text; save it as \"CSV UTF-8\" or .xlsx, or a JSON file as UTF-8, and try again",
        "o arquivo não é texto Unicode; salve como \"CSV UTF-8\" ou .xlsx (ou em UTF-8, se for JSON) e tente de novo";
    not_a_workbook =>
        "this is damaged, or is no .xlsx workbook; save it as .xlsx or \"CSV UTF-8\" and try again",
        "o arquivo está danificado ou não é uma planilha .xlsx; salve como .xlsx ou \"CSV UTF-8\" e tente de novo";
    unpacks_too_far(megabytes) =>
        "unpacked, this workbook passes the limit of {megabytes} MB",
        "descompactada, esta planilha passa do limite de {megabytes} MB";
    wrong_kind(found, wanted) => "this is {found}, not {wanted}", "isto é {found}, e não {wanted}";
    a_ruleset => "a ruleset", "um arquivo de regras";
    a_patch => "a patch", "um patch";
    a_bag => "a bag", "uma bolsa";
    a_backup => "a backup of characters", "um backup de personagens";
    a_recipe_sheet => "a recipe sheet", "uma planilha de receitas";
    bad_json(line, column, slip) =>
        "not valid JSON at line {line}, column {column}: {slip}",
        "JSON inválido na linha {line}, coluna {column}: {slip}";
    slip_comment => "JSON has no comments; remove this one", "JSON não aceita comentários; remova este";
    slip_comma_in_number =>
        "a number has a decimal comma, or one between thousands; write 2.5 or 6000",
        "há uma vírgula decimal ou de milhar dentro do número; escreva 2.5 ou 6000";
    slip_mark_in_number =>
        "a number is only digits and one decimal point; write 1500000 or 2.5",
        "um número só tem dígitos e um ponto decimal; escreva 1500000 ou 2.5";
    slip_curly_quotes => "these are curly quotes; use straight ones (\")", "estas aspas são curvas; use aspas retas (\")";
    slip_single_quotes => "these are single quotes; use double ones (\")", "estas aspas são simples; use aspas duplas (\")";
    slip_trailing_comma => "remove the comma after the last entry", "remova a vírgula depois do último elemento";
    slip_missing_comma => "a comma, colon or quote is missing before this", "falta uma vírgula, dois-pontos ou aspas antes disto";
    slip_cut_short => "the file ends too soon", "o arquivo está incompleto";
    slip_other => "this doesn't belong here", "isto não era esperado aqui";
}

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
