//! What is said of a server's ledger, and of what is wrong with its files.

use jiff::civil::Date;

use super::{Lang, excerpt};
use crate::format::ledger::fault::{Fault, Problem};
use crate::format::upload::UploadError;
use crate::model::ledger::{Money, Uncounted};
use crate::model::limits;

messages! {
    ledger_title => "The money", "O dinheiro";
    money_heading => "Amount", "Valor";
    created => "Created", "Criado";
    removed => "Removed", "Retirado";
    transferred => "Transferred", "Transferido";
    net_created => "Net", "Líquido";
    players_median_net => "A player's median gain", "Ganho mediano de um jogador";
    rows_between(rows, first, last) => "Rows: {rows}, from {first} to {last}.", "Linhas: {rows}, de {first} a {last}.";
    no_flows => "The log has no rows.", "O log não tem nenhuma linha.";
    no_transfers_named =>
        "The log names one account a row, and no reason was said to be a transfer, so money that changed hands counts as created and removed.",
        "O log tem uma conta por linha e nenhum motivo foi marcado como transferência, então o dinheiro que só mudou de mãos conta como criado e retirado.";
    overpaid(origin, amount) =>
        "The transfers of “{origin}” gave {amount} more than they took, which counts as created.",
        "As transferências de “{origin}” entregaram {amount} a mais do que tiraram, o que conta como criado.";
    reconciliation => "Against the stored balances", "Conciliação com os saldos";
    account => "Account", "Conta";
    expected_balance => "Expected", "Esperado";
    stored_balance => "Stored balance", "Saldo guardado";
    difference => "Difference", "Diferença";
    no_balances => "No balances were given, so nothing was reconciled.", "Sem o arquivo de saldos, nada foi conciliado.";
    all_reconcile(count) => "Every stored balance agrees with the log (accounts: {count}).", "Todos os saldos batem com o log (contas: {count}).";
    some_mismatch(wrong, count) =>
        "Balances that the log doesn't explain: {wrong} of {count}. Look into them before changing a price.",
        "Saldos que o log não explica: {wrong} de {count}. Investigue antes de mudar qualquer preço.";
    not_in_balances(count) => "Accounts with flows and no stored balance: {count}.", "Contas com movimento e sem saldo guardado: {count}.";
    by_origin_title => "By origin", "Por origem";
    by_day_title => "By day", "Por dia";
    day_heading => "Day", "Dia";
    split_title(date) => "Before and after {date}", "Antes e depois de {date}";
    split_note(days) => "Each period is {days}, and the second starts on that day.", "Cada período tem {days}, e o segundo começa nesse dia.";
    all_origins => "All", "Tudo";
    period_before => "Before", "Antes";
    period_after => "After", "Depois";
    cohorts_title => "Who gains it", "Quem ganha o dinheiro";
    cohort => "Group", "Grupo";
    new_cohort => "New players", "Novatos";
    established_cohort => "Established players", "Veteranos";
    organisations => "Organisations", "Organizações";
    accounts => "Accounts", "Contas";
    net_gain => "Net gain", "Ganho líquido";
    median_gain => "Median gain", "Ganho mediano";
    reached_milestone => "At the milestone", "Chegaram ao marco";
    median_time => "Median time", "Tempo mediano";
    cohorts_note =>
        "Only accounts with a flow count. A player is new if the balances say that they joined during the log.",
        "Só entram contas com movimento. É novato quem, pelo arquivo de saldos, entrou durante o período do log.";
    milestone_note(amount) =>
        "The milestone is a net gain of {amount}. Its time is by the clock, from an account's first flow, among those who got there.",
        "O marco é um ganho líquido de {amount}. O tempo é o do relógio, desde o primeiro movimento da conta, entre quem chegou lá.";
    balances_title => "The players' balances", "Os saldos dos jogadores";
    below_amount(amount) => "under {amount}", "abaixo de {amount}";
    percentile_of(percent, amount) => "{percent}% have up to {amount}", "{percent}% têm até {amount}";
    richest_tenth(share) => "The richest tenth hold {share}.", "Os 10% mais ricos têm {share} do total.";
    outliers_title => "Outliers", "Fora da curva";
    origin_responsible => "Mostly from", "Origem principal";
    of_that_origin => "From that", "Dessa origem";
    no_outliers => "No player's gain is far from the others'.", "Nenhum jogador tem ganho muito distante dos outros.";
    outliers_note => "These players' gains are far from the median.", "O ganho destes jogadores está muito longe da mediana.";

    observed_title(currency) => "{currency} a try: observed against designed", "{currency} por vez: observado e projetado";
    observed => "Observed", "Observado";
    interval => "95% interval", "Intervalo de 95%";
    designed => "Designed", "Projetado";
    differs => "differs", "diferente";
    within_interval => "within it", "dentro do intervalo";
    too_few_tries => "too few", "poucos dados";
    observed_note =>
        "Each row that creates money counts as one try. A try that pays nothing leaves no row, so both figures are for a try that pays.",
        "Cada linha que cria dinheiro conta como uma vez. A vez que não paga nada não deixa linha, então os dois números valem para quando há pagamento.";
    would_agree(changes) => "As a patch, this makes the rules agree: {changes}.", "Como patch, isto faz as regras baterem: {changes}.";

    stopped_reading => "reading stopped there", "a leitura parou aí";
    ledger_is_empty => "the file is empty", "o arquivo está vazio";
    ledger_is_workbook => "this is a workbook; save it as \"CSV UTF-8\"", "isto é uma planilha; salve como \"CSV UTF-8\"";
    ledger_row_too_long => "the row is too long to be a log's", "a linha é longa demais para um log";
    ledger_open_quote => "a quotation mark is never closed", "há aspas que nunca se fecham";
    no_heading(field) =>
        "no column is headed as the {field}; name it under Columns, or with --column, as {field}=Heading",
        "nenhuma coluna tem cabeçalho de {field}; informe em Colunas, ou com --column, como {field}=Cabeçalho";
    no_such_heading(heading) => "no column is headed “{heading}”", "nenhuma coluna tem o cabeçalho “{heading}”";
    two_headings(field, first, second) =>
        "both “{first}” and “{second}” could be the {field}; choose under Columns, or with --column, as {field}={first}",
        "tanto “{first}” quanto “{second}” podem ser {field}; escolha em Colunas, ou com --column, como {field}={first}";
    more_cells_than_headings =>
        "it has more cells than there are headings; a decimal comma needs quotes in a file split by commas",
        "há mais células que cabeçalhos; num arquivo separado por vírgulas, a vírgula decimal precisa de aspas";
    cell_is_empty(field) => "the {field} is empty", "falta {field}";
    not_money(field, text) =>
        "the {field}, “{text}”, is no amount with at most two decimals, up to a trillion",
        "{field}, “{text}”, não é um valor com até duas casas decimais, de no máximo um trilhão";
    mark_is_both(text, line) =>
        "“{text}” and line {line} use one mark for thousands and for decimals, so neither can be trusted",
        "“{text}” e a linha {line} usam o mesmo sinal para milhares e para decimais, então não dá para confiar em nenhum";
    negative_flow => "with a from and a to, amounts can't be negative", "com as colunas de e para, o valor não pode ser negativo";
    no_sides => "it has neither a from nor a to", "faltam tanto o de quanto o para";
    fee_over_amount => "the fee is more than the amount", "a taxa é maior que o valor";
    fee_outside_transfer => "only a transfer, with both a from and a to, has a fee", "só uma transferência, com de e para, tem taxa";
    no_kind(text) => "“{text}” is neither player nor organisation", "“{text}” não é jogador nem organização";
    not_a_time(text) =>
        "“{text}” is no time such as 2026-11-02 18:00, 02/11/2026 18:00 or 1793642400",
        "“{text}” não é um horário como 2026-11-02 18:00, 02/11/2026 18:00 ou 1793642400";
    month_is_first(text) =>
        "“{text}” has its month first; say so under Dates, or with --dates month-first",
        "“{text}” tem o mês antes do dia; informe isso em Datas, ou com --dates month-first";
    day_or_month(text) =>
        "nothing shows whether “{text}” has its day or its month first; say which under Dates, or with --dates day-first or month-first",
        "nada mostra se “{text}” começa pelo dia ou pelo mês; informe em Datas, ou com --dates day-first ou month-first";
    too_many_accounts(limit) => "there are over {limit} accounts", "há mais de {limit} contas";
    too_many_origins(limit) =>
        "there are over {limit} origins; that column should hold a kind of flow, not free text",
        "há mais de {limit} origens; essa coluna deve trazer o tipo de movimento, e não texto livre";
    too_many_days(limit) => "the days, times the origins of each, are over {limit}", "os dias, vezes as origens de cada um, passam de {limit}";
    too_much_money => "the amounts add up to too much to count", "a soma dos valores é grande demais";
    out_of_order =>
        "it is earlier than a row above for the same account; a milestone needs the log sorted by time, oldest first",
        "é anterior a uma linha acima da mesma conta; o marco precisa do log em ordem de horário, do mais antigo ao mais novo";
    second_balance => "this account already has a balance", "esta conta já tem saldo";
    ledger_column(unknown) => "the column {unknown}", "a coluna {unknown}";
    ledger_transfer(unknown) => "the transfer {unknown}", "a transferência {unknown}";
    bad_milestone(text) => "the milestone, “{text}”, is no amount above 0", "o marco, “{text}”, não é um valor acima de 0";
    split_is_outside(date) =>
        "to compare, the log needs a day before {date}, and one from then on",
        "para comparar, o log precisa de um dia antes de {date} e de outro a partir daí";
}

