messages! {
    calculating => "Working it out", "Calculando";
    see_plan => "See the plan", "Ver o plano";
    change_goals => "Change", "Mudar";
    apply => "Do it", "Aplicar";
    your_day_hint(origin) => "Empty fields use the figure shown in them ({origin}).", "Campo vazio usa o número que aparece nele ({origin}).";
    saved_with_character => "Changes are saved with this character.", "As mudanças ficam salvas neste personagem.";
    hours_per_day => "Hours a day", "Horas por dia";
    walk_seconds => "Walk between spots (s)", "Caminhada entre pontos (s)";
    allow_gamble(gamble) => "Use the {gamble}", "Usar a {gamble}";
    sources_on(on, all) => "{on} of {all} on", "em uso: {on} de {all}";
    seconds_each => "Seconds each", "Segundos por vez";
    most_a_day => "Most a day", "Máx. por dia";
    most_a_day_together => "Most a day, all together", "Máx. por dia, somando todas";
    party_size => "Loot shared by", "Jogadores no grupo";
    daily_income => "Daily income from elsewhere", "Renda diária de outras fontes";
    a_day(item) => "{item} a day", "{item} por dia";
    reset_habits => "Back to the defaults", "Voltar ao padrão";
    did_follow_advice => "Advice followed", "Sugestão aplicada";
    did_reset_habits => "Assumptions reset", "Ajustes restaurados";

    now_hint =>
        "Make these now: the bag pays, and no goal is delayed. Tick each when it is done.",
        "Faça agora: a bolsa paga e nenhuma meta atrasa. Marque depois de fazer no jogo.";
    nothing_today => "There is nothing to farm today.", "Não há nada para farmar hoje.";
    level_up_first(level) => "Nothing to farm yet: level up to {level}.", "Ainda não há o que farmar: suba até o nível {level}.";
    at_daily_limit(tries) => "{tries}, the day's limit", "{tries}, o limite do dia";
    in_order_to_get(items) => "for {items}", "para juntar {items}";
    so_many_more(count) => "{count} more", "mais {count}";
    after_those_above => "· after those above", "· depois dos de cima";
    includes_entries(made, source) => "This includes making {made}, to enter {source}.", "Inclui criar {made}, para entrar em {source}.";
    includes_fees(method, fees) =>
        "This includes raising lower colours ({method}), for {fees}.",
        "Inclui subir a cor de parte do material ({method}), por {fees}.";
    keep_the_rest =>
        "Keep the rest of your materials for now: each step shows here when its time comes.",
        "Guarde o resto do material por enquanto: cada passo aparece aqui na hora certa.";
    no_advice => "There is nothing to suggest for these goals.", "Nada a sugerir para estas metas.";
    assumptions => "Assumptions and bonuses", "Ajustes e bônus";
    allow_ward(item) => "Protect risky refining with {item}", "Proteger o refino arriscado com {item}";
    bonuses_title => "Bonuses", "Bônus";
    no_bonus => "None", "Nenhum";
    pity_title => "Pity counters", "Contadores de pity";
    pity_hint => "Your tries since the last sure prize.", "Suas tentativas desde o último prêmio garantido.";
}
