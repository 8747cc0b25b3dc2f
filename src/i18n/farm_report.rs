//! What only `bigorna farm` says.

messages! {
    rests_on_stock(items, stock) =>
        "of ever finishing: your only way to {items} is luck with the {stock} in your bag.",
        "de terminar: seu único caminho até {items} é ter sorte com o que há na bolsa ({stock}).";
    bag_may_be_enough(days, hours) =>
        "that the bag is enough. With farming, at {hours} a day, 9 in 10 finish by {days}.",
        "de a bolsa bastar. Com farm, jogando {hours} por dia, 9 em cada 10 terminam em até {days}.";
    if_luck_holds(time) => "If that luck holds, it takes about {time}.", "Se a sorte ajudar, leva cerca de {time}.";
    takes_years => "This goal takes years.", "Esta meta leva anos.";
    once_at_level(needed, level) =>
        "You are level {level}, and the goals need level {needed}. This is the time from then on.",
        "Você está no nível {level}, e as metas exigem nível {needed}. Este é o tempo a partir daí.";
    plan_spends_less(bill, amounts) =>
        "The plan uses the better colours that really drop, so it spends less than the bill {bill}. It spends {amounts}.",
        "O plano aproveita as cores melhores que caem de verdade, por isso gasta menos que a conta {bill}. Ele gasta {amounts}.";
    plan_spends_otherwise(bill, amounts) =>
        "The plan uses the colours that really drop, at average luck, so it differs from the bill {bill}. It spends {amounts}.",
        "O plano usa as cores que caem de verdade, com sorte média, por isso difere da conta {bill}. Ele gasta {amounts}.";
    regenerates(item, per_day, most) =>
        "{item} regenerates {per_day} a day, but stops at {most}. The plan assumes that you spend it before it is full.",
        "{item} regenera {per_day} por dia, mas só acumula até {most}. O plano supõe que você gasta antes de encher.";
    spent_title => "What the plan spends", "O que o plano gasta";
    the_bill => "the bill", "a conta";
}
