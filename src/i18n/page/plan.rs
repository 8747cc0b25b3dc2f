use crate::engine::Refusal;
use crate::i18n::Names;
use crate::model::{Item, limits};

messages! {
    missing => "Missing", "Falta";
    no_totals => "No totals yet", "Ainda sem totais";
    next_goal => "What is your next goal?", "Qual é a próxima meta?";
    pick_a_piece => "Pick a piece to see what it takes.", "Escolha uma peça para ver quanto custa.";
    last_good_totals(cause) => "{cause}. These are the last good totals.", "{cause}. Estes são os últimos totais válidos.";
    level_too_low(level, needed) =>
        "You are level {level}, and this needs level {needed}. You can gather for it meanwhile.",
        "Você está no nível {level}, e isto exige nível {needed}. Dá para ir juntando o material.";

    family => "Family", "Família";
    piece => "Piece", "Peça";
    grade => "Grade", "Grau";
    colour => "Colour", "Cor";
    tier_label => "Tier", "Tier";

    goals => "Goals", "Metas";
    add_goal => "Add a goal", "Outra meta";
    full_set => "Full set", "Set completo";
    match_grade => "Make all like the selected one", "Igualar todas à selecionada";
    remove(name) => "Remove {name}", "Remover {name}";
    gather_in => "Colour of the materials", "Cor dos materiais";
    your_level => "Your level", "Seu nível";
    allow_trade_in => "Let old gear replace the key", "Usar equipamento antigo no lugar da chave";
    trade_in_hint(piece, origin) =>
        "A {piece} piece of the grade below, if you own one ({origin}).",
        "Uma peça do grau anterior, {piece}, se você tiver ({origin}).";

    what_you_have => "What you have", "O que você tem";
    ladder_hint =>
        "Type your stock. Under each field is how much the goals call for.",
        "Digite o que você tem. Embaixo de cada campo está quanto as metas pedem.";
    currencies_and_keys => "Currencies and keys", "Moedas e chaves";
    owned_pieces => "Pieces you own", "Peças que você já tem";
    enough => "enough", "completo";
    lacks(amounts) => "missing {amounts}", "falta: {amounts}";

    steps_hint =>
        "Tick a step once you have done it in the game, and your bag here follows.",
        "Marque o passo depois de fazer no jogo, e sua bolsa aqui é atualizada.";
    no_steps => "There is nothing left to make.", "Não há mais nada para criar.";
    mark_done(step) => "Mark as done: {step}", "Marcar como feito: {step}";
    one_batch(size) => "1 batch of {size}", "1 lote de {size}";
    many_batches(runs, size) => "{runs} batches of {size}", "{runs} lotes de {size}";
    step_ready => "· ready", "· já dá";
    step_partly_ready(times) => "· {times} ready", "· dá para fazer {times}";
    part => "I did some", "Fiz só parte";
    part_title => "Part of a step", "Parte de um passo";
    part_intro(step, affordable) =>
        "The whole step is {step}. Your bag pays for {affordable}.",
        "O passo inteiro é {step}. Com a sua bolsa, dá para fazer {affordable}.";
    how_many_made => "How many you made", "Quantos você criou";
    how_many_batches => "How many batches you made", "Quantos lotes você fez";
    apply_to_bag => "Apply to the bag", "Aplicar na bolsa";
    bag_is_short(lacks) => "Your bag doesn't pay for that (have/need): {lacks}", "Não dá com o que você tem (tem/precisa): {lacks}";

    by_start_title => "The colour you start from", "Custo por cor coletada";
    by_start_hint =>
        "What your goals still lack if you gather in each colour.",
        "O que ainda falta para as suas metas se você coletar em cada cor.";
    by_grade_title => "Each grade", "Custo por grau";
    by_grade_hint(piece) => "1 × {piece}, with an empty bag.", "1 × {piece}, com a bolsa vazia.";
    too_large => "too large", "grande demais";

    as_they_drop => "As it drops", "Como dropa";
    whole_bill => "Recipes only", "Só as receitas";
    missing_as_it_drops => "Still missing, in the colours that will drop", "O que falta, nas cores que vão dropar";
    missing_if_gathered(colour) => "Still missing, if you gather only {colour}", "O que falta, se você juntar só {colour}";
    date_counts_drops =>
        "The date and Today count the colours that really drop, so their totals differ from these.",
        "A data e o Hoje contam com as cores que caem de verdade, e por isso a conta deles é outra.";
    move_up(name) => "Do {name} sooner", "Fazer {name} antes";
    all_steps => "All the steps", "Todos os passos";
    follow_today =>
        "What is made can't be unmade, so make early only what Today lists.",
        "O que é feito não tem volta, então só faça antes da hora o que aparece em Hoje.";
    compare_title => "Compare colours and grades", "Comparar cores e graus";
}

impl Names<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let lang = self.lang;
        let have_need = |&(item, have, need): &(Item, u64, u64)| {
            format!("{} {}/{}", self.item(item), lang.number(have), lang.number(need))
        };
        match refusal {
            Refusal::Short(lacks) => lang.bag_is_short(&lacks.iter().map(have_need).collect::<Vec<_>>().join("; ")),
            Refusal::Overfull(item) => {
                format!("{}: {}", self.item(*item), lang.over_limit(&lang.number(limits::STOCK)))
            }
        }
    }
}
