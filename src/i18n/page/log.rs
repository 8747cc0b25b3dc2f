messages! {
    log_title => "Log what I got", "Registrar o que consegui";
    did_the_plan => "I did today's plan", "Fiz o plano de hoje";
    did_the_plan_again => "I did the plan once more", "Fiz o plano mais uma vez";
    logged_today => "Today is logged. This is the plan for your next day.", "O dia de hoje está registrado. Este é o plano do próximo.";
    log_hint => "Type what you have now, or what you got: +120.", "Digite quanto você tem agora, ou quanto ganhou: +120.";
    estimates_hint =>
        "≈ marks an average, which your other materials got too. Type over it if you know better.",
        "≈ marca uma média, que os outros materiais também receberam. Digite por cima se souber o número certo.";
    estimate_mark => "An estimate", "Estimativa";
    did_one_drop => "Did one drop?", "Caiu alguma?";
    one_fewer(item) => "One fewer: {item}", "Tirar uma: {item}";
    one_more(item) => "One more: {item}", "Somar uma: {item}";
    refining_results => "Did you refine?", "Refinou?";
    it_rose => "It rose", "Subiu";
    it_failed => "It failed", "Falhou";
    it_broke => "It broke", "Quebrou";
    ward_held => "A ward saved it", "A proteção salvou";
    one_more_try => "+1 try", "+1 tentativa";
    prize_came => "The prize came", "Saiu o prêmio";
    did_log => "Day logged", "Dia registrado";
    add_sign => "Plus", "Mais";

    progress_title => "Progress", "Progresso";
    progress_to_come =>
        "Come back on another day and log what you got. Your charts, your rate and your luck then show here, each edition with its own charts.",
        "Volte outro dia e registre o que conseguiu. Seus gráficos, seu ritmo e sua sorte aparecem aqui, cada edição com os seus gráficos.";
    finish_chart => "The predicted finish, day by day", "A data prevista, dia a dia";
    shortage_chart => "Still missing, day by day", "Quanto faltava, dia a dia";
    trend(first, last) => "from {first} to {last}", "de {first} para {last}";
    luck_title => "Your luck", "Sua sorte";
    dry_spell(tries, item, players) => "{tries} with no {item}: {players}.", "{tries} sem {item}: {players}.";
    some_wait(some, all) => "{some} in {all} players wait this long", "{some} em cada {all} jogadores esperam tudo isso";
    nearly_all_wait => "nearly every player waits this long", "quase todo jogador espera isso";
    hardly_any_wait => "hardly anyone waits this long", "quase ninguém espera tanto";
    luck_hint => "Each logged day counts as that day's plan.", "Cada dia registrado conta como o plano daquele dia.";
    rates_title => "Your rate", "Seu ritmo";
    rates_hint => "From your logs of the last 30 days, each taken as one day of play.", "Pelos registros dos últimos 30 dias, cada um valendo um dia de jogo.";
    each_day(amount) => "{amount} a day", "{amount} por dia";
    rate_assumed(amount, days) => "The plan assumed {amount}; measured over {days}.", "O plano supunha {amount}; medido em {days}.";
    use_my_rate => "Use my rate", "Usar meu ritmo";
    use_my_rate_hint => "Changes the seconds a try, where only time limits you.", "Muda os segundos por vez, onde só o tempo limita você.";
    history_title => "Day by day", "Dia a dia";
    time_to_go(time) => "every goal in {time}", "todas as metas em {time}";
}
