//! What the checks and the workbench's reports say.

use super::Lang;
use crate::model::limits;

impl Lang {
    pub fn over_study_limit(self) -> String {
        self.too_large_to_study(&self.number(limits::STUDIED as u64))
    }
}

messages! {
    too_large_to_study(limit) =>
        "the checks and the workbench take up to {limit} recipes and sources",
        "as verificações e a bancada aceitam até {limit} receitas e fontes";
    fails => "Fails", "Falha";
    warning => "Warning", "Alerta";
    note => "Note", "Nota";
    holds => "Holds", "Confere";
    checks_tally(fails, warnings, notes, holds) =>
        "Failing: {fails} · warnings: {warnings} · notes: {notes} · holding: {holds}",
        "Falhas: {fails} · alertas: {warnings} · notas: {notes} · conferem: {holds}";
    of_proportion(source, main, other, dropped, needed) =>
        "At worst, {source} gives {dropped} {main} for each {other}, and a craft takes {needed}.",
        "No pior caso, {source} rende {dropped} de {main} para cada {other}, e o craft pede {needed}.";
    of_key_bottleneck(piece, key, tries) => "{piece} waits for its {key}: {tries}.", "O gargalo de {piece} é a chave, {key}: {tries}.";
    of_other_bottleneck(piece, items, tries, key_tries) =>
        "{piece} waits for {items}: {tries}, against {key_tries} for its key.",
        "O gargalo de {piece} é {items}: {tries}, contra {key_tries} pela chave.";
    of_level(piece, needs, drops_from) =>
        "{piece} needs level {needs}, and its key drops from level {drops_from}.",
        "{piece} exige nível {needs}, e a chave cai a partir do nível {drops_from}.";
    of_saving(piece, with, without) =>
        "The materials of {piece} take {with} with it, and {without} without.",
        "Os materiais de {piece} levam {with} com essa fonte e {without} sem ela.";
    of_trade_in(piece, burnt, gambled) =>
        "Making one {piece} burns {burnt} crafts, each with its key, against {gambled} keys by the gamble.",
        "Fazer {piece} queima {burnt} crafts, cada um com sua chave, contra {gambled} chaves na aposta.";
    of_reference(item, amounts, origin) => "{item} takes {amounts} ({origin}).", "{item} leva {amounts} ({origin}).";
    against(amount, reference) => "{amount} against {reference}", "{amount} contra {reference}";
    of_target(value, least, most) => "It comes to {value}; the target is {least} to {most}.", "Dá {value}; o alvo é de {least} a {most}.";
    untestable => "It can't be tested: what it is about is out of reach, or rests on an unknown amount.", "Não dá para testar: o item está fora de alcance ou depende de uma quantidade desconhecida.";
    has_no_source(items) => "Nothing gives {items}.", "Nada fornece {items}.";
    has_no_use(items) => "Nothing uses {items}.", "Nada consome {items}.";
    makes_from_nothing(items) => "Steps that take no time make {items} from nothing.", "Passos que não levam tempo criam {items} do nada.";
    loop_passes(items) => "The loop passes through {items}.", "O ciclo passa por {items}.";
    is_never_best(source, item, percent, better) =>
        "{source} is never the best source. It comes nearest with {item}, at {percent} of what {better} gives a day.",
        "{source} nunca é a melhor fonte. O mais perto que chega é em {item}, com {percent} do que {better} rende por dia.";
    cost_falls(makes, amount, input, below) =>
        "{makes} takes {amount} {input}, less than the {below} of the grade below.",
        "{makes} leva {amount} de {input}, menos que no grau anterior ({below}).";
    totals_rest_on(figures, cause, totals) => "{figures}: {cause}. Totals that rest on it: {totals}.", "{figures}: {cause}. Totais que dependem disso: {totals}.";
    unknown_amount_of(items) => "the amount of {items} is not published", "a quantidade de {items} não foi divulgada";

    patch_notes => "Patch notes", "Notas do patch";
    nothing_moves => "No recipe's cost or time changes.", "Nenhuma receita muda de custo nem de tempo.";
    unchanged_recipes(count) => "Recipes that don't change: {count}.", "Receitas que não mudam: {count}.";
    method_note =>
        "Costs are from the lowest grade with an empty bag. Times are on average yields, at the least level that each needs.",
        "Os custos partem do grau mais baixo, com a bolsa vazia. Os tempos usam drops na média, no nível mínimo de cada receita.";
    income_note =>
        "What has no source gets a time once you give it a daily income, under Player.",
        "O que não tem fonte ganha um tempo quando você informa uma renda diária, em Jogador.";
    hours_of_waiting => "Hours of waiting", "Horas de espera";
    recipe => "Recipe", "Receita";
    materials => "Materials", "Materiais";
    hours_of_play => "Hours of play", "Horas de jogo";
    days_heading => "Days", "Dias";
    bottleneck => "Bottleneck", "Gargalo";
    lacks_source(items) => "no source of {items}", "sem fonte de {items}";
    unreachable => "out of reach", "fora de alcance";

    figure => "Figure", "Parâmetro";
    at_less(percent) => "With {percent} less", "Com {percent} a menos";
    at_more(percent) => "With {percent} more", "Com {percent} a mais";
    takes_now(goal, time) => "{goal} now takes {time}, on average yields.", "Agora {goal} leva {time}, com drops na média.";

    flows_title => "What each activity moves", "O que cada atividade movimenta";
    activity => "Activity", "Atividade";
    flow => "Flow", "Fluxo";
    per => "Per", "Por";
    an_hour => "hour", "hora";
    each_time => "try", "vez";
    creates => "creates", "cria";
    removes => "removes", "retira";
    transfers => "transfers", "transfere";
    keys_heading => "Keys", "Chaves";
    pieces => "Pieces", "Peças";
    sinks_title => "What each goal removes", "O que cada meta retira";
    goal => "Goal", "Meta";
    milestones_title => "Time to each milestone", "Tempo até cada marco";
    new_player(unit) => "New player: {unit}", "Novato: {unit}";
    established_player(unit) => "Established: {unit}", "Veterano: {unit}";
    milestones_note =>
        "A new player has an empty bag and the usual sources. An established one has your character's bag and assumptions, the top level, and every source. Plans take the fewest days, which can mean more hours.",
        "O novato tem a bolsa vazia e as fontes de sempre. O veterano tem a bolsa e as suposições do seu personagem, o nível máximo e todas as fontes. O plano busca o menor número de dias, o que pode custar mais horas.";
    keys_title(players) => "Keys and rare drops entering the world a day, if {players} players all use one source", "Chaves e drops raros que entram no mundo por dia, se {players} jogadores usarem a mesma fonte";
    tries_a_day_each => "Tries a day, each", "Vezes por dia, cada um";
}
