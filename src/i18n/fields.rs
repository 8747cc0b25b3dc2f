//! The fields of a ruleset file, as people call them.

use super::Lang;

messages! {
    same_item => "Same item", "O mesmo item";
    yes => "yes", "sim";
    no => "no", "não";
}

/// A field with no name only gives the file its structure.
const FIELDS: &[(&str, &str, &str)] = &[
    ("recipes", "", ""),
    ("sources", "", ""),
    ("exchanges", "", ""),
    ("rows", "", ""),
    ("inputs", "", ""),
    ("drops", "", ""),
    ("time", "", ""),
    ("levels", "", ""),
    ("fees", "", ""),
    ("quality", "", ""),
    ("rolls", "", ""),
    ("modifiers", "Modifiers", "Modificadores"),
    ("also", "", ""),
    ("one_of", "", ""),
    ("by_products", "Also gives", "Também dá"),
    ("cooldown_seconds", "Seconds between tries", "Segundos entre as vezes"),
    ("key_percent", "Key %", "Chave %"),
    ("packs", "Pack of", "Pacote de"),
    ("prices", "Prices", "Preços"),
    ("protection", "Protection", "Proteção"),
    ("raw", "Raw", "Matéria-prima"),
    ("sure_every", "Always wins every", "Vitória garantida a cada"),
    ("times", "Rolls %", "Vezes %"),
    ("within_seconds", "Within seconds", "Em até (segundos)"),
    ("cap_use", "Share of the daily limit", "Parte do limite diário"),
    ("caps", "Daily limits", "Limites diários"),
    ("ceiling", "Highest value", "Valor máximo"),
    ("content_level", "Content level", "Nível do conteúdo"),
    ("count", "Amount", "Quantidade"),
    ("cut_off", "Cut-off", "Corte"),
    ("destroys", "Failure destroys", "Falha destrói"),
    ("fee", "Fee", "Taxa"),
    ("floor", "Lowest value", "Valor mínimo"),
    ("grades", "Level bands", "Faixas de nível"),
    ("hours_per_day", "Hours a day", "Horas por dia"),
    ("income", "Daily income", "Renda diária"),
    ("item_level", "Item level", "Nível do item"),
    ("keeps_family", "Keeps the family", "Mantém a família"),
    ("level", "Level", "Nível"),
    ("most", "Stops at", "Acumula até"),
    ("needs_grade_level", "Needs its band's level", "Exige o nível da faixa"),
    ("otherwise", "Otherwise", "Se falhar"),
    ("outputs", "Gives", "Rende"),
    ("per_day", "A day", "Por dia"),
    ("percent", "%", "%"),
    ("pity", "Pity", "Pity"),
    ("player", "Default player", "Jogador padrão"),
    ("promotion", "To the next grade", "Para o grau seguinte"),
    ("refinement", "Refinement", "Refino"),
    ("refining", "Refining", "Refino"),
    ("roll", "Roll %", "Sorteio %"),
    ("same_family", "Same family only", "Só da mesma família"),
    ("seconds", "Seconds", "Segundos"),
    ("takes", "Takes", "Consome"),
    ("tier", "Tier", "Tier"),
    ("trade_in", "Trade-in", "Troca por equipamento"),
    ("tries", "Tries", "Tentativas"),
    ("tries_per_spot", "Tries before moving on", "Vezes antes de mudar de lugar"),
    ("wait_hours", "Hours of waiting", "Horas de espera"),
    ("walk_seconds", "Seconds of walking", "Segundos de caminhada"),
];

impl Lang {
    pub fn field(self, key: &str) -> Option<&'static str> {
        FIELDS.iter().find(|(known, ..)| *known == key).map(|(_, en, pt)| if self == Self::En { *en } else { *pt })
    }
}
