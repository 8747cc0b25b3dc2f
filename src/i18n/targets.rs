//! What is said of targets, of the solver, and in a patch's notes and workbook.

use super::{Lang, Names};
use crate::engine::design::targets::Reading;
use crate::model::{Experience, Target, lowercase};

messages! {
    new_one => "New player", "Novato";
    established_one => "Established player", "Veterano";
    new_players => "New players", "Os novatos";
    established_players => "Established players", "Os veteranos";
    players_note(hours) =>
        "Days are on average yields, from an empty bag, at {hours} a day. A new player has the least level that each item needs, and the usual sources. An established one has the top level, every source and the gamble.",
        "Os dias usam drops na média, com a bolsa vazia e {hours} por dia. O novato tem o nível mínimo de cada item e as fontes de sempre. O veterano tem o nível máximo, todas as fontes e a aposta.";
    held_back_by(time, items) => "{time} · bottleneck: {items}", "{time} · gargalo: {items}";
    days_between(least, most) => "in {least} to {most} days", "em {least} a {most} dias";
    days_at_least(least) => "in at least {least} days", "em pelo menos {least} dias";
    days_at_most(most) => "in at most {most} days", "em até {most} dias";
    by_its_key => "held back by its key", "com a chave como gargalo";
    by_something_else(time) => "{time}, held back by something else", "{time}, com outro gargalo";
    comes_to(target, result) => "{target}: {result}.", "{target}: {result}.";
    at_best(target, result) => "{target}. The nearest found: {result}.", "{target}. O mais perto que chegou: {result}.";
    targets_met_heading => "Targets met", "Alvos cumpridos";

    no_targets => "there is no target to meet", "não há nenhum alvo a cumprir";
    nothing_may_move => "no figure may move yet; choose some first", "nenhum número pode mudar ainda; escolha alguns antes";
    cannot_move(figure) =>
        "{figure} can't move: it is no number above 0, or its bounds leave it no value",
        "{figure} não pode mudar: não é um número acima de 0, ou os limites não deixam nenhum valor";
    too_many_trials(limit) =>
        "there was no answer in {limit} trials; let fewer figures move",
        "não houve resposta em {limit} tentativas; libere menos números";
    solution_fails => "the patch that was found fails its check", "o patch encontrado não passou na conferência";
    targets_already_met => "The targets are met as it is.", "Os alvos já estão cumpridos.";
    targets_met =>
        "This is the smallest change found. Run as a patch, it meets every target.",
        "Esta é a menor mudança encontrada. Rodada como patch, cumpre todos os alvos.";
    target_out_of_reach =>
        "Even alone, this target isn't met by any values found within the bounds. Widen them, or let other figures move.",
        "Mesmo sozinho, este alvo não foi cumprido com nenhum valor dentro dos limites. Amplie os limites ou libere outros números.";
    targets_conflict =>
        "These targets conflict: without any one of them the rest can be met, but no values were found that meet them all.",
        "Estes alvos estão em conflito: tirando qualquer um, os outros se cumprem, mas nenhum valor encontrado cumpre todos.";

    no_figure_changes => "No figure changes.", "Nenhum número muda.";
    what_changed => "What changed", "O que mudou";
    expected_effect => "The expected effect", "O efeito esperado";
    no_time_changes => "Nothing takes noticeably more or less time to get.", "Nada fica sensivelmente mais rápido nem mais demorado de conseguir.";
    whom_it_helps => "Whom it helps", "Quem ganha";
    get_sooner(players, items) => "{players} get these sooner: {items}.", "{players} conseguem mais cedo: {items}.";
    get_later(players, items) => "{players} take longer for these: {items}.", "{players} demoram mais para conseguir: {items}.";
    feel_nothing(players) => "{players} won't feel it.", "{players} não sentem diferença.";

    read_me => "Read me", "Leia-me";
    workbook_instructions =>
        "Each tab is one table of the rules. Change the yellow cells, save as xlsx, and import the file in the workbench.\nA range has a value and an upper end, and ? is an amount that nobody has published. Formulas are fine.\nYou may sort rows and add your own rows, columns and tabs. Leave the published values, the ids and the line below.",
        "Cada aba é uma tabela das regras. Mude as células amarelas, salve como xlsx e importe o arquivo na bancada.\nUma faixa tem um valor e um limite superior, e ? é uma quantidade que ninguém divulgou. Pode usar fórmulas.\nPode ordenar as linhas e criar linhas, colunas e abas suas. Não mexa nos valores publicados, nos ids nem na linha abaixo.";
}

impl Lang {
    pub fn experience(self, player: Experience) -> &'static str {
        if player == Experience::New { self.new_one() } else { self.established_one() }
    }
}

impl Names<'_> {
    pub fn target(self, target: &Target) -> String {
        let lang = self.lang;
        let band = match [target.least_days, target.most_days].map(|days| days.map(|days| lang.decimal(days, 2))) {
            [Some(least), Some(most)] => Some(lang.days_between(&least, &most)),
            [least, most] => least.map(|days| lang.days_at_least(&days)).or(most.map(|days| lang.days_at_most(&days))),
        };
        let wishes =
            Vec::from_iter(band.into_iter().chain(target.key_holds_back.then(|| lang.by_its_key().to_owned())));
        format!("{} {} ({})", self.item(target.item), wishes.join(", "), lowercase(lang.experience(target.player)))
    }

    /// To a tenth of a day, so that it can be held against a band.
    pub fn reading(self, reading: &Reading) -> String {
        let lang = self.lang;
        let time = reading.days.map_or(lang.unreachable().to_owned(), |days| lang.exact_days(days));
        if reading.key_too_easy > 0.0 { lang.by_something_else(&time) } else { time }
    }
}