impl Lang {
    pub fn date(self, date: Date) -> String {
        self.version(&format!("{:04}-{:02}-{:02}", date.year(), date.month(), date.day()))
    }

    /// With both decimals, if it has any.
    pub fn amount(self, amount: Money) -> String {
        let (sign, size) = (if amount < 0 { "-" } else { "" }, amount.unsigned_abs());
        let cents = if size % 100 == 0 { String::new() } else { format!("{}{:02}", self.decimal_mark(), size % 100) };
        format!("{sign}{}{cents}", self.number(size / 100))
    }

    pub fn ledger_faults(self, faults: &[Fault]) -> Vec<String> {
        let lines =
            faults.iter().map(|fault| self.on_line(&self.number(fault.line), &self.ledger_problem(&fault.problem)));
        lines.chain((faults.len() >= limits::LEDGER_FAULTS).then(|| self.stopped_reading().to_owned())).collect()
    }

    pub fn ledger_problem(self, problem: &Problem) -> String {
        let limit = |limit: usize| self.number(limit as u64);
        match problem {
            Problem::Empty => self.ledger_is_empty().to_owned(),
            Problem::NotUnicode => self.upload_error(UploadError::NotUnicode),
            Problem::IsWorkbook => self.ledger_is_workbook().to_owned(),
            Problem::RowTooLong => self.ledger_row_too_long().to_owned(),
            Problem::UnclosedQuote => self.ledger_open_quote().to_owned(),
            Problem::NoHeading(field) => self.no_heading(field.id()),
            Problem::NoSuchHeading(heading) => self.no_such_heading(&excerpt(heading)),
            Problem::TwoHeadings(field, [first, second]) => {
                self.two_headings(field.id(), &excerpt(first), &excerpt(second))
            }
            Problem::TooManyCells => self.more_cells_than_headings().to_owned(),
            Problem::Missing(field) => self.cell_is_empty(field.id()),
            Problem::NotMoney(field, text) => self.not_money(field.id(), &excerpt(text)),
            Problem::MarkIsBoth(text, line) => self.mark_is_both(&excerpt(text), &self.number(*line)),
            Problem::Negative => self.negative_flow().to_owned(),
            Problem::NoSides => self.no_sides().to_owned(),
            Problem::FeeOverAmount => self.fee_over_amount().to_owned(),
            Problem::FeeOutsideTransfer => self.fee_outside_transfer().to_owned(),
            Problem::NoKind(text) => self.no_kind(&excerpt(text)),
            Problem::NotATime(text) => self.not_a_time(&excerpt(text)),
            Problem::MonthFirst(text) => self.month_is_first(&excerpt(text)),
            Problem::DayOrMonth(text) => self.day_or_month(&excerpt(text)),
            Problem::Uncounted(Uncounted::TooManyAccounts) => self.too_many_accounts(&limit(limits::ACCOUNTS)),
            Problem::Uncounted(Uncounted::TooManyOrigins) => self.too_many_origins(&limit(limits::ORIGINS)),
            Problem::Uncounted(Uncounted::TooManyDays) => self.too_many_days(&limit(limits::ORIGIN_DAYS)),
            Problem::Uncounted(Uncounted::TooMuchMoney) => self.too_much_money().to_owned(),
            Problem::Uncounted(Uncounted::OutOfOrder) => self.out_of_order().to_owned(),
            Problem::Uncounted(Uncounted::SecondBalance) => self.second_balance().to_owned(),
        }
    }
}
