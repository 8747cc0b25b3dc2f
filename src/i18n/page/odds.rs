use crate::i18n::Names;
use crate::model::Via;

messages! {
    odds => "Odds", "Chances";
    odds_subtitle => "Each key is of a random family", "A família de cada chave é sorteada";
    goals_lack => "Your goals lack", "Falta para as suas metas";
    how_many_keys => "How many", "Quantidade";
    routes_title => "Routes", "Caminhos";
    staking(colour) => "with like {colour} keys", "com chaves {colour} iguais";
    all_together_note(keys) => "All together is {keys}.", "Todas juntas: {keys}.";

    chance_title => "Your chance", "Sua chance";
    chart_label(tries) => "Chance against {tries}", "Chance por número de {tries}";
    i_will_do(tries) => "I'll do ({tries})", "Vou tentar ({tries})";
    i_have(item) => "I have ({item})", "Eu tenho ({item})";

    stake_title => "Should I gamble?", "Vale a pena apostar?";
    key_to_stake => "Key to stake", "Chave apostada";
    stake_regained(tries) => "Getting those keys back typically takes {tries}.", "Repor essas chaves costuma levar {tries}.";
    stake_is_needed(keys) => "Careful: your goals need {keys}.", "Cuidado: suas metas precisam de {keys}.";

    cascade_title => "Gambling upward", "Apostas em sequência";
    cascade_hint =>
        "If you gamble lower keys as soon as you hold enough alike, starting with those in your bag.",
        "Se você apostar as chaves mais baixas assim que juntar o bastante, começando pelas da bolsa.";
    lower_keys_from => "Keys from", "Origem das chaves";

    ways_title => "Ways to the next grade", "Caminhos para o próximo grau";
    ways_hint(from) =>
        "What each way still lacks, {from}, counting your bag.",
        "O que ainda falta em cada caminho, {from}, já contando a bolsa.";
    depends_on_luck => "not certain", "não é garantido";

    refining_luck => "Luck in refining", "Sorte no refino";
    chance_from(level, percent) => "from +{level}: {percent}", "a partir do +{level}: {percent}";
    survival_to(target, chances) => "Chance that a piece survives to +{target}, {chances}.", "Chance de chegar ao +{target} sem quebrar, {chances}.";
    never_destroyed => "Up to here a failure costs only the attempt.", "Até aqui a falha custa só a tentativa.";
    refine_by_hand =>
        "Luck decides what this takes, so enter the result in your bag yourself.",
        "A sorte decide o gasto, então anote o resultado na bolsa você mesmo.";
}

impl Names<'_> {
    /// Tells the gambles of different grades apart.
    pub fn route(self, via: Via) -> String {
        match via {
            Via::Source(_) => self.via(via),
            Via::Gamble(grade) => format!("{} ({})", self.via(via), self.colour_in_sentence(grade)),
        }
    }
}
