messages! {
    time => "Time", "Tempo";
    time_subtitle => "How long the farming takes", "Quanto tempo leva o farm";
    calculating => "Working out the time", "Calculando o tempo";
    see_plan => "See the plan", "Ver o plano";
    change_goals => "Change goals", "Mudar as metas";
    apply => "Do it", "Aplicar";
    your_day => "Your day", "Seu dia";
    your_day_hint(origin) => "Empty fields use the figure shown in them ({origin}). Changes are saved with this character.", "Campo vazio usa o número que aparece nele ({origin}). As mudanças ficam salvas neste personagem.";
    hours_per_day => "Hours a day", "Horas por dia";
    walk_seconds => "Walk between spots (s)", "Caminhada entre pontos (s)";
    allow_gamble(gamble) => "Use the {gamble}", "Usar a {gamble}";
    sources_title => "Sources", "Fontes";
    sources_on(on, all) => "{on} of {all} on", "em uso: {on} de {all}";
    seconds_each => "Seconds each", "Tempo (s)";
    most_a_day => "Most a day", "Máx. por dia";
    most_a_day_together => "Most a day, all together", "Máx. por dia, somando todas";
    party_size => "Loot shared by", "Jogadores no grupo";
    daily_income => "Daily income from elsewhere", "Renda diária de outras fontes";
    a_day(item) => "{item} a day", "{item} por dia";
    reset_habits => "Back to the defaults", "Voltar ao padrão";
    did_follow_advice => "Applied", "Aplicado";
    did_reset_habits => "Assumptions reset", "Ajustes restaurados";
}
